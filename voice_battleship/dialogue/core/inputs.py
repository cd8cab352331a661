"""What goes into the dialogue, besides words that were heard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from ...catalogue import Command
from ...distant.news import Connection, Invited, Mismatch, Paired, PairingFailed, Presence
from ...rules import Mode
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
    pairing: Command | None = None  # to invite or join a distant friend
    campaign: bool = False  # it asks for the player's next mission


class ModelMissing(Struct, frozen=True):
    megabytes: int


class ExtrasFetched(Struct, frozen=True):
    """The download that the player agreed to has finished, or failed."""


class Enter(Struct, frozen=True):
    """An empty line. If it `interrupted` the game's speech, that may be all it was for."""

    interrupted: bool = False


class Letter(Struct, frozen=True):
    """From a distant friend's game."""

    friend: str
    game: int
    number: int
    text: str | None  # None if it will never come, because they no longer have that game


class KeyLost(Struct, frozen=True):
    friend: str


class Leaving(Struct, frozen=True):
    """The program is about to end."""


FromAfar = Letter | KeyLost | Leaving | Invited | Paired | PairingFailed | Presence | Mismatch | Connection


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


Input = Heard | Enter | Key | Equipment | Launch | ModelMissing | ExtrasFetched | FromAfar
