"""The game's short sounds, built from sine waves and noise.

Each has its own outline, so that it is known at any pitch and in mono.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .samples import FloatSamples, faded, panned, resampled

RATE = 44_100
PEAK = 0.7
LOUDNESS = 0.13  # root mean square: a little above that of speech
SOFTER = {"untried": 0.45, "ship": 0.7}  # heard at every step of the cursor
PITCH = 440.0  # hertz, for a sound with no row
# Semitones from PITCH for rows 1 to 10: a major scale, with the top row highest.
ROW_NOTES = (9, 7, 5, 4, 2, 0, -2, -3, -5, -7)
# Not fully to one side, so that a player with one ear or one earbud misses nothing.
WIDEST_PAN = 0.8

# The strength of each harmonic.
PURE = (1.0,)
BELL = (1.0, 0.3, 0.1)
HOLLOW = (1.0, 0.0, 0.3, 0.0, 0.1)
BRASS = (1.0, 0.7, 0.5, 0.3, 0.2, 0.1)


@dataclass(frozen=True)
class Earcon:
    name: str
    row: int | None = None  # 1 to 10, sets the pitch
    column: int | None = None  # 1 to 10, pans from left to right

    def __post_init__(self) -> None:
        if self.name not in RECIPES or not {self.row, self.column} <= {None, *range(1, 11)}:
            raise ValueError(f"no such earcon: {self}")

    def samples(self, rate: int, stereo: bool) -> FloatSamples:
        """Two channels, which are alike unless `stereo`."""
        position = (self.column - 5.5) / 4.5 if stereo and self.column else 0
        return panned(resampled(_mono(self.name, self.row), RATE, rate), position * WIDEST_PAN)


@lru_cache(maxsize=48)
def _mono(name: str, row: int | None) -> FloatSamples:
    sound = RECIPES[name](PITCH * 2 ** (ROW_NOTES[row - 1] / 12) if row else PITCH)
    return sound * np.float32(min(LOUDNESS * SOFTER.get(name, 1) / sound.std(), PEAK / np.abs(sound).max()))


def _struck(wave: FloatSamples, decay: float) -> FloatSamples:
    """Starts at once and dies away; the greater the decay, the sooner."""
    envelope = np.exp(-decay * np.linspace(0, 1, len(wave), dtype=np.float32))
    return faded(wave * envelope, rise=RATE // 300, fall=RATE // 50)


def _tone(
    pitch: float, seconds: float, timbre: Sequence[float], glide: float = 1, decay: float = 2
) -> FloatSamples:
    """A note that ends at `glide` times its first pitch."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(pitch, pitch * glide, int(seconds * RATE))) / RATE
    harmonics = [strength * np.sin(n * phase) for n, strength in enumerate(timbre, start=1)]
    return _struck(np.sum(harmonics, axis=0, dtype=np.float32), decay)


def _noise(centre: float, seconds: float, level: float, decay: float) -> FloatSamples:
    """A rush of noise, about two octaves wide."""
    frames = int(seconds * RATE)
    octaves_off = np.log2(np.fft.rfftfreq(frames, 1 / RATE).clip(1) / centre)
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=frames)) * np.exp(-(octaves_off**2))
    wave = np.fft.irfft(spectrum, frames)
    return _struck((level * wave / wave.std()).astype(np.float32), decay)


def _mix(*parts: tuple[float, FloatSamples]) -> FloatSamples:
    """Sounds laid over each other, each starting at its own time in seconds."""
    placed = [np.pad(sound, (int(start * RATE), 0)) for start, sound in parts]
    mixed = np.zeros(max(map(len, placed)), dtype=np.float32)
    for sound in placed:
        mixed[: len(sound)] += sound
    return mixed


def _tune(
    pitch: float, notes: Sequence[int], beat: float, last: float, timbre: Sequence[float]
) -> FloatSamples:
    """Notes, given in semitones from `pitch`, with the last one held for `last` seconds."""
    lengths = [beat] * (len(notes) - 1) + [last]
    tones = [_tone(pitch * 2 ** (n / 12), length, timbre) for n, length in zip(notes, lengths, strict=True)]
    return np.concatenate(tones)


def _miss(pitch: float) -> FloatSamples:
    """A drop into water: a rising plop and a little spray."""
    return _mix((0, _tone(pitch, 0.12, PURE, glide=2)), (0.03, _noise(3500, 0.15, level=0.12, decay=2.5)))


def _hit(pitch: float) -> FloatSamples:
    """A blast, with the ring of a struck hull."""
    return _mix(
        (0, _noise(pitch, 0.22, level=0.8, decay=4)),
        (0, _tone(pitch / 2, 0.22, BRASS, decay=3)),
    )


def _sunk(pitch: float) -> FloatSamples:
    """The blast, then a long slide downwards."""
    return _mix((0, _hit(pitch)), (0.1, _tone(pitch * 1.5, 0.36, BRASS, glide=0.3, decay=1)))


def _incoming(pitch: float) -> FloatSamples:
    """The falling whistle of a shell."""
    return _tone(pitch * 3, 0.16, PURE, glide=0.6, decay=0.7)


def _ping(pitch: float) -> FloatSamples:
    """A sonar's ping, which rings on into open water."""
    return _tone(pitch * 2.5, 0.35, PURE, decay=4)


def _contact(pitch: float) -> FloatSamples:
    """The ping cut short, and its echo twice, off a hull."""
    echo = _tone(pitch * 3.3, 0.13, BELL, decay=3)
    return _mix((0, _tone(pitch * 2.5, 0.07, PURE)), (0.14, echo), (0.28, echo))


def _torpedo(pitch: float) -> FloatSamples:
    """A hiss of air, and a motor that gathers speed."""
    return _mix(
        (0, _noise(2000, 0.2, level=0.5, decay=3)), (0, _tone(pitch / 4, 0.45, BRASS, glide=2.5, decay=0.5))
    )


RECIPES: dict[str, Callable[[float], FloatSamples]] = {
    "miss": _miss,
    "hit": _hit,
    "sunk": _sunk,
    "incoming": _incoming,
    "clear": _ping,
    "contact": _contact,
    "torpedo": _torpedo,
    "untried": lambda pitch: _tone(pitch, 0.06, PURE),
    "ship": lambda pitch: _mix((0, _tone(pitch, 0.1, HOLLOW)), (0, _tone(pitch * 1.5, 0.1, BRASS))),
    "your_turn": lambda pitch: _tune(pitch, (7, 12), beat=0.05, last=0.07, timbre=BELL),
    "not_understood": lambda pitch: _tune(pitch, (-9, -9), beat=0.09, last=0.09, timbre=HOLLOW),
    "win": lambda pitch: _tune(pitch, (0, 4, 7, 12), beat=0.11, last=0.45, timbre=BRASS),
    "loss": lambda pitch: _tune(pitch, (0, -4, -7, -12), beat=0.17, last=0.4, timbre=HOLLOW),
}
