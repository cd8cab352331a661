"""A voice that sounds like a person is easier to take for the player. No clock plays a part here."""

from contextlib import closing
from functools import cache

import numpy as np
import pytest
import soxr

from tests.ears import commands, obeyed
from tests.hearing.echoes import RULES, TURN, talk_over
from tests.natural import VOICES, natural
from tests.voices import RATE
from voice_battleship.sound import Style
from voice_battleship.sound.speech.sentences import sentences
from voice_battleship.sound.speech.synthesizer import Synthesizer


@pytest.fixture(scope="module", params=VOICES)
def voice(tmp_path_factory, request):
    engine, style = (
        natural(tmp_path_factory.mktemp("speech"), voice=request.param),
        Style(voice=request.param),
    )
    with closing(Synthesizer(pytest.fail, [engine])) as synthesizer:

        @cache
        def say(text):
            spoken = [synthesizer.speak(sentence, style) for sentence in sentences(text)]
            parts = [np.pad(soxr.resample(each.samples, each.rate, RATE), (RATE // 7, 0)) for each in spoken]
            return (np.concatenate(parts)[RATE // 7 :] * 30000).astype(np.int16)

        yield say


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("delay", [0.05, 0.3])
@pytest.mark.parametrize("text", [TURN, "Bravo 5.", "Was that Charlie 3?", "Your shot."])
def test_the_game_never_obeys_it(ears, voice, text, delay, known):
    assert talk_over(ears, text, delay=delay, gain=1, known=known, own=voice(text)) == []


@pytest.mark.parametrize("at", [-4, -3.1, -1.5])
def test_stop_is_heard_over_it(ears, voice, at):
    assert obeyed(talk_over(ears, RULES, "stop", at, own=voice(RULES))) == commands("stop")


def test_a_player_who_speaks_as_it_ends_is_heard(ears, voice):
    assert obeyed(talk_over(ears, TURN, "C3", gain=0.2, own=voice(TURN))) == commands("C3")
