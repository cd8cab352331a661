from collections import Counter
from itertools import product
from random import Random

import pytest

from benchmarks.opponent.games import after, duels, under_rules
from benchmarks.opponent.house_rules import named, rules_of
from tests.opponent.charts import after_shots, scattered, squares
from tests.player import THEIRS, fleet
from voice_battleship.opponent import Hint, choose_fleet, choose_shots, hint
from voice_battleship.opponent.pegs import Pegs
from voice_battleship.opponent.placements import table_for
from voice_battleship.rules import SIZES, Chart, Level, Result, Shot, Side, Square

EASY, NORMAL, HARD = Level
GRIDS = [
    rules_of(size, touch=touch, name_hits=name_hits)
    for size, touch, name_hits in product(SIZES, (True, False), (True, False))
]
NO_TOUCH, UNNAMED = rules_of(6, touch=False), rules_of(6, name_hits=False)
BOTH = rules_of(6, touch=False, name_hits=False)
APART = fleet(cruiser="C2 across", submarine="F1 across", destroyer="A6 down")
SIDE_BY_SIDE = fleet(cruiser="C2 down", submarine="C3 down", destroyer="A5 across")


def calls(chart, level):
    return {choose_shots(chart, 1, level, Random(seed))[0] for seed in range(200 if level is EASY else 40)}


def could_be_hit(chart):
    return {at for ship in chart.afloat for place in chart.places(ship) for at in place.squares} - {
        *chart.tried
    }


@pytest.mark.parametrize("grid", GRIDS, ids=named)
def test_every_combination_is_played_legally_to_the_end(grid):
    """Each pair of levels in turn takes the rules that change only who fires, and how often."""
    turns = [(False, False), (False, True), (True, False)]
    for at, ((salvo, again), handicap) in enumerate(product(turns, (None, Side.PLAYER, Side.COMPUTER))):
        rules = rules_of(
            grid.size, touch=grid.touch, name_hits=grid.name_hits, again_on_hit=again, handicap=handicap
        )
        levels = list(Level)[at % 3], list(Level)[(at + 1) % 3]
        (game,) = duels(levels, rules, salvo, 1, f"{rules} {salvo}")
        assert all(rules.allows(each) and not rules.missing(each) for each in game.fleets.values())
        assert not game.chart(game.winner).afloat
        assert all(game.chart(side).is_possible() for side in game.mode.sides)


@pytest.mark.parametrize("rules", [NO_TOUCH, UNNAMED, rules_of(7, touch=False, name_hits=False)], ids=named)
def test_the_levels_keep_their_order(rules):
    easy, normal, hard = (under_rules(level, rules, 60, "order").mean() for level in Level)
    assert hard + 1 < normal < easy - 1


@pytest.mark.parametrize("levels", [(NORMAL, EASY), (HARD, NORMAL)])
def test_the_levels_keep_their_order_in_salvo(levels):
    games = duels(levels, rules_of(7, touch=False, name_hits=False), True, 80, "order")
    assert sum(game.winner is Side.PLAYER for game in games) > 45


@pytest.mark.parametrize("size", SIZES)
def test_hard_keeps_its_own_ships_apart(size):
    rules, rng = rules_of(size, touch=False), Random(1)
    assert all(rules.allows(choose_fleet(HARD, rng, rules)) for _ in range(10))


@pytest.mark.parametrize("rules", [NO_TOUCH, BOTH], ids=named)
def test_hard_and_the_hints_try_no_square_that_must_be_empty_while_another_is_left(rules):
    rng, ruled_out = Random(1), 0
    for _ in range(100):
        _, chart = scattered(rng, rules)
        open_water = could_be_hit(chart)
        count, hinted = min(3, len(open_water)), []
        assert set(choose_shots(chart, count, HARD, rng, salvo=True)) <= open_water
        for _ in range(count):
            hinted.append(hint(chart, hinted).square)
        assert set(hinted) <= open_water
        ruled_out += len(chart.untried) - len(open_water)
    assert ruled_out > 500


@pytest.mark.parametrize("rules", [NO_TOUCH, BOTH], ids=named)
def test_normal_keeps_away_from_a_wreck_and_easy_does_not(rules):
    chart, around = after_shots("C2 C3 C4", APART, rules), squares("B1 B2 B3 B4 B5 C1 C5 D1 D2 D3 D4 D5")
    assert not calls(chart, NORMAL) & around
    assert calls(chart, EASY) >= around


