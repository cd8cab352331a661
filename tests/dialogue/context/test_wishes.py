"""Two wishes in one sentence, and names inside one."""

import pytest

from tests.dialogue.real_boards import answers, asked_about
from tests.player import Player, in_battle
from voice_battleship.people.household import Household
from voice_battleship.rules import Mode

pytestmark = pytest.mark.usefixtures("either_reader")

TWO = Mode.of(two_players=True)


def standing(player):
    game = player.game
    return (
        game.mode,
        game.rules,
        game.names,
        game.moves,
        game.started,
        player.table.shown_fleet,
        player.table.settings,
    )


@pytest.mark.parametrize(
    ("before", "words", "phrases"),
    [
        (["yes"], "D4 and what is the score", ["D4", "score"]),
        (["yes"], "D4, what's left?", ["D4", "what's left"]),
        (["yes"], "louder and slower and level hard", ["louder", "slower", "level hard"]),
        (["yes"], "volume 70 speed 250", ["volume 70", "speed 250"]),
        ([], "My son and I want to play each other, just a short one", ["two players", "a short game"]),
        ([], "my name is Jo and I want a short game", ["my name is Jo", "a short game"]),
        ([], "I want to play Tom", ["two players", "player two is Tom"]),
        (["two players"], "I'm Sam and this is Alex", ["my name is Sam", "player two is Alex"]),
        (["no"], "cruiser A1 across, submarine C1 across", ["cruiser A1 across", "submarine C1 across"]),
        ([], "we want to play against each other on a little grid", ["two players", "a smaller grid"]),
        (["no"], "do the rest and start", ["do the rest", "start"]),
    ],
    ids=str,
)
def test_both_are_done_in_one_reply_that_asks_once(before, words, phrases):
    player = Player().open()
    player.type(*before)
    twin = player.twin()
    twin.type(*phrases)
    player.type(words)
    assert standing(player) == standing(twin)
    assert player.lines[-1] == twin.lines[-1]
    assert sum(getattr(event, "asks", False) for event in player.events) <= 1


@pytest.mark.parametrize(
    "words",
    [
        "What's the difference between Salvo and two players?",
        "did you say louder and faster",
        "is it better to keep my ships apart and fire at D4",
        "don't fire at D4 and don't give up",
        "should I fire at D4 and give up",
        "D4 and E5",
        "louder and, no wait, forget it",
    ],
)
def test_what_only_looks_like_two_wishes_changes_nothing(words):
    player = in_battle()
    before = standing(player)
    player.type(words)
    assert standing(player) == before


def test_the_second_waits_for_the_answer_to_a_question_about_the_first():
    player = Player().open(TWO)
    assert player.say("I'm Sarah and this is Oliver") == 'Is player 1\'s name "Sarah"?'
    assert player.say("yes") == 'Hello, Sarah. You are player 1. Is player 2\'s name "Oliver"?'
    player.say("yes")
    assert player.game.names == ("Sarah", "Oliver")


@pytest.mark.parametrize("answer", ["no", "cancel", "A1"])
def test_it_says_which_it_left_out(answer):
    player = in_battle()
    assert player.type("give up and make it harder") == "Do you want to give up?"
    assert 'I left out "make it harder".' in player.type(answer)
    assert player.table.settings.level == "normal"


def test_leaving_comes_last():
    player = in_battle()
    assert player.type("pause and speak slower").startswith("The rate is 175 words a minute. Paused.")


def test_a_spoken_square_is_checked_before_either_is_done():
    player = in_battle()
    assert (player.say("D4 and what is the score"), player.shots()) == ("Fire at D4?", "")
    assert "You have five ships afloat" in player.say("yes")


def test_the_rest_is_not_taken_for_the_other_players():
    player = in_battle(TWO)
    assert 'I left out "give me a hint".' in player.type("A1 and give me a hint")
    assert not player.table.match.hinted


def test_a_secret_place_is_never_said_back():
    player = Player().open(TWO)
    reply = player.type("no", "give up and carrier H2 across") + player.type(
        "carrier J9 across and cruiser H2 across"
    )
    assert "H2" not in reply


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("just call me sam", "sam"),
        ("from now on I would like to be called Mary Jane", "Mary Jane"),
        ("you can refer to me as skipperoo", "skipperoo"),
        ("my name is not Bob, it's Jim", "Jim"),
        ("It's Tom", "Tom"),
    ],
)
def test_a_name_is_taken_from_a_sentence(words, name):
    player = in_battle()
    assert player.type(words) == f"Hello, {name}. Your shot."
    assert player.type("do you remember what I'm called") == f"Your name is {name}. Your shot."


@pytest.mark.parametrize("words", ["I'm tired", "it's cold in here", "Sam is on the phone", "call me a taxi"])
def test_other_sentences_give_no_name(words):
    player = in_battle()
    player.type(words)
    assert player.game.names == ("", "")


