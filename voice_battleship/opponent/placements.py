"""Every placement of every ship in one table, so that numpy can weigh them at once."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..rules import Direction, Ruleset, Ship, Square

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]


class PlacementTable:
    def __init__(self, rules: Ruleset) -> None:
        self.ships, self.squares = rules.ships, rules.squares
        self.placements = tuple(placement for ship in self.ships for placement in rules.placements(ship))
        # `Square.index` will not do here, because it leaves gaps on a small grid.
        self.index_of = {square: index for index, square in enumerate(self.squares)}
        self.row_of = {(placement.ship, placement.mask): row for row, placement in enumerate(self.placements)}

        # These have one entry for each square.
        self.y, self.x = np.divmod(np.arange(len(self.squares)), rules.size)
        end_row, end_column = np.isin([self.y, self.x], (0, rules.size - 1))
        self.on_edge: Flags = end_row | end_column
        self.in_corner: Flags = end_row & end_column
        self.steps = abs(self.y - self.y[:, None]) + abs(self.x - self.x[:, None])  # to each other square

        # This has a row for each placement and a column for each square, so `chances @ covers` adds up
        # the chances on each square.
        self.covers: Numbers = np.zeros((len(self.placements), len(self.squares)))
        for row, placement in enumerate(self.placements):
            self.covers[row, [self.index_of[square] for square in placement.squares]] = 1

        # These have one entry for each placement.
        self.masks = tuple(placement.mask for placement in self.placements)
        self.ship = np.array([self.ships.index(placement.ship) for placement in self.placements])
        self.across = np.array([placement.direction is Direction.ACROSS for placement in self.placements])
        self.length: Numbers = self.covers.sum(axis=1)
        self.along_edge: Flags = self.covers @ self.on_edge == self.length

        # These pick out each ship's placements, as a slice of the table and as a mask of ones and zeros.
        starts = np.searchsorted(self.ship, range(len(self.ships) + 1)).tolist()
        self.rows_of_ship = tuple(slice(*ends) for ends in pairwise(starts))
        self.of_ship = np.array([ship == self.ship for ship in range(len(self.ships))], dtype=float)

        # These have a row for each square. They mark the placements that lie over it, those beside it,
        # and those that touch it if a corner counts.
        self.over = np.ascontiguousarray(self.covers.T, dtype=bool)
        self.beside = np.array([self.over[steps == 1].any(axis=0) for steps in self.steps]) & ~self.over
        around = (abs(self.y - self.y[:, None]) <= 1) & (abs(self.x - self.x[:, None]) <= 1)
        self.near = np.array([self.over[squares].any(axis=0) for squares in around]) & ~self.over

    def reaching(self, squares: Iterable[Square]) -> Flags:
        """Marks the placements that lie on any of these squares."""
        return np.asarray(self.over[[self.index_of[square] for square in squares]].any(axis=0))

    def shares(self, weights: Numbers) -> Numbers:
        """Scales each ship's weights to add up to one. A ship with no weight anywhere keeps none."""
        total = self.of_ship @ weights
        return np.asarray(weights / np.where(total > 0, total, 1)[self.ship])


def table_for(rules: Ruleset) -> PlacementTable:
    """One table serves every game on the same grid with the same ships, whatever the house rules."""
    return _table(rules.size, rules.ships)


@cache
def _table(size: int, ships: tuple[Ship, ...]) -> PlacementTable:
    return PlacementTable(Ruleset(size, ships))
