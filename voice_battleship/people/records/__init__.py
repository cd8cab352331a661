"""What the game remembers about its players from one game to the next."""

from .medals import FEW_SHOTS, LONG_RUN, MOST_CORRECTIONS, Medal
from .outcome import MOST_HELP, Outcome, grid_of, kind_of
from .pair import Pair, Score
from .progress import FEWEST_COMPARED, GAMES_KEPT, Aim, Trend, Verdict
from .record import HABITS_KEPT, RUN_FOR_AN_OFFER, Habits, Record, Stay, Tally, Try

__all__ = [
    "FEWEST_COMPARED",
    "FEW_SHOTS",
    "GAMES_KEPT",
    "HABITS_KEPT",
    "LONG_RUN",
    "MOST_CORRECTIONS",
    "MOST_HELP",
    "RUN_FOR_AN_OFFER",
    "Aim",
    "Habits",
    "Medal",
    "Outcome",
    "Pair",
    "Record",
    "Score",
    "Stay",
    "Tally",
    "Trend",
    "Try",
    "Verdict",
    "grid_of",
    "kind_of",
]
