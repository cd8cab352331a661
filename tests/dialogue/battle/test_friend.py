"""A friend with a board of their own, whose answers and calls the player passes on."""

import re
from random import Random

import pytest

from tests.player import MINE, THEIRS, Player, in_battle, next_words
from tests.storage.games import round_trip
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.dialogue.core.events import ShotTakenBack
from voice_battleship.people.records import Record
from voice_battleship.rules import Mode, Side
from voice_battleship.views.board.picture import picture

FRIEND, SALVO = Mode.of(friend=True), Mode.of(salvo=True, friend=True)
THEIR_CALL = "What does your friend call?"


def after(*lines, mode=FRIEND, **settings):
    player = in_battle(mode, **settings)
    player.type(*lines)
    return player


def test_each_step_of_a_turn_says_whose_word_is_awaited():
    player = in_battle(FRIEND)
    assert (player.type("D4"), player.expects) == ("Call out D4. What is your friend's answer?", "answer D4")
    assert (player.type("miss"), player.expects) == (f"D4: miss. {THEIR_CALL}", "shot")
    assert player.type("A1") == "Tell your friend, A1: hit, carrier. Your shot."
    assert (player.shots(), player.shots(Side.PLAYER2)) == ("D4", "A1")


@pytest.mark.parametrize("line", ["my friend starts", "you start", "she goes first"])
def test_the_friend_may_go_first(line):
    player = Player().open(FRIEND, quick=True)
    assert player.type(line) == THEIR_CALL
    player.type("B2")
    assert (player.shots(), player.shots(Side.PLAYER2)) == ("", "B2")


def test_a_call_that_is_said_to_be_the_friend_s_is_never_the_player_s_shot():
    player = after("my friend calls B2")
    assert player.type("he says C2") == "It is not your friend's turn. Your shot."
    assert (player.game.waiting, player.shots(Side.PLAYER2)) == ((), "B2")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("score", "You have five ships afloat, and your friend has five. You lead by one hit."),
        ("where is my cruiser", "Your cruiser lies C3 to E3, and is unharmed."),
        ("read the board", "Row D: 4, hit cruiser. Everything else is untried."),
        ("hint", f"I suggest D5, where the wounded cruiser most likely is. {THEIR_CALL}"),
    ],
)
def test_questions_are_the_player_s_while_the_friend_s_call_is_awaited(question, answer):
    assert after("D4", "hit, cruiser").type(question) == answer


@pytest.mark.parametrize(
    "lines", [["you pick"], ["one to the right"], ["hint", "yes"], ["hint", "fire there"]]
)
def test_the_player_s_aiming_never_fires_for_the_friend(lines):
    assert after("D4", "hit, cruiser", *lines).shots(Side.PLAYER2) == ""


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("lines", [["no, I said B1"], ["undo", "B1"]])
def test_the_friend_s_call_can_be_put_right(lines, strict):
    player = after("D4", "miss", "A1", *lines, strict=strict)
    assert player.reply.endswith("Tell your friend, B1: miss. Your shot.")
    assert (player.shots(), player.shots(Side.PLAYER2)) == ("D4", "B1")


def test_undo_reaches_the_friend_s_call_behind_the_player_s_next():
    player = after("D4", "miss", "A1", "D5", "undo")
    assert player.type("undo") == f"A1 taken back. {THEIR_CALL}"


def test_undo_takes_back_the_friend_s_first_call_and_not_the_random_fleet():
    player = Player().open(FRIEND)
    player.type("no", "A1 across", "my friend starts", "random", "B2")
    assert player.type("undo") == f"B2 taken back. {THEIR_CALL}"


@pytest.mark.parametrize("lines", [["undo", "hit, cruiser"], ["A1", "D4 was a hit, cruiser"]])
def test_an_answer_can_be_put_right(lines):
    assert "D4 is now: hit, cruiser." in after("D4", "miss", *lines).reply


def test_an_impossible_answer_is_challenged_as_the_friend_s():
    player = after("D4", "hit, cruiser", "A1", "H8", "hit, cruiser")
    assert (
        player.reply
        == "Your friend's cruiser cannot be at H8 as well as D4. Ask your friend to check H8 and D4."
    )
    assert player.type("D4 was a miss").startswith("D4 is now: miss. H8: hit, cruiser.")


def test_a_square_that_the_friend_has_called_is_refused_with_its_answer():
    player = after("D4", "miss", "A1", "D5", "miss")
    assert player.type("A1") == "Your friend already called A1: hit, carrier. Ask for another."
    assert player.type("D4") == "Tell your friend, D4: miss. Your shot."


@pytest.mark.parametrize("words", ["hit, carrier", "you hit my carrier", "A1 is a hit"])
def test_passing_the_answer_on_aloud_changes_nothing(words):
    player = after("A1", "miss", "A1")
    before = player.game
    assert (player.say(words), player.game) == ("Your shot.", before)


def test_a_square_spoken_twice_running_is_asked_about():
    player = after("D4", "miss")
    assert (player.say("D4"), player.expects) == ("Did your friend call D4?", "confirm D4")
    player.say("B7")
    assert player.say("B7") == "Is B7 your own shot?"
    assert player.say("yes").startswith("Call out B7.")


