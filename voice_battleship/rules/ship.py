"""The five ships, and the ways that one can lie on the grid."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from .square import Square, mask_of


class Ship(StrEnum):
    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    SUBMARINE = "submarine"
    DESTROYER = "destroyer"

    @property
    def length(self) -> int:
        return _LENGTHS[self]


_LENGTHS = {Ship.CARRIER: 5, Ship.BATTLESHIP: 4, Ship.CRUISER: 3, Ship.SUBMARINE: 3, Ship.DESTROYER: 2}


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"
    LEFT = "left"
    UP = "up"

    @property
    def step(self) -> tuple[int, int]:
        """How far it goes down, and across."""
        return _STEPS[self]


_STEPS = {Direction.ACROSS: (0, 1), Direction.DOWN: (1, 0), Direction.LEFT: (0, -1), Direction.UP: (-1, 0)}


class OffGridError(ValueError):
    def __init__(self, ship: Ship, direction: Direction) -> None:
        super().__init__(f"the {ship} runs off the grid going {direction}")
        self.ship, self.direction = ship, direction


@dataclass(frozen=True)
class Placement:
    """Where one ship lies. Its squares run from the top or the left."""

    ship: Ship
    squares: tuple[Square, ...]

    @classmethod
    def at(cls, ship: Ship, start: Square, direction: Direction) -> "Placement":
        down, across = direction.step
        steps = (start.step(down * n, across * n) for n in range(ship.length))
        squares = sorted(square for square in steps if square)
        if len(squares) < ship.length:
            raise OffGridError(ship, direction)
        return cls(ship, tuple(squares))

    @property
    def start(self) -> Square:
        return self.squares[0]

    @property
    def end(self) -> Square:
        return self.squares[-1]

    @property
    def direction(self) -> Direction:
        return Direction.ACROSS if self.start.row == self.end.row else Direction.DOWN

    @cached_property
    def mask(self) -> int:
        return mask_of(self.squares)

    @cached_property
    def surroundings(self) -> int:
        """A mask of its squares and all that touch them, even at a corner."""
        steps = (at.step(down, across) for at in self.squares for down in (-1, 0, 1) for across in (-1, 0, 1))
        return mask_of(square for square in steps if square)
