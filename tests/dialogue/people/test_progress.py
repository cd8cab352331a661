"""The answers to "am I getting better" and "my medals"."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.player import Player, win, with_record
from voice_battleship.people.records import Aim, Medal, Record, Trend, Verdict
from voice_battleship.rules import Level


def aims(*hits, kind="classic", level=Level.NORMAL):
    return tuple(Aim(kind, level, each > 15, each, 50) for each in hits)


def with_history(history, **settings):
    return Player(household=with_record(Record(len(history), history=history)), **settings).open(quick=True)


@pytest.mark.parametrize(
    ("hits", "told"),
    [
        (
            (10, 17),
            "There are too few games to tell. You have finished two classic games at normal, and I need "
            "six to compare. You hit with 20 and 34 percent of your shots.",
        ),
        (
            (10, 11, 12, 16, 17, 15),
            "Yes, your aim is getting better. In your last three classic games at normal, "
            "32 percent of your shots hit. In the three before, it was 22.",
        ),
        (
            (8, 17, 11, 16, 10, 16),
            "Your aim is about the same. In your last three classic games at normal, "
            "28 percent of your shots hit. In the three before, it was 24. That much could be luck.",
        ),
        ((17, 17, 16, 17, 9, 10, 11), "Your aim has slipped lately. In your last three classic games"),
        ((17,) * 6, "Your aim is about the same."),
    ],
)
def test_the_answer_claims_no_more_than_the_games_show(hits, told):
    assert with_history(aims(*hits)).type("am I getting better").startswith(told)


def test_only_like_games_are_compared():
    history = aims(9, 9, 9) + aims(17, 17, 17, level=Level.EASY) + aims(17, 17, 17, kind="salvo, size 6")
    assert "three classic games at normal," in with_history(history).type("my progress")
    never_played = with_history(history, level="hard")
    assert "three Salvo games at normal with the same house rules," in never_played.type("my progress")


@pytest.mark.parametrize("games", [6, 13, 30])
def test_luck_alone_is_seldom_taken_for_a_change(games):
    rng = Random(games)
    histories = (aims(*(round(rng.gauss(15, 4)) for _ in range(games))) for _ in range(1000))
    told = Counter(Trend(each).verdict for each in histories)
    assert 30 < told[Verdict.BETTER] + told[Verdict.WORSE] < 70


def test_a_finished_game_is_in_the_answer_and_the_chart_lasts_until_the_next_reply():
    player = Player().open(quick=True)
    win(player)
    assert "You hit with 100 percent" in player.type("am I getting better")
    assert len(player.dialogue.latest.scene.trend.games) == 1
    player.type("score")
    assert player.dialogue.latest.scene.trend is None


def test_the_medals_that_are_held_are_named_and_the_rest_explained():
    record = Record(played=9, medals=(Medal.VICTOR, Medal.ADMIRAL), medal_run=2)
    player = Player(household=with_record(record)).open(quick=True)
    told = player.type("my medals")
    assert told.startswith("You have two medals: Victor and Admiral. Sharpshooter is for a classic win in 30")
    assert "Unstoppable is for five wins running at normal or hard, and you have two so far." in told
    assert player.type("more").startswith("Veteran is for finishing the campaign")
    every = Player(household=with_record(replace(record, medals=tuple(Medal)))).open(quick=True)
    assert every.type("my medals").startswith("You have all six medals: Victor, Sharpshooter,")
