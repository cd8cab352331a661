from random import Random

from tests.opponent.charts import chart_of, scattered, squares
from voice_battleship.opponent import Hint, hint
from voice_battleship.rules import CLASSIC, Chart, Ship, Square


def test_the_first_hint_is_in_the_middle():
    first = hint(Chart())
    assert first.square in squares("E5 E6 F5 F6")
    assert (first.wounded, first.certain) == (None, False)


def test_a_hint_follows_up_a_hit_and_names_the_ship():
    follow_up = hint(chart_of(cruiser="E5"))
    assert follow_up.square in squares("D5 F5 E4 E6")
    assert (follow_up.wounded, follow_up.certain) == (Ship.CRUISER, False)


def test_the_gap_between_two_hits_is_certain_and_comes_before_a_guess():
    assert hint(chart_of(destroyer="E5", carrier="J1 J3")).certain
    assert hint(chart_of(cruiser="B2 B4")) == Hint(Square.parse("B3"), Ship.CRUISER, True, follows_a_hit=True)


def test_a_hint_allows_for_the_room_that_other_ships_need():
    # The carrier must run through B1, so the destroyer cannot, although no peg is in its way.
    chart = chart_of("C3 B3 A2", carrier="A1", destroyer="B2")
    assert hint(chart, squares("B1 C1 D1 E1")) == Hint(
        Square.parse("C2"), Ship.DESTROYER, True, follows_a_hit=True
    )


def test_a_queued_square_is_not_suggested_and_makes_no_other_square_certain():
    chart = chart_of(cruiser="E5 E6")
    assert hint(chart, squares("E4")) == Hint(Square.parse("E7"), Ship.CRUISER, False, follows_a_hit=True)


def test_a_hint_goes_back_to_hunting_once_a_ship_is_covered_by_the_salvo():
    assert hint(chart_of(cruiser="B2 B4"), squares("B3")).wounded is None


def test_hints_for_one_salvo_spread_out():
    salvo = []
    for _ in range(5):
        salvo.append(hint(Chart(), salvo).square)
    assert not any(beside in salvo for square in salvo for beside in CLASSIC.neighbours(square))


def test_the_only_square_left_is_suggested_even_if_it_must_be_empty():
    chart = chart_of("A2 B1")
    assert hint(chart, chart.untried[1:]) == Hint(Square.parse("A1"), None, certain=False)


def test_a_hint_never_claims_more_than_is_true():
    rng, certainties = Random(1), 0
    for _ in range(150):
        fleet, chart = scattered(rng)
        queued = rng.sample(chart.untried, min(rng.randrange(5), len(chart.untried) - 1))
        advice = hint(chart, queued)
        assert advice == hint(Chart(chart.shots), queued)
        assert advice.square in set(chart.untried) - set(queued)
        assert advice.wounded is None or advice.wounded in chart.wounded
        if advice.certain:
            certainties += 1
            assert fleet.ship_at(advice.square) is advice.wounded
    assert certainties > 30


def test_following_every_hint_is_good_play():
    rng, shots = Random(1), 0
    for _ in range(10):
        fleet, chart = CLASSIC.random_fleet(rng), Chart()
        while chart.afloat:
            square = hint(chart).square
            chart = chart.after(chart.strike(square, fleet.ship_at(square)))
        shots += len(chart.shots)
    assert shots / 10 < 52
