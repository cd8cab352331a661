"""How the campaign's captains hide and hunt. Each keeps to a habit, so that a player can learn it."""

from collections.abc import Callable
from functools import cache
from random import Random

from ..campaign import Captain, Hiding, Hunting
from ..rules import Chart, Direction, Fleet, Level, OverlapError, Placement, Ruleset, Ship, Square
from . import clues
from .levels import choose_fleet, choose_shots


def fleet(captain: Captain, rules: Ruleset, rng: Random) -> Fleet:
    if captain.hides is Hiding.ANYWHERE:
        return choose_fleet(Level.HARD, rng, rules)
    while True:
        try:
            drawn = Fleet(tuple(rng.choice(haunts(captain, rules, ship)) for ship in rules.ships))
        except OverlapError:
            continue
        if rules.allows(drawn) and (captain.hides is not Hiding.TOGETHER or _is_one_group(drawn, rules)):
            return drawn


@cache
def haunts(captain: Captain, rules: Ruleset, ship: Ship) -> tuple[Placement, ...]:
    """Every place where the captain might put that ship."""

    def suits(place: Placement) -> bool:
        depths = {depth(square, rules) for square in place.squares}
        return {
            Hiding.ACROSS: place.direction is Direction.ACROSS,
            Hiding.DOWN: place.direction is Direction.DOWN,
            Hiding.EDGE: depths == {0},
            Hiding.MIDDLE: 0 not in depths,
        }.get(captain.hides, True)

    return tuple(filter(suits, rules.placements(ship)))


def all_haunts(captain: Captain, rules: Ruleset) -> set[Placement]:
    return {place for ship in rules.ships for place in haunts(captain, rules, ship)}


def ruled_out(captain: Captain, chart: Chart, wanted: Ship | None = None) -> tuple[Square, ...]:
    """The untried squares where the chart and the habit leave no room for that ship, or for any."""
    possible = {
        square
        for ship in ([wanted] if wanted else chart.afloat)
        for place in set(haunts(captain, chart.rules, ship)).intersection(chart.fits(ship))
        for square in place.squares
    }
    return tuple(square for square in chart.untried if square not in possible)


def depth(square: Square, rules: Ruleset) -> int:
    """How many squares lie between this one and the edge."""
    return min(square.row - 1, square.column - 1, rules.size - square.row, rules.size - square.column)


def shots(captain: Captain, chart: Chart, count: int, rng: Random, salvo: bool = False) -> tuple[Square, ...]:
    """Follows up any hit, and then searches one colour of a chessboard in the captain's own order."""
    if captain.hunts is Hunting.BY_THE_ODDS:
        return choose_shots(chart, count, Level.HARD, rng, salvo=salvo)
    wounds = () if captain.hunts is Hunting.BY_ROTE else clues.wounds(chart)
    in_line = {square for hits in wounds for square in clues.in_line(chart, hits)}
    heard = {square for squares in chart.contacts.values() for square in squares}
    empty, order = clues.kept_clear(chart) | chart.clear, _order(captain.hunts, chart)
    searched = set(clues.chessboard(chart, rng))

    def rank(at: Square) -> tuple[float, ...]:
        return at in empty, at not in in_line, at not in heard, at not in searched, order(at), rng.random()

    return tuple(sorted(chart.untried, key=rank)[:count])


def _order(hunts: Hunting, chart: Chart) -> Callable[[Square], int]:
    """Squares with a lower number are searched sooner."""
    hits = [shot.square for shot in chart.shots if shot.is_hit]
    match hunts:
        case Hunting.FROM_THE_EDGE:
            return lambda at: depth(at, chart.rules) > 0
        case Hunting.FROM_THE_MIDDLE:
            return lambda at: -depth(at, chart.rules)
        case Hunting.NEAR_HITS:
            return lambda at: min(map(at.distance, hits), default=0)
        case Hunting.FROM_THE_TOP:
            return lambda at: at.row
        case _:
            return lambda at: at.index


def _is_one_group(drawn: Fleet, rules: Ruleset) -> bool:
    first, *apart = drawn
    group = [first]
    for member in group:  # which grows as ships join it
        beside = {each for square in member.squares for each in rules.neighbours(square)}
        group += [each for each in apart if beside.intersection(each.squares)]
        apart = [each for each in apart if each not in group]
    return not apart
