"""The daily challenge."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.player import Player, fleet, win
from voice_battleship.opponent import daily_fleet
from voice_battleship.rules import CLASSIC, Level, Mode, Side

DAY = date(2026, 12, 25)
NEXT_DAY = DAY + timedelta(days=1)


def on(day=DAY, **how):
    player = Player(**how)
    player.do(replace(player.equipment, today=lambda: day))
    return player


def challenged(*words, **how):
    player = on(**how).open()
    player.type("daily challenge", "yes", *words)
    return player


def later(player, day=DAY, **how):
    """The next launch, with what this one left on disk."""
    return player.twin().next_launch(today=day).open(**how)


PINNED = {
    "2026-12-25": fleet(
        carrier="E1 across",
        battleship="A6 down",
        cruiser="A8 down",
        submarine="D2 across",
        destroyer="E10 down",
    ),
    "2027-01-01": fleet(
        carrier="E2 across",
        battleship="D7 down",
        cruiser="C1 down",
        submarine="I4 across",
        destroyer="B2 down",
    ),
    "2028-02-29": fleet(
        carrier="A1 down",
        battleship="G2 across",
        cruiser="D4 down",
        submarine="F8 across",
        destroyer="H7 down",
    ),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_date_has_the_same_fleet_in_every_release(day):
    assert daily_fleet(date.fromisoformat(day)) == PINNED[day]


def test_every_day_has_another_legal_fleet_and_no_square_is_safe():
    fleets = {daily_fleet(DAY + timedelta(days=days)) for days in range(366)}
    assert len(fleets) == 366
    assert all(CLASSIC.allows(each) and not CLASSIC.missing(each) for each in fleets)
    assert {square for each in fleets for ship in each for square in ship.squares} == set(CLASSIC.squares)


@pytest.mark.parametrize("mode", [Mode(), Mode.of(salvo=True, two_players=True), Mode.of(own_board=True)])
@pytest.mark.parametrize("how", [{"seed": 2, "level": Level.HARD}, {"size": 6, "touch": False}])
def test_everyone_gets_the_same_game(mode, how):
    player = on(**how).open(mode, quick=True)
    assert player.type("daily challenge").startswith(
        "Daily challenge for December 25. Only your first try counts."
    )
    assert ("standard rules" in player.reply) == ("size" in how)
    game = player.game
    assert (game.mode, game.rules, game.fleets[Side.COMPUTER]) == (Mode(), CLASSIC, daily_fleet(DAY))


@pytest.mark.parametrize(
    "words",
    ["shuffle", "you start", "hard; shuffle", "grid size 8", "no touching; shuffle", "classic", "salvo; undo",
     "I'll place them; A1 across; undo; do the rest", "two players; undo", "daily challenge",
     "carrier A1 across; shuffle; carrier J1 across; salvo; undo"],
)  # fmt: skip
def test_a_change_of_set_up_does_not_swap_the_fleet(words):
    player = challenged(*words.split("; "))
    if not player.game.started:
        player.type("ready")
    game = player.game
    assert (game.started, game.daily, game.mode, game.rules) == (True, DAY, Mode(), CLASSIC)
    assert game.fleets[Side.COMPUTER] == daily_fleet(DAY)


def test_it_puts_aside_a_game_or_a_saved_one():
    player = on().open(quick=True)
    player.type("A1")
    for each in (later(player), player):
        assert each.type("daily challenge").startswith("Your game is put aside.")
        assert each.game.daily == DAY
        each.type("previous game")
        assert (each.shots(), each.game.daily) == ("A1", None)


def test_asking_for_it_again_goes_back_to_it():
    player = challenged("A1")
    for each in (player, later(player)):
        assert each.type("daily challenge").startswith("Daily challenge for December 25.")
        assert (each.shots(), each.expects) == ("A1", "shot")


def test_it_still_counts_when_finished_on_a_later_day_and_leaves_that_day_its_try():
    player = later(challenged("A1"), NEXT_DAY, resume=True)
    assert player.reply.startswith("Daily challenge for December 25.")
    assert "That is your result for December 25." in win(player)
    assert "December 26. Only your first try counts." in player.type("daily challenge")


def test_a_second_try_is_practice_and_playing_again_is_an_ordinary_game():
    player = challenged()
    win(player)
    record = player.record
    assert "You won today's challenge in 17 shots." in player.type("my record")
    assert "You won it in 17 shots. This one is practice" in player.type("daily challenge")
    player.type("yes")
    assert "That was practice, so it does not count." in win(player)
    assert replace(player.record, last_layouts=record.last_layouts) == record
    assert player.type("yes", "yes").endswith("Your shot.")
    assert (player.game.daily, player.game.fleets[Side.COMPUTER] == daily_fleet(DAY)) == (None, False)


@pytest.mark.parametrize(
    ("words", "counts"),
    [([], True), (["A1"], False), (["A1", "undo"], False), (["give up", "yes"], False)],
)
def test_the_try_is_used_by_a_shot_or_by_hearing_the_fleet(words, counts):
    records = challenged(*words).household
    again = challenged(household=records)  # with the same seed, as --seed would give
    assert ("That is your result" in win(again)) == counts
    alex = on(household=records).open()
    alex.type("switch to Alex", "daily challenge", "yes")
    assert "That is your result" in win(alex)
