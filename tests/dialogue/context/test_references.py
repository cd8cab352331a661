"""Each line may lean on the last: "there", "it", "again", "the other one" and a bare "yes"."""

import pytest

from tests.player import Player, in_battle
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.rules import Mode

pytestmark = pytest.mark.usefixtures("either_reader")

TWO = Mode.of(two_players=True)
UNCLEAR = "I am not sure what that refers to. Please name it."


@pytest.mark.parametrize("give", [Player.type, Player.say])
@pytest.mark.parametrize(
    "words", ["fire there", "do it", "yes", "All right, do that then", "That's a good idea"]
)
def test_a_hint_can_be_taken_up(give, words):
    player = Player(5).open(quick=True)
    assert player.type("E5", "hint").startswith("I suggest E6")
    give(player, words)
    assert player.shots() == "E5 E6"


@pytest.mark.parametrize(
    "after",
    [
        ["no"],
        ["no", "yes"],
        ["score", "yes"],
        ["don't fire there"],
        ["should I fire there?"],
        ["yes, no, wait"],
        ["maybe"],
    ],
    ids=str,
)
def test_a_hint_is_not_fired_at_without_a_plain_wish(after):
    player = in_battle()
    player.type("D5", "hint", *after)
    assert player.shots() == "D5"


def test_a_spoken_yes_to_a_hint_does_not_get_round_the_word_fire():
    player = in_battle(fire_prefix=True)
    player.type("D5", "hint")
    assert (player.say("yes"), player.shots()) == ("", "D5")
    player.say("fire there")
    assert len(player.shots().split()) == 2


def test_a_yes_after_a_hint_answers_the_question_that_is_open():
    player = in_battle()
    player.type("A1?", "hint", "yes")
    assert player.shots() == "A1"


@pytest.mark.parametrize(
    ("before", "words", "phrase"),
    [
        (["have I tried F1", "score"], "fire there", "F1"),
        (["have I tried F1"], "what about E5", "have I tried E5"),
        (["have I tried F1"], "and E5?", "have I tried E5"),
        (["score"], "what about E5", "E5"),
        (["D5"], "what's next to that one", "what's around D5"),
        (["D5"], "how long is it", "how long is the cruiser"),
        (["how long is the cruiser"], "and the carrier?", "how long is the carrier"),
        (["read row D"], "what about row E", "read row E"),
        (["read row D"], "what's open in that row", "what's open in row D"),
        (["read row D"], "the other one", "read my row D"),
        (["slower"], "a bit more", "slower"),
        (["slower"], "again", "slower"),
        (["slower"], "more", "slower"),
        (["slower"], "that's too much", "faster"),
        (["slower"], "make it 250", "speed 250"),
        (["sounds off"], "turn them back on", "sounds on"),
        (["strict mode"], "switch that off", "strict mode off"),
        (["next voice"], "the other one", "next voice"),
        (["A1", "one to the right"], "do that again", "A3"),
        (["A1"], "again", "repeat"),
        (["D5", "A1"], "up", "C5"),
        (["D5", "C5"], "one to the right", "D6"),
        (["D5", "A1"], "one to the right of my last shot", "A2"),
        (["J4", "J3", "J2", "J1"], "keep going", "J5"),
    ],
    ids=str,
)
def test_words_that_refer_get_the_reply_of_what_they_refer_to(before, words, phrase):
    player = in_battle()
    player.type(*before)
    assert player.twin().type(words) == player.type(phrase)


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ([], "fire there"),
        ([], "a bit more"),
        (["hint", "quick game"], "fire there"),
        (["D5"], "do that again"),
        (["slower"], "switch that off"),
        (["strict mode"], "make it 60"),
    ],
    ids=str,
)
def test_with_nothing_to_refer_to_it_says_so(before, words):
    assert in_battle().type(*before, words) == UNCLEAR


@pytest.mark.parametrize(
    ("before", "words", "shots"),
    [
        (["A1"], "no wait, I meant the top right corner", "A10"),
        (["D5", "one to the right"], "no, I meant the one below", "D5 E5"),
        (["B2"], "I want to go next to my hit", "B2"),
        (["B2"], "below my last hit", "B2"),
    ],
    ids=str,
)
def test_a_step_is_no_new_turn_if_it_corrects_or_has_no_hit_to_go_from(before, words, shots):
    player = in_battle()
    player.type(*before, words)
    assert (player.shots(), len(player.game.moves)) == (shots, 2 * len(before))


def test_words_that_may_mean_something_else_ask_before_they_fire():
    player = in_battle()
    assert player.twin().type("you pick", "again") == "Shall I pick a square for you?"
    assert player.type("J4", "J5", "the other one") == "Fire at J3?"


def test_she_is_whoever_was_just_named():
    player = Player().open(TWO)
    player.type("player two is Ada", "give her a handicap")
    assert player.table.settings.handicap is Handicap.PLAYER2
    player.type("player one is Eve", "no handicap", "is Ada winning", "give her a handicap")
    assert player.table.settings.handicap is Handicap.PLAYER2


