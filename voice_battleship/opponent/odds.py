"""How likely each square is to hit, if the fleet was placed at random."""

from collections.abc import Collection

import numpy as np

from ..rules import Chart, Placement, Square
from .crowding import allow_for_crowding
from .pegs import Pegs
from .placements import Numbers


class Odds:
    def __init__(self, chart: Chart, haunts: Collection[Placement] = ()) -> None:
        """If `haunts` are given, the fleet is known to keep to them."""
        self.chart, self._pegs = chart, Pegs(chart)
        self._table = self._pegs.table
        liking = np.array([each in haunts for each in self._table.placements], float) if haunts else 1.0
        self._chances = allow_for_crowding(self._pegs, self._table.shares(self._pegs.weigh(liking)))
        self._wounded = self._pegs.hits > 0
        self._untried = [self._table.index_of[square] for square in chart.untried]
        self.following_up = self._by_square(self._chances * self._wounded)
        self.of_a_hit = self._together(self.hunting())

    def hunting(self, queued: Collection[Square] = ()) -> dict[Square, float]:
        """Returns each square's chance of a first hit on a ship that the `queued` shots would not find."""
        found = self._table.reaching(queued)
        return self._by_square(self._chances * ~(self._wounded | found))

    def promise(self, queued: Collection[Square] = ()) -> dict[Square, float]:
        """Returns the chance of any hit, first or further, on each square that is not tried or queued."""
        if not queued:
            return self.of_a_hit
        return {at: chance for at, chance in self._together(self.hunting(queued)).items() if at not in queued}

    def of_any_ship(self, squares: Collection[Square]) -> float:
        """Returns the chance that some ship lies on one of these squares."""
        for_each_ship = self._table.of_ship @ (self._chances * self._table.reaching(squares))
        return round(1 - float((1 - for_each_ship).prod()), 9)

    def could_hit(self, square: Square) -> bool:
        return self._pegs.could_hit(self._table.index_of[square])

    def _together(self, hunting: dict[Square, float]) -> dict[Square, float]:
        # Ships are weighed separately, so the chances of two on one square can add up to more than 1.
        return {at: min(chance + self.following_up[at], 1) for at, chance in hunting.items()}

    def _by_square(self, chances: Numbers) -> dict[Square, float]:
        # The totals are rounded, so that equal chances tie on every machine.
        totals = (chances @ self._table.covers)[self._untried].round(9).tolist()
        return dict(zip(self.chart.untried, totals, strict=True))
