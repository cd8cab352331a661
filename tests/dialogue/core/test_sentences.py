"""Talking to the game as a new player would."""

from dataclasses import replace

import pytest

from tests import quick
from tests.dialogue.real_boards import answers, asked_about
from tests.player import Player, fleet, in_battle, squares
from voice_battleship.catalogue import Action, Adjusting, Command, Firing, Placing
from voice_battleship.catalogue.settings import Earcons
from voice_battleship.dialogue.core.events import Request
from voice_battleship.narration.line import NOT_CAUGHT
from voice_battleship.people.household import Household
from voice_battleship.rules import Mode, Side
from voice_battleship.understanding import Guess, Heard, Source
from voice_battleship.understanding.sentences.examples import read_examples


def perhaps(chance, command, source=Source.KEYBOARD):
    """Words that mean the command with this chance, and are otherwise talk."""
    return Heard("words", (Guess(chance, command, "That?"), Guess(1 - chance, None)), source)


SHOT = Firing(Action.FIRE, squares("C6"))
SLOWER = Adjusting(Action.ADJUST, setting="rate", step=-1)
MISSED, OVERHEARD = perhaps(0.16, SHOT, Source.VOICE), perhaps(0.01, SHOT, Source.VOICE)


@pytest.mark.parametrize(
    ("before", "sentence", "phrase"),
    [
        (["D4"], "Could I have E5 please", "E5"),
        (["D4"], "Can you repeat that", "repeat"),
        (["D4"], "I can't hear you", "louder"),
        (["D4"], "You've misheard me, I wanted E4", "no, I said E4"),
        (["D4"], "Have I already had a go at B7?", "have I tried B7"),
        (["D4"], "Let's try K12 this time", "K12"),
        (["D4", "give up"], "No, let's keep playing", "no"),
        (["D4", "give up"], "Yes, I want to give up", "yes"),
        (["new game"], "Go ahead", "yes"),
        (["new game", "no"], "Stick the sub on C3 going sideways", "submarine C3 across"),
        (["new game", "no", "A1 across"], "Oh, you do it for me", "do the rest"),
        (["salvo", "ready", "A1 A2 A3 A4 A5"], "Let's have B7 instead of A2", "change A2 to B7"),
    ],
)
def test_a_sentence_gets_the_very_reply_that_its_phrase_gets(before, sentence, phrase):
    player = in_battle()
    player.type(*before)
    assert player.twin().type(sentence) == player.type(phrase)


def test_a_sentence_can_quit_and_answer_and_amend():
    player = asked_about("B7")
    assert player.type("Yes, that's a hit") == "Which ship?"
    player.type("Oh, it was the submarine I'm afraid")
    assert answers(player) == ["B7 hit submarine"]
    player.type("Sorry, that was actually a miss")
    assert answers(player) == ["B7 miss"]
    player.type("I want to quit")
    assert Request.QUIT in player.events


@pytest.mark.parametrize(
    "remark",
    [
        "gate E7",
        "E7 paper",
        "we're out of A4 paper",
        "the flight is at gate B7",
        "my cruiser is on C3",
        "if E7 hits then I win",
        "please don't shoot at E7",
        "I don't want E7",
        "did you take your B12",
        "give me a ten minute warning",
        "I nearly gave up last time",
        "turn the telly down",
        "E\ufffd7 please",
    ],
)
def test_a_remark_changes_nothing(remark):
    player = in_battle()
    player.type("D4")
    before = (player.game, player.table.settings)
    player.type(remark)
    assert (player.game, player.table.settings) == before


@pytest.mark.parametrize(
    ("command", "chance", "outcome"),
    [
        (Command(Action.SCORE), 0.55, "You have five"),
        (SLOWER, 0.55, "That?"),
        (SLOWER, 0.86, "The rate is"),
        (SHOT, 0.86, "Fire at C6?"),
        (SHOT, 0.95, "C6: miss"),
        (SHOT, 0.1, "I did not understand"),
    ],
)
def test_the_more_an_act_costs_the_surer_the_game_must_be(command, chance, outcome):
    player = in_battle()
    assert player.hear(perhaps(chance, command)).startswith(outcome)
    assert player.prompt.guess == outcome.endswith("?")


def test_a_yes_to_a_guess_does_what_was_asked_about_and_a_no_nothing():
    player = in_battle()
    player.hear(perhaps(0.6, SHOT))
    assert (player.expects, player.twin().type("no")) == ("confirm C6", "Which square?")
    assert player.type("yes").startswith("C6: miss.")


def test_a_guess_never_says_where_a_secret_ship_would_go():
    player = Player().open(Mode.of(two_players=True))
    place = Placing(Action.PLACE, squares("H2 H6"))
    assert player.hear(perhaps(0.6, place)) == "Place the ship there?"
    assert player.twin().say("along the top row").startswith("The other player can hear you.")
    assert player.dialogue.respond(player.dialogue.read("along the top row")).heard == "(hidden)"


def test_missed_speech_gets_a_cue_then_a_hint_then_peace_until_something_succeeds():
    player = in_battle()
    for _ in range(2):
        player.hear(MISSED)
        assert player.events == [NOT_CAUGHT]
        assert player.hear(MISSED) == 'Sorry, I did not catch that. To shoot, say a square like "Delta 4".'
        for heard in (
            MISSED,
            perhaps(0.6, SHOT, Source.VOICE),
            perhaps(0.6, Command(Action.SCORE), Source.VOICE),
        ):
            player.hear(heard)
            assert player.events == []
        assert player.say("Could you tell me the score").startswith("You have five")


