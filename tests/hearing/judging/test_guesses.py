"""Speech that the game must not act on unasked, from synthetic voices through the real models."""

import subprocess

import numpy as np
import pytest
import soundfile
import soxr

from tests import quick
from tests.ears import Ears, second_opinion, tell, trimmed
from tests.player import Player, in_battle
from tests.voices import RATE, quiet, speak
from voice_battleship.catalogue import Action, State
from voice_battleship.hearing import Tuning
from voice_battleship.hearing.judging.first_pass import FirstPassResult
from voice_battleship.hearing.judging.near_calls import near_call
from voice_battleship.hearing.judging.verdict import judge
from voice_battleship.hearing.signal.children import as_an_adult, pitch
from voice_battleship.rules import Mode
from voice_battleship.understanding import Listening


@pytest.fixture(params=["alone", "with a second opinion"])
def either(request, ears):
    return ears if request.param == "alone" else Ears(ears.recogniser, second_opinion=second_opinion())


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize("words", ["I won", "he won", "I ate", "age six", "before", "benign", "easy one"])
def test_an_everyday_phrase_fires_nothing(either, words, voice):
    player = in_battle()
    tell(player, either, speak(words, voice))
    assert player.shots() == ""


@pytest.mark.parametrize(("words", "square"), [("india one", "I1"), ("fire at I1", "I1"), ("C3", "C3")])
def test_a_clear_call_still_does(either, words, square):
    player = in_battle()
    tell(player, either, speak(words))
    assert player.shots() == square


@pytest.mark.parametrize("words", ["G, four", "let's have a go at G four this time"])
def test_a_new_voices_g_is_asked_about(either, words):
    player = in_battle()
    tell(player, either, speak(words, "slt"))
    assert player.expects == "confirm G4"


def as_a_child(words, folder):
    """A woman's voice, with a higher pitch and a throat that is a quarter shorter."""
    quick.needs("synthesizer")
    file = folder / "child.wav"
    subprocess.run(["flite", "-voice", "slt", "--setf", "f0_shift=1.35", "-t", words, "-o", file], check=True)
    return soxr.resample(soundfile.read(file, dtype="int16")[0], RATE * 1.3, RATE)


@pytest.mark.parametrize("square", ["B7", "C3", "D5", "E4", "F9", "H2", "J6"])
def test_a_high_voice_gets_its_shot_or_a_question(either, square, tmp_path):
    player, sound = in_battle(), as_a_child(square, tmp_path)
    tell(player, either, sound)
    assert player.shots() == square or (player.shots(), player.prompt.expects) == ("", "confirm")


