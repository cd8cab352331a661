"""One side's ships on its grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from .ship import Placement, Ship
from .square import Square

_ORDER = {ship: at for at, ship in enumerate(Ship)}


class OverlapError(ValueError):
    def __init__(self, other: Ship, square: Square) -> None:
        super().__init__(f"the {other} is already on {square}")
        self.other, self.square = other, square


@dataclass(frozen=True)
class Fleet:
    """Ships never overlap. While it is being placed, a fleet lacks some of them."""

    placements: tuple[Placement, ...] = ()

    def __post_init__(self) -> None:
        for earlier, later in combinations(self.placements, 2):
            if earlier.ship == later.ship:
                raise ValueError(f"a fleet has only one {later.ship}")
            if earlier.mask & later.mask:
                raise OverlapError(earlier.ship, min(set(earlier.squares) & set(later.squares)))
        in_order = sorted(self.placements, key=lambda placement: _ORDER[placement.ship])
        object.__setattr__(self, "placements", tuple(in_order))

    def __iter__(self) -> Iterator[Placement]:
        return iter(self.placements)

    def find(self, ship: Ship) -> Placement | None:
        return next((placement for placement in self if placement.ship == ship), None)

    def ship_at(self, square: Square) -> Ship | None:
        return next((placement.ship for placement in self if placement.mask >> square.index & 1), None)

    def without(self, ship: Ship) -> "Fleet":
        return Fleet(tuple(placement for placement in self if placement.ship != ship))

    def place(self, placement: Placement) -> "Fleet":
        """Adds the ship, or moves it if it is already placed."""
        return Fleet((*self.without(placement.ship), placement))
