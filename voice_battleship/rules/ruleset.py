"""Which rules apply: the grid, the ships on it, and any house rules."""

from dataclasses import asdict, dataclass
from functools import cache, cached_property
from itertools import combinations
from random import Random

from .fleet import Fleet, OverlapError
from .room import room_for
from .seat import Side
from .ship import Direction, OffGridError, Placement, Ship
from .square import Row, Square

SIZES = range(6, len(Row) + 1)


class TouchingError(ValueError):
    def __init__(self, other: Ship) -> None:
        super().__init__(f"it would touch the {other}")
        self.other = other


class NoRoomError(ValueError):
    def __init__(self, missing: tuple[Ship, ...]) -> None:
        super().__init__("the other ships would not fit")
        self.missing = missing


@dataclass(frozen=True)
class Ruleset:
    size: int = len(Row)
    ships: tuple[Ship, ...] = tuple(Ship)  # longest first
    touch: bool = True  # if not, ships may not meet even at a corner
    again_on_hit: bool = False
    name_hits: bool = True  # if not, a ship is named only when it sinks
    handicap: Side | None = None  # who gets one more shot each turn
    weapons: bool = False  # each side has sonars and a torpedo

    @classmethod
    def of_size(cls, size: int) -> "Ruleset":
        """A grid of 7 or 8 has no carrier, and a grid of 6 has no battleship either."""
        return cls(size, tuple(Ship)[2 if size < 7 else 1 if size < 9 else 0 :])

    @property
    def differences(self) -> dict[str, object]:
        """Each field that is not as in the classic game, with its value."""
        return {name: value for name, value in asdict(self).items() if value != getattr(CLASSIC, name)}

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row)[: self.size]

    @property
    def columns(self) -> range:
        return range(1, self.size + 1)

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """Row by row, from the top left."""
        return tuple(Square(row, column) for row in self.rows for column in self.columns)

    def has_grid_of(self, other: "Ruleset") -> bool:
        """Whether the same layouts are legal under both sets of rules."""
        return (self.size, self.ships, self.touch) == (other.size, other.ships, other.touch)

    def holds(self, square: Square) -> bool:
        return square.row <= self.size and square.column <= self.size

    def neighbours(self, square: Square) -> tuple[Square, ...]:
        steps = (square.step(-1, 0), square.step(1, 0), square.step(0, -1), square.step(0, 1))
        return tuple(each for each in steps if each and self.holds(each))

    def placement(self, ship: Ship, start: Square, direction: Direction) -> Placement:
        placement = Placement.at(ship, start, direction)
        if not self.holds(placement.end):
            raise OffGridError(ship, direction)
        return placement

    def placements(self, ship: Ship) -> tuple[Placement, ...]:
        """Every way that the ship can lie on an empty grid."""
        return _placements(self.size, ship)

    def berth(self, placement: Placement) -> int:
        """A bit mask of the squares that no other ship may use."""
        return placement.mask if self.touch else placement.surroundings

    def free_placements(self, fleet: Fleet, ship: Ship) -> tuple[Placement, ...]:
        """Where the ship could go, with the fleet's others staying where they are."""
        others = [self.berth(placement) for placement in fleet.without(ship)]
        return tuple(each for each in self.placements(ship) if not any(each.mask & kept for kept in others))

    def missing(self, fleet: Fleet) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.ships if not fleet.find(ship))

    def allows(self, fleet: Fleet) -> bool:
        """Whether the ships, all of them or only some, are in this game and lie legally."""
        in_play = all(each.ship in self.ships and self.holds(each.end) for each in fleet)
        return in_play and not any(self.berth(one) & other.mask for one, other in combinations(fleet, 2))

    def place(self, fleet: Fleet, placement: Placement) -> Fleet:
        """Adds or moves the ship, unless it is in another's way or leaves no room for the rest."""
        placed = fleet.place(placement)
        for other in fleet.without(placement.ship):
            if self.berth(other) & placement.mask:
                raise TouchingError(other.ship)
        if not self.has_room(placed):
            raise NoRoomError(self.missing(placed))
        return placed

    def random_fleet(self, rng: Random, keeping: Fleet | None = None) -> Fleet:
        """Draws evenly from all the legal layouts that leave the kept ships where they are."""
        keeping = keeping or Fleet()
        missing = self.missing(keeping)
        if keeping.placements and not self.has_room(keeping):
            raise NoRoomError(missing)
        # Starting afresh after an overlap keeps the draw even; retrying one ship would not.
        while True:
            try:
                fleet = Fleet((*keeping, *(rng.choice(self.placements(ship)) for ship in missing)))
            except OverlapError:
                continue
            if self.allows(fleet):
                return fleet

    def has_room(self, fleet: Fleet) -> bool:
        """Whether the ships that the fleet lacks can all still be placed."""
        return room_for([self.free_placements(fleet, ship) for ship in self.missing(fleet)], self.berth)


CLASSIC = Ruleset()


@cache
def _placements(size: int, ship: Ship) -> tuple[Placement, ...]:
    last_start, squares = size - ship.length + 1, Ruleset(size).squares
    return (
        *(Placement.at(ship, start, Direction.ACROSS) for start in squares if start.column <= last_start),
        *(Placement.at(ship, start, Direction.DOWN) for start in squares if start.row <= last_start),
    )
