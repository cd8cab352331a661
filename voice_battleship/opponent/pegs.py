"""Works out which placements agree with a chart's pegs, which are its hits and misses, and its sonars."""

from functools import cached_property

import numpy as np

from ..rules import Chart, Placement, Result
from ..rules.room import room_for
from ..rules.square import mask_of
from .placements import Flags, Numbers, table_for
from .unnamed import ways_for_the_rest


class Pegs:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.table = table = table_for(chart.rules)
        self.tried = [table.index_of[shot.square] for shot in chart.shots]
        red = [square for square, shot in zip(self.tried, chart.shots, strict=True) if shot.is_hit]
        self.unnamed = mask_of(shot.square for shot in chart.shots if shot.is_hit and not shot.ship)

        # These have one entry for each placement. If a placement fits, any hit beside it is on another ship.
        self.hits = table.over[red].sum(axis=0, dtype=np.int8)
        self.touch = table.beside[red].any(axis=0)

        # A placement fits if it covers no miss, every named hit on its own ship, and no other named hit.
        self.fit = table.over[self.tried].sum(axis=0, dtype=np.int8) == self.hits
        for square, shot in zip(self.tried, chart.shots, strict=True):
            if shot.ship:
                self.fit &= table.over[square] == (table.ship == table.ships.index(shot.ship))
        if chart.clear:
            self.fit &= ~table.reaching(chart.clear)
        if not chart.rules.touch:
            self.fit &= ~table.near[red].any(axis=0)
        if not chart.rules.name_hits:
            self._heed_the_sinkings()

    def _heed_the_sinkings(self) -> None:
        """A sunk ship must lie wholly on hits, and a ship that is afloat must not."""
        table, sunk = self.table, np.zeros_like(self.fit)
        for at, shot in enumerate(self.chart.shots):
            if shot.ship and shot.result is Result.SUNK:
                rows = table.rows_of_ship[table.ships.index(shot.ship)]
                sunk[rows] = True
                by_then = table.over[self.tried[: at + 1], rows].sum(axis=0) == shot.ship.length
                # An amended answer can put a sinking before some of the hits that made it.
                if (self.fit[rows] & by_then).any():
                    self.fit[rows] &= by_then
        self.fit &= (self.hits == table.length) == sunk

    def weigh(self, liking: Numbers | float = 1.0) -> Numbers:
        """Weighs how well each placement explains the pegs, given that some ship lies under every hit."""
        weights: Numbers = self.fit * liking
        if self.unnamed:
            weights = weights * ways_for_the_rest(self.table, weights, self.unnamed)
        for squares in self.chart.contacts.values():
            weights = self._with_contact(weights, self.table.reaching(squares))
        return weights

    def _with_contact(self, weights: Numbers, within: Flags) -> Numbers:
        """A placement outside a sonar's contact needs some other ship to be inside it."""
        outside = (self.table.of_ship @ (self.table.shares(weights) * ~within)).round(12)
        if outside.min() == 1:
            return weights  # no ship can be there, so a real board was read wrongly
        by_another = np.array([1 - np.delete(outside, ship).prod() for ship in range(len(outside))])
        return weights * np.where(within, 1, by_another[self.table.ship])

    def could_hit(self, square: int) -> bool:
        """Whether any whole legal fleet agrees with the pegs and lies on this untried square."""
        if not (self.fit & self.table.over[square]).any():
            return False
        wanted = self.unnamed | mask_of([self.table.squares[square]])
        return room_for(self._fitting, self.chart.rules.berth, 0, wanted)

    @cached_property
    def _fitting(self) -> list[list[Placement]]:
        table = self.table
        return [
            [table.placements[rows.start + row] for row in np.flatnonzero(self.fit[rows]).tolist()]
            for rows in table.rows_of_ship
        ]
