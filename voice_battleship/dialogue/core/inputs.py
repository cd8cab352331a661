"""What goes into the dialogue, besides words that were heard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import Any

from ...rules import Mode, Shot, Square
from ...understanding import Heard

MOST_CHARACTERS = 500  # in a typed line


@dataclass(frozen=True)
class Launch:
    mode: Mode = field(default_factory=Mode)
    quick: bool = False  # new games skip the questions
    resume: bool = False
    rules: Mapping[str, Any] = field(default_factory=dict)  # the house rules that were given as flags
    alone: bool = False  # it asks for a game of the player's own, and not one that they share
    extras_megabytes: int = 0  # of optional models that could be downloaded
    screen_reader_running: bool = False


@dataclass(frozen=True)
class ModelMissing:
    megabytes: int


@dataclass(frozen=True)
class ExtrasFetched:
    """The download that the player agreed to has finished, or failed."""


@dataclass(frozen=True)
class Enter:
    """An empty line. If it `interrupted` the game's speech, that may be all it was for."""

    interrupted: bool = False


@dataclass(frozen=True)
class TheirCall:
    """A shot or a salvo from the seat that is elsewhere."""

    squares: tuple[Square, ...]


@dataclass(frozen=True)
class TheirAnswer:
    """What the shots at that seat found."""

    shots: tuple[Shot, ...]


class Key(StrEnum):
    """A key that does something by itself. The value is what the log calls it."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = "page up"
    PAGE_DOWN = "page down"
    TAB = auto()
    SPACE = auto()
    F1 = "function key 1"
    F2 = "function key 2"
    F3 = "function key 3"
    F4 = "function key 4"
    F5 = "function key 5"
    F6 = "function key 6"
    F7 = "function key 7"
    F8 = "function key 8"
    F9 = "function key 9"
    F12 = "function key 12"  # terminals keep 10 and 11 for themselves


@dataclass(frozen=True)
class Equipment:
    """What the player has to play with."""

    microphone: bool = False
    mic_open: bool = True
    keyboard: bool = True
    voices: Callable[[], Sequence[str]] = list
    on_board: Callable[[], bool] = bool  # the big board is open, or opens with this launch
    today: Callable[[], date] = date.today


Input = Heard | Enter | Key | Equipment | Launch | ModelMissing | ExtrasFetched | TheirCall | TheirAnswer
