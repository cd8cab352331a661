from random import Random
from statistics import correlation, fmean

import pytest

from benchmarks.opponent.games import turns_to_sink
from benchmarks.opponent.house_rules import named, rules_of
from benchmarks.opponent.shooters import at_random, computer
from tests.opponent.charts import after_shots
from tests.player import THEIRS
from voice_battleship.opponent import Fault, review
from voice_battleship.rules import CLASSIC, Chart, Level, Result, Ship, Shot, Square

NO_TOUCH, UNNAMED = rules_of(10, touch=False), rules_of(10, name_hits=False)
SMALL = [rules_of(7), rules_of(7, touch=False, name_hits=False)]


def reviewed(names, rules=CLASSIC, count=1):
    """Of shots at THEIRS, whose cruiser is on D4 to D6."""
    shots = after_shots(names, THEIRS, rules).shots
    return review([shots[at : at + count] for at in range(0, len(shots), count)], rules)


def games(shooter, rules, count, many):
    return [turns_to_sink(shooter, rules, count, Random(f"review {game}")) for game in range(many)]


@pytest.mark.parametrize("count", [1, 4], ids=["single", "salvo"])
@pytest.mark.parametrize("rules", SMALL, ids=named)
def test_better_players_score_higher(rules, count):
    shooters = [at_random, *(computer(level, salvo=count > 1) for level in Level)]
    chance, easy, normal, hard = (
        fmean(review(turns, rules).aim for turns in games(shooter, rules, count, 8)) for shooter in shooters
    )
    assert chance < easy < 0.68 < normal < 0.88 < hard


def test_luck_evens_out_and_explains_why_one_player_has_short_games_and_long_ones():
    rules = rules_of(6, touch=False)
    played = games(computer(Level.HARD), rules, 1, 100)
    luck = [review(turns, rules).luck for turns in played]
    assert abs(fmean(luck)) < 0.25
    assert correlation(luck, [len(turns) for turns in played]) < -0.6


@pytest.mark.parametrize(
    ("shots", "rules", "fault", "clue"),
    [
        ("D5 F6", CLASSIC, Fault.LEFT_WOUNDED, "D5"),
        ("D5 F6", UNNAMED, Fault.LEFT_WOUNDED, "D5"),
        ("D5 D6 E6", CLASSIC, Fault.OFF_THE_LINE, "D6"),
        ("D5 D6 E6", UNNAMED, Fault.OFF_THE_LINE, "D6"),
        ("E4 D4 C4", CLASSIC, Fault.CRAMPED_SIDE, "D4"),
        ("D5 D6 D4 E5", NO_TOUCH, Fault.TOUCHING, "D5"),
        ("D5 E6", NO_TOUCH, Fault.TOUCHING, "D5"),
        ("E5 F6 E6", CLASSIC, Fault.BESIDE_A_MISS, "F6"),
        ("E5 A3", CLASSIC, Fault.EDGE, "None"),
        ("E5 B2", CLASSIC, Fault.NARROW_WATER, "None"),
    ],
)
def test_a_planted_fault_is_the_one_named(shots, rules, fault, clue):
    slip, names = reviewed(shots, rules).slips[0], shots.split()
    assert (slip.fault, slip.turn, str(slip.square), str(slip.clue)) == (fault, len(names), names[-1], clue)


def test_a_gap_too_small_for_any_ship_is_named():
    slip = reviewed("E5 F6 G5 F4 F5").slips[0]
    assert (slip.fault, str(slip.square), slip.cost) == (Fault.NO_ROOM, "F5", 1)


def test_a_bunched_salvo_is_faulted_and_a_spread_one_is_not():
    assert reviewed("E5 E6 F5 F6 E7", count=5).slips[0].fault is Fault.BUNCHED
    assert not reviewed("E5 F6 G4 C7 H8", count=5).slips


def test_a_habit_outweighs_one_worse_shot():
    slips = reviewed("A5 A3 A7 E10 G10 D5 D6 E6").slips
    assert [slip.fault for slip in slips] == [Fault.EDGE, Fault.OFF_THE_LINE]


def test_a_poor_shot_that_hits_is_luck_and_is_not_held_up_as_a_fault():
    found = reviewed("A10")
    assert (found.aim < 0.5, found.luck > 1, found.slips) == (True, True, ())
    assert found.aim == reviewed("A1").aim


def test_which_of_two_wounded_ships_comes_first_is_no_fault():
    assert not reviewed("D4 D6 G7 F7").slips


@pytest.mark.parametrize("count", [1, 4], ids=["single", "salvo"])
@pytest.mark.parametrize("rules", [*SMALL, rules_of(6, name_hits=False)], ids=named)
def test_what_is_said_of_an_example_is_true(rules, count):
    seen = set()
    for turns in games(at_random, rules, count, 4) + games(computer(Level.EASY), rules, count, 8):
        for slip in review(turns, rules).slips:
            seen.add(slip.fault)
            before = Chart(sum(turns[: slip.turn - 1], ()), rules)
            possible = {at for ship in before.afloat for each in before.places(ship) for at in each.squares}
            assert Shot(slip.square, Result.MISS) in turns[slip.turn - 1]
            assert slip.better in possible - {*before.tried, *(shot.square for shot in turns[slip.turn - 1])}
            if slip.fault in (Fault.NO_ROOM, Fault.TOUCHING):
                assert slip.square not in possible
            if slip.fault is Fault.LEFT_WOUNDED:
                assert slip.clue in set(before.wounds) & set(rules.neighbours(slip.better))
            if slip.fault is Fault.OFF_THE_LINE:
                assert slip.clue.row == slip.better.row or slip.clue.column == slip.better.column
    assert len(seen) >= 5


def test_turns_when_the_pegs_made_no_sense_are_left_out():
    early, late = Shot(Square.parse("E5"), Result.SUNK, Ship.DESTROYER), Shot(Square.parse("E6"), Result.HIT)
    assert review([[early], [late]], UNNAMED) == review([[early]], UNNAMED)