def test_unnamed_hits_are_followed_up_and_a_line_of_them_is_kept_to_by_all_but_easy():
    one, two = (after_shots(names, THEIRS, rules_of(10, name_hits=False)) for names in ("D5", "D5 D6"))
    assert all(calls(one, level) <= squares("C5 E5 D4 D6") for level in Level)
    assert calls(two, EASY) == squares("D4 D7 C5 C6 E5 E6")
    assert calls(two, HARD) <= calls(two, NORMAL) == squares("D4 D7")


def test_a_line_of_unnamed_hits_that_is_shut_at_both_ends_is_two_ships():
    chart = after_shots("D2 D3 D1 D4", SIDE_BY_SIDE, UNNAMED)
    assert all(calls(chart, level) <= squares("C2 C3 E2 E3") for level in Level)


def test_a_hit_that_a_wreck_does_not_account_for_is_still_followed_up():
    chart = after_shots("D2 C3 D3 E3", SIDE_BY_SIDE, UNNAMED)
    assert all(calls(chart, level) <= squares("C2 E2 D1") for level in Level)
    assert hint(chart).square in squares("C2 E2")


def test_a_hint_follows_an_unnamed_hit_without_naming_the_ship():
    chart = after_shots("C3 C4 C5", APART, BOTH)
    assert hint(chart) == Hint(Square.parse("C2"), wounded=None, certain=True, follows_a_hit=True)
    assert not hint(after_shots("C3", APART, BOTH)).certain
    assert not hint(after_shots("C2 C3 C4", APART, BOTH)).follows_a_hit


@pytest.mark.parametrize("rules", [UNNAMED, BOTH, rules_of(10, name_hits=False)], ids=named)
def test_a_hint_about_unnamed_hits_never_claims_more_than_is_true(rules):
    rng, certainties = Random(1), 0
    for _ in range(60):
        ships, chart = scattered(rng, rules)
        advice = hint(chart)
        assert advice.wounded is None
        assert chart.wounds or not advice.follows_a_hit
        assert ships.ship_at(advice.square) or not advice.certain
        certainties += advice.certain
    assert certainties > 5


@pytest.mark.parametrize("rules", [NO_TOUCH, UNNAMED, BOTH, rules_of(10, name_hits=False)], ids=named)
def test_the_table_agrees_with_the_rules_about_which_placements_fit(rules):
    rng, placements = Random(1), table_for(rules).placements
    for _ in range(40):
        _, chart = scattered(rng, rules)
        fitting = [place for place, fits in zip(placements, Pegs(chart).fit, strict=True) if fits]
        assert fitting == [place for ship in rules.ships for place in chart.fits(ship)]


def test_unnamed_hits_are_shared_out_as_listing_every_way_would():
    chart = after_shots("D2 D3 A5 B1 B4 E5 F2 C6", SIDE_BY_SIDE, UNNAMED)
    hits, ways = squares("D2 D3 A5"), Counter()
    for places in product(*map(chart.fits, UNNAMED.ships)):
        if sorted(at for place in places for at in place.squares if at in hits) == sorted(hits):
            ways.update(places)
    assert Pegs(chart).weigh().tolist() == [ways[place] for place in table_for(UNNAMED).placements]


@pytest.mark.parametrize("level", Level)
def test_a_sinking_that_was_amended_to_come_before_its_hits_is_understood(level):
    shots = [Shot(Square.parse("A1"), Result.SUNK, UNNAMED.ships[-1]), Shot(Square.parse("A2"), Result.HIT)]
    assert len(calls(Chart(tuple(shots), UNNAMED), level) - squares("A3 B2")) > 1


@pytest.mark.parametrize("rules", [NO_TOUCH, UNNAMED, BOTH], ids=named)
def test_hard_still_learns_a_layout(rules):
    rng, chart = Random(1), Chart(rules=rules)
    while chart.afloat:
        chart = after(chart, choose_shots(chart, 1, HARD, rng, [APART, APART]), APART)
    assert all(shot.is_hit for shot in chart.shots)


def test_one_table_serves_a_grid_whatever_the_house_rules():
    assert table_for(rules_of(6, again_on_hit=True, handicap=Side.PLAYER)) is table_for(BOTH)
