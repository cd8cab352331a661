"""What comes out of the dialogue, in the order that it happened. A `Line` is something to say."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from ...narration import Line
from ...people.home import Change
from ...people.saved_game import SavedGame
from ...people.voiceprint import Voiceprint
from ...rules import Move, Shot, Side, Sonar, Square


class ShotSettled(Struct, frozen=True):
    by: Side
    shot: Shot


class SonarAnswered(Struct, frozen=True):
    by: Side
    sonar: Sonar


class ShotTakenBack(Struct, frozen=True):
    square: Square


def taken_back(move: Move) -> list[ShotTakenBack]:
    """One for each thing that the move had settled."""
    return [ShotTakenBack(each.square) for each in (*move.shots, move.sonar) if each]


class GameEnded(Struct, frozen=True):
    winner: Side


class SettingsChanged(Struct, frozen=True):
    changes: Mapping[str, object]


class HouseholdChanged(Struct, frozen=True):
    change: Change


class VoiceLearned(Struct, frozen=True):
    person: str
    before: Voiceprint
    after: Voiceprint


class GameDeleted(Struct, frozen=True):
    id: str


class GameKept(Struct, frozen=True):
    """A game that is not in hand has changed."""

    saved: SavedGame


class PairingBegun(Struct, frozen=True):
    code: str  # to join by, or none to invite


class CodeGiven(Struct, frozen=True):
    code: str


class FriendForgotten(Struct, frozen=True):
    friend: str


class Audited(Struct, frozen=True):
    fair: bool | None  # None if it could not be checked


class DownloadAnswered(Struct, frozen=True):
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
    | SonarAnswered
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
