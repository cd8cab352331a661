from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.player import MINE, squares
from tests.rules.charts import charted, layouts
from voice_battleship.rules import CLASSIC, Chart, Result, Ship, Shot


@given(st.integers(), st.integers(0, 100))
def test_honest_answers_are_always_possible(seed, shots):
    rng = Random(seed)
    fleet = CLASSIC.random_fleet(rng)
    chart = charted(fleet, rng.sample(CLASSIC.squares, shots))
    assert chart.is_possible()
    assert all(each in chart.places(each.ship) for each in fleet)


@given(st.integers(), st.integers(65, 95))
def test_places_are_exactly_those_of_some_whole_fleet(seed, shots):
    rng = Random(seed)
    chart = charted(CLASSIC.random_fleet(rng), rng.sample(CLASSIC.squares, shots))
    fleets = layouts(chart)
    for index, ship in enumerate(Ship):
        assert set(chart.places(ship)) == {ships[index] for ships in fleets}


def test_ships_that_each_fit_may_not_fit_together():
    open_water = squares("A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3")
    chart = Chart(tuple(Shot(square, Result.MISS) for square in CLASSIC.squares if square not in open_water))
    assert all(chart.fits(ship) for ship in Ship)
    assert not chart.is_possible()


def test_the_suspects_are_the_answers_that_hem_a_ship_in():
    chart = charted(MINE, squares("E6 D6 F6 E5 H2"))
    assert chart.suspects(Shot(*squares("E7"), Result.MISS)) == list(squares("D6 E5 F6 E6"))


def test_the_suspects_of_an_early_sinking_are_the_misses_in_line():
    chart = Chart((Shot(*squares("B6"), Result.MISS), Shot(*squares("B7"), Result.HIT, Ship.CRUISER)))
    assert chart.suspects(Shot(*squares("B8"), Result.SUNK, Ship.CRUISER)) == list(squares("B6"))
