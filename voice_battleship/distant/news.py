"""What the game hands to the network layer, and what it hears back.

A friend is known by an id of 12 lower-case hex digits. It is derived from their key, but is no secret.
"""

from dataclasses import dataclass
from enum import StrEnum, auto


@dataclass(frozen=True)
class Log:
    """Our side of one game with a friend, as it is on disk. Games are numbered from 1, and letters from 0."""

    game: int
    sent: tuple[str, ...]
    received: int  # how many of the friend's letters are saved, which is what acknowledges them


@dataclass(frozen=True)
class Invited:
    """A relay is listening, so the code can be read out."""

    code: str


@dataclass(frozen=True)
class Paired:
    friend: str
    is_host: bool


class Why(StrEnum):
    WRONG_CODE = auto()
    NO_RELAY = auto()
    NO_ANSWER = auto()
    NOT_SAVED = auto()
    UPDATE_MINE = auto()
    UPDATE_THEIRS = auto()


@dataclass(frozen=True)
class PairingFailed:
    why: Why


@dataclass(frozen=True)
class Presence:
    friend: str
    here: bool


@dataclass(frozen=True)
class Mail:
    """A new letter can be pulled."""

    friend: str


@dataclass(frozen=True)
class Mismatch:
    """The friend's game speaks another version of the protocol."""

    friend: str
    mine_is_older: bool


@dataclass(frozen=True)
class Connection:
    """No relay can be reached, or one can again."""

    working: bool


News = Invited | Paired | PairingFailed | Presence | Mail | Mismatch | Connection
