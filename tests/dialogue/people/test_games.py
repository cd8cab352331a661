"""Several games for one player, and what outlives a launch."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.dialogue.people.test_learning import call
from tests.player import Player, next_words, win
from voice_battleship.rules import Level, Mode, Side

FRIDAY = date(2026, 12, 25)


def on(days, earlier=None, **how):
    today = FRIDAY + timedelta(days=days)
    return (earlier.next_launch(seed=days + 2, today=today) if earlier else Player(today=today)).open(**how)


@pytest.fixture
def player():
    """A finished game, then a game for two, a salvo that is being won, and a classic game in hand."""
    first = on(-20, quick=True)
    win(first)
    second = on(-3, first)
    second.type("two players", "player two is Tom", "yes", "J9")
    third = on(-1, second)
    third.type("salvo", "hard", "yes")
    for _ in range(4):
        third.type(next_words(third))
    last = on(0, third)
    last.type("classic", "easy", "yes", "J9")
    return last


def test_games_are_listed_as_a_person_would_tell_them(player):
    player.type("my games")
    assert player.lines == [
        "You have three unfinished games and one finished game.",
        "Game 1: Classic against the easy computer, today, nothing sunk after one shot. You are in this one.",
        "Game 2: Salvo against the hard computer, yesterday, you lead 2 ships to 0.",
        "Game 3: Classic against Tom, on Tuesday, nothing sunk after one shot.",
        "Game 4: Classic against the normal computer, on December 5, you won in 17 shots.",
        'Which game? Say its number, or "cancel".',
    ]
    assert list(player.prompt.choices) == ["Game 1", "Game 2", "Game 3", "Game 4", "Cancel"]


@pytest.mark.parametrize(
    "words",
    ["my games|2", "my games|number two", "my games|the second one", "my games|salvo", "my games|yesterday's",
     "my games|the one against the hard computer", "game 2", "open the salvo game", "previous game",
     "go back to yesterday's game", "open a game|2", "my games|play 2", "play game 2", "go to game 2"],
)  # fmt: skip
def test_a_game_is_chosen_by_number_or_description_and_is_as_it_was(player, words):
    assert player.type(*words.split("|")).startswith("Your game is put aside.")
    assert (player.game.mode.salvo, len(player.game.moves), player.table.settings.level) == (
        True,
        4,
        Level.HARD,
    )
    player.type("previous game")
    assert (player.shots(), player.table.settings.level) == ("J9", Level.EASY)


@pytest.mark.parametrize("words", ["the one against Tom", "the two player game", "Tuesday", "Tom's"])
def test_a_shared_game_is_found_by_its_rival(player, words):
    player.type("my games", words)
    assert player.game.names == ("", "Tom")


def test_words_that_fit_several_games_or_none_open_nothing(player):
    game = player.game
    assert player.type("open the classic game").startswith("More than one game is like that. Game 1: ")
    assert "Game 2" not in player.reply
    assert player.type("game 9").startswith("I found no such game.")
    assert player.game == game


def test_a_command_is_still_a_command_while_the_games_are_listed(player):
    assert "Hello, Tom." in player.twin().type("my games", "switch to Tom")
    assert "Daily challenge for" in player.twin().type("my games", "daily challenge")
    assert "you won" in player.twin().type("my games", "the last one")
    assert player.type("my games", "get rid of 2") == player.type("no", "remove game 2") != ""


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize("mode", [Mode.of(salvo=True), Mode.of(two_players=True)], ids=["salvo", "two"])
def test_a_flag_finds_the_latest_game_of_its_kind(player, mode, resume):
    later = on(1, player, mode=mode, resume=resume)
    later.type("score" if resume else "yes")
    assert (later.game.mode, bool(later.game.moves)) == (mode, True)


@pytest.mark.parametrize(
    ("flags", "words", "level"),
    [({}, ["yes"], "hard"), ({}, ["normal", "yes"], "normal"), ({"level": Level.EASY}, ["yes"], "easy")],
)
def test_a_game_goes_on_at_its_level_unless_another_is_chosen_for_it(flags, words, level):
    player = Player(level=Level.HARD).open(quick=True)
    player.type("A1", "salvo", "easy")
    later = player.next_launch(**flags).open()
    later.type(*words)
    assert (later.shots(), later.table.settings.level) == ("A1", level)


@pytest.mark.parametrize("square", ["A2", "I2", "D4"])
def test_a_shot_is_still_a_shot_while_the_games_are_listed(player, square):
    player.type("my games", square)
    assert player.shots() == f"J9 {square}"


def test_a_long_list_comes_in_pieces(player):
    for _ in range(6):
        player.type("quick game", "A1")
    assert player.type("my games").count("Game ") == 4
    assert player.type("more").startswith("Game 5: ")
    assert player.type("more").startswith("Game 9: ")
    assert "Salvo game." in player.type("eight")


def test_only_a_yes_to_its_own_description_deletes_a_game(player):
    asked = player.type("delete the salvo game")
    assert asked.startswith("Salvo against the hard computer, yesterday")
    assert "Salvo" in player.type("no", "my games")
    assert player.type("cancel", "delete a game", "2") == asked
    assert "Salvo" not in player.type("yes", "undo", "my games")


def test_a_finished_game_can_be_reviewed_after_a_new_launch_and_is_not_counted_again(player):
    later = on(1, player)
    assert "on December 5, you won in 17 shots. " in later.type("how did I do")
    later.type("open the finished game")
    assert ("You never missed." in later.type("how did I do"), later.record.played) == (True, 1)


def test_games_in_which_nothing_was_done_do_not_pile_up():
    player = on(0, quick=True)
    player.type("A1")
    for day in range(3):
        player = on(day, player, quick=True)
        player.type("new game")
    assert len(player.home.labels()) == 2


@pytest.mark.parametrize("words", ["no", "cancel", "undo"])
def test_a_no_straight_after_a_quick_new_game_goes_back(words):
    player = on(0, quick=True)
    player.type("A1", "new game", words)
    assert player.shots() == "A1"


def test_a_house_rule_that_was_changed_in_mid_game_does_not_hide_the_game():
    player = on(0, quick=True)
    player.type("A1", "no touching")
    assert on(1, player).reply == "Shall we continue your saved game?"
    assert on(1, player, rules={"size": 6}).reply.startswith("Your game is put aside.")


@pytest.mark.parametrize("how", [{}, {"resume": True}, {"quick": True}])
def test_a_loss_on_an_own_board_can_be_undone_after_a_new_launch(how):
    player = Player(size=6, level=Level.HARD).open(Mode.of(own_board=True), quick=True)
    player.type("you start")
    board = player.game.rules.random_fleet(Random(1))
    while not player.game.winner:
        water = [
            at for at in player.table.target.untried if not player.game.fleets[Side.COMPUTER].ship_at(at)
        ]
        player.type(next_words(player, board) if player.game.awaits_answer else str(water[0]))
    assert (player.game.winner, player.record.played, 'say "undo"' in player.reply) == (
        Side.COMPUTER,
        1,
        True,
    )
    later = player.next_launch().open(**how)
    later.type("previous game" if "quick" in how else "score")
    assert later.type("undo").endswith("a hit or a miss?")
    assert "So the game goes on." in later.type("miss")
    assert (later.record.played, later.home.games(later.table.player)[0]) == (0, player.table.match.id)


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize("slip", ["random", "shuffle", "clear"])
def test_ships_that_were_dropped_come_back_after_a_new_launch(resume, slip):
    player = Player().open()
    player.type("no", "A1 across", "C1 across")
    placed = player.game.fleets[Side.PLAYER]
    player.type(slip)
    later = player.next_launch().open(resume=resume)
    later.type("undo")
    assert later.game.fleets[Side.PLAYER] == placed


def test_what_was_forgotten_comes_back_after_a_new_launch_until_the_next_shot():
    player = Player().open()
    player.type("no", "A1 across", "do the rest", "ready")
    call(player, "C7")
    player.say("yes")
    win(player)
    record, voice = player.record, player.table.voice
    player.type("forget my habits", "forget my voice")
    played_on = player.twin().next_launch().open(quick=True)
    played_on.type("A1")
    assert (played_on.table.player.forgotten, played_on.record.habits) == ((), {})
    later = player.next_launch().open()
    assert ("your voice again" in later.type("undo"), "your habits again" in later.type("undo")) == (
        True,
        True,
    )
    assert (later.record, later.table.voice) == (record, voice)


def test_hints_are_counted_across_launches_as_corrections_are():
    player = Player().open(quick=True)
    player.type("J9", "undo")
    for _ in range(2):
        player.type("hint", "hint")
        player.type(str(player.dialogue.latest.scene.hint))
        player = player.next_launch().open(resume=True)
    assert ", with one correction and two hints." in win(player)
    assert list(player.record.fewest_shots) == ["classic"]


def test_following_every_hint_sets_no_best_and_adds_to_no_streak():
    player = Player(size=6, again_on_hit=True, level=Level.EASY).open(quick=True)
    win(player)
    before = player.record
    player.type("yes")
    while not player.game.winner:
        player.type("hint")
        player.type(str(player.dialogue.latest.scene.hint))
    assert "it sets no personal best and adds to no streak." in player.reply
    assert (player.record.won, player.record.streak, player.record.fewest_shots) == (
        2,
        1,
        before.fewest_shots,
    )
