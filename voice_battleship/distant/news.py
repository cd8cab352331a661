"""What the game hands to the network layer, and what it hears back.

A friend is known by an id of 12 lower-case hex digits. It is derived from their key, but is no secret.
"""

from enum import StrEnum, auto

from msgspec import Struct

LONGEST_LETTER = 400  # characters


class Log(Struct, frozen=True):
    """Our side of one game with a friend, as it is on disk. Games are numbered from 1, and letters from 0."""

    game: int
    sent: tuple[str, ...]
    received: int  # how many of the friend's letters are saved, which is what acknowledges them


class Invited(Struct, frozen=True):
    """A relay is listening, so the code can be read out."""

    code: str


class Paired(Struct, frozen=True):
    friend: str
    is_host: bool


class Why(StrEnum):
    WRONG_CODE = auto()
    NO_RELAY = auto()
    NO_ANSWER = auto()
    NOT_SAVED = auto()
    UPDATE_MINE = auto()
    UPDATE_THEIRS = auto()


class PairingFailed(Struct, frozen=True):
    why: Why


class Presence(Struct, frozen=True):
    friend: str
    here: bool


class Mail(Struct, frozen=True):
    """A new letter can be pulled."""

    friend: str


class Mismatch(Struct, frozen=True):
    """The friend's game speaks another version of the protocol."""

    friend: str
    mine_is_older: bool


class Connection(Struct, frozen=True):
    """No relay can be reached, or one can again."""

    working: bool
    is_spent: bool = False  # one could be, but it has had all its messages for today


News = Invited | Paired | PairingFailed | Presence | Mail | Mismatch | Connection