def test_a_name_that_is_put_right_makes_no_second_player():
    player = in_battle()
    player.type("A1", "my name is Mike", "no, it's Mark")
    assert ([person.name for person in player.household.people if person.name], player.shots()) == (
        ["Mark"],
        "A1",
    )


def test_someone_else_can_take_over_in_a_sentence():
    player = in_battle(name="Ada")
    player.type("A1", "Tom wants to play")
    assert (player.table.player.name, player.shots()) == ("Tom", "")


@pytest.mark.parametrize(
    ("lines", "answer", "shots"),
    [
        (["Water. Echo five"], "B7 miss", "A1 A2 E5"),
        (["Nope. Bravo five"], "B7 miss", "A1 A2 B5"),
        (["you missed again, C5"], "B7 miss", "A1 A2 C5"),
        (["hit", "the cruiser, F4"], "B7 hit cruiser", "A1 A2 F4"),
        (["no, that is a miss, B7"], "B7 miss", "A1 A2"),
    ],
    ids=str,
)
def test_a_shot_can_follow_any_answer(lines, answer, shots):
    player = asked_about("B7")
    player.type(*lines)
    assert (answers(player), player.shots()) == ([answer], shots)


def test_a_grid_is_not_lost_in_a_long_sentence():
    player = Player().open()
    player.type("There are two of us and we want to play each other on a six by six board")
    assert (player.game.mode.two_players, player.game.rules.size) == (True, 6)


@pytest.mark.parametrize("words", ["He cheated, he peeked! Echo four", "where is that boat hiding, try E4"])
def test_talk_that_ends_in_a_plain_call_is_not_ignored(words):
    player = in_battle()
    assert player.say(words) == "Fire at E4?" or player.shots() == "E4"


def test_wishes_at_the_check_of_the_microphone_are_not_taken_for_a_mere_sound():
    player = Player(household=Household()).open()
    player.say("let's play salvo and make it a short game")
    assert (player.game.mode.salvo, player.game.rules.size) == (True, 6)


@pytest.mark.parametrize(("rest", "is_a_wish"), [("is it my go", True), ("I hope it sinks", False)])
def test_a_wish_that_is_only_half_made_out_is_not_dropped_in_silence(rest, is_a_wish):
    player = in_battle()
    reply = player.type(f"I'll try bravo four and {rest}")
    assert (player.shots(), f'I left out "{rest}".' in reply) == ("B4", is_a_wish)


def test_nor_is_a_yes_that_goes_on_to_say_what_it_agrees_to_taken_for_two():
    reply = Player().open().type("Yes please, you go ahead and put them wherever you like")
    assert reply == "Your ships are placed. Your shot."


def test_speech_is_divided_where_a_comma_would_be():
    player = Player().open()
    player.say("six by six I will use my own board")
    assert (player.game.rules.size, player.game.mode.own_board) == (6, True)


def test_a_wish_that_is_made_twice_over_is_done_once():
    reply = (
        Player()
        .open()
        .type(
            "Hi, there's two of us, me and my daughter want to play against each other on a six by six board"
        )
    )
    assert (reply.count("Classic game, two players."), "6 by 6" in reply) == (1, True)


def test_an_opening_wait_takes_nothing_back():
    player = Player().open(TWO)
    player.type("Wait, my name is David and my daughter is called Emma")
    assert player.game.names == ("David", "Emma")


def test_a_call_that_starts_a_sentence_after_an_answer_is_fired_or_offered():
    player = asked_about("B7")
    if player.type("You hit my submarine, bravo two back at you").endswith("Fire at B2?"):
        player.type("yes")
    assert (answers(player), player.shots()) == (["B7 hit submarine"], "A1 A2 B2")


@pytest.mark.parametrize(("wish", "reply"), [("give me a hint", "I suggest"), ("fire at D4", "Fire at D4?")])
def test_a_wish_can_follow_the_wake_phrase_but_changes_nothing_unasked(wish, reply):
    player = in_battle()
    assert (reply in player.type("pause", f"Battleship wake up and {wish}"), player.shots()) == (True, "")


@pytest.mark.parametrize(
    ("words", "questions"),
    [
        ("have I tried A1 or A2", ["have I tried A1", "have I tried A2"]),
        ("is there a ship at C1, C2 or C3", ["check C1", "check C2", "check C3"]),
        ("where's my carrier and my destroyer", ["where's my carrier", "where's my destroyer"]),
        ("read rows A and B", ["read row A", "read row B"]),
    ],
    ids=str,
)
def test_a_question_about_several_things_is_answered_for_each(words, questions):
    player = in_battle()
    player.type("A1")
    assert player.twin().type(words) == " ".join(player.type(each) for each in questions)


def test_who_starts_can_end_a_list_of_choices():
    player = Player().open()
    player.type("hard level, salvo, you go first")
    game = player.game
    assert (player.table.settings.level, game.mode.salvo, game.first) == ("hard", True, "computer")


def test_two_who_are_seated_lose_neither_name():
    player = Player().open(TWO)
    player.type("I'm Priya and my brother is Tom", "yes")
    assert player.game.names == ("Priya", "Tom")