@pytest.mark.parametrize("hertz", [90, 130, 210, 250, 330, 440])
def test_a_voices_pitch_is_found_even_if_its_second_harmonic_is_the_loudest(hertz):
    moments = 2 * np.pi * hertz * np.arange(RATE // 2) / RATE
    voice = sum(size * np.sin(number * moments) for number, size in enumerate((1500, 3000, 1000, 500), 1))
    assert pitch(voice.astype(np.int16)) == pytest.approx(hertz, rel=0.02)


@pytest.mark.parametrize("sound", [quiet(1), quiet(0.01), np.zeros(RATE, np.int16)])
def test_hiss_and_silence_have_no_pitch(sound):
    assert pitch(sound) == 0


def test_a_childs_voice_is_lowered_and_an_adults_is_left_alone(tmp_path):
    child = as_a_child("D5", tmp_path)
    assert pitch(as_an_adult(child, Tuning())) == pytest.approx(0.9 * pitch(child), rel=0.03)
    for adult in (speak("D5", "slt"), speak("D5", "rms")):
        assert as_an_adult(adult, Tuning()) is adult


@pytest.mark.parametrize(
    ("lower", "offered"),
    [(("d", "eight"), None), (("c", "eight"), ["D8", "C8"]), (("ran", "fit"), ["D8"])],
)
def test_a_childs_shot_is_asked_about_unless_a_lower_reading_agrees(lower, offered):
    result = FirstPassResult({("d", "eight"): 0.0}, {lower: 0.0}, None, Listening(State.SHOT), Tuning())
    heard = result.verdict.heard
    assert (None if heard.sure else [str(guess.command.square) for guess in heard.guesses]) == offered


def test_a_childs_call_off_the_board_is_asked_about_if_a_square_comes_close():
    def heard(lower):
        n_best = {("v", "two"): 0.0, ("b", "two"): -6.0}
        return FirstPassResult(n_best, lower, None, Listening(State.SHOT), Tuning()).verdict.heard

    assert heard(None).command.action is Action.OFF_BOARD
    childs = heard({("v", "two"): 0.0})
    assert (str(childs.command.square), childs.sure) == ("B2", False)


@pytest.mark.parametrize(("words", "phrase"), [("what is the score", "score"), ("give me a hint", "hint")])
def test_a_child_is_understood_beyond_squares(ears, words, phrase, tmp_path):
    player = in_battle()
    assert tell(player.twin(), ears, as_a_child(words, tmp_path)) == player.type(phrase)


def test_a_square_that_other_words_just_beat_is_asked_about_and_for_a_child_sooner():
    def asked(behind, from_a_child):
        verdict = judge({("d", "rate"): 0.0, ("d", "three"): -9 - behind}, Listening(State.SHOT), Tuning())
        heard = near_call(verdict.ranking, None, from_a_child, Tuning())
        return verdict.command is None and heard is not None and not heard.sure

    assert [asked(2, False), asked(5, False), asked(5, True), asked(8, True)] == [True, False, True, False]


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize(
    ("before", "words"),
    [
        ([], "D4 scratch that"),
        ([], "fire at D4, actually never mind"),
        ([], "what's the score"),
        ([], "don't forget my habits"),
        (["give up"], "that can't be true"),
        (["give up"], "yes, no, wait"),
        (["D4", "B3"], "I didn't say D4, I said C3"),
    ],
)
def test_it_changes_nothing(ears, voice, before, words):
    player = in_battle()
    player.type("A1", *before)
    game, settings = player.game, player.table.settings
    tell(player, ears, speak(words, voice))
    assert (player.game, player.table.settings) == (game, settings)


def test_a_yes_that_would_lose_the_game_waits_to_be_taken_back(ears):
    player = in_battle()
    player.type("A1", "give up")
    tell(player, ears, np.concatenate([trimmed(speak("yes")), quiet(0.6), trimmed(speak("no wait"))]))
    assert player.game.winner is None
    player.type("cancel", "give up")
    tell(player, ears, speak("yes"))
    assert player.game.winner


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("speed two fifty", "The rate is 250"),
        ("speed a hundred and fifty", "The rate is 150"),
        ("volume five zero", "The volume is 50"),
        ("volume up ten", "The volume is 90"),
        ("volume min", "The volume is 10"),
    ],
)
def test_an_amount_can_be_spoken(ears, words, reply):
    assert tell(in_battle(), ears, speak(words, "slt")).startswith(reply)


def test_a_handicap_can_be_given_by_name(ears):
    player = Player().open(Mode.of(two_players=True))
    player.type("my name is Sam", "my name is Alex")
    assert tell(player, ears, speak("handicap for Alex")).startswith("Alex gets one more shot")


@pytest.mark.parametrize("square", ["A4", "E7", "I5", "J8"])
def test_a_voice_too_high_to_make_out_is_never_met_with_silence(either, square, tmp_path):
    player = in_battle()
    player.events = []
    tell(player, either, soxr.resample(as_a_child(square, tmp_path), RATE * 1.3, RATE))
    assert player.events
    assert player.shots() in ("", square)


@pytest.mark.parametrize("hertz", [(660, 880), (1000,), (440, 440, 440)])
def test_but_a_beep_is(either, hertz):
    beeps = [8000 * np.sin(2 * np.pi * each * np.arange(RATE // 5) / RATE) for each in hertz]
    assert not any(heard.indistinct for heard in either.hear(*beeps))