def test_in_a_battle_for_two_me_is_whoever_has_the_turn():
    player = in_battle(TWO)
    player.type("A1", "give me a handicap")
    assert player.table.settings.handicap is Handicap.PLAYER2
    assert player.type("score", "A1", "I want to take back my turn") == "Take back Player 2's last shot?"


def test_a_ship_that_is_moved_keeps_its_direction_until_told_another():
    player = Player().open()
    assert player.type("no", "A1 across", "move the carrier to C1").startswith(
        "Carrier placed from C1 to C5."
    )
    assert player.type("down").startswith("Carrier placed from C1 to G1.")
    assert player.type("move it to J1") == "Does the carrier go across or down from J1?"


@pytest.mark.parametrize(
    "between", ["where's the biggest gap", "what's at my B3", "read row H", "where could the carrier be"]
)
def test_there_is_unclear_once_other_places_have_come_up(between):
    player = in_battle()
    assert (player.type("D5", "hint", between, "fire there"), player.shots()) == (UNCLEAR, "D5")


def test_there_is_the_square_that_the_cursor_has_just_read():
    player = in_battle()
    player.type("A1", "hint")
    player.press("down right")
    player.type("fire there")
    assert player.shots() == "A1 B2"


def test_that_row_is_the_one_that_was_read():
    player = in_battle()
    player.type("A1", "what's open in row F", "same row, four")
    assert player.shots() == "A1 F4"


def test_a_shot_is_not_taken_back_on_a_guess():
    player = in_battle()
    assert player.type("D4", "softer?", "no, B1") == "Change your last shot to B1?"
    own = in_battle(Mode.of(own_board=True))
    own.type("D4", "miss")
    assert own.say("I said A6") == "Is A6 instead of your last shot at D4?"


@pytest.mark.parametrize(
    ("words", "square"),
    [("well it must be above it then, C5", "C5"), ("one below that, so E5", "E5"), ("one up from B9", "A9")],
)
def test_a_square_after_a_step_may_be_its_result(words, square):
    player = in_battle()
    player.type("D5", words)
    if player.prompt.guess:
        player.type("yes")
    assert player.shots() == f"D5 {square}"


def test_easier_for_one_of_two_players_offers_a_handicap():
    player = Player().open(TWO)
    player.type("player one is David", "player two is Emma")
    assert player.type("can you make it easier for Emma").endswith("Give Emma one more shot each turn?")
    assert player.table.settings.level == "normal"


@pytest.mark.parametrize("words", ["why there?", "why", "how sure are you", "is that a guess?"])
def test_asking_about_a_hint_gets_its_reason_and_leaves_it_on_offer(words):
    player = Player(5).open(quick=True)
    hint = player.type("E5", "hint")
    assert player.type(words) == hint
    player.type("yes")
    assert player.shots() == "E5 E6"


@pytest.mark.parametrize("words", ["do that and J1", "yes and J1"])
def test_a_salvo_takes_the_hinted_square_along_with_another(words):
    player = Player(5).open(Mode.of(salvo=True), quick=True)
    assert player.type("hint").startswith("I suggest E5")
    assert player.type(words) in ("Aiming at E5, J1. Three more.", "Fire at E5 and J1?")


def test_the_rest_of_a_salvo_is_not_taken_for_the_rest_of_a_fleet():
    player = in_battle(Mode.of(salvo=True))
    player.type("A1", "you pick the rest")
    assert len(set(player.game.aimed)) == 5
    assert player.shots() == ""


def test_but_one_pick_is_one_square():
    player = in_battle(Mode.of(salvo=True))
    player.type("you pick")
    assert len(player.game.aimed) == 1


def test_a_step_with_no_way_moves_nothing():
    player = Player().open()
    assert player.type("no", "carrier C3 across", "move it over one").startswith("Say which way")
    assert [str(each.start) for each in player.table.shown_fleet] == ["C3"]


def test_the_hits_that_a_player_has_called_are_among_their_answers():
    player = in_battle(Mode.of(own_board=True))
    player.type("A1", "hit carrier")
    assert player.twin().type("which ones have I said were hits") == player.type("check my answers")


@pytest.mark.parametrize(
    ("words", "start"),
    [("move it down one", "D3"), ("shift it one to the right", "C4"), ("move the carrier down two", "E3")],
)
def test_a_ship_that_is_moved_a_step_is_not_taken_for_the_next_one(words, start):
    player = Player().open()
    player.type("no", "carrier C3 across", words)
    assert [(each.ship, str(each.start)) for each in player.table.shown_fleet] == [("carrier", start)]


def test_a_step_off_the_grid_moves_nothing():
    player = Player().open()
    assert player.type("no", "carrier J3 across", "move it down one").startswith("There is no room")
    assert [str(each.start) for each in player.table.shown_fleet] == ["J3"]


def test_my_last_turn_is_not_the_other_players():
    player = in_battle(TWO)
    assert player.type("A1", "B2", "I want my last turn back") == "Take back Player 2's last shot?"
