from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import quick
from tests.dialogue.real_boards import OWN_BOARD, answers, asked_about, called
from tests.player import Player, honest_answer
from tests.rules.charts import charted, layouts
from voice_battleship.rules import CLASSIC, Mode, Ship, Side


def test_the_game_never_learns_where_the_ships_are():
    player = Player().open(OWN_BOARD)
    assert player.type("carrier A1 across").startswith("Your ships are on your own board")
    player.type("ready")
    assert Side.PLAYER not in player.game.fleets


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (["miss"], "B7 miss"), (["nope"], "B7 miss"), (["water"], "B7 miss"), (["B7, miss"], "B7 miss"),
        (["miss, B7"], "B7 miss"), (["you hit my cruiser"], "B7 hit cruiser"),
        (["hit, the five one"], "B7 hit carrier"), (["yep", "patrol boat"], "B7 hit destroyer"),
        (["hit", "the three one", "sub"], "B7 hit submarine"), (["hit", "no wait", "miss"], "B7 miss"),
        (["hit", "score", "4"], "B7 hit battleship"),
    ],
)  # fmt: skip
def test_an_answer_can_take_many_forms(words, answer):
    player = asked_about("B7")
    player.type(*words)
    assert (answers(player), player.expects, player.shots()) == ([answer], "shot", "A1 A2")


def test_a_bare_hit_and_a_length_of_three_get_questions():
    player = asked_about("B7")
    assert (player.type("hit"), player.expects) == ("Which ship?", "answer B7")
    assert player.type("three squares") == "Cruiser or submarine?"


def test_a_bare_number_overheard_records_no_hit():
    player = asked_about("B4")
    assert (player.say("four"), answers(player)) == ("Is my shot at B4 a hit or a miss?", [])


def test_a_length_or_sunk_is_enough_when_only_one_ship_fits():
    player = asked_about("B7", "H1 hit submarine")
    assert player.type("hit, three squares").startswith("B7: hit, your cruiser.")
    player = asked_about("B7", "B6 hit destroyer", "H1 hit submarine")
    assert player.type("sunk").startswith("B7: sunk, your destroyer.")


def test_sunk_gets_a_question_when_two_ships_fit():
    player = asked_about("B7", "B6 hit destroyer", "C7 hit cruiser", "D7 hit cruiser")
    assert player.type("sunk") == "Cruiser or destroyer?"


def test_my_next_shot_can_follow_the_answer():
    player = asked_about("B7")
    player.type("miss, G3")
    assert (answers(player), player.shots()) == (["B7 miss"], "A1 A2 G3")


@pytest.mark.parametrize(
    ("earlier", "words", "challenge"),
    [
        (
            ["H1 hit cruiser"],
            "hit cruiser",
            "Your cruiser cannot be at B9 as well as H1. Please check B9 and H1.",
        ),
        (["B8 hit cruiser"], "sunk cruiser", "That makes only 2 of 3 hits on your cruiser. Please check B9."),
        (
            ["B7 hit destroyer", "B8 sunk destroyer"],
            "hit destroyer",
            "Your destroyer is already sunk. Please check B9 and B7.",
        ),
        (
            ["B7 hit cruiser", "B8 hit cruiser", "B6 miss"],
            "miss",
            "Then your cruiser would have no room. Please check B9, B6, B8 and B7.",
        ),
        ([], "sunk", "No such ship of yours could be sunk there. Please check B9."),
        (
            ["B8 hit destroyer"],
            "hit destroyer",
            "That would be the last square of your destroyer. Is it sunk?",
        ),
    ],
)
def test_an_impossible_answer_is_questioned_at_once(earlier, words, challenge):
    player = asked_about("B9", *earlier)
    ship = "destroyer" if "destroyer" in challenge else "cruiser"
    where = f" If nothing is wrong, where does your {ship} lie? Give its two ends."
    assert player.type(words) == challenge + where * (bool(earlier) and challenge.endswith("."))
    assert (answers(player), player.expects) == (earlier, "answer B9")


def test_an_amendment_lets_the_disputed_answer_through():
    player = asked_about("B9", "B7 hit cruiser", "B6 miss", "B8 hit cruiser")
    player.type("miss", "B6 was actually a hit", "cruiser")
    assert answers(player) == ["B7 hit cruiser", "B6 hit cruiser", "B8 sunk cruiser", "B9 miss"]


def test_two_wrong_answers_can_be_amended_though_neither_can_alone():
    player = asked_about("J9", "A1 hit cruiser", "F5 hit submarine")
    player.type("A1 was the submarine", "F5 was the cruiser")
    assert answers(player) == ["A1 hit submarine", "F5 hit cruiser"]


def test_undo_asks_the_last_call_again():
    player = asked_about("B7")
    player.type("miss", "undo")
    assert player.expects == "answer B7"
    player.type("hit carrier")
    assert (answers(player), player.expects, player.shots()) == (["B7 hit carrier"], "shot", "A1 A2")


def test_repeating_the_call_aloud_is_neither_a_shot_nor_an_answer():
    player = asked_about("B7")
    assert [player.say(words) for words in ("B7", "B7, B7, let me see", "I miss you", "is that a hit?")] == [
        ""
    ] * 4
    assert player.say("G3").startswith("Answer my shot first.")


@settings(max_examples=15)
@given(st.integers(), st.booleans())
def test_honest_answers_are_never_challenged(seed, salvo):
    board = CLASSIC.random_fleet(Random(seed))
    player = Player(seed).open(Mode.of(salvo=salvo, own_board=True), quick=True)
    while not player.game.winner:
        if waiting := player.game.waiting:
            player.type(honest_answer(board, player.table.incoming, waiting[0]))
            assert [(shot.square, shot.ship) for shot in player.settled] == [
                (waiting[0], board.ship_at(waiting[0]))
            ]
        else:
            player.type(*["you pick"] * player.game.shots_due, *["fire"] * salvo)


@settings(max_examples=6 if quick.is_on else 30)
@given(st.integers(), st.integers(60, 90))
def test_an_answer_is_accepted_exactly_when_some_fleet_would_give_it(seed, shots):
    rng = Random(seed)
    board = CLASSIC.random_fleet(rng)
    square, *earlier = rng.sample(CLASSIC.squares, shots)
    chart = charted(board, [at for at in earlier if at != board.find(Ship.CARRIER).start])
    possible = set()
    for ships in layouts(chart):
        ship = next((each for each in ships if square in each.squares), None)
        sinks = ship and set(ship.squares) - {square} <= chart.tried.keys()
        possible.add(f"{'sunk' if sinks else 'hit'} {ship.ship}" if ship else "miss")
    for words in ["miss", *(f"{result} {ship}" for result in ("hit", "sunk") for ship in Ship)]:
        player = called(square, chart)
        player.type(words)
        assert bool(player.settled) == (words in possible), words
