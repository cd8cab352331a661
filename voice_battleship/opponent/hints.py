"""A square worth trying, and why. It uses the chart alone, so it gives nothing away."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ..rules import Chart, Ship, Square


@dataclass(frozen=True)
class Hint:
    square: Square
    wounded: Ship | None  # the wounded ship that this shot would follow up
    certain: bool  # every place where that ship can be covers the square
    follows_a_hit: bool = False  # which is all that is known of the ship, if hits are not named


def hint(chart: Chart, excluding: Collection[Square] = ()) -> Hint:
    """The best follow-up to a hit, or else the likeliest square. `excluding` is the salvo so far."""
    chances = {ship: _chances(chart, ship, excluding) for ship in chart.afloat}
    wounded = chart.wounded

    def promise(square: Square) -> tuple[float, float]:
        following_up = max((chances[ship][square.index] for ship in wounded), default=0)
        return following_up, sum(chance[square.index] for chance in chances.values())

    square = max((square for square in chart.untried if square not in excluding), key=promise)
    ship = max(wounded, key=lambda ship: chances[ship][square.index], default=None)
    if ship is None or not chances[ship][square.index]:
        return Hint(square, wounded=None, certain=False)
    return Hint(square, ship, certain=chances[ship][square.index] == 1, follows_a_hit=True)


def _chances(chart: Chart, ship: Ship, queued: Collection[Square]) -> dict[int, float]:
    """For each square's index, the share of the ship's possible places that cover it."""
    places = chart.places(ship)
    if not chart.hits(ship):
        # A shot that is already queued would find the ship in these places, so look elsewhere.
        places = tuple(place for place in places if not any(square in queued for square in place.squares))
    ways = Counter(square.index for place in places for square in place.squares)
    return {square.index: ways[square.index] / max(len(places), 1) for square in chart.rules.squares}
