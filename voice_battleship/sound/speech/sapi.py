"""The habits of SAPI 5, which is the voice on Windows. Its rate goes in whole steps, from -10 to 10."""

import math

from .engine import Habits

# The scale that pyttsx3 uses: the words a minute at step 0, and how much faster each step is.
USUAL_RATE, STEP = 156.63, 1.11


def steps(rate: int) -> int:
    return max(-10, min(10, round(math.log(rate / USUAL_RATE, STEP))))


def nearest(rate: int) -> int:
    """Rounded away from the usual rate, because pyttsx3 drops any part of a step."""
    exact = USUAL_RATE * STEP ** steps(rate)
    return math.ceil(exact) if exact > USUAL_RATE else math.floor(exact)


HABITS = Habits(nearest=nearest)
