"""Missions, medals and the history of a player's aim: how they are counted, and found in older records."""

import json
from dataclasses import replace
from datetime import date

import pytest

from tests.player import with_record
from tests.storage.games import after, finished, played_out
from voice_battleship.campaign import MISSIONS
from voice_battleship.narration.people.medals import earned
from voice_battleship.people.household import Household
from voice_battleship.people.records import GAMES_KEPT, Medal, Outcome, Record, Tally
from voice_battleship.rules import CLASSIC, Level, Side
from voice_battleship.storage import records_format

VICTOR, SHARPSHOOTER, ADMIRAL, GUARDIAN, UNSTOPPABLE, VETERAN = Medal
EASY, NORMAL, HARD = Level
WIN = replace(Outcome.of(played_out(misses=30)), ships_lost=2)


def record_after(*games):
    record = Record()
    for game in games:
        record = record.after(game)
    return record


def as_version_4(household):
    fields = json.loads(records_format.dump(household)) | {"version": 4}
    del fields["looked_back"]
    for person in fields["people"]:
        for name in ("missions", "medals", "medal_run", "history"):
            del person["settled"][name]
        for game in person["unsettled"]:
            for name in ("mission", "hits", "ships_lost", "full"):
                del game[name]
    return json.dumps(fields)


def test_a_mission_leaves_only_its_fewest_shots_and_only_for_its_player():
    games = [played_out("Ann", mission="one", misses=misses) for misses in (5, 2, 9)]
    household = after(Household(), *games, games[0], played_out("Ann", mission="two", won=False, misses=9))
    assert household.named("Ann").record == Record(missions={"one": 19})
    assert household.named("Sam").record == Record()


def test_a_guest_who_has_only_played_missions_can_be_claimed():
    games = (played_out(mission="one"), played_out(mission="two"), played_out("Ann", mission="one", misses=4))
    household = after(Household(), *games)
    ann = household.named("Ann")
    assert household.guest_to_claim(ann)
    assert household.claimed(ann).named("Ann").record.missions == {"one": 17, "two": 17}


@pytest.mark.parametrize(
    ("details", "medals"),
    [
        ({}, {VICTOR}),
        ({"level": EASY}, set()),
        ({"level": HARD}, {VICTOR, ADMIRAL}),
        ({"level": HARD, "corrections": 5}, {VICTOR, ADMIRAL}),
        ({"level": HARD, "corrections": 6}, set()),
        ({"level": HARD, "hints": 1}, {VICTOR}),
        ({"level": HARD, "hints": 4}, set()),
        ({"level": HARD, "won": False}, set()),
        ({"shots": 30}, {VICTOR, SHARPSHOOTER}),
        ({"shots": 31}, {VICTOR}),
        ({"shots": 30, "kind": "classic, weapons"}, {VICTOR}),
        ({"ships_lost": 1}, {VICTOR, GUARDIAN}),
        ({"level": HARD, "shots": 20, "ships_lost": 0, "full": False}, set()),
    ],
)
def test_what_each_medal_takes(details, medals):
    assert set(record_after(replace(WIN, **details)).medals) == medals


@pytest.mark.parametrize(
    ("rules", "full"),
    [({}, True), ({"size": 9}, False), ({"handicap": Side.PLAYER}, False), ({"weapons": True}, True)],
)
def test_a_small_grid_or_an_extra_shot_is_not_a_full_game(rules, full):
    game = finished()
    assert Outcome.of(replace(game, game=replace(game.game, rules=replace(CLASSIC, **rules)))).full is full


def test_practice_at_a_daily_challenge_earns_nothing():
    lost = replace(WIN, daily=date(2027, 1, 1), won=False)
    record = record_after(lost, replace(lost, seed=2, won=True, shots=17))
    assert (record.medals, len(record.history)) == ((), 1)


def test_a_run_is_ended_by_a_loss_and_not_lengthened_by_an_easier_game():
    easier = [replace(WIN, level=EASY), replace(WIN, full=False), replace(WIN, hints=9)]
    four = [WIN, WIN, *easier, replace(WIN, full=False, won=False), WIN, WIN]
    assert UNSTOPPABLE not in record_after(*four).medals
    assert UNSTOPPABLE not in record_after(*four, replace(WIN, won=False, hints=9), WIN).medals
    assert UNSTOPPABLE in record_after(*four, WIN).medals


def test_the_campaign_s_medal_takes_every_mission_and_the_last_without_many_hints():
    *early, last = (replace(WIN, mission=each.id, hints=9) for each in MISSIONS)
    own_work = replace(last, hints=3)
    assert record_after(*early, last).medals == record_after(*early[1:], own_work).medals == ()
    assert record_after(*early, replace(own_work, won=False)).medals == ()
    assert record_after(*early, last, own_work).medals == (VETERAN,)


def test_a_medal_is_announced_once():
    once = record_after(WIN)
    assert earned(Record(), once) == "You earn the Victor medal, for a win at normal or hard."
    assert earned(once, once.after(WIN)) == ""
    two_at_once = once.after(replace(WIN, level=HARD, ships_lost=1))
    assert earned(once, two_at_once) == "You earn two medals: Admiral and Guardian."


def test_the_history_keeps_lost_games_but_not_those_given_up_or_much_hinted():
    games = (played_out(misses=9, won=False), finished(), played_out(hints=4), played_out(misses=3, hints=3))
    history = after(Household(), *games).named("").record.history
    assert [(each.won, each.hits, each.shots) for each in history] == [(False, 8, 17), (True, 17, 20)]


def test_many_games_of_one_sort_do_not_push_out_another():
    history = record_after(replace(WIN, level=HARD), *(replace(WIN, shots=20 + n) for n in range(40))).history
    assert (len(history), history[0].level, history[1].shots) == (1 + GAMES_KEPT, HARD, 60 - GAMES_KEPT)


@pytest.mark.parametrize(
    ("details", "medals"),
    [
        ({}, (VICTOR, UNSTOPPABLE)),
        ({"longest_streak": 4, "fewest_shots": {"classic": 30}}, (VICTOR, SHARPSHOOTER)),
        ({"levels": {HARD: Tally(8, 5), EASY: Tally(1, 1)}}, ()),
        ({"fewest_shots": {"classic, size 6": 9, "classic, handicap": 30}}, ()),
        ({"fewest_shots": {"classic, size 6": 9, "salvo": 50}}, (VICTOR,)),
    ],
    ids=str,
)
def test_older_records_have_the_medals_that_their_totals_prove(details, medals):
    record = Record(9, 6, {HARD: Tally(9, 6)}, longest_streak=5, fewest_shots={"classic": 50})
    old = as_version_4(with_record(replace(record, **details), "Ann", Household()))
    assert records_format.load(old.encode()).named("Ann").record.medals == medals


def test_older_records_gain_medals_and_history_from_the_finished_games(store, launch, home, warnings):
    day = date(2027, 1, 1)
    games = [
        played_out("Ann", misses=9, won=False, daily=day),
        played_out("Ann", daily=day, seed=2),
        played_out("Ann", misses=30, level=HARD),
        played_out("Sam", misses=40, level=EASY),
    ]
    for game in games:
        store.keep(game)
    store.close()
    household = after(Household(), *games)
    (home / "records.json").write_text(as_version_4(household))
    launch().close()
    assert records_format.load((home / "records.json").read_bytes()) == household
    assert (household.named("Ann").record.medals, warnings) == ((VICTOR, ADMIRAL, GUARDIAN), [])
