"""A friend's code and a friend's name, spoken by synthetic voices."""

from itertools import product

import pytest

from tests.dialogue.distant.machines import CODE, FRIEND, paired
from tests.ears import tell, trimmed
from tests.player import Player
from tests.voices import quiet, speak
from voice_battleship.dialogue.core.events import PairingBegun

GROUPS = ("one two three", "four five six", "seven five one")


def joining():
    player = Player().open()
    player.type("join", "yes")
    return player


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize("pause", [0.1, 1, 2.5])
def test_a_code_is_heard_however_long_the_pauses(ears, voice, pause):
    player = joining()
    tell(player, ears, *(sound for group in GROUPS for sound in (trimmed(speak(group, voice)), quiet(pause))))
    assert PairingBegun(CODE) in player.events


def test_a_wrong_digit_is_caught(ears):
    assert "all nine again" in tell(joining(), ears, speak("one two three four five six seven five nine"))


def test_there_is_a_way_out(ears):
    player = joining()
    assert tell(player, ears, speak("cancel")).endswith("Shall I place your ships?")


@pytest.mark.parametrize(
    ("voice", "words"),
    [
        *product(
            ["rms", "slt"], ["play Sam"]
        ),  # the model hears awb's as "please nine", which gets only a cue
        *product(["rms", "slt", "awb"], ["let's play Sam", "I want to play with Sam"]),
    ],
)
def test_a_friend_is_played_by_name_after_one_question_at_most(ears, voice, words):
    ann, _ = paired()
    ann.type("new game", "A1")
    if tell(ann, ears, speak(words, voice)) == 'Did I hear "play sam"?':
        ann.say("yes")
    assert ann.table.match.id == f"{FRIEND}-1"


@pytest.mark.parametrize("words", ["play salvo", "play again", "play a friend", "forget it"])
def test_other_words_are_not_taken_for_their_name(ears, words):
    ann, _ = paired()
    ann.type("new game", "A1")
    assert "Sam" not in tell(ann, ears, speak(words))


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize("words", ["invite a friend", "join a friend"])
@pytest.mark.parametrize("quick", [False, True])
def test_the_way_in_is_heard_before_a_game_and_during_one(ears, words, voice, quick):
    player = Player().open(quick=quick)
    if tell(player, ears, speak(words, voice)) == f'Did I hear "{words}"?' and quick:
        player.say("yes")
    assert player.reply.endswith("Is that all right?")


@pytest.mark.parametrize("words", ["good luck", "back in five minutes", "tell my friend nice shot"])
def test_a_courtesy_is_heard_on_ones_own_turn(ears, words):
    assert tell(paired()[0], ears, speak(words)).startswith(("I sent Sam", f'Did I hear "{words}"?'))
