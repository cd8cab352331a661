"""What comes out of the dialogue, in the order that it happened. A `Line` is something to say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from ...narration import Line
from ...people.home import Change
from ...people.saved_game import SavedGame
from ...people.voiceprint import Voiceprint
from ...rules import Shot, Side, Square


@dataclass(frozen=True)
class ShotSettled:
    by: Side
    shot: Shot


@dataclass(frozen=True)
class ShotTakenBack:
    square: Square


@dataclass(frozen=True)
class GameEnded:
    winner: Side


@dataclass(frozen=True)
class SettingsChanged:
    changes: Mapping[str, object]


@dataclass(frozen=True)
class HouseholdChanged:
    change: Change


@dataclass(frozen=True)
class VoiceLearned:
    person: str
    before: Voiceprint
    after: Voiceprint


@dataclass(frozen=True)
class GameDeleted:
    id: str


@dataclass(frozen=True)
class GameKept:
    """A game that is not in hand has changed."""

    saved: SavedGame


@dataclass(frozen=True)
class PairingBegun:
    code: str = field(repr=False)  # to join by, or none to invite


@dataclass(frozen=True)
class CodeGiven:
    code: str = field(repr=False)


@dataclass(frozen=True)
class FriendForgotten:
    friend: str


@dataclass(frozen=True)
class Audited:
    fair: bool | None  # None if it could not be checked


@dataclass(frozen=True)
class DownloadAnswered:
    agreed: bool


class Request(Enum):
    """Something that only the app can do."""

    GRIDS = auto()
    BIG_BOARD = auto()
    EXTRAS = auto()  # download the optional models
    SAVE = auto()
    SILENCE = auto()
    QUIT = auto()


Event = (
    Line
    | ShotSettled
    | ShotTakenBack
    | GameEnded
    | SettingsChanged
    | HouseholdChanged
    | VoiceLearned
    | GameDeleted
    | GameKept
    | PairingBegun
    | CodeGiven
    | FriendForgotten
    | Audited
    | DownloadAnswered
    | Request
)
