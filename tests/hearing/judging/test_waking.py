"""A paused game and real speech. The voices are synthetic."""

import pytest

from tests.ears import tell
from tests.player import in_battle
from tests.voices import quiet, speak
from voice_battleship.narration.talk.control import PAUSED

VOICES = ["rms", "slt", "awb"]


@pytest.fixture
def paused():
    player = in_battle()
    player.type("D4", "pause")
    return player


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(
    "words",
    ["Battleship", "Battleship, I'm back", "okay Battleship, let's carry on", "are you there, Battleship"],
)
def test_it_wakes_for_its_name(paused, ears, words, voice):
    assert "Your last shot, D4" in tell(paused, ears, speak(words, voice))
    assert (paused.expects, paused.shots()) == ("shot", "D4")


@pytest.mark.parametrize("voice", VOICES[:2])  # awb's Scottish "wake up" is heard as "we go"
@pytest.mark.parametrize("words", ["wake up", "I'm back", "hello, are you there"])
def test_a_lone_voice_is_reminded_once(paused, ears, words, voice):
    assert [tell(paused, ears, speak(words, voice)) for _ in range(2)] == [PAUSED, ""]
    assert paused.expects == "wake"


@pytest.mark.parametrize("voice", VOICES)
def test_it_sleeps_through_a_phone_call(paused, ears, voice):
    call = (
        "hello",
        "yes, the gate is B4, so be there before ten",
        "he sank my battleship last night",
        "are you there",
        "our relationship is a bit of a battle",
        "no, I quit last week",
    )
    sounds = [sound for words in call for sound in (speak(words, voice), quiet(1.5))]
    assert (tell(paused, ears, *sounds), paused.expects) == ("", "wake")
