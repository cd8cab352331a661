import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from tests.player import with_record
from tests.storage.games import GUEST, SAMPLES, after, change_household, finished, one_more
from voice_battleship.people.household import Household
from voice_battleship.people.records import HABITS_KEPT, Outcome, Record, grid_of
from voice_battleship.rules import SIZES, Ruleset
from voice_battleship.storage import files, records_format
from voice_battleship.storage.files import DamagedError, NewerError


def played(store):
    return store.household().named("").record.played


def ending_on_an_answer():
    return replace(Outcome.of(finished()), final=False)


def test_a_new_home_has_nobody_in_it(store, warnings):
    assert (store.household(), warnings) == (Household(), [])


def test_a_change_is_there_at_the_next_launch(store, launch):
    change_household(store, lambda household: replace(household, welcomed=True))
    assert launch().household() == Household(welcomed=True)


def test_copies_that_finish_games_at_the_same_time_lose_none(launch):
    def finish_games(copy):
        for _ in range(15):
            change_household(copy, one_more)

    copies = [launch() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(finish_games, copies))
    for copy in copies:
        copy.close()
    assert played(launch()) == 60


def test_a_copy_that_never_lets_go_delays_a_change_but_not_play(store, launch, home, warnings):
    stuck = files.lock(home / "records.json", seconds=0)
    change_household(store, one_more)
    assert played(store) == 1
    assert "another copy of the game" in warnings[0]
    stuck.release()
    store.close()
    assert played(launch()) == 1


def test_a_newer_versions_records_are_never_touched(store, home, warnings):
    (home / "records.json").write_text('{"version": 6}')
    assert store.household() == Household()
    change_household(store, one_more)
    assert played(store) == 1
    assert (home / "records.json").read_text() == '{"version": 6}'
    assert warnings == ["records.json is from a newer version of the game, so it is left as it is."]


@pytest.mark.parametrize(
    "change",
    [
        {"welcomed": 1},
        {"played": -1},
        {"won": 10**100},
        {"fewest_shots": {"classic": "41"}},
        {"last_layout": {"carrier": "A1 across"}},
        {"habits": [{"canoe": "A1 across"}]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_tampered_records_are_set_aside(change, store, home, warnings):
    good = json.loads((SAMPLES / "records-1.json").read_bytes())
    (home / "records.json").write_text(json.dumps(good | change))
    assert store.household() == Household()
    assert warnings == ["records.json is damaged, so it was set aside as records-damaged-1.json."]


def tamperings(value):
    """The value with one part, or all of it, replaced by something else."""
    yield from (None, "x", -1, [], {}, [[]], {"x": 1})
    if isinstance(value, dict):
        yield from ({**value, key: new} for key, part in value.items() for new in tamperings(part))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in tamperings(part))


@pytest.mark.parametrize("version", [2, 3, 5])
def test_whatever_is_changed_in_the_file_it_is_refused_or_can_be_used(version):
    refused, game = 0, finished("Zoe", "Sam")
    for fields in tamperings(json.loads((SAMPLES / f"records-{version}.json").read_bytes())):
        try:
            household = records_format.load(json.dumps(fields).encode())
        except (DamagedError, NewerError):
            refused += 1
        else:
            household = records_format.load(records_format.dump(after(household, game)).encode())
            assert household.pairs[-1].wins == (0, 1)
            assert all(person.record.played >= 0 for person in household.people)
    assert refused > 500


@pytest.mark.parametrize("id", ["../../x", "/x", "a/b", "", "A" * 40])
def test_an_id_that_could_name_another_file_is_refused(id):
    household = Household(people=(replace(GUEST, id=id),))
    with pytest.raises(DamagedError):
        records_format.load(records_format.dump(household).encode())


def test_a_game_is_taken_back_exactly_though_another_copy_has_played_since(launch):
    one, other = launch(), launch()
    wins, slip = [Outcome.of(finished(won=True)) for _ in range(2)], ending_on_an_answer()
    for copy, game in ((other, wins[0]), (one, slip), (other, wins[1])):
        change_household(copy, lambda now, game=game: now.changed(GUEST, lambda one: one.after(game)))
    assert launch().household().named("").record.streak == 1
    change_household(one, lambda now: now.changed(GUEST, lambda one: one.without(slip.id)))
    assert launch().household().named("").record == GUEST.after(wins[0]).after(wins[1]).record


@pytest.mark.parametrize("names", [("Sam",), ("Sam", "Tom")])
def test_a_game_counts_once_however_often_it_is_given(names):
    game = finished(*names, won=True)
    assert after(Household(), game, game, game) == after(Household(), game)


def test_games_that_end_on_an_answer_are_all_counted_and_do_not_pile_up():
    person = GUEST
    for _ in range(25):
        person = person.after(ending_on_an_answer())
    assert (person.record.played, len(person.unsettled)) == (25, 10)


def test_nothing_is_dropped_to_make_room(store, launch, warnings):
    grids = [replace(Ruleset.of_size(size), touch=touch) for size in SIZES for touch in (True, False)]
    habits = {grid_of(rules): (rules.random_fleet(Random(1)),) * HABITS_KEPT for rules in grids}
    crowd = Household()
    for number in range(500):
        crowd = with_record(Record(played=300, habits=habits if number < 6 else {}), f"李 {number}", crowd)
    change_household(store, lambda _: crowd)
    assert (launch().household(), warnings) == (crowd, [])
