"""When and where to use a weapon. Every level judges this alike, and hints follow it too."""

from collections.abc import Collection
from random import Random

from ..rules import Chart, Sonar, Torpedo, Weapon
from .odds import Odds

# A weapon is kept until it is worth this many plain shots. In simulated games, waiting longer gained nothing.
_WORTH = 2
_NEARLY_AS_GOOD = 0.95  # choosing among these keeps a player from learning which line to avoid


def choose_weapon(chart: Chart, kinds: Collection[type[Weapon]], rng: Random) -> Weapon | None:
    """`kinds` are those that are left. None means that a plain shot is better."""
    if not kinds or chart.contacts:
        return None
    odds = Odds(chart)
    if any(odds.following_up.values()) or not (a_shot := max(odds.of_a_hit.values())):
        return None
    chances: dict[Weapon, float] = {}
    if Torpedo in kinds:
        chances = {each: odds.of_any_ship(chart.path(each)) for each in Torpedo.every(chart.rules)}
        if max(chances.values()) >= _WORTH * a_shot:
            return _one_of_the_best(chances, rng)
    if Sonar in kinds:
        # A sonar tells most when either answer is as likely. Beside an old hit it would only find that.
        sonars = (Sonar(square) for square in chart.rules.squares)
        found = {each: odds.of_any_ship(each.squares(chart.rules)) for each in sonars}
        chances = {each: min(chance, 1 - chance) for each, chance in found.items()}
        if max(chances.values()) >= _WORTH * a_shot:
            return _one_of_the_best(chances, rng)
    return None


def _one_of_the_best(chances: dict[Weapon, float], rng: Random) -> Weapon:
    good_enough = _NEARLY_AS_GOOD * max(chances.values())
    return rng.choice([weapon for weapon, chance in chances.items() if chance >= good_enough])
