"""Best of three."""

import pytest

from tests.app.scripted import logged
from tests.dialogue.distant.machines import paired, play_out, settle
from tests.dialogue.real_boards import OWN_BOARD, TWO_BOARDS, sink_all
from tests.player import Player, in_battle, win
from voice_battleship.rules import Mode


def lose(player):
    player.type(*["ready"] * (not player.game.started))
    return player.type("give up", "yes")


def one_down(mode=None):
    player = in_battle(mode)
    player.type("best of three")
    lose(player)
    return player


def test_it_goes_to_a_deciding_game_and_then_ends():
    player = in_battle()
    player.type("D4")
    assert player.type("best of three") == "Best of three, game one. Your shot."
    assert "You lead one game to none." in win(player)
    assert player.reply.endswith("Shall we play game two?")
    assert "Best of three, game two. You lead one game to none." in player.type("yes")
    assert "It is one game each." in lose(player)
    assert player.reply.endswith("Shall we play the deciding game?")
    player.type("yes", "yes")
    assert player.type("best of three") == "Best of three, game three. It is one game each. Your shot."
    assert "You win the best of three, two games to one." in win(player)
    assert player.reply.endswith("Shall we play again?")
    assert player.twin().type("yes") == "Classic game. Shall I place your ships?"
    assert "Best of three, game one." in player.type("best of three")
    assert (player.record.played, player.record.won) == (3, 2)


@pytest.mark.parametrize(
    ("mode", "verdict"),
    [
        (Mode(salvo=True), "I win"),
        (OWN_BOARD, "I win"),
        (Mode.of(two_players=True), "Player 2 wins"),
        (TWO_BOARDS, "Player 2 wins"),
        (Mode.of(friend=True), "Your friend wins"),
    ],
)
def test_any_two_seats(mode, verdict):
    player = one_down(mode)
    player.type("yes")
    assert (player.game.mode, player.game.series) == (mode, (0, 1))
    assert f"{verdict} the best of three, two games to none." in lose(player)
    assert player.reply.count("games to") == 1  # and not their score of all time too


def test_with_a_distant_friend_each_machine_counts():
    ann, sam = paired()
    assert "This machine keeps the count" in ann.type("best of three")
    sam.type("best of three")
    play_out(ann, sam)
    assert ann.prompt.line.text == sam.prompt.line.text == "Shall we play game two?"
    for player in (ann, sam):
        player.type("yes")
        settle(ann, sam)
    assert (ann.game.series, sam.game.series) == ((1, 0), (0, 1))
    play_out(ann, sam)
    assert "You win the best of three, two games to none." in ann.transcript
    assert "Ann wins the best of three, two games to none." in sam.transcript


def test_asked_after_a_game_that_was_game_one():
    player = in_battle()
    lose(player)
    assert player.type("best of three") == "Best of three. I lead one game to none. Shall we play game two?"


@pytest.mark.parametrize("words", ["quick game", "two players", "salvo", "a short game", "A1 across;undo"])
def test_asked_first_it_outlasts_choosing_the_game(words):
    player = Player().open()
    player.type("best of three", *words.split(";"))
    assert player.game.series == (0, 0)


@pytest.mark.parametrize("mode", [Mode(), Mode.of(two_players=True)])
@pytest.mark.parametrize("before_leaving", [(), ("yes",), ("yes", "yes"), ("yes", "yes", "D4")])
def test_it_survives_leaving_at_any_point(mode, before_leaving):
    player = one_down(mode)
    player.type(*before_leaving)
    offered = player.twin().next_launch().open()
    assert offered.reply.endswith("Shall we continue your best of three?")
    offered.type("yes")
    for later in (offered, player.next_launch().open(resume=True)):
        assert (later.game.mode, later.game.series, later.game.winner) == (mode, (0, 1), None)
        assert "Best of three, game two." in later.reply
        assert later.game.started or "Shall I place" in later.reply


@pytest.mark.parametrize("first", [(), ("yes",)])
def test_just_one_game_ends_it_for_good(first):
    player = one_down()
    assert player.type(*first, "just one game").startswith("The best of three is off")
    assert player.next_launch().open().reply == "Classic game. Shall I place your ships?"


def test_just_one_game_also_ends_one_that_a_launch_offers():
    player = one_down().next_launch().open()
    assert player.type("just one game").endswith("each game stands alone. Shall I place your ships?")
    assert "three" not in player.next_launch().open().reply


def test_an_earlier_game_of_it_cannot_start_a_second_game_two():
    player = one_down()
    player.type("yes")
    lose(player)
    assert player.type("previous game").endswith("Shall we play again?")


def test_another_game_leaves_it_for_later():
    player = one_down()
    player.type("yes", "yes", "D4", "new game")
    assert player.game.series is None
    assert "Best of three, game two." in player.type("previous game")


@pytest.mark.parametrize("words", [("undo",), ("yes", "undo", "undo")])
def test_an_ending_that_is_taken_back_is_not_counted(words):
    player = Player(size=6, again_on_hit=True).open(TWO_BOARDS)
    player.type("best of three", "ready")
    sink_all(player)
    assert "Player 1 leads one game to none." in player.reply
    player.type(*words, "miss")
    assert player.type("best of three").startswith("Best of three, game one. ")
    assert len(player.home.games(player.table.player)) == 1


@pytest.mark.parametrize(
    ("words", "what"),
    [("campaign", "A mission"), ("daily challenge", "The daily challenge"), ("teach me", "The lesson")],
)
def test_some_games_cannot_be_part_of_one(words, what):
    player = Player().open()
    assert player.type(words, "best of three").startswith(f"{what} cannot be part of a best of three.")
    assert player.game.series is None


def test_the_count_is_kept_on_disk_between_launches(tmp_path):
    logged(tmp_path, b"best of three\ngive up\nyes\nno\n")
    _, second = logged(tmp_path, b"yes\n", "--keyboard --silent")
    _, third = logged(tmp_path, b"yes\nyes\ngive up\nyes\n", "--keyboard --silent")
    assert "Best of three, game two. I lead one game to none." in second
    assert "I win the best of three, two games to none." in third
