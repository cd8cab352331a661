"""Replies and questions in a player's own words, where the moment says what they mean."""

import pytest

from tests.player import in_battle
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
