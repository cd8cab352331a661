from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from benchmarks.opponent.weapons import turns_to_sink
from voice_battleship.opponent import choose_shots, choose_weapon, hint
from voice_battleship.rules import WEAPONS, Chart, Level, Result, Ruleset, Ship, Shot, Sonar, Square

ARMED = Ruleset(weapons=True)
MIDDLE, CORNER = Square.parse("E5"), Square.parse("A1")


def searches(chart, level, turns):
    """The squares that are tried, if every one is a miss."""
    rng = Random(1)
    for _ in range(turns):
        square = choose_shots(chart, 1, level, rng)[0] if level else hint(chart).square
        chart = chart.after(Shot(square, Result.MISS))
        yield square


@pytest.mark.parametrize("level", [*Level, None])
@pytest.mark.parametrize("rules", [ARMED, replace(ARMED, touch=False, name_hits=False)])
def test_every_level_and_the_hint_go_by_what_a_sonar_showed(level, rules):
    clear, contact = Sonar(MIDDLE, False), Sonar(CORNER, True)
    assert not any(map(clear.covers, searches(Chart((), rules, (clear,)), level, 12)))
    assert contact.covers(next(searches(Chart((), rules, (contact,)), level, 1)))


def test_a_weapon_is_not_spent_while_there_is_a_lead_to_follow():
    fresh = Chart(rules=ARMED)
    assert choose_weapon(fresh, WEAPONS, Random(1))
    assert not choose_weapon(fresh, (), Random(1))
    assert not choose_weapon(fresh.after(Shot(MIDDLE, Result.HIT, Ship.CRUISER)), WEAPONS, Random(1))
    assert not choose_weapon(replace(fresh, sonars=(Sonar(MIDDLE, True),)), WEAPONS, Random(1))


def test_weapons_save_turns():
    fleets = [ARMED.random_fleet(Random(seed)) for seed in range(25)]
    unarmed, armed = (
        fmean(turns_to_sink(Level.NORMAL, fleet, ARMED, kit, Random(n)) for n, fleet in enumerate(fleets))
        for kit in ((), WEAPONS)
    )
    assert armed < unarmed - 2
