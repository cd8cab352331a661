import pytest

from tests.player import in_battle
from voice_battleship.rules import Mode, Side


def test_doubt_is_settled_before_any_result():
    player = in_battle()
    assert player.say("B5", sure=False) == "Was that B5?"
    assert (player.expects, player.shots()) == ("confirm B5", "")


@pytest.mark.parametrize(
    ("answer", "fired"),
    [
        ("yes", "B5"), ("that's right", "B5"), ("B5", "B5"), ("D5", "D5"), ("no, D5", "D5"),
        ("D, not B", "D5"),
        ("no, six", "B6"), ("the second one", "E5"), ("cancel", ""), ("neither", ""), ("not B5", ""),
        ("I didn't say anything", ""),
    ],
)  # fmt: skip
def test_the_question_takes_yes_no_or_the_right_square_and_leaves_the_last_shot_alone(answer, fired):
    player = in_battle()
    player.say("A1")
    player.say("B5", sure=False, rival="E5")
    player.say(answer)
    assert (player.shots(), player.expects, player.game.corrections) == (f"A1 {fired}".strip(), "shot", 0)


def test_after_no_the_rival_is_offered():
    player = in_battle()
    player.say("B5", sure=False, rival="D5")
    assert player.say("no") == "Was that D5?"


def test_a_tried_square_is_not_swapped_for_its_rival():
    player = in_battle()
    player.say("B5")
    assert player.say("B5", sure=False, rival="D5") == "Was that B5?"


def test_a_question_outlives_an_aside_and_is_asked_again():
    player = in_battle()
    player.say("B5", sure=False)
    assert player.say("score").endswith("Was that B5?")
    player.say("yes")
    assert player.shots() == "B5"


def test_a_doubtful_half_is_checked_and_then_completes_the_square():
    player = in_battle()
    player.say("delta")
    assert player.prompt.listening.half
    assert player.say("six", sure=False) == 'Did I hear "six"?'
    player.say("yes")
    assert player.shots() == "D6"


def test_each_failure_gets_different_help():
    player = in_battle()
    helps = [(player.say("B5", sure=False), player.say("no"))[1] for _ in range(3)]
    assert helps == [
        "Which square?",
        'Try a code word for the row, like "Delta 4".',
        "You can also type it, and press Enter.",
    ]
    player.say("D5")
    player.say("B6", sure=False)
    assert player.say("no") == "Which square?"


def test_code_words_are_suggested_once_after_letters_are_confused():
    player = in_battle()
    replies = [(player.say(f"B{n}"), player.say(f"no, E{n}"))[1] for n in range(1, 5)]
    assert ["Code words are clearer" in reply for reply in replies] == [False, True, False, False]


def test_an_unclear_command_is_checked_before_it_changes_anything():
    player = in_battle()
    player.say("D4")
    assert player.say("undo", sure=False) == 'Did I hear "undo"?'
    player.say("no")
    assert player.shots() == "D4"
    player.say("undo", sure=False)
    player.say("yes")
    assert player.shots() == ""


def test_no_to_an_unclear_answer_is_not_a_miss():
    player = in_battle(Mode.of(own_board=True))
    player.say("D4")
    player.say("miss", sure=False)
    player.say("no")
    assert player.shots(Side.COMPUTER) == ""


def test_an_unclear_wake_phrase_does_not_wake_but_gets_the_one_reminder():
    player = in_battle()
    player.say("pause")
    assert [player.say("battleship wake up", sure=False)[:7] for _ in range(2)] == ["Paused.", ""]