def test_the_friend_s_salvo_is_answered_in_full_and_can_still_be_changed():
    player = after("A1 B1 C1 D1 E1", "fire", "all misses", "A1 B2 E6 E7 H1", mode=SALVO)
    assert player.type("fire") == (
        "Tell your friend, A1: hit, carrier. B2: miss. E6: hit, destroyer. E7: sunk, destroyer. H1: miss. "
        "You have four shots."
    )
    assert round_trip(player.game) == player.game
    player.type("change E7 to E8")
    assert sum(isinstance(event, ShotTakenBack) for event in player.events) == 5
    assert player.type("fire").endswith("E8: miss. H1: miss. You have five shots.")


def test_ships_are_placed_without_telling_more_than_the_friend_has_heard():
    player = Player().open(FRIEND)
    assert player.say("carrier A1 across").startswith("Carrier placed from A1 to A5.")
    for line in ("C1 across", "C2 down", "do the rest", "recap", "my friend starts"):
        assert not re.search(r"[A-J]\d", player.type(line))
    assert not re.search(r"[A-J]\d", player.next_launch().open(resume=True).reply)


def test_with_headphones_a_typed_place_is_read_back():
    assert "A1 to A5" in Player(headphones=True).open(FRIEND).type("carrier A1 across")


def test_the_game_is_put_aside_listed_and_continued():
    player = after("my friend is called Sam", "D4", "miss", "one player")
    assert "Game 1: Classic against Sam, today, nothing sunk after one shot." in player.type("my games")
    later = player.next_launch().open(FRIEND, resume=True)
    assert later.reply.endswith("What does Sam call?")
    assert (later.household.known("Sam"), later.table.own.second_name) == (None, "")


def test_a_win_counts_against_friends_alone_and_the_next_game_is_with_them_too():
    player = after("my friend is called Sam")
    while not player.game.winner:
        player.type(next_words(player, THEIRS))
    assert "Against friends, you have one win and no losses." in player.lines
    assert player.record == Record(last_layouts={10: MINE})
    player.type("yes")
    assert (player.game.mode, player.game.seats[1].name) == (FRIEND, "Sam")
    assert player.type("one player", "my record").startswith(
        "You have not finished a game against me yet. Against friends, you have one win and no losses."
    )


@pytest.mark.parametrize("relaunches", [False, True])
def test_a_call_that_lost_the_game_can_be_taken_back(relaunches):
    player = after("my friend starts")
    water = (square for square in player.game.rules.squares if not THEIRS.ship_at(square))
    for square in (square for ship in MINE for square in ship.squares):
        player.type(str(square))
        if not player.game.winner:
            player.type(str(next(water)), "miss")
    assert player.lines[:2] == ["Tell your friend, E7: sunk, destroyer.", "Your friend wins in 17 shots."]
    player = player.next_launch().open() if relaunches else player
    assert player.type("undo") == f"So the game goes on. E7 taken back. {THEIR_CALL}"
    assert player.household.with_friends(player.table.player).wins == (0, 0)


def test_the_friend_can_give_up():
    assert after("my friend gives up", "yes").game.winner is Side.PLAYER
    assert not after("my friend gives up", "yes", mode=Mode()).game.winner


def test_whoever_asks_to_play_over_the_internet_is_told_of_this_way():
    assert '"play a friend"' in Player().open().type("can I play someone over the internet")


def test_the_page_takes_the_friend_s_call_on_the_player_s_grid_and_marks_a_hint_on_the_other():
    theirs, mine = picture(after("D4", "hit, cruiser", "hint").dialogue.latest.scene)["grids"]
    assert (theirs["action"], theirs["hinted"], theirs["ships"]) == ("amend", ["D5"], [])
    assert (mine["action"], mine["hinted"], mine["badge"]) == ("fire", [], "Their call")


@pytest.mark.parametrize("mode", [FRIEND, SALVO], ids=["classic", "salvo"])
@pytest.mark.parametrize("rules", [{}, {"again_on_hit": True, "touch": False, "name_hits": False}], ids=str)
def test_two_copies_play_each_other_on_what_they_say(mode, rules):
    helped = (Handicap.PLAYER, Handicap.PLAYER2) if rules else (Handicap.NONE,) * 2
    one, two = (Player(at, size=7, handicap=helped[at], **rules).open(mode, quick=True) for at in (0, 1))
    two.type("my friend starts")
    rng = Random(1)
    while not one.game.winner:
        caller, other = (two, one) if one.game.friend_to_call else (one, two)
        squares = " ".join(map(str, rng.sample(caller.table.target.untried, caller.game.shots_due)))
        launch = ["fire"] * mode.salvo
        called = re.search(r"Call out (.*?)\.", caller.type(squares, *launch))[1]
        other.type(called, *launch)
        for answer in re.findall(r": (.*?)\.", other.lines[0]):
            caller.type(answer)
    # The last salvo may differ, since the winner's copy asks for no answers after the one that wins.
    assert [move.shots for move in one.game.moves[:-1]] == [move.shots for move in two.game.moves[:-1]]
    assert {one.game.winner, two.game.winner} == {Side.PLAYER, Side.PLAYER2}
