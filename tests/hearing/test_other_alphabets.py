"""Rows that are called by words which are not the code words."""

import pytest

from tests.ears import commands, obeyed, offered
from tests.voices import speak


@pytest.mark.parametrize(
    ("words", "voice", "square"),
    [
        ("Henry 1", "awb", "H1"),
        ("Apple 2", "rms", "A2"),
        ("Jack 8", "awb", "J8"),
        ("D for dog, 4", "slt", "D4"),
    ],
)
def test_they_fire(ears, words, voice, square):
    assert obeyed(ears.hear(speak(words, voice))) == commands(square)


@pytest.mark.parametrize(("words", "voice"), [("Dog 4", "rms"), ("Dog 4", "slt"), ("Bob 9", "slt")])
def test_words_that_sound_alike_get_a_question_that_offers_the_right_square(ears, words, voice):
    (heard,) = ears.hear(speak(words, voice))
    assert not heard.sure
    assert commands(words[0] + words[-1])[0] in offered(heard)
