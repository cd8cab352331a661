"""A kill or a full disk, at every write, while people switch, put games aside and finish them."""

from collections import Counter
from random import Random

import pytest

from tests import quick
from tests.storage.faults import posix_only
from tests.storage.mishaps import kept, move_to, play
from voice_battleship.rules import CLASSIC

SEEDS = quick.sample(range(3), every=3)
NAMES = ("Sam", "Tom")


def evening(seed):
    """Every kind of step, in a seeded order, with a shot after each so that every game is worth keeping."""
    rng = Random(seed)
    steps = [
        ["switch to Tom", "rate 150"],
        ["switch to Sam"],
        ["new game"],
        ["new game", "A1", "previous game"],
        ["give up", "yes", "yes"],
        ["switch to Tom", "J1", "give up", "yes", "yes"],
        ["two players", "player two is Alex", "yes", "A1", "give up", "yes", "one player", "yes"],
    ]
    rng.shuffle(steps)
    squares = iter(rng.sample(CLASSIC.squares[10:90], len(steps)))
    return [
        "my name is Sam",
        "rate 300",
        "A2",
        *(line for step in steps for line in (*step, str(next(squares)))),
    ]


def shots_in(home):
    return Counter(
        (move.by, shot.square) for saved in home.games for move in saved.game.moves for shot in move.shots
    )


def counted(home):
    return sum(each.record.played for each in home.household.people) + sum(
        sum(each.wins) for each in home.household.pairs
    )


def as_played(home):
    """What must not depend on ids or on the clock."""
    people = {each.name: (each.record, each.settings) for each in home.household.people}
    games = [(saved.game, saved.players) for saved in home.games]
    return home.settings, people, games, [(pair.players, pair.wins) for pair in home.household.pairs]


def check_against(whole, home):
    """Each game is the right people's, and is as it once stood. Nobody has anybody else's speed."""
    finals = {saved.game.seed: saved for saved in whole.games}
    for saved in (each for each in home.games if each.game.moves):
        final = finals[saved.game.seed]
        assert (saved.players, saved.game.moves) == (final.players, final.game.moves[: len(saved.game.moves)])
    assert home.person("Sam").settings.get("rate") in (None, 300)
    assert home.person("Tom").settings.get("rate") in (None, 150)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_kill_at_any_write_loses_nothing_that_was_said_and_counts_nothing_twice(
    seed, tmp_path, monkeypatch
):
    writes, whole = len(play(evening(seed), quick=True, seed=seed).writes), kept()
    assert (counted(whole), writes > 40) == (3, True)
    for write in quick.sample(range(writes), every=4):
        move_to(tmp_path / str(write), monkeypatch)
        run = play(evening(seed), killed_at=write, quick=True, seed=seed)
        assert "could not" not in play([]).said
        home = kept()
        check_against(whole, home)
        assert Counter((each["by"], each["square"]) for each in run.of("shot")) <= shots_in(home), write
        assert len(run.of("over")) <= counted(home) == sum(bool(each.game.winner) for each in home.games), (
            write
        )
        for name, rate in zip(NAMES, (300, 150), strict=True):
            assert f"The rate is {rate}" not in run.said or home.person(name).settings["rate"] == rate, write


@posix_only
@pytest.mark.parametrize("seed", SEEDS)
def test_a_disk_that_is_full_for_a_while_from_any_write_changes_nothing(seed, tmp_path, monkeypatch):
    writes, whole = len(play(evening(seed), quick=True, seed=seed).writes), kept()
    for write in range(writes - 1):
        move_to(tmp_path / str(write), monkeypatch)
        play(evening(seed), full=range(write, min(write + 1 + write % 4, writes - 1)), quick=True, seed=seed)
        assert as_played(kept()) == as_played(whole), write


@posix_only
@pytest.mark.parametrize("seed", SEEDS)
def test_a_disk_that_stays_full_from_any_write_is_announced_and_every_game_counts_once(
    seed, tmp_path, monkeypatch
):
    writes, whole = len(play(evening(seed), quick=True, seed=seed).writes), kept()
    for write in quick.sample(range(writes), every=4):
        move_to(tmp_path / str(write), monkeypatch)
        run = play(evening(seed), full=range(write, 10_000), quick=True, seed=seed)
        assert "because the disk is full" in run.said, write
        for name in (*NAMES, ""):
            play(["continue", "give up", "yes"] * 5, settings={"name": name})
        home = kept()
        check_against(whole, home)
        played = [each for each in home.games if each.took_effort]
        assert all(each.game.winner for each in played), write
        assert counted(home) == len(played), write


def test_a_shot_writes_only_its_own_game(home):
    play(evening(0), quick=True, seed=0)
    assert len(set(play(["I9", "I8"], resume=True).writes)) == 1
