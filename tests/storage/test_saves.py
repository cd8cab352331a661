import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.games import FIRST, NEW, SECOND, THIRD, names_in
from voice_battleship.storage.saves import SLOTS

ROOT = Path(__file__).parents[2]
SAVE_FOR_EVER = """
from itertools import count
from dataclasses import replace
from tests.storage.games import FIRST
from voice_battleship.storage import Store

store = Store(print)
for seed in count():
    assert store.save_game(replace(FIRST, seed=seed))
    print(seed, flush=True)
"""


def test_there_is_no_game_to_continue_at_first(store, home, warnings):
    assert store.load_game() is None
    assert names_in(home) == warnings == []


def test_a_saved_game_is_there_at_the_next_launch(store, launch):
    assert store.save_game(FIRST)
    store.close()
    assert launch().load_game() == FIRST


def test_a_new_game_takes_the_place_of_the_saved_one(store, launch, home):
    store.save_game(FIRST)
    store.close()
    later = launch()
    later.save_game(NEW)
    later.close()
    assert names_in(home) == ["save.json"]
    assert launch().load_game() == NEW


def test_a_cleared_game_is_gone(store, home, warnings):
    store.save_game(FIRST)
    store.clear_game()
    store.clear_game()
    assert store.load_game() is None
    assert names_in(home) == warnings == []


def test_two_copies_keep_their_games_apart(store, launch, home):
    store.save_game(FIRST)
    other = launch()
    assert other.load_game() is None
    other.save_game(SECOND)
    assert names_in(home) == ["save-2.json", "save.json"]
    assert (store.load_game(), other.load_game()) == (FIRST, SECOND)
    other.clear_game()
    assert store.load_game() == FIRST


def test_each_launch_takes_the_newest_save_that_is_not_being_played(launch, home):
    copies = [launch() for _ in range(3)]
    for copy, game in zip(copies, [FIRST, SECOND, THIRD], strict=True):
        copy.save_game(game)
    for copy in copies:
        copy.close()
    for name, written in [("save.json", 0), ("save-2.json", 3000), ("save-3.json", 2000)]:
        os.utime(home / name, (written, written))
    assert [launch().load_game() for _ in range(4)] == [SECOND, THIRD, FIRST, None]


def test_one_copy_too_many_is_warned_and_saves_once_a_slot_is_free(launch, warnings):
    copies = [launch() for _ in range(SLOTS + 1)]
    assert [copy.save_game(FIRST) for copy in copies] == [True] * SLOTS + [False]
    assert len(warnings) == 1
    copies[0].close()
    assert copies[-1].save_game(SECOND)


@pytest.mark.parametrize("saves", [1, 7, 30])
def test_a_kill_loses_no_settled_save_and_frees_the_slot(saves, launch, home, warnings):
    with subprocess.Popen([sys.executable, "-c", SAVE_FOR_EVER], stdout=subprocess.PIPE, cwd=ROOT) as game:
        try:
            settled = [int(game.stdout.readline()) for _ in range(saves)]
            assert launch().load_game() is None
        finally:
            game.kill()
        settled += [int(line) for line in game.stdout.read().split()]
    store = launch()
    assert store.load_game().seed >= max(settled)
    assert store.save_game(FIRST)
    assert names_in(home) == ["save.json"]
    assert warnings == []


def test_a_draft_left_by_a_kill_is_cleared_by_the_next_save(store, home):
    (home / ".save.json.draft").write_text('{"version": 1, "mo')
    assert store.save_game(FIRST)
    assert names_in(home) == ["save.json"]


def test_a_newer_versions_save_is_passed_over_and_never_touched(store, home, warnings):
    (home / "save.json").write_text('{"version": 99}')
    assert store.load_game() is None
    assert store.save_game(FIRST)
    assert names_in(home) == ["save-2.json", "save.json"]
    store.clear_game()
    assert (home / "save.json").read_text() == '{"version": 99}'
    assert warnings == ["save.json is from a newer version of the game, so it is left as it is."]


def test_a_damaged_save_is_set_aside_even_when_nothing_was_loaded(store, home):
    (home / "save.json").write_text("{")
    assert store.save_game(FIRST)
    assert (home / "save-damaged-1.json").read_text() == "{"


def test_a_damaged_save_does_not_hide_an_older_good_one(store, launch, home):
    store.save_game(FIRST)
    store.close()
    os.utime(home / "save.json", (1000, 1000))
    (home / "save-2.json").write_text("{")
    assert launch().load_game() == FIRST


def test_the_folder_is_made_again_if_it_was_deleted(store, home):
    store.save_game(FIRST)
    store.close()
    shutil.rmtree(home)
    assert store.save_game(SECOND)
    assert store.load_game() == SECOND


def test_a_save_gets_through_while_a_virus_scanner_briefly_holds_the_file(store, monkeypatch, warnings):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert store.save_game(FIRST)
    assert (store.load_game(), refusals, warnings) == (FIRST, [], [])
