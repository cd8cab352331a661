"""What a mission is, and which one comes next."""

from collections.abc import Collection
from enum import StrEnum, auto
from pathlib import Path

from msgspec import Struct, convert, toml

from ..rules import CLASSIC, Game, Goal, Mode, Ruleset


class Hiding(StrEnum):
    ACROSS = auto()
    DOWN = auto()
    EDGE = auto()  # every ship lies along it
    MIDDLE = auto()  # no ship touches the edge
    TOGETHER = auto()  # the ships touch, side to side or end to side, in one group
    ANYWHERE = auto()


class Hunting(StrEnum):
    """Where a captain looks first. All but the first follow up a hit."""

    BY_ROTE = auto()
    FROM_THE_TOP = auto()
    FROM_THE_EDGE = auto()
    FROM_THE_MIDDLE = auto()
    NEAR_HITS = auto()
    BY_THE_ODDS = auto()


class Captain(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    hides: Hiding
    hunts: Hunting


class Mission(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # a key in saves and records, so it must never change
    title: str
    briefing: str
    teaches: str
    captain: Captain
    rules: Ruleset = CLASSIC
    salvo: bool = False
    goal: Goal = Goal()
    placing: bool = False  # it is about placing, so the player's ships are not placed for them

    @property
    def number(self) -> int:
        return MISSIONS.index(self) + 1

    @property
    def mode(self) -> Mode:
        return Mode(salvo=self.salvo)


def _read() -> tuple[Mission, ...]:
    listed = toml.decode(Path(__file__).with_suffix(".toml").read_bytes())
    with_captains = [each | {"captain": listed["captain"][each["captain"]]} for each in listed["mission"]]
    return convert(with_captains, tuple[Mission, ...])


MISSIONS = _read()


def mission_of(game: Game) -> Mission | None:
    """A save of a mission that this release lacks is played on as a plain game, with its goal."""
    return next((each for each in MISSIONS if each.id == game.mission), None)


def next_mission(won: Collection[str]) -> Mission | None:
    """The first that is not among those won, which are given by their ids."""
    return next((each for each in MISSIONS if each.id not in won), None)
