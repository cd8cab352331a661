"""Ordinary sentences, from synthetic speech through the real recogniser to the dialogue."""

import pytest

from tests.ears import tell, trimmed
from tests.player import Player, in_battle
from tests.voices import RATE, quiet, speak
from voice_battleship.catalogue import State
from voice_battleship.hearing import Tuning
from voice_battleship.narration.line import NOT_CAUGHT
from voice_battleship.rules import Mode


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize(
    ("sentence", "phrase"),
    [
        ("could I have golf seven please", "G7"),
        ("let's have a go at F nine this time", "F9"),
        ("H for Harry three", "H3"),
        ("can you repeat that", "repeat"),
        ("could you speak a bit more slowly", "slower"),
        ("try the one below it", "E4"),
    ],
)
def test_a_spoken_sentence_gets_the_reply_that_its_phrase_gets(ears, voice, sentence, phrase):
    player = in_battle()
    player.type("D4")
    assert tell(player.twin(), ears, speak(sentence, voice)) == player.type(phrase)


RAMBLING = (
    "I am terribly sorry but I went off to make a cup of tea and I have completely lost track of everything"
    " so can you tell me what the score is at the moment"
)


def test_a_long_sentence_is_answered_unless_there_is_other_talk_in_the_room(ears):
    player, sentence = in_battle(), speak(RAMBLING)
    assert len(sentence) > Tuning().longest_sentence_seconds * RATE
    talk = speak("the old man walked slowly along the river and thought about his dinner")
    assert tell(player.twin(), ears, talk, quiet(6), sentence) == ""
    assert tell(player.twin(), ears, sentence) == player.type("score")


@pytest.mark.parametrize(
    "talk",
    ["we are out of A4 paper", "did you remember to feed the cat", "the flight leaves from gate B seven"],
)
def test_other_talk_gets_nothing(ears, talk):
    player = in_battle()
    assert (tell(player, ears, speak(talk)), player.shots()) == ("", "")
    assert player.events in ([], [NOT_CAUGHT])


def test_a_pause_after_a_lead_in_does_not_cut_the_sentence_in_two(ears):
    player = in_battle()
    sounds = trimmed(speak("sorry")), quiet(0.65), trimmed(speak("who is winning this game"))
    assert tell(player, ears, *sounds) == "You have five ships afloat, and I have five."


def test_the_rest_of_an_answer_is_not_taken_for_a_new_command(ears):
    player = in_battle()
    player.type("D4", "give up")
    sounds = trimmed(speak("no")), quiet(0.65), trimmed(speak("I didn't mean to do that"))
    assert (tell(player, ears, *sounds), player.shots()) == ("All right. Your shot.", "D4")


def test_a_sentence_that_the_exact_grammar_takes_for_noise_is_still_read(ears):
    (heard,) = ears.hear(speak("testing testing is this on", "slt"), state=State.SETUP, asking=True)
    assert heard.guesses[0].command.action == "chat"


@pytest.mark.parametrize(("call", "fired"), [("delta four", "D4"), ("D4", "")])
def test_beside_a_second_wish_only_a_code_word_is_fired_unasked(ears, call, fired):
    player = in_battle()
    reply = tell(player, ears, speak(f"{call} and what is the score"))
    assert (player.shots(), "ships afloat" in reply) == (fired, bool(fired))


def test_the_first_of_two_names_is_listened_for_too(ears):
    player = Player().open(Mode.of(two_players=True))
    assert tell(player, ears, speak("I'm Sarah and this is Oliver")) == 'Is player 1\'s name "Sarah"?'
