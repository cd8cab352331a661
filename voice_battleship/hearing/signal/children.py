"""Both models were trained on adults, so a high voice is lowered before they hear it.

This is vocal tract length normalisation, with the pitch as the sign of a short throat.
"""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...support.pcm import Int16Samples, to_int16
from ..tuning import Tuning
from .frames import RATE

_WINDOW = np.hanning(RATE // 25)
_SHORTEST_PERIOD, _LONGEST_PERIOD = RATE // 500, RATE // 70  # of any speaking voice, in samples
_VOICED = 0.6  # a moment that is less like itself than this, a period later, is a hiss or a click
_NEARLY = 0.9  # two periods fit as well as one, so the shortest that nearly fits best is the true one


def as_an_adult(samples: Int16Samples, tuning: Tuning) -> Int16Samples:
    """The higher the voice, the more it is lowered. Most adults' are left as they are."""
    hertz = pitch(samples)
    if hertz <= tuning.adults_pitch_hertz:
        return samples
    return slowed(samples, max(tuning.adults_pitch_hertz / hertz, tuning.slowest_speed_share))


def slowed(samples: Int16Samples, speed: float) -> Int16Samples:
    """Slowing a sound lowers its pitch and its formants together."""
    return to_int16(soxr.resample(samples.astype(np.float64), RATE * speed, RATE))


def pitch(samples: Int16Samples) -> float:
    """The median pitch of the louder moments in hertz, by autocorrelation. 0 if they have none."""
    if len(samples) < len(_WINDOW):
        return 0
    moments = sliding_window_view(samples, len(_WINDOW))[:: len(_WINDOW) // 4]
    loudness = moments.std(axis=1)
    moments = moments[loudness > loudness.max() / 4]
    likeness = _autocorrelation(moments * _WINDOW) / _autocorrelation(_WINDOW)
    inner = likeness[:, _SHORTEST_PERIOD:-1]
    is_a_peak = (inner > likeness[:, _SHORTEST_PERIOD - 1 : -2]) & (
        inner >= likeness[:, _SHORTEST_PERIOD + 1 :]
    )
    peaks = inner * is_a_peak
    peaks = peaks[peaks.max(axis=1) > _VOICED]
    periods = (peaks >= _NEARLY * peaks.max(axis=1, keepdims=True)).argmax(axis=1) + _SHORTEST_PERIOD
    return RATE / float(np.median(periods)) if len(periods) > 2 else 0


def _autocorrelation(sound: NDArray[np.float64]) -> NDArray[np.float64]:
    found = np.fft.irfft(np.abs(np.fft.rfft(sound, 2 * len(_WINDOW))) ** 2)
    return found[..., :_LONGEST_PERIOD] / found[..., :1]


def is_a_tone(samples: Int16Samples) -> bool:
    """A chime or a beep is as high as a child's voice, but has most of its power in a few frequencies."""
    power = np.sort(np.abs(np.fft.rfft(samples.astype(np.float32))) ** 2)[::-1]
    return bool(power[: len(power) // 50].sum() > 0.7 * power.sum())
