"""Charts of honest answers, and the fleets that a chart allows."""

from itertools import product

from voice_battleship.rules import CLASSIC, Chart, Ship


def charted(fleet, targets):
    chart = Chart()
    for square in targets:
        chart = chart.after(chart.strike(square, fleet.ship_at(square)))
    return chart


def layouts(chart):
    """Every fleet that the pegs allow, found the slow and obvious way."""
    pegs = {shot.square: shot.ship for shot in chart.shots}
    options = [
        [
            each
            for each in CLASSIC.placements(ship)
            if all((square in each.squares) == (found is ship) for square, found in pegs.items())
        ]
        for ship in Ship
    ]
    return [ships for ships in product(*options) if len({s for each in ships for s in each.squares}) == 17]
