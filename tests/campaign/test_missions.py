"""The missions as data, and the captains in them."""

import re
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from benchmarks.campaign.games import play
from benchmarks.campaign.players import Beginner, Expert, Steady
from voice_battleship.campaign import MISSIONS, Hiding, Hunting, next_mission
from voice_battleship.opponent import captains, hint
from voice_battleship.rules import CLASSIC, Chart, Direction, Fleet, Row, Side, Square

BY_ID = {mission.id: mission for mission in MISSIONS}
HIDES = {mission.captain.hides: mission.captain for mission in MISSIONS}
HUNTS = {mission.captain.hunts: mission.captain for mission in MISSIONS}
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=BY_ID)


def shots_at(fleet, rules, choose):
    chart = Chart(rules=rules)
    while chart.afloat:
        chart = chart.after(chart.answer(choose(chart), fleet))
    return chart.shots


def hunt(captain, fleet, rules, seed):
    rng = Random(seed)
    return shots_at(fleet, rules, lambda chart: captains.shots(captain, chart, 1, rng)[0])


def every_fleet(mission):
    places = product(*(captains.haunts(mission.captain, mission.rules, ship) for ship in mission.rules.ships))
    return [Fleet(each) for each in places if not any(a.mask & b.mask for a, b in pairwise(each))]


def test_the_ids_that_players_have_in_their_records_stay():
    ids = """first-command follow-the-line along-the-coast out-of-sight the-net silent-running the-shoal
        broadside torpedo-run the-carrier open-water the-last-battle"""
    assert [mission.id for mission in MISSIONS] == ids.split()


@each_mission
def test_a_briefing_is_two_sentences_that_give_the_captain_and_any_limit(mission):
    assert len(re.findall(r"\.(?: |$)", mission.briefing)) == 2
    assert mission.captain.name in mission.briefing
    limit = {9: "nine", 12: "twelve"}.get(mission.goal.shots, mission.goal.shots)
    assert not limit or f"{limit} shots" in mission.briefing


def test_each_teaches_its_own_thing_and_every_habit_has_a_captain():
    assert len({mission.teaches for mission in MISSIONS}) == len(MISSIONS)
    assert (set(HIDES), set(HUNTS)) == (set(Hiding), set(Hunting))


def test_the_next_mission_is_the_first_not_won():
    assert next_mission({"first-command", "the-net", "one that is gone"}) is MISSIONS[1]
    assert next_mission(BY_ID) is None


def test_hints_win_the_first_mission_wherever_the_ships_are():
    first = MISSIONS[0]
    hinted = cache(lambda chart: hint(chart, captains.ruled_out(first.captain, chart)).square)
    slowest = max(len(shots_at(fleet, first.rules, hinted)) for fleet in every_fleet(first))
    # Every ship covers both colours, and the cadet tries all of one before any of the other.
    one_colour = len(first.rules.squares) // 2
    for seed in range(20):
        shots = hunt(first.captain, first.rules.random_fleet(Random(seed)), first.rules, seed)
        assert len({(shot.square.row + shot.square.column) % 2 for shot in shots[:one_colour]}) == 1
    assert slowest < one_colour


def test_every_other_square_always_wins_the_net():
    net = BY_ID["the-net"]

    def as_taught(chart):
        beside = [
            at for hit in chart.wounds for at in (hit.step(-1, 0), hit.step(1, 0)) if at in chart.untried
        ]
        return (beside or [at for at in chart.untried if (at.row + at.column) % 2])[0]

    assert max(len(shots_at(fleet, net.rules, as_taught)) for fleet in every_fleet(net)) <= net.goal.shots


@pytest.mark.parametrize("seed", range(10))
def test_captains_hide_as_they_are_said_to(seed):
    fleets = {habit: captains.fleet(captain, CLASSIC, Random(seed)) for habit, captain in HIDES.items()}

    def on_the_edge(habit):
        return {bool({at.row, at.column} & {1, 10}) for ship in fleets[habit] for at in ship.squares}

    assert all(CLASSIC.allows(fleet) and not CLASSIC.missing(fleet) for fleet in fleets.values())
    assert {ship.direction for ship in fleets[Hiding.ACROSS]} == {Direction.ACROSS}
    assert {ship.direction for ship in fleets[Hiding.DOWN]} == {Direction.DOWN}
    assert (on_the_edge(Hiding.EDGE), on_the_edge(Hiding.MIDDLE)) == ({True}, {False})
    for ship in (shoal := fleets[Hiding.TOGETHER]):
        others = [at for other in shoal.without(ship.ship) for at in other.squares]
        assert min(one.distance(other) for one in ship.squares for other in others) == 1


def test_captains_search_as_they_are_said_to():
    def opening(habit, chart=None):
        return captains.shots(HUNTS[habit], chart or Chart(), 5, Random(1))

    assert {at.row for at in opening(Hunting.FROM_THE_TOP)} == {Row.A}
    assert all({at.row, at.column} & {1, 10} for at in opening(Hunting.FROM_THE_EDGE))
    assert all(4 <= at.row <= 7 and 4 <= at.column <= 7 for at in opening(Hunting.FROM_THE_MIDDLE))
    wreck, chart = CLASSIC.placement(CLASSIC.ships[-1], Square(Row.E, 5), Direction.ACROSS), Chart()
    for square in wreck.squares:
        chart = chart.after(chart.answer(square, Fleet((wreck,))))
    assert all(min(map(at.distance, wreck.squares)) <= 2 for at in opening(Hunting.NEAR_HITS, chart))


@pytest.mark.parametrize("habit", [each for each in Hunting if each is not Hunting.BY_ROTE])
def test_every_captain_but_the_cadet_follows_up_a_hit(habit):
    shots = hunt(HUNTS[habit], CLASSIC.random_fleet(Random(3)), CLASSIC, 3)
    first = next(at for at, shot in enumerate(shots) if shot.is_hit)
    assert shots[first].square.distance(shots[first + 1].square) == 1


@each_mission
def test_each_simulated_player_can_play_it_to_the_end(mission):
    for player in (Beginner(), Steady(), Expert()):
        game = play(mission, player, Random(0))
        assert game.winner
        assert game.spent(Side.PLAYER) <= (mission.goal.shots or len(mission.rules.squares) + 2)
        assert bool(game.spent(Side.COMPUTER)) != mission.goal.unopposed


def test_the_last_mission_is_harder_than_the_first():
    first, last = (
        fmean(play(mission, Steady(), Random(seed)).winner is Side.PLAYER for seed in range(10))
        for mission in (MISSIONS[0], MISSIONS[-1])
    )
    assert first == 1 > 0.7 > last
