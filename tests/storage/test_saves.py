import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.games import FIRST, GUEST, NEW, SECOND, THIRD, keep, latest, names_in
from voice_battleship.rules import Side

ROOT = Path(__file__).parents[2]
SAVE_FOR_EVER = """
from itertools import count
from dataclasses import replace
from tests.storage.games import FIRST, keep
from voice_battleship.storage import Store

store = Store(print)
for seed in count():
    assert keep(store, replace(FIRST, seed=seed))
    print(seed, flush=True)
"""


def test_there_is_no_game_to_continue_at_first(launch, home, warnings):
    assert latest(launch()) is None
    assert names_in(home) == warnings == []


def test_every_game_is_there_at_the_next_launch_with_the_latest_first(store, launch):
    for name, game in (("b", FIRST), ("c", SECOND), ("a", THIRD), ("c", NEW)):
        assert keep(store, game, name)
    store.close()
    later = launch()
    assert [later.game(name).game for name in later.games(GUEST)] == [NEW, THIRD, FIRST]


def test_a_deleted_game_leaves_nothing_behind(store, home, warnings):
    keep(store, FIRST)
    for _ in range(2):
        store.delete("game")
        store.close()
    assert latest(store) is None
    assert [path for path in home.rglob("*") if path.is_file()] == warnings == []


def test_only_the_game_in_hand_is_kept_from_other_copies(store, launch):
    keep(store, FIRST, "aside")
    keep(store, SECOND, "in hand")
    other = launch()
    assert (other.games(GUEST), other.take("in hand"), other.take("aside")) == (
        ["in hand", "aside"],
        False,
        True,
    )
    store.close()
    assert other.take("in hand")


def test_a_finished_game_moves_out_of_the_way_and_back_if_it_is_reopened(store, launch, home):
    keep(store, replace(FIRST, resigned=Side.PLAYER))
    assert (names_in(home / "saves"), launch().games(GUEST, over=True)) == (["finished"], ["game"])
    keep(store, FIRST)
    assert (names_in(home / "saves" / "finished"), latest(launch())) == ([], FIRST)


@pytest.mark.parametrize("saves", [1, 7, 30])
def test_a_kill_loses_no_settled_save_and_frees_the_game(saves, launch, home, warnings):
    with subprocess.Popen([sys.executable, "-c", SAVE_FOR_EVER], stdout=subprocess.PIPE, cwd=ROOT) as game:
        try:
            settled = [int(game.stdout.readline()) for _ in range(saves)]
            assert not launch().take("game")
        finally:
            game.kill()
        settled += [int(line) for line in game.stdout.read().split()]
    store = launch()
    assert latest(store).seed >= max(settled)
    assert keep(store, FIRST)
    assert names_in(home / "saves") == ["game.json"]
    assert warnings == []


def test_a_draft_left_by_a_kill_is_no_game_and_is_cleared_by_the_next_save(store, home, warnings):
    (home / "saves").mkdir()
    (home / "saves" / ".game.json.draft").write_text('{"version": 1, "mo')
    assert (latest(store), keep(store, FIRST)) == (None, True)
    assert (names_in(home / "saves"), warnings) == (["game.json"], [])


@pytest.mark.parametrize("name", ["save.json", "saves/later.json"])
def test_a_newer_versions_save_is_passed_over_and_never_touched(name, launch, home, warnings):
    (home / "saves").mkdir()
    (path := home / name).write_text('{"version": 99}')
    store = launch()
    assert (latest(store), keep(store, FIRST), latest(store)) == (None, True, FIRST)
    assert path.read_text() == '{"version": 99}'
    assert warnings == [f"{path.name} is from a newer version of the game, so it is left as it is."]


@pytest.mark.parametrize(
    "damage", [("{", ""), ("A1 miss", "A1 hit carrier"), ('"over": false', '"over": true')]
)
def test_a_damaged_save_is_set_aside_once_and_hides_no_older_one(damage, store, launch, home, warnings):
    keep(store, SECOND, "older")
    keep(store, FIRST, "newer")
    store.close()
    path = home / "saves" / "newer.json"
    path.write_text(path.read_text().replace(*damage))
    assert latest(launch()) == latest(launch()) == SECOND
    assert warnings == ["newer.json is damaged, so it was set aside as newer-damaged-1.json."]


def test_the_folder_is_made_again_if_it_was_deleted(store, home):
    keep(store, FIRST)
    shutil.rmtree(home, ignore_errors=True)  # Windows keeps the lock that is held
    assert latest(store) is None
    assert keep(store, SECOND)
    assert latest(store) == SECOND


def test_a_save_gets_through_while_a_virus_scanner_briefly_holds_the_file(store, monkeypatch, warnings):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert keep(store, FIRST)
    assert (latest(store), refusals, warnings) == (FIRST, [], [])