def test_other_talk_gets_nothing_and_makes_the_game_slower_to_speak():
    player = in_battle()
    for _ in range(5):
        player.hear(replace(OVERHEARD, text="a long sentence of the kind that a television says"))
        assert player.events == []
    assert player.hear(perhaps(0.6, SHOT, Source.VOICE)) == ""
    assert player.say("Could I have E5 please").startswith("E5: ")


def test_a_player_who_is_taken_for_other_talk_again_and_again_is_not_left_in_silence():
    player = in_battle(earcons=Earcons.OFF)
    assert [player.hear(OVERHEARD)[:6] for _ in range(6)] == ["", "", "Sorry?", "Sorry,", "", ""]


def test_while_paused_no_speech_gets_a_cue_or_an_answer():
    player = in_battle()
    player.say("pause")
    for heard in (MISSED, perhaps(1, Command(Action.CHAT, kind="hello"), Source.VOICE)):
        player.hear(heard)
        assert player.events == []


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Are you there?", "Yes, I am here, and I can hear you. Your shot."),
        ("hello", "Hello. Your shot."),
        ("thank you", "You are welcome."),
    ],
)
def test_small_talk_gets_an_answer(words, reply):
    assert in_battle().say(words) == reply


@pytest.mark.parametrize("words", ["testing, testing", "hello", "yes please", "the weather is fine"])
def test_the_microphone_check_answers_any_speech(words):
    player = Player(household=Household()).open()
    assert player.say(words).startswith("The microphone works.")
    assert player.expects == "placement"


def test_asking_for_help_again_gives_the_next_things():
    player = in_battle()
    pages = [player.type("help") for _ in range(5)]
    assert (len(set(pages)), pages[4]) == (4, pages[0])
    assert all(word in pages[1] for word in ("repeat", "slower", "louder", "Settings", "big board"))
    assert player.type("score", "help") == pages[0]


def test_a_refusal_says_what_would_work():
    assert (
        in_battle().type("xyzzy plugh") == 'I did not understand that. To shoot, say a square like "Delta 4".'
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("move list", "Latest first. Me, "),
        ("where have I missed", "You missed at A1 and A2."),
        ("how many more hits to sink it", "The cruiser needs two more hits."),
        ("where's the biggest gap", "The largest untried area is from "),
        ("what's next to my last hit", "Next to D4: C4, untried."),
        ("what level is this", "The level is normal."),
        ("What is Salvo?", "In Salvo you have one shot for each"),
        ("are you cheating", "I never look at your ships."),
    ],
)
def test_a_question_in_the_players_own_words_is_answered(question, answer):
    assert in_battle().type("A1", "A2", "D4", question).startswith(answer)


@pytest.mark.parametrize(
    ("before", "words", "square"),
    [
        ("D5", "one to the right", "D6"),
        ("D5", "below it", "E5"),
        ("D5", "two up from that", "B5"),
        ("D5", "same row, seven", "D7"),
        ("D5", "same column, row H", "H5"),
        ("D5", "the one above J9", "I9"),
        ("D5", "top left corner", "A1"),
        ("D5", "somewhere in the middle", "E5"),
        ("A1", "one to the right", "A2"),
        ("J3 J4", "keep going", "J5"),
        ("J4 J3", "keep going", "J2"),
        ("J3 J4", "the other end", "J2"),
        ("J5 J6 J7", "the other end", "J4"),
        ("J6 J7", "go the other way", "J5"),
        ("J3 J4", "one to the left", "J2"),
        ("D5 A1", "below my last hit", "E5"),
    ],
)
def test_a_shot_can_be_called_by_where_it_lies(before, words, square):
    player = in_battle()
    player.type(*before.split(), words)
    assert player.shots() == f"{before} {square}"


@pytest.mark.parametrize(
    ("before", "words", "reply"),
    [
        ([], "one to the right", "There is no shot to go from yet."),
        (["A1"], "one up", "That would be off the board."),
        (["A1"], "the other end", "There is no line of hits to follow."),
        (["A1"], "top left corner", "You already tried A1"),
        (["D5", "C5"], "one to the right of that", "Fire at D6?"),
        (["D5"], "keep going", "Fire at D6?"),
        (["J3", "J4", "rules"], "keep going", "The carrier is five squares long"),
    ],
)
def test_a_relative_shot_that_is_unclear_or_impossible_fires_nothing(before, words, reply):
    player = in_battle()
    assert player.type(*before, words).startswith(reply)
    assert player.shots().split() == [each for each in before if each != "rules"]


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("in the top left corner, going down", "A1 down"),
        ("bottom right corner", "J7 across"),
        ("along the top row", "A4 across"),
        ("down the right side", "D10 down"),
        ("right underneath it", "F3 across"),
        ("two rows above the carrier", "C3 across"),
        ("next to the carrier", "F3 across"),
    ],
)
def test_a_ship_can_be_placed_by_where_it_lies(words, place):
    player = Player().open()
    player.type("no", "E3 across", words)
    assert player.game.fleets[Side.PLAYER] == fleet(carrier="E3 across", battleship=place)


@pytest.mark.parametrize(
    ("mode", "before"),
    [
        (Mode(), []),
        (Mode(), ["no", "A1 across"]),
        (Mode(), ["yes"]),
        (Mode(), ["yes", "give up", "yes"]),
        (Mode.of(salvo=True), ["yes", "A1 A2"]),
        (Mode.of(own_board=True), []),
        (Mode.of(own_board=True), ["yes", "A1"]),
        (Mode.of(two_players=True), ["no"]),
    ],
    ids=str,
)
def test_a_sentence_of_every_kind_gets_a_reply_at_every_point(mode, before):
    player = Player().open(mode)
    player.type(*before)
    for sentence in quick.sample({label: sentence for sentence, label in read_examples()}.values(), every=6):
        twin = player.twin()
        twin.type(sentence)
        assert twin.events, sentence
