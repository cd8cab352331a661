"""The JSON that saves and records share. Readers raise ValueError for anything unexpected."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from ..rules import Direction, Fleet, Placement, Result, Ship, Shot, Square
from .files import DamagedError, NewerError

MOST_KILOBYTES = 256
_MOST_COUNTED = 10**9

T = TypeVar("T")
Fields = dict[str, Any]


def dump(version: int, fields: Fields) -> str:
    return json.dumps({"version": version, **fields}, indent=2) + "\n"


def load(data: bytes, newest: int, build: Callable[[Fields], T]) -> T:
    """Checks the version, then builds a value from the fields, which may be those of any earlier one."""
    try:
        fields = expect(dict, json.loads(data))
        if expect(int, fields["version"]) > newest:
            raise NewerError
        require(fields["version"] >= 1, "there was never such a version")
        return build(fields)
    except (ValueError, KeyError, RecursionError) as error:
        raise DamagedError from error


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def expect(kind: type[T], value: object) -> T:
    # The exact type is compared, because True would pass for an int.
    if not isinstance(value, kind) or type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return value


def read_count(value: object) -> int:
    count = expect(int, value)
    require(0 <= count <= _MOST_COUNTED, "not a believable count")
    return count


def read_date(value: object) -> date:
    return date.fromisoformat(expect(str, value))


def write_fleet(fleet: Fleet) -> dict[str, str]:
    """As in {"carrier": "A1 across"}."""
    return {placement.ship: f"{placement.start} {placement.direction}" for placement in fleet}


def read_fleet(value: object) -> Fleet:
    fleet = Fleet()
    for ship, place in expect(dict, value).items():
        start, direction = expect(str, place).split()
        fleet = fleet.place(Placement.at(Ship(ship), Square.parse(start), Direction(direction)))
    return fleet


def write_shot(shot: Shot) -> str:
    """As in "D4 miss" or "D5 hit cruiser"."""
    return f"{shot.square} {shot.result} {shot.ship or ''}".strip()


def read_shot(value: object) -> Shot:
    square, _, answer = expect(str, value).partition(" ")
    result, _, ship = answer.partition(" ")
    return Shot(Square.parse(square), Result(result), Ship(ship) if ship else None)
