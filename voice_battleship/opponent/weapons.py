"""When and where to use a weapon. Every level judges this alike, and hints follow it too."""

from collections.abc import Collection
from functools import cache
from random import Random

from ..rules import Chart, Placement, Ruleset, Sonar, Square, Torpedo, Weapon
from .odds import Odds

# A weapon is kept until it is worth this many plain shots. In simulated games, waiting longer gained nothing.
_WORTH = 2
_NEARLY_AS_GOOD = 0.95  # choosing among these keeps a player from learning which line to avoid


def choose_weapon(
    chart: Chart, kinds: Collection[type[Weapon]], rng: Random, haunts: Collection[Placement] = ()
) -> Weapon | None:
    """Picks from the `kinds` that are left, or gives None if a plain shot is better."""
    if not kinds or chart.contacts:
        return None
    odds, rules = Odds(chart, haunts), chart.rules
    if any(odds.following_up.values()) or not (a_shot := max(odds.of_a_hit.values())):
        return None
    worth: dict[Weapon, float] = {}
    if Torpedo in kinds:
        worth |= {torpedo: odds.of_any_ship(chart.path(torpedo)) for torpedo in Torpedo.every(rules)}
    if Sonar in kinds:
        # A sonar tells most when either answer is as likely. Beside an old hit it would only find that.
        chances = {sonar: odds.of_any_ship(squares) for sonar, squares in _sonars(rules).items()}
        worth |= {sonar: min(chance, 1 - chance) for sonar, chance in chances.items()}
    if (best := max(worth.values())) < _WORTH * a_shot:
        return None
    return rng.choice([weapon for weapon, its in worth.items() if its >= _NEARLY_AS_GOOD * best])


@cache
def _sonars(rules: Ruleset) -> dict[Sonar, tuple[Square, ...]]:
    return {sonar: sonar.squares(rules) for sonar in map(Sonar, rules.squares)}
