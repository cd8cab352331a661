"""The rules of Battleship. Everything here is immutable, and knows nothing of speech or screens."""

from . import answers, bearings
from .answers import ImpossibleAnswerError
from .chart import Chart
from .fleet import Fleet, OverlapError
from .game import AlreadyTriedError, Game, IllegalMoveError, Move
from .goal import Goal
from .ruleset import CLASSIC, SIZES, NoRoomError, Ruleset, TouchingError
from .seat import Level, Mode, Mover, Seat, Side
from .ship import Direction, OffGridError, Placement, Ship
from .shot import Result, Shot
from .square import Row, Square
from .weapons import WEAPONS, Aim, Sonar, Torpedo, Weapon

__all__ = [
    "CLASSIC",
    "SIZES",
    "WEAPONS",
    "Aim",
    "AlreadyTriedError",
    "Chart",
    "Direction",
    "Fleet",
    "Game",
    "Goal",
    "IllegalMoveError",
    "ImpossibleAnswerError",
    "Level",
    "Mode",
    "Move",
    "Mover",
    "NoRoomError",
    "OffGridError",
    "OverlapError",
    "Placement",
    "Result",
    "Row",
    "Ruleset",
    "Seat",
    "Ship",
    "Shot",
    "Side",
    "Sonar",
    "Square",
    "Torpedo",
    "TouchingError",
    "Weapon",
    "answers",
    "bearings",
]
