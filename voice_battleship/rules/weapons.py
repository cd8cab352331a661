"""Sonars and torpedoes. Under that house rule, either can be used in place of a turn's shot."""

from functools import cached_property
from typing import ClassVar

from msgspec import Struct

from .fleet import Fleet
from .ruleset import Ruleset
from .ship import Direction
from .square import Row, Square, mask_of


class Sonar(Struct, frozen=True, tag=True, dict=True):
    """It shows whether any ship, even a sunk one, lies in a square or the eight around it."""

    name: ClassVar[str] = "sonar"
    carried: ClassVar[int] = 2

    square: Square
    contact: bool | None = None  # None until it has been answered

    def __str__(self) -> str:
        return f"sonar {self.square}"

    def squares(self, rules: Ruleset) -> tuple[Square, ...]:
        return tuple(square for square in rules.squares if self.covers(square))

    def fits(self, rules: Ruleset) -> bool:
        return rules.holds(self.square)

    def covers(self, square: Square) -> bool:
        return bool(self.mask >> square.index & 1)

    def sounding(self, fleet: Fleet) -> "Sonar":
        """With the answer that this fleet gives."""
        return Sonar(self.square, any(placement.mask & self.mask for placement in fleet))

    @cached_property
    def mask(self) -> int:
        steps = (self.square.step(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1))
        return mask_of(square for square in steps if square)


class Torpedo(Struct, frozen=True, tag=True):
    """It runs along a row or a column, passes the squares already tried, and stops at the first new hit."""

    name: ClassVar[str] = "torpedo"
    carried: ClassVar[int] = 1

    square: Square  # at the edge, where it enters the grid
    direction: Direction

    def __str__(self) -> str:
        end = {Direction.LEFT: " from the right", Direction.UP: " from the bottom"}.get(self.direction, "")
        return f"torpedo {self.line_name}{end}"

    @classmethod
    def along(cls, line: Row | int, rules: Ruleset, from_far_end: bool = False) -> "Torpedo":
        """A row's starts at the left and a column's at the top, unless it is from the far end."""
        start = rules.size if from_far_end else 1
        if isinstance(line, Row):
            return cls(Square(line, start), Direction.LEFT if from_far_end else Direction.ACROSS)
        return cls(Square(Row(start), line), Direction.UP if from_far_end else Direction.DOWN)

    @classmethod
    def every(cls, rules: Ruleset) -> tuple["Torpedo", ...]:
        lines = (*rules.rows, *rules.columns)
        return tuple(cls.along(line, rules, far) for far in (False, True) for line in lines)

    @property
    def line(self) -> Row | int:
        return self.square.row if self.direction in (Direction.ACROSS, Direction.LEFT) else self.square.column

    @property
    def line_name(self) -> str:
        return f"row {self.line.name}" if isinstance(self.line, Row) else f"column {self.line}"

    @property
    def from_far_end(self) -> bool:
        return self.direction in (Direction.LEFT, Direction.UP)

    def fits(self, rules: Ruleset) -> bool:
        return self in self.every(rules)

    def squares(self, rules: Ruleset) -> tuple[Square, ...]:
        """In the order that it would reach them."""
        down, across = self.direction.step
        steps = (self.square.step(down * n, across * n) for n in range(rules.size))
        return tuple(square for square in steps if square)


Weapon = Sonar | Torpedo
Aim = Square | Weapon  # what a turn is spent on, outside Salvo
WEAPONS: tuple[type[Weapon], ...] = (Sonar, Torpedo)
