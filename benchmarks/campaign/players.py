"""Simulated players. Like the captains, they see only the chart."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

import numpy as np

from voice_battleship.campaign import Captain, Hiding, Hunting
from voice_battleship.opponent import captains, choose_shots, choose_weapon, clues
from voice_battleship.opponent.pegs import Pegs
from voice_battleship.rules import Chart, Fleet, Level, Ruleset, Ship, Sonar, Square, Torpedo, Weapon

UNKNOWN = Captain("", Hiding.ANYWHERE, Hunting.BY_THE_ODDS)


@dataclass(frozen=True)
class Task:
    """What the player knows besides the chart."""

    captain: Captain = UNKNOWN
    ship: Ship | None = None  # that is enough to sink


class Beginner:
    """Fires anywhere and then all round a hit, and takes no notice of the briefing's advice."""

    heeds = False

    def shots(self, chart: Chart, count: int, task: Task, rng: Random) -> list[Square]:
        return list(choose_shots(chart, count, Level.EASY, rng))

    def promise(self, chart: Chart, task: Task) -> dict[Square, float]:
        return {square: float(square not in chart.clear) for square in chart.untried}

    def weapon(self, chart: Chart, kinds: Collection[type[Weapon]], task: Task, rng: Random) -> Weapon | None:
        """Uses one whenever there is nothing to follow up, where it covers the most that is promising."""
        if not kinds or chart.wounds or chart.contacts:
            return None
        hits, promise = [shot.square for shot in chart.shots if shot.is_hit], self.promise(chart, task)
        sonars = [each for each in map(Sonar, chart.rules.squares) if not any(map(each.covers, hits))]
        weapons = sonars if Sonar in kinds else Torpedo.every(chart.rules)
        worth = {each: sum(promise.get(at, 0) for at in each.squares(chart.rules)) for each in weapons}
        return max(
            (each for each in worth if worth[each]), key=lambda it: (worth[it], rng.random()), default=None
        )


class Steady(Beginner):
    """Searches every other square, follows a line of hits, and skips what the briefing rules out."""

    heeds = True

    def shots(self, chart: Chart, count: int, task: Task, rng: Random) -> list[Square]:
        in_order, promise = (
            choose_shots(chart, len(chart.untried), Level.NORMAL, rng),
            self.promise(chart, task),
        )
        first = _beside_a_hit(chart) if task.captain.hides is Hiding.TOGETHER and not chart.wounds else set()
        return sorted(in_order, key=lambda at: (not promise[at], at not in first))[:count]

    def promise(self, chart: Chart, task: Task) -> dict[Square, float]:
        has_a_habit = task.captain.hides not in (Hiding.ANYWHERE, Hiding.TOGETHER)
        empty = {*chart.clear, *(captains.ruled_out(task.captain, chart, task.ship) if has_a_habit else ())}
        return {square: float(square not in empty) for square in chart.untried}


class Expert(Beginner):
    """Counts the ways that each ship can lie, given the captain's habit. Uses weapons as hints do."""

    heeds = True

    def shots(self, chart: Chart, count: int, task: Task, rng: Random) -> list[Square]:
        called: list[Square] = []
        for _ in range(count):
            promise = self.promise(chart, task, called)
            called.append(
                max((at for at in promise if at not in called), key=lambda at: (promise[at], rng.random()))
            )
        return called

    def weapon(self, chart: Chart, kinds: Collection[type[Weapon]], task: Task, rng: Random) -> Weapon | None:
        return choose_weapon(
            chart, kinds, rng, captains.all_haunts(task.captain, chart.rules) if kinds else ()
        )

    def promise(self, chart: Chart, task: Task, called: Collection[Square] = ()) -> dict[Square, float]:
        pegs = Pegs(chart)
        table, liking = pegs.table, np.zeros(len(pegs.table.placements))
        for ship in chart.rules.ships:
            liking[
                [table.row_of[ship, each.mask] for each in captains.haunts(task.captain, chart.rules, ship)]
            ] = 1
        if task.captain.hides is Hiding.TOGETHER:
            liking *= np.where(pegs.touch, 10, 1)
        chances = table.shares(pegs.weigh(liking))
        if called:
            chances *= (pegs.hits > 0) | ~table.reaching(called)
        if task.ship:
            chances *= table.of_ship[table.ships.index(task.ship)]
        totals = (chances @ table.covers).round(9).tolist()
        empty = clues.kept_clear(chart)
        return {at: totals[table.index_of[at]] * (at not in empty) for at in chart.untried}


def out_of_the_way(captain: Captain, rules: Ruleset, rng: Random) -> Fleet:
    """A fleet for someone who knows where the captain looks first: the best of 50 drawn at random."""

    def exposure(fleet: Fleet) -> float:
        squares = [square for ship in fleet for square in ship.squares]
        touching = sum(
            bool(one.surroundings & other.mask) for one in fleet for other in fleet if one != other
        )
        match captain.hunts:
            case Hunting.FROM_THE_EDGE:
                return sum(captains.depth(square, rules) == 0 for square in squares)
            case Hunting.FROM_THE_TOP | Hunting.BY_ROTE:
                return -sum(square.row for square in squares)
            case Hunting.NEAR_HITS:
                return -sum(one.distance(other) for one in squares for other in squares)
            case _:
                return sum(captains.depth(square, rules) for square in squares) + 3 * touching

    return min((rules.random_fleet(rng) for _ in range(50)), key=exposure)


def _beside_a_hit(chart: Chart) -> set[Square]:
    return set(clues.beside(chart, tuple(shot.square for shot in chart.shots if shot.is_hit)))
