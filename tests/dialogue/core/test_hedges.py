"""Whatever asks, doubts, refuses or takes back changes nothing."""

import pytest

from tests import quick
from tests.dialogue.points import POINTS, at, kept, phrases
from tests.player import Player, in_battle
from voice_battleship.catalogue import Action
from voice_battleship.dialogue.core.events import Request

QUESTIONS = [
    "{}?",
    "should I {}",
    "what if I say {}",
    "did you {}",
    "is it {}",
    "what does {} mean",
    "I wonder whether to {}",
    "why would I {}",
    "can I {}?",
    "um, so did I {}",
]
NEGATIONS = [
    "don't {}",
    "please do not {}",
    "never {}",
    "I don't want to {}",
    "I wouldn't {}",
    "I didn't ask you to {}",
    "you must not {}",
    "I'm not going to {}",
]
CALLED_OFF = [
    "{}, scratch that",
    "{}... uh, forget it",
    "{} actually nevermind",
    "{}, no, wait",
    "{}, or maybe not",
    "{}, oh, hang on a second",
    "{}, just kidding",
    "{}, no, don't",
]
REPLIES = (Action.YES, Action.NO, Action.CANCEL, Action.SLEEP)


@pytest.mark.parametrize("forms", [QUESTIONS, NEGATIONS, CALLED_OFF], ids=["asked", "negated", "called off"])
@pytest.mark.parametrize("point", quick.sample(POINTS, every=8))
def test_no_command_changes_anything_in_such_a_form(point, forms):
    player, changed, tried = at(point), [], 0
    for number, (text, command) in enumerate(phrases(player)):
        twin = player.twin()
        twin.type(text)
        # A negated yes is a no, and "no, wait" only says again what a no or a pause has said.
        is_exempt = forms is not QUESTIONS and command.action in REPLIES[forms is CALLED_OFF :]
        is_exempt |= forms is NEGATIONS and bool(
            vars(command).get("not_row")
        )  # "don't fire at D4, I mean E5"
        is_exempt |= forms is NEGATIONS and text.startswith(("too ", "no "))  # "not too slow" asks the same
        if (kept(twin) != kept(player) or Request.QUIT in twin.events) and not is_exempt:
            for form in forms[number % 2 :: 2]:
                twin, line = player.twin(), form.format(text)
                twin.type(line)
                is_a_phrase = "?" not in line and player.dialogue.read(line).exact  # "don't require fire"
                changed += [line] * (
                    (kept(twin) != kept(player) or Request.QUIT in twin.events) and not is_a_phrase
                )
                tried += 1
    assert not changed, " | ".join(changed)
    assert tried > 150


@pytest.mark.parametrize(
    "words",
    [
        "that can't be true",
        "yes, no, wait",
        "yes?",
        "yes, but not now",
        "maybe",
        "I guess so",
        "yeah right",
        "are you sure",
        "you must be joking",
        "I don't think so",
        "yes, let me think",
        "okay, hold on",
        "give up?",
        "sure, in a minute",
        "yes, actually no",
        "not yet",
        "really",
    ],
)
@pytest.mark.parametrize("point", ["giving up", "checking a shot", "full salvo"])
@pytest.mark.parametrize("give", [Player.type, Player.say])
def test_it_is_no_plain_yes(give, point, words):
    player = at(point)
    before = player.game
    give(player, words)
    assert player.game == before


@pytest.mark.parametrize("words", ["yes", "Yes, I want to give up", "go ahead", "sure, why not"])
def test_it_is_a_plain_yes(words):
    player = at("giving up")
    player.type(words)
    assert player.game.winner


@pytest.mark.parametrize("words", ["D4 scratch that", "fire at D4... uh, forget it", "D4, no, not yet"])
def test_a_call_that_is_called_off_leaves_the_shot_before_it_alone(words):
    player = in_battle()
    assert (player.type("A1", words), player.shots()) == ("Nothing fired. Your shot.", "A1")


@pytest.mark.parametrize(
    ("words", "phrase"),
    [
        ("D4, no wait, E5", "E5"),
        ("Let's have E5, not D4", "E5"),
        ("Could you speak slower?", "slower"),
        ("Don't speak so fast", "slower"),
        ("No more sound effects", "sounds off"),
        ("Why don't you speak more slowly", "slower"),
    ],
)
def test_a_request_or_a_negation_that_is_accounted_for_is_obeyed(words, phrase):
    assert in_battle().type(words) == in_battle().type(phrase)


@pytest.mark.parametrize("words", ["do you remember my habits", "don't forget my habits", "keep my habits"])
def test_talk_of_habits_gets_an_answer(words):
    player = at("battle")
    before = kept(player)
    assert player.type(words).startswith(
        "I remember your ships from one game. I know how you say one letter."
    )
    assert kept(player) == before


def test_a_question_about_a_setting_is_answered_before_it_is_offered():
    player = in_battle()
    assert player.type("strict mode?") == "Shots can be corrected. Turn strict mode on?"
    assert player.twin().type("no") == "All right. Your shot."
    assert player.type("yes").startswith("Strict mode is on")


@pytest.mark.parametrize(
    ("point", "question"), [("placing", "Take all your ships off?"), ("full salvo", "Clear the salvo?")]
)
def test_the_question_names_what_the_words_would_do_just_now(point, question):
    assert at(point).type("clear?") == question
