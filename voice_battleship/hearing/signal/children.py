"""Both models were trained on adults, so a child who is not understood is heard again in a lower voice."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from ...support.pcm import Int16Samples
from ..tuning import Tuning
from .frames import RATE

_WINDOW = RATE // 25
_SHORTEST_PERIOD, _LONGEST_PERIOD = RATE // 500, RATE // 70  # of any speaking voice, in samples


def as_an_adult(samples: Int16Samples, tuning: Tuning) -> Int16Samples | None:
    """Slows a child's voice, which lowers its pitch and formants. None if the pitch is an adult's."""
    if (pitch := _pitch(samples)) < tuning.childs_pitch_hertz:
        return None
    speed = max(tuning.lowered_pitch_hertz / pitch, tuning.slowest_speed_share)
    return np.asarray(soxr.resample(samples, RATE * speed, RATE))


def _pitch(samples: Int16Samples) -> float:
    """The median pitch of the louder moments, in hertz, found by autocorrelation."""
    if len(samples) < 2 * _WINDOW:
        return 0
    moments = sliding_window_view(samples.astype(np.float32), _WINDOW)[:: _WINDOW // 2]
    loudness = moments.std(axis=1)
    spectra = np.fft.rfft(moments[loudness >= loudness.max() / 3], 2 * _WINDOW)
    likeness = np.fft.irfft(np.abs(spectra) ** 2)[:, _SHORTEST_PERIOD:_LONGEST_PERIOD]
    return RATE / float(np.median(likeness.argmax(axis=1) + _SHORTEST_PERIOD))


def is_a_tone(samples: Int16Samples) -> bool:
    """A chime or a beep is as high as a child's voice, but has most of its power in a few frequencies."""
    power = np.sort(np.abs(np.fft.rfft(samples.astype(np.float32))) ** 2)[::-1]
    return bool(power[: len(power) // 50].sum() > 0.7 * power.sum())
