"""The first launch's one question about the optional models."""

import pytest

from tests.player import Player
from voice_battleship.dialogue.core.events import Request
from voice_battleship.people.household import Household


@pytest.mark.parametrize(("words", "wanted"), [("yes", True), ("no", False), ("cancel", False)])
def test_the_first_launch_offers_the_optional_models_in_one_question(words, wanted):
    player = Player(household=Household()).open(extras_megabytes=151)
    assert player.say("skip").endswith(
        "Shall I download 151 megabytes, to speak naturally and understand you better?"
    )
    assert player.say(words).endswith("Shall I place your ships?")
    assert (Request.EXTRAS in player.events) == wanted


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("salvo", "Shall I place your ships?"),
        ("cancel", "Shall I place your ships?"),
        ("quick game", "Your shot."),
    ],
)
def test_it_is_asked_once_however_the_microphone_check_is_left(words, then):
    player = Player(household=Household()).open(extras_megabytes=151)
    reply = player.say(words)
    assert reply.endswith("151 megabytes, to speak naturally and understand you better?")
    assert then not in reply
    assert player.say("yes").endswith(then)
    assert Request.EXTRAS in player.events
    assert "megabytes" not in player.say("new game")


def test_it_waits_while_the_check_is_open_and_is_not_put_to_someone_who_is_leaving():
    player = Player(household=Household()).open(extras_megabytes=151)
    assert "megabytes" not in player.type("help")
    assert "megabytes" not in player.type("quit")
