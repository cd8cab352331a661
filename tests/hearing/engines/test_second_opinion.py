"""The real Whisper, beside the real recogniser."""

from concurrent.futures import Future
from threading import Event

import numpy as np
import pytest

from tests.ears import CHECKER, Ears, cached_extras, commands, obeyed, second_opinion
from tests.voices import quiet, speak
from voice_battleship.catalogue import State
from voice_battleship.hearing import RATE, HearingError, SecondOpinion, Tuning
from voice_battleship.hearing.endpointing import endpoint_frames
from voice_battleship.hearing.engines.second_opinion import LETTERS, NUMBERS
from voice_battleship.hearing.judging.first_pass import FirstPassResult
from voice_battleship.hearing.judging.verdict import judge
from voice_battleship.understanding import Listening


def opinion_of(text):
    return second_opinion().ask(np.concatenate([quiet(0.25), speak(text) // 4])).result()


@pytest.mark.parametrize(("letter", "number"), [("c", "three"), ("h", "seven"), ("j", "nine"), ("k", "five")])
def test_it_knows_letters_and_numbers(letter, number):
    opinion = opinion_of(f"{letter.upper()} {number}")
    assert (max(LETTERS, key=opinion.get), max(NUMBERS, key=opinion.get)) == (letter, number)


def test_it_settles_what_the_recogniser_could_not():
    n_best, listening = {("g", "nine"): 0.0, ("j", "nine"): -0.5}, Listening(State.SHOT)
    assert not judge(n_best, listening, Tuning()).sure
    assert obeyed([judge(n_best, listening, Tuning(), opinion_of("J nine")).heard]) == commands("J9")


def test_it_has_no_opinion_of_a_long_speech():
    assert second_opinion().ask(np.zeros(5 * RATE, np.int16)).result() is None


def test_on_a_recording_it_is_waited_for_and_code_words_are_left_alone(ears):
    both = Ears(ears.recogniser, second_opinion=second_opinion())
    (heard,) = both.hear(speak("C3"))
    assert obeyed([heard]) == commands("C3")
    assert heard.letter.second
    assert both.hear(speak("charlie three")) == ears.hear(speak("charlie three"))


def test_in_live_play_a_late_opinion_is_done_without(ears):
    live = Ears(ears.recogniser, second_opinion=second_opinion(), live=True)
    free = Event()
    second_opinion()._thread.submit(free.wait)
    try:
        assert live.hear(speak("C3")) == ears.hear(speak("C3"))
    finally:
        free.set()


@pytest.mark.parametrize("kept", [0, 100_000])
def test_a_damaged_file_is_explained_and_hearing_goes_on(ears, tmp_path, kept):
    with (cached_extras() / CHECKER.name).open("rb") as whole:
        (tmp_path / "cut").write_bytes(whole.read(kept))
    troubles = []
    damaged = SecondOpinion(tmp_path / "cut", CHECKER.sha256, troubles.append)
    with pytest.raises(HearingError, match="setup --extras") as error:
        damaged.wait_until_loaded()
    assert troubles == [str(error.value)]
    assert obeyed(Ears(ears.recogniser, second_opinion=damaged).hear(speak("C3"))) == commands("C3")


def test_only_a_close_letter_waits_longer_for_a_late_opinion():
    listening, tuning = Listening(State.SHOT), Tuning()

    def frames_waited(behind):
        n_best = {("g", "nine"): 0.0, ("j", "nine"): -behind}
        result = FirstPassResult(n_best, None, Future(), listening, tuning)
        return endpoint_frames(result.verdict, listening, tuning)

    assert (frames_waited(8), frames_waited(3)) == (15, 25)
