import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.player import squares
from voice_battleship.catalogue import Action, Adjusting, Answering, Asking, Command, Firing, Placing, State
from voice_battleship.narration import NATO, Line
from voice_battleship.rules import CLASSIC, Direction, Result, Row, Ship
from voice_battleship.understanding import grammar


def parse(text, state=State.SHOT):
    return grammar().parse(text, state)


def test_every_square_is_read_by_letter_by_code_word_and_in_either_order():
    for square in CLASSIC.squares:
        letter, word, number = square.row.name, NATO[square.row], square.column
        for text in (
            f"{letter}{number}",
            f"{word} {number}",
            f"{number}{letter}",
            f"row {letter} column {number}",
        ):
            assert parse(text) == Firing(Action.FIRE, (square,)), text


@pytest.mark.parametrize(
    "text",
    [
        "e7",
        " E 7 ",
        "E-7",
        "e,7",
        "E7!",
        "(E, 7)",
        "E07",
        "e\t7",
        "E7\r",
        "\ufeffE7",
        "\uff25\uff17",
        "E\xa07",
        "E\u200b7",
        "\x1b[AE7",
        "\x1b[200~E7\x1b[201~",
        "seven echo",
        "E as in egg, seven",
        "column 7 row E",
        "shoot at E7",
        "uh, let\u2019s try E7 please",
        "lets try e7",
        "what about E7?",
        "B7, no, E7",
        "hit E7",
    ],
)
def test_a_square_is_read_however_it_is_typed(text):
    assert parse(text) == Firing(Action.FIRE, squares("E7"))


@pytest.mark.parametrize("text", ["H10", "hotel one zero", "aitch ten", "10h"])
def test_ten_is_never_one(text):
    assert parse(text).squares == squares("H10")


@pytest.mark.parametrize(
    "text", ["K4", "E11", "E0", "B 60", "E100", "E" + "7" * 400, "zulu 3", "11E", "A1 K2 C3"]
)
def test_a_call_off_the_board_is_never_rounded(text):
    assert parse(text).action is Action.OFF_BOARD


@pytest.mark.parametrize(
    "text",
    [
        "gate E7",
        "E7 paper",
        "E7x",
        "E7.5",
        "\u04157",
        "E\ufffd7",
        "\x1b[A7",
        "I ate",
        "see 2",
        "E for",
        "E7 E",
        "have I tried E7",
        "don't shoot at E7",
        "not E7",
        "E7 or E8",
        "E7, no, wait",
        "did you say E7?",
        "E7 was a hit",
        "my cruiser is on E7",
        "if E7 hits then I win",
        "what's around E7",
        "\x00",
        "!!!",
    ],
)
def test_a_line_that_only_holds_something_like_a_square_is_no_shot(text):
    assert not [each for each in grammar().meanings(text, State.SHOT) if each.action is Action.FIRE]


@pytest.mark.parametrize(
    ("state", "text", "meaning"),
    [
        ("shot", "?", Command(Action.HELP)),
        ("shot", "whats left", Command(Action.WHATS_LEFT)),
        ("shot", "E, not C", Firing(Action.CORRECT, row=Row.E)),
        ("shot", "no, six", Firing(Action.CORRECT, column=6)),
        ("shot", "E7 not C7", Firing(Action.CORRECT, squares("E7"))),
        ("shot", "speed 275", Adjusting(Action.SET, setting="rate", value=275)),
        ("shot", "my last 10 shots", Asking(Action.MY_SHOTS, count=10)),
        ("shot", "again", Command(Action.REPEAT, kind="again")),
        ("over", "again", Command(Action.NEW_GAME, kind="again")),
        ("salvo", "a1 b2, um, c3 and j10", Firing(Action.FIRE, squares("A1 B2 C3 J10"))),
        ("setup", "battleship C2", Placing(Action.PLACE, squares("C2"), ship=Ship.BATTLESHIP)),
        ("setup", "C2 vertical", Placing(Action.PLACE, squares("C2"), direction=Direction.DOWN)),
        ("answer", "hit, the four one", Answering(Action.ANSWER, result=Result.HIT, length=4)),
        (
            "answer",
            "you sunk my patrol boat",
            Answering(Action.ANSWER, result=Result.SUNK, ship=Ship.DESTROYER),
        ),
        ("answer", "miss, sorry, hit, sub", Answering(Action.ANSWER, result=Result.HIT, ship=Ship.SUBMARINE)),
        ("answer", "hit, no, miss", Answering(Action.ANSWER, result=Result.MISS)),
        ("answer", "I miss you", None),
        ("answer", "hit the lights", None),
        ("asleep", "Battleship, wake up!", Command(Action.WAKE)),
        ("asleep", "okay battleship wake up", None),
        ("talking", "E7", None),
    ],
)
def test_a_phrase_has_its_meaning_in_its_state(state, text, meaning):
    assert parse(text, State(state)) == meaning


@given(st.text(), st.sampled_from(State))
def test_any_text_has_at_most_one_meaning(text, state):
    assert len(grammar().meanings(text, state)) <= 1


def test_squares_are_printed_short_and_spoken_clearly():
    line = Line("Row A: A4 to J10. A hit.")
    assert line.spoken(nato=True) == "Row Alpha: Alpha 4 to Juliet 10. A hit."
    assert line.spoken(nato=False) == "Row A: A-4 to J-10. A hit."
