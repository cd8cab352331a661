"""Short ways to write down what has been announced."""

from benchmarks.opponent.games import after
from voice_battleship.rules import CLASSIC, Chart, Ruleset, Ship, Square

SIX = Ruleset(6, (Ship.CRUISER, Ship.SUBMARINE, Ship.DESTROYER))
EIGHT = Ruleset(8, (Ship.BATTLESHIP, *SIX.ships))


def squares(names):
    return {Square.parse(name) for name in names.split()}


def chart_of(misses="", **hits):
    """For example, `chart_of("A1 A2", cruiser="E5 E6")`."""
    chart = Chart()
    for ship, names in [(None, misses), *((Ship(ship), names) for ship, names in hits.items())]:
        for square in sorted(squares(names)):
            chart = chart.after(chart.strike(square, ship))
    return chart


def after_shots(names, fleet, rules):
    return after(Chart(rules=rules), [Square.parse(name) for name in names.split()], fleet)


def scattered(rng, rules=CLASSIC):
    """A random fleet, and a chart of shots at it that no level would have chosen."""
    fleet, chart = rules.random_fleet(rng), Chart(rules=rules)
    for square in rng.sample(rules.squares, rng.randrange(len(rules.squares))):
        chart = chart.after(chart.answer(square, fleet))
    return fleet, chart
