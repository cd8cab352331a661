"""What two friends' games say to each other. Each message travels as one letter of JSON.

A letter is untrusted. Reading checks its types and sizes, and the dialogue checks it against the rules.
"""

import json
from enum import IntEnum, StrEnum, auto
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ..rules import Direction, Move, Result, Ship, Torpedo
from .news import LONGEST_LETTER

VERSION = 1

SquareName = Annotated[str, Meta(pattern=r"\A[A-J](10|[1-9])\Z")]
Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Word = Annotated[str, Meta(max_length=20)]
Layout = dict[Ship, tuple[SquareName, Direction]]


class Saying(StrEnum):
    """All that one player can say to the other, since free text would have to be read aloud unchecked."""

    HELLO = auto()
    GOOD_LUCK = auto()
    NICE_SHOT = auto()
    BACK_SOON = auto()
    THANKS = auto()
    GOOD_GAME = auto()
    PAUSED = auto()  # which the game sends by itself


class Claim(IntEnum):
    """How much say the writer has in the rules. If the two have the same, whoever fires first decides."""

    INVITED = auto()
    INVITING = auto()
    REMATCH = auto()  # so a friend who has yet to hear of it still gets its rules


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """Each side's first letter. The rules are as the writer sees them, so the writer is "player"."""

    version: int
    name: str
    claim: Claim
    salvo: bool
    rules: dict[Word, bool | int | Word]  # those that are not the standard ones
    knows: tuple[Word, ...]  # every house rule that the writer's game has


class Ready(_Message, frozen=True):
    seal: Hex


class Call(_Message, frozen=True):
    squares: tuple[SquareName, ...]


class Answer(_Message, frozen=True):
    results: tuple[tuple[Result, Ship | None], ...]  # in the order called


class Ping(_Message, frozen=True):
    """A sonar. Like a torpedo's `Launch`, it is sent only in a game whose rules have weapons."""

    square: SquareName


class Echo(_Message, frozen=True):
    contact: bool


class Launch(_Message, frozen=True):
    """Its `Answer` has a result for each square that it settles."""

    square: SquareName
    direction: Direction


class AskBack(_Message, frozen=True):
    square: SquareName


class Verdict(_Message, frozen=True):
    """Whether the shot may be taken back."""

    allowed: bool


class Resign(_Message, frozen=True):
    pass


class Reveal(_Message, frozen=True):
    salt: Hex
    fleet: Layout


class Courtesy(_Message, frozen=True):
    saying: Saying


InBattle = Call | Answer | Ping | Echo | Launch | Resign
Message = Hello | Ready | InBattle | AskBack | Verdict | Reveal | Courtesy


class BadLetterError(ValueError):
    pass


class OutOfDateError(ValueError):
    """One of the two games is too old to play the other."""

    def __init__(self, mine: bool) -> None:
        super().__init__("this game is too old" if mine else "the friend's game is too old")
        self.mine = mine


class _Versioned(Struct):
    version: int = VERSION


def about(move: Move) -> Message:
    """Our call, if the move waits for its answer, or else our answer to theirs."""
    if move.sonar:
        return Echo(bool(move.sonar.contact))
    if not move.waiting:
        return Answer(tuple((shot.result, shot.ship) for shot in move.shots))
    if isinstance(move.weapon, Torpedo):
        return Launch(str(move.square), move.weapon.direction)
    return Ping(str(move.square)) if move.weapon else Call(tuple(map(str, move.waiting)))


def write(message: Message) -> str:
    letter = json.dumps(msgspec.to_builtins(message), separators=(",", ":"))  # which keeps to ASCII
    if isinstance(message, Hello) and message.name and len(letter) > LONGEST_LETTER:
        return write(replace(message, name=message.name[:-1]))  # some letters take twelve characters each
    return letter


def read(letter: str) -> Message:
    if len(letter) > LONGEST_LETTER or not letter.isascii():
        raise BadLetterError("it is too long, or not ASCII")
    try:
        if (version := msgspec.json.decode(letter, type=_Versioned).version) != VERSION:
            raise OutOfDateError(mine=version > VERSION)
        message: Message = msgspec.json.decode(letter, type=Message)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadLetterError("it is no message") from error
    return message
