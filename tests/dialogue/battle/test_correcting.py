import pytest

from tests.player import in_battle, win
from voice_battleship.dialogue.core.events import ShotTakenBack
from voice_battleship.rules import Mode, Side


@pytest.mark.parametrize(
    ("words", "meant"), [("no, I said D6", "D6"), ("D, not B", "D6"), ("no, five", "B5")]
)
def test_a_correction_replaces_the_last_shot_and_the_reply_stands(words, meant):
    player = in_battle()
    player.say("A1")
    player.say("B6")
    theirs = player.shots(Side.COMPUTER)
    assert player.say(words).startswith(f"B6 taken back. {meant}: ")
    assert (player.shots(), player.shots(Side.COMPUTER)) == (f"A1 {meant}", theirs)
    assert [str(event.square) for event in player.events if isinstance(event, ShotTakenBack)] == ["B6"]


@pytest.mark.parametrize("words", ["undo", "take that back", "I didn't say anything"])
def test_only_the_last_shot_can_be_taken_back(words):
    player = in_battle()
    assert player.type("A1", "B6", words) == "B6 taken back. My shot stands. Your shot."
    player.type(words, words, words)
    assert player.shots() == "A1"
    player.type("C1")
    assert len(player.shots(Side.COMPUTER).split()) == 2


def test_taking_back_a_sinking_refloats_the_ship():
    player = in_battle()
    player.type("G7", "G8", "undo")
    assert "I have five." in player.type("score")


@pytest.mark.parametrize("refused", ["A1", "K6"])
def test_a_correction_after_a_refusal_is_a_new_shot(refused):
    player = in_battle()
    player.type("A1", refused, "no, I said D6")
    assert (player.shots(), player.game.corrections) == ("A1 D6", 0)


@pytest.mark.parametrize("square", ["A1", "B6"])
def test_a_correction_to_a_tried_square_loses_nothing(square):
    player = in_battle()
    player.type("A1", "B6", f"no, I said {square}")
    assert (player.shots(), player.game.corrections) == ("A1 B6", 0)


def test_i_said_after_unheard_speech_asks_before_replacing():
    player = in_battle()
    player.say("A1")
    player.say("mumble")
    assert player.say("I said D6") == "Is D6 instead of your last shot at A1?"
    player.say("no")
    assert player.shots() == "A1"


def test_strict_mode_turns_corrections_off():
    player = in_battle(strict=True)
    assert player.type("B6", "undo").startswith("Strict mode is on")
    player.type("no, I said D6")
    assert player.shots() == "B6"


def test_corrections_are_counted_in_the_result():
    player = in_battle()
    player.type("B6", "undo")
    win(player)
    assert "You win in 17 shots, with one correction." in player.lines


def test_with_two_players_the_turn_goes_back_to_whoever_was_misheard():
    player = in_battle(Mode.of(two_players=True))
    assert player.type("B7", "no, I said D7") == "B7 taken back. Player 1, D7: miss. Player 2's turn."


def test_with_an_own_board_the_same_call_is_asked_again():
    player = in_battle(Mode.of(own_board=True))
    player.type("B6")
    call = player.expects
    player.type("no, I said D6")
    assert (player.shots(), player.expects) == ("D6", call)
    player.type("undo", "D5")
    assert (player.shots(), player.expects) == ("D5", call)
