import pytest

from tests.player import MINE, THEIRS, in_battle, squares
from tests.rules.charts import charted
from voice_battleship.rules import Move, Side
from voice_battleship.views.grids import grids


@pytest.fixture
def player():
    ours = charted(THEIRS, squares("D4 D5 D6 D8 J2 I2 J3")).shots
    theirs = charted(MINE, squares("A2 A3 E6 E7 B1 A7 F5")).shots
    turns = zip(ours, theirs, strict=True)
    return in_battle(
        moves=[m for a, b in turns for m in (Move(Side.PLAYER, (a,)), Move(Side.COMPUTER, (b,)))]
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("have I tried E5?", "E5 is untried."),
        ("what's at D4", "D4 was a hit on the cruiser, now sunk."),
        ("D8 was a miss, right?", "D8 was a miss."),
        ("J2 was a miss", "J2 was a hit on the carrier."),
        ("what's at my A1", "On your grid, A1 is your carrier, not hit."),
        ("read row D", "Row D: 4 to 6, sunk cruiser. 8, miss. The rest untried."),
        ("column 2", "Column 2: I2, miss. J2, hit carrier. The rest untried."),
        ("row A", "Row A: all untried."),
        (
            "read my row A",
            "Row A: 1, your carrier. 2 and 3, hit carrier. 4 and 5, your carrier. "
            "7, miss. The rest open water.",
        ),
        ("what's open in row D", "Untried in row D: 1 to 3, 7, 9 and 10."),
        ("what's around J2", "Next to J2: I2, miss. J1, untried. J3, hit carrier."),
        ("what have I hit", "You have hit the carrier at J2 and J3. You have sunk the cruiser."),
        (
            "what's left",
            "Left to sink: carrier, five long; battleship, four long; "
            "submarine, three long; destroyer, two long.",
        ),
        (
            "damage report",
            "Your carrier is hit at A2 and A3. Your destroyer is sunk. "
            'The rest are unharmed. Say "more" to go on.',
        ),
        ("where's my carrier", "Your carrier lies A1 to A5, and is hit at A2 and A3."),
        ("where could the carrier be", "The carrier could be at J1 to J5 or J2 to J6."),
        ("where could the cruiser be", "The cruiser is sunk. It was at D4 to D6."),
        ("how long is the sub", "The submarine is three squares long."),
        ("where did you shoot", "My last shot, F5: miss."),
        ("my last three shots", "Your last three shots, J2: hit, carrier. I2: miss. J3: hit, carrier."),
        ("who's winning", "You have four ships afloat, and I have four. You lead by one hit."),
        (
            "where were we",
            "You have four ships afloat, and I have four. You have hit the carrier at J2 and J3. "
            "Your last shot, J3: hit, carrier. My last shot, F5: miss. Your shot.",
        ),
    ],
)
def test_a_question_is_answered_and_never_fires(player, question, answer):
    before = player.game
    assert player.type(question) == answer
    assert player.game is before


def test_a_hint_gives_a_square_and_a_reason_and_does_not_fire(player):
    before = player.game
    assert player.type("hint") in [f"I suggest J{n}, where the wounded carrier must be." for n in (4, 5)]
    assert player.game is before


@pytest.mark.parametrize(
    ("shots", "answer"),
    [
        ("", "The carrier could be anywhere."),
        ("E5", "The carrier needs five in a line, and the largest open block is A6 to J10."),
        ("J5", "The carrier is hit at J5, and goes on at I5, J4 or J6."),
    ],
)
def test_many_places_are_summed_up_in_a_way_that_can_be_used(shots, answer):
    assert in_battle().type(*shots.split(), "where could the carrier fit") == answer


def test_a_long_read_out_comes_in_pieces_that_can_be_stopped(player):
    assert player.type("read my board").endswith('Say "more" to go on.')
    assert player.type("more").startswith("Row D: ")
    assert player.type("stop", "more").startswith("There is no more.")


def test_the_printed_grids_have_a_character_for_each_state(player):
    lines = grids(player.game, 80)
    assert lines[2] == "A  .  .  .  .  .  .  .  .  .  .      A  S  X  X  S  S  .  o  .  .  ."
    assert lines[5] == "D  .  .  .  #  #  #  .  o  .  .      D  .  .  S  .  .  .  .  .  .  ."


@pytest.mark.parametrize("width", [40, 80])
def test_the_printed_grids_fit_the_terminal_and_show_no_hidden_ship(player, width):
    lines = grids(player.game, width)
    assert max(map(len, lines)) < width
    assert sum(line.count("  S") for line in lines if line[1:3] == "  ") == 17 - 4
