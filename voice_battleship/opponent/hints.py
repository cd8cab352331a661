"""Suggests a square to try, with the reason. It uses the chart alone, so it gives nothing away."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from ..rules import Chart, Result, Ship, Shot, Square
from .odds import Odds


@dataclass(frozen=True)
class Hint:
    square: Square
    wounded: Ship | None  # the wounded ship that this shot would follow up
    certain: bool  # every place where that ship can be covers the square
    follows_a_hit: bool = False  # this can be true with no `wounded`, if hits are not named


def hint(chart: Chart, excluding: Collection[Square] = ()) -> Hint:
    """Suggests the best follow-up to a hit, or else the likeliest square. `excluding` is the salvo so far."""
    if not chart.rules.name_hits:
        return _without_names(chart, excluding)
    chances = {ship: _chances(chart, ship, excluding) for ship in chart.afloat}
    wounded, odds = chart.wounded, Odds(chart)

    def promise(square: Square) -> tuple[float, float]:
        following_up = max((chances[ship][square.index] for ship in wounded), default=0)
        if chart.contacts:  # which a mere count of places cannot weigh
            return following_up, odds.of_a_hit[square]
        return following_up, sum(chance[square.index] for chance in chances.values())

    square = _best(odds, excluding, promise)
    ship = max(wounded, key=lambda ship: chances[ship][square.index], default=None)
    if ship is None or not chances[ship][square.index]:
        return Hint(square, wounded=None, certain=False)
    return Hint(square, ship, certain=chances[ship][square.index] == 1, follows_a_hit=True)


def _without_names(chart: Chart, queued: Collection[Square]) -> Hint:
    odds = Odds(chart)
    hunting = odds.hunting(queued)
    square = _best(odds, queued, lambda at: (odds.following_up[at], hunting[at]))
    if not odds.following_up[square]:
        return Hint(square, wounded=None, certain=False)
    could_miss = chart.after(Shot(square, Result.MISS)).has_room()
    return Hint(square, wounded=None, certain=not could_miss, follows_a_hit=True)


def _best(odds: Odds, queued: Collection[Square], promise: Callable[[Square], tuple[float, float]]) -> Square:
    """A square that must be empty is suggested only when no other is left."""
    in_order = sorted((at for at in odds.chart.untried if at not in queued), key=promise, reverse=True)
    return next(filter(odds.could_hit, in_order), in_order[0])


def _chances(chart: Chart, ship: Ship, queued: Collection[Square]) -> dict[int, float]:
    """Maps each square's index to the share of the ship's possible places that cover it."""
    places = chart.places(ship)
    if not chart.hits(ship):
        # A shot that is already queued would find the ship in these places, so look elsewhere.
        places = tuple(place for place in places if not any(square in queued for square in place.squares))
    ways = Counter(square.index for place in places for square in place.squares)
    return {square.index: ways[square.index] / max(len(places), 1) for square in chart.rules.squares}
