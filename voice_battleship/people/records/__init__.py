"""What the game remembers about its players from one game to the next."""

from .outcome import MOST_HELP, Outcome, grid_of, kind_of
from .pair import Pair, Score
from .record import HABITS_KEPT, RUN_FOR_AN_OFFER, Habits, Record, Stay, Tally, Try

__all__ = [
    "HABITS_KEPT",
    "MOST_HELP",
    "RUN_FOR_AN_OFFER",
    "Habits",
    "Outcome",
    "Pair",
    "Record",
    "Score",
    "Stay",
    "Tally",
    "Try",
    "grid_of",
    "kind_of",
]
