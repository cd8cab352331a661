"""Replies and questions in a player's own words, where the moment says what they mean."""

import pytest

from tests.dialogue.distant.machines import paired
from tests.dialogue.real_boards import answers, asked_about
from tests.player import Player, in_battle
from voice_battleship.narration.line import NOT_CAUGHT
from voice_battleship.rules import Mode, Side
from voice_battleship.understanding import Guess, Heard

pytestmark = pytest.mark.usefixtures("either_reader")


def david_and_emma():
    player = in_battle(Mode.of(two_players=True))
    player.type("player one is David", "player two is Emma")
    return player


def test_a_sentence_that_starts_with_no_turns_a_guess_down():
    player = david_and_emma()
    player.type("handicap for David?")
    assert player.type("No, not him, give me the extra shot") == "All right. David, your shot."


@pytest.mark.parametrize("words", ["no idea", "no problem"])
def test_but_not_every_no_is_one(words):
    player = in_battle()
    assert "Which square?" not in player.type("F5?", words)


def test_a_letter_can_be_put_right_by_a_word_that_starts_with_it():
    player = in_battle()
    player.type("F5?", "no, A for apple")
    assert player.shots() == "A5"


@pytest.mark.parametrize("words", ["Did Emma get her handicap?", "is the handicap on for Emma"])
def test_a_question_about_a_setting_gets_no_offer(words):
    player = david_and_emma()
    reply = player.type(words)
    assert (player.prompt.guess, player.game.rules.handicap, "handicap" in reply) == (False, None, True)


def test_an_exact_phrase_keeps_its_meaning_after_a_lead_in():
    player = david_and_emma()
    player.type("Oh all right, let Emma start")
    assert (player.game.first, player.game.rules.handicap) == (Side.PLAYER2, None)


def test_between_two_players_the_game_speaks_as_the_referee():
    assert david_and_emma().type("you are cheating").startswith("I only keep the score.")


def test_a_word_that_is_missed_after_a_question_gets_a_cue():
    asked, left_alone, missed = in_battle(), in_battle(), Heard("us", (Guess(1, None),))
    asked.type("F5?")
    asked.hear(missed)
    left_alone.hear(missed)
    assert (list(asked.events), list(left_alone.events)) == ([NOT_CAUGHT], [])


@pytest.mark.parametrize("words", ["place them", "you place the ships", "put my ships anywhere"])
def test_asking_for_ships_to_be_placed_never_fires_a_shot(words):
    player = in_battle()
    assert (bool(player.type("A1", words)), player.shots()) == (True, "A1")


def test_nor_does_it_claim_to_be_one_against_a_friend_with_a_board():
    reply = in_battle(Mode.of(friend=True)).type("you are cheating")
    assert reply.startswith("I answer your friend's calls truthfully")


def test_or_against_one_at_another_machine():
    host, _ = paired()
    assert "at the end I check every answer" in host.type("you are cheating")


@pytest.mark.parametrize(
    "words",
    ["I would like to go second", "can I go last", "I want to shoot second", "I don't want to go first"],
)
def test_second_is_never_taken_for_first(words):
    player = Player().open()
    player.type(words)
    if player.prompt.guess:
        player.type("yes")
    assert player.game.first is Side.COMPUTER


@pytest.mark.parametrize(
    "words",
    ["David wants to go second", "Emma is going first", "I think Emma should start", "can Emma start?"],
)
def test_either_player_can_be_named_to_start(words):
    player = david_and_emma()
    player.type(words)
    if player.prompt.guess:
        assert player.reply == "Should Emma fire first?"
        player.type("yes")
    assert (player.game.first, player.game.rules.handicap) == (Side.PLAYER2, None)


def test_who_starts_can_be_undone_in_the_lobby():
    player = Player().open()
    player.type("you start", "undo")
    assert player.game.first is Side.PLAYER


@pytest.mark.parametrize(
    ("give", "how"), [(Player.type, {}), (Player.say, {}), (Player.say, {"sure": False})]
)
@pytest.mark.parametrize(
    ("then", "misses", "shots"),
    [(["yes"], 1, "A1 C3"), (["no"], 0, "A1"), (["no", "I said C3"], 0, "C3")],
    ids=str,
)
def test_a_no_and_a_square_at_the_computers_call_takes_nothing_back_unasked(give, how, then, misses, shots):
    player = Player(3).open(Mode.of(own_board=True), quick=True)
    player.type("A1")
    call = player.prompt.square
    assert give(player, "no, C3", **how) == f"Is {call} a miss, and C3 your next shot?"
    player.type(*then)
    assert (answers(player), player.shots()) == ([f"{call} miss"] * misses, shots)


def test_a_no_and_the_call_itself_is_a_miss():
    player = asked_about("B7")
    player.type("no, B7")
    assert (answers(player), player.shots()) == (["B7 miss"], "A1 A2")


def test_a_question_about_an_answer_is_about_the_players_own_grid():
    player = asked_about("B7", "F2 miss")
    assert player.type("what did I tell you for F2").startswith("On your grid, F2 was a miss.")


def test_a_square_that_cannot_be_found_is_spelled_out():
    player = asked_about("B7")
    assert (
        player.twin().type("I can't find B7") == player.type("spell it") == "Row B for Bravo, and column 7."
    )


def test_a_doubt_that_is_withdrawn_in_the_same_breath_is_not_asked_about():
    player = asked_about("B7")
    player.type("oops, hang on. Your shot at B1 was wrong too, no wait it's fine")
    assert (player.prompt.guess, player.expects, player.shots()) == (False, "answer B7", "A1 A2")
