"""The game's own voice, as a microphone beside the loudspeaker hears it."""

from itertools import product

import numpy as np
import pytest

from tests.ears import commands, obeyed, trimmed
from tests.hearing.echoes import RULES, TURN, in_a_harsh_room, in_a_room, own_voice, talk_over
from tests.player import in_battle
from tests.voices import RATE, quiet, speak
from voice_battleship.hearing import Tuning
from voice_battleship.hearing.signal.echo_removal import without_echo
from voice_battleship.narration.line import NOT_CAUGHT

STORY = "Rain will spread from the west during the afternoon"


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("delay", [0.05, 0.3])
@pytest.mark.parametrize("text", [TURN, "Bravo 5", "Which row in column 8?", "The speaker has stopped."])
def test_the_game_never_obeys_its_own_voice(ears, text, delay, known):
    assert talk_over(ears, text, delay=delay, gain=1, known=known) == []


@pytest.mark.parametrize("at", [-4, -3.1, -1.5])
def test_stop_is_heard_over_the_game(ears, at):
    assert obeyed(talk_over(ears, RULES, "stop", at)) == commands("stop")


@pytest.mark.parametrize("words", ["charlie three", "quit", "undo"])
def test_nothing_else_is(ears, words):
    assert talk_over(ears, RULES, words, at=-2.5) == []


@pytest.mark.parametrize("at", [-0.15, 0, 0.2, 0.4])
def test_a_player_who_speaks_as_the_game_ends_loses_no_letter(ears, at):
    assert [each.command for each in talk_over(ears, TURN, "C3", at, gain=0.2)] == commands("C3")


def test_a_very_short_reply_leaves_the_game_no_deafer(ears):
    assert obeyed(talk_over(ears, "Go", "C3", at=0.2, gain=0.2)) == commands("C3")


@pytest.mark.parametrize("at", [0, 0.15])
def test_a_letter_that_may_have_been_drowned_is_never_fired_unasked(ears, at):
    heard = talk_over(ears, TURN, "B3", at, gain=0.7, known=False)
    assert not any(command.squares for command in obeyed(heard))


def test_a_soft_letter_under_the_end_of_the_echo_is_asked_about_even_if_it_seems_clear(ears):
    (heard,) = talk_over(ears, TURN, "F6", 0.1, gain=0.8, room=in_a_harsh_room)
    assert ([heard.command], heard.sure) == (commands("F6"), False)


def test_the_echo_is_taken_out_and_the_player_is_left_in():
    own, player = speak(RULES, "en-us"), speak("hello there")
    echo = 0.5 * in_a_room(own)[RATE : 3 * RATE]
    voice = np.pad(player, (RATE // 2, 0))[: len(echo)]
    voice = np.pad(voice, (0, len(echo) - len(voice)))
    cleaned = without_echo((echo + voice).astype(np.int16), own, Tuning())
    assert np.std(cleaned - voice.astype(float)) < np.std(echo) / 3


@pytest.mark.parametrize("gain", [0, 0.002, 0.02])
@pytest.mark.parametrize(
    "text", [TURN, "Classic game. Your ships are placed. Your shot.", "Do you want to quit?"]
)
def test_a_prompt_answer_is_left_whole_when_there_is_little_or_no_echo(text, gain):
    own, rest = own_voice(text), round(0.4 * RATE)
    for words, voice, after in product(("yes", "delta four", "C3"), ("rms", "slt"), (0.1, 0.2, 0.25, 0.3)):
        said = trimmed(speak(words, voice))
        air = np.pad(gain * in_a_room(own), (0, 3 * RATE))
        air += quiet(len(air) / RATE)
        air[len(own) + round(after * RATE) :][: len(said)] += said
        heard = air[: len(own) + rest][-2 * RATE :].astype(np.int16)
        taken = (heard - without_echo(heard, own, Tuning()).astype(float))[-rest:]
        assert np.std(taken) < np.std(heard[-rest:]) / 10, (words, voice, after)


@pytest.mark.parametrize(("square", "at"), [("C3", -0.5), ("echo five", -0.5), ("echo five", -0.8)])
def test_a_square_begun_well_before_the_game_ends_is_heard(ears, square, at):
    assert obeyed(talk_over(ears, TURN, square, at)) == commands(square)


@pytest.mark.parametrize("at", [-1, -0.8])
@pytest.mark.parametrize("square", ["B3", "C3", "H7"])
def test_a_letter_that_the_games_voice_covers_is_asked_about(ears, square, at):
    (heard,) = talk_over(ears, TURN, square, at)
    assert (heard.command.action, heard.sure) == ("fire", False)


@pytest.mark.parametrize("text", ["Was that Charlie 3?", "Miss. Golf 7"])
def test_a_square_that_ends_the_games_own_speech_is_not_taken_for_one(ears, text):
    assert talk_over(ears, text, delay=0.05, gain=1) == []


@pytest.mark.parametrize("square", ["C3", "echo five"])
def test_an_early_square_under_a_harsh_echo_is_asked_about(ears, square):
    (heard,) = talk_over(ears, TURN, square, -0.5, gain=0.6, room=in_a_harsh_room)
    assert ([heard.command], heard.sure) == (commands(square), False)


@pytest.mark.parametrize("square", ["C3", "echo five"])
def test_one_that_it_drowns_gets_a_cue_but_not_for_ever(ears, square):
    (heard,) = talk_over(ears, TURN, square, -0.8, gain=0.6, room=in_a_harsh_room)
    player = in_battle()
    player.hear(heard)
    assert list(player.events) == [NOT_CAUGHT]
    assert "did not catch that" in player.hear(heard)
    player.hear(heard)
    assert not player.events


def test_there_is_no_such_cue_in_a_room_with_other_talk(ears):
    assert talk_over(ears, TURN, "C3", -0.8, gain=0.6, room=in_a_harsh_room, earlier=STORY) == []


@pytest.mark.parametrize("text", [TURN, "Was that Charlie 3?"])
def test_a_harsh_echo_alone_gets_no_cue(ears, text):
    assert talk_over(ears, text, gain=0.6, room=in_a_harsh_room) == []


@pytest.mark.parametrize("at", [0.1, 0.3])
def test_a_square_just_after_a_harsh_echo_is_fired(ears, at):
    assert obeyed(talk_over(ears, TURN, "C3", at, gain=0.6, room=in_a_harsh_room)) == commands("C3")
