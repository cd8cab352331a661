"""What a chart works out, checked against every fleet that could be on a tiny grid."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from voice_battleship.rules import Chart, Fleet, OverlapError, Result, Ruleset, Ship, Shot

TINY = Ruleset(4, (Ship.CRUISER, Ship.DESTROYER))


def every_fleet(rules):
    for placements in product(*map(rules.placements, rules.ships)):
        try:
            if rules.allows(fleet := Fleet(placements)):
                yield fleet
        except OverlapError:
            continue


@pytest.mark.parametrize(("touch", "name_hits"), list(product((False, True), repeat=2)))
def test_a_chart_knows_just_what_follows_from_its_pegs(touch, name_hits):
    rules, rng = replace(TINY, touch=touch, name_hits=name_hits), Random(1)
    fleets = list(every_fleet(rules))
    for hidden in rng.sample(fleets, 12):
        chart, left = Chart(rules=rules), fleets
        for square in rng.sample(rules.squares, len(rules.squares)):
            answers = {chart.answer(square, fleet) for fleet in left}
            for claim in (Shot(square, Result.MISS), Shot(square, Result.HIT)):
                # The order of sinkings is forgiven, so more may pass than could be true, but never fewer.
                assert chart.after(claim).is_possible() >= (claim in answers)
                assert chart.after(claim).is_possible() == (claim in answers) or chart.sunk
            shot = chart.answer(square, hidden)
            left = [fleet for fleet in left if chart.answer(square, fleet) == shot]
            chart = chart.after(shot)
            for ship in rules.ships:
                assert set(chart.places(ship)) == {fleet.find(ship) for fleet in left}
            assert set(chart.wrecks) <= set(hidden)
            assert {
                at for ship in chart.afloat for at in hidden.find(ship).squares if at in chart.tried
            } <= set(chart.wounds)
