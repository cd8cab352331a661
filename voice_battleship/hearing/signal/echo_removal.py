"""Takes the game's own sound out of what the microphone heard.

The two streams share no clock, so the delay between them is found afresh each time. Then, for each
frequency, least squares finds the mix of recent moments of the game's sound that best explains the
microphone's. What is left over is the room, and whoever is talking in it.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...support.pcm import Int16Samples
from ..tuning import Tuning
from .frames import FRAME, RATE

Spectra = NDArray[np.complex64]  # a row for each frequency, and a column for each moment

SIZE = 1024  # samples in one moment
HOP = SIZE // 4
AHEAD = 2  # moments after the past ones: the present and, in case the delay is a little off, the next
EDGE = SIZE // HOP + 1  # moments at each end, which the microphone heard only in part

_WINDOW = np.hanning(SIZE + 1)[:-1].astype(np.float32)


def without_echo(heard: Int16Samples, played: Int16Samples, tuning: Tuning) -> Int16Samples:
    if not played.any():
        return heard
    past = max(2, round(tuning.echo_ringing_seconds * RATE / HOP) - AHEAD)  # moments; the drift needs two
    echoed = _lined_up(played, heard, past, tuning)
    if echoed is None:  # with headphones, say, subtracting could only take away part of the player's word
        return heard
    microphone = _spectra(heard - heard.mean())
    causes = _causes(echoed, microphone.shape[1], past)
    rest = microphone
    for _ in range(tuning.echo_rounds_count):
        # Moments that are still loud hold a voice, which must not be explained away, so they count for less.
        power = np.abs(rest) ** 2
        weights = 1 / (power + np.median(power, axis=1)[:, None] + 1)
        weights[:, :EDGE] = weights[:, -EDGE:] = 0
        rest = microphone - _best_mix(causes, microphone, weights)
    # Where the echo is faint, subtracting an estimate could add sound, so the quieter of the two is kept.
    return _sound(np.where(np.abs(rest) < np.abs(microphone), rest, microphone))[: len(heard)]


def _lined_up(played: Int16Samples, heard: Int16Samples, past: int, tuning: Tuning) -> Int16Samples | None:
    """The stretch of `played` whose echo is in `heard`, if any, starting `past` moments early."""
    size = 1 << (len(played) + len(heard) + SIZE + past * HOP).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(_evened(heard), size).conj()
    # Comparing phases alone gives the sharpest match.
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1)))
    if match.max() <= tuning.echo_match_times * np.sqrt(np.mean(match**2)):
        return None
    start = int(match.argmax()) - past * HOP
    return np.roll(np.pad(played, (0, size - len(played))), -start)[: len(heard) + (past + AHEAD) * HOP]


def _evened(heard: Int16Samples) -> NDArray[np.float64]:
    """Equally loud throughout, or the game's sound would be matched to a loud player and not to its echo."""
    pieces = np.pad(heard - heard.mean(), (0, -len(heard) % FRAME)).reshape(-1, FRAME)
    return np.asarray(pieces / (pieces.std(axis=1, keepdims=True) + 1)).ravel()


def _causes(played: Int16Samples, moments: int, past: int) -> Spectra:
    """For each frequency and moment, what the game had lately played."""
    recent = sliding_window_view(_spectra(played), past + AHEAD, axis=1)[:, :moments]
    # Two devices' clocks drift apart, so the share of the strongest moments may change steadily.
    drift = recent[..., past - 2 :] * np.linspace(-1, 1, moments, dtype=np.float32)[:, None]
    return np.concatenate([recent, drift], axis=2)


def _best_mix(causes: Spectra, effect: Spectra, weights: NDArray[np.float32]) -> Spectra:
    weighted = (causes.conj() * weights[..., None]).swapaxes(1, 2)
    squares = weighted @ causes
    # Regularisation: without it, a frequency that the game never played would have no solution.
    steadying = 1e-5 * np.trace(squares, axis1=1, axis2=2).real[:, None, None] + 1e-6
    mix = np.linalg.solve(squares + steadying * np.eye(causes.shape[2]), weighted @ effect[..., None])
    return np.asarray(causes @ mix.astype(np.complex64))[..., 0]


def _spectra(sound: NDArray[np.generic]) -> Spectra:
    moments = sliding_window_view(np.pad(sound.astype(np.float32), SIZE), SIZE)[::HOP]
    return np.fft.rfft(moments * _WINDOW).T.astype(np.complex64)


def _sound(spectra: Spectra) -> Int16Samples:
    moments = np.fft.irfft(spectra.T) * _WINDOW
    sound = np.zeros(HOP * len(moments) + SIZE)
    for at, moment in enumerate(moments):
        sound[HOP * at : HOP * at + SIZE] += moment
    overlap = (_WINDOW**2).sum() / HOP
    return np.asarray((sound[SIZE:] / overlap).clip(-32768, 32767), np.int16)
