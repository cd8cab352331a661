"""The squares of the largest grid. Letters are rows, A at the top; numbers are columns, 1 at the left."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

_COLUMNS = range(1, 11)


class Row(IntEnum):
    A = 1
    B = 2
    C = 3
    D = 4
    E = 5
    F = 6
    G = 7
    H = 8
    I = 9  # noqa: E741
    J = 10


@dataclass(frozen=True, order=True, slots=True)
class Square:
    row: Row
    column: int

    def __post_init__(self) -> None:
        if self.column not in _COLUMNS:
            raise ValueError(f"there is no column {self.column}")

    @classmethod
    def parse(cls, name: str) -> "Square":
        """Reads a square as the game writes it, from "A1" to "J10"."""
        if not re.fullmatch(r"[A-J](10|[1-9])", name):
            raise ValueError(f"{name!r} is not a square")
        return cls(Row[name[0]], int(name[1:]))

    def __str__(self) -> str:
        return f"{self.row.name}{self.column}"

    __repr__ = __str__

    @property
    def index(self) -> int:
        """Its bit in a mask, which is the same on a grid of any size."""
        return (self.row - 1) * 10 + self.column - 1

    def step(self, down: int, across: int) -> "Square | None":
        """The square that far away, or None beyond the largest grid."""
        row, column = self.row + down, self.column + across
        return Square(Row(row), column) if Row.A <= row <= Row.J and column in _COLUMNS else None

    def distance(self, other: "Square") -> int:
        return abs(self.row - other.row) + abs(self.column - other.column)


def mask_of(squares: Iterable[Square]) -> int:
    """One bit for each square, so that testing for an overlap is a single `&`."""
    return sum({1 << square.index for square in squares})
