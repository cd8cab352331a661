"""The JSON that saves, records and voiceprints share.

msgspec writes the game's own dataclasses, and checks their types when it reads them. Only fleets, moves and
squares are translated by hand, because the files hold them as a player would write them.
"""

import dataclasses
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import starmap
from typing import Annotated, Any, TypeVar

import msgspec

from ..rules import Direction, Fleet, Placement, Result, Ship, Shot, Sonar, Square, Torpedo, Weapon
from .files import DamagedError, NewerError, as_text

MOST_KILOBYTES = 256
_SOUNDINGS = {"contact": True, "clear": False, "unanswered": None}

T = TypeVar("T")
Fields = dict[str, Any]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
WrittenFleet = dict[Ship, str]  # as in {"carrier": "A1 across"}


def dump(version: int, fields: Fields) -> str:
    return msgspec.json.format(msgspec.json.encode({"version": version, **fields})).decode() + "\n"


def load(data: bytes, newest: int, read: Callable[[Fields], T], only: Any = Fields) -> T:
    """Checks the version, then reads the fields, which may be those of any version up to the newest."""
    try:
        fields = msgspec.json.decode(as_text(data), type=only)
        version = msgspec.convert(fields["version"], int)
        if version > newest:
            raise NewerError
        require(version >= 1, "there was never such a version")
        return read(fields)
    except (msgspec.DecodeError, ValueError, KeyError, RecursionError) as error:
        raise DamagedError from error


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def fields_of(value: Any, **translated: object) -> Fields:
    """Returns the fields of a dataclass for writing. Those in `translated` replace its own."""
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)} | translated


def build(kind: type[T], fields: Fields, **translated: object) -> T:
    """Reverses `fields_of`. A missing field means that the file is damaged, so it gets no default."""
    value = msgspec.convert(fields | translated, kind, str_keys=True)
    require(fields_of(value).keys() <= fields.keys(), "a field is missing")
    return value


def require_ids(*ids: str) -> None:
    """A person's id names a file, so it must never be able to name a folder."""
    require(all(re.fullmatch(r"[0-9a-z]{1,32}", each) for each in ids), "that is no id")


def write_fleet(fleet: Fleet) -> WrittenFleet:
    return {placement.ship: f"{placement.start} {placement.direction}" for placement in fleet}


def read_fleet(written: WrittenFleet) -> Fleet:
    return Fleet(tuple(starmap(_read_placement, written.items())))


@lru_cache(1024)  # there are about 700, and a household's habits repeat them thousands of times
def _read_placement(ship: Ship, place: str) -> Placement:
    start, direction = place.split()
    return Placement.at(ship, Square.parse(start), Direction(direction))


def write_shot(shot: Shot) -> str:
    """Writes a shot in the form "D4 miss" or "D5 hit cruiser"."""
    return f"{shot.square} {shot.result} {shot.ship or ''}".strip()


def read_shot(written: str) -> Shot:
    square, _, answer = written.partition(" ")
    result, _, ship = answer.partition(" ")
    return Shot(Square.parse(square), Result(result), Ship(ship) if ship else None)


def write_weapon(weapon: Weapon) -> str:
    """Writes it in the form "sonar E5 contact" or "torpedo E1 across"."""
    if isinstance(weapon, Torpedo):
        return f"torpedo {weapon.square} {weapon.direction}"
    return f"sonar {weapon.square} {next(word for word, it in _SOUNDINGS.items() if it is weapon.contact)}"


def read_weapon(written: str) -> Weapon:
    name, square, rest = written.split()
    if name == Torpedo.name:
        return Torpedo(Square.parse(square), Direction(rest))
    require(name == Sonar.name, "there is no such weapon")
    return Sonar(Square.parse(square), _SOUNDINGS[rest])
