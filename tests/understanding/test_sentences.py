"""The data behind ordinary sentences, and the details that are read from their words."""

from collections import Counter

import numpy as np
import pytest

from scripts import train_sentences
from tests.player import squares
from voice_battleship.catalogue import State
from voice_battleship.rules import Ship
from voice_battleship.understanding import Listening, grammar
from voice_battleship.understanding.sentences import understand
from voice_battleship.understanding.sentences.classifier import classifier
from voice_battleship.understanding.sentences.encoder import HEAD
from voice_battleship.understanding.sentences.examples import read_examples
from voice_battleship.understanding.sentences.intents import READERS, intents
from voice_battleship.understanding.sentences.mentions import masked, tokens


def read(reader, text):
    details = READERS[reader](tokens(grammar().words(text)))
    return details and {name: detail for name, detail in details.items() if detail and name != "kind"}


def test_the_classifier_was_trained_on_the_examples_of_today():
    fingerprint = train_sentences.fingerprint(train_sentences.prepared())
    assert classifier().fingerprint == fingerprint, "run scripts/train_sentences.py"
    with np.load(HEAD) as head:
        assert head["fingerprint"].item().decode() == fingerprint


def test_every_label_is_an_intent_or_talk_and_every_intent_has_examples():
    counts = Counter(label for _, label in read_examples())
    stand_ins = {label for intent in intents().values() for label in intent.instead.values()}
    assert {label for label in counts if label not in intents()} == {"talk_room", "talk_square", "talk_game"}
    assert {label for label in intents() if counts[label] < 20} <= stand_ins <= intents().keys()


def test_every_example_in_the_manual_is_understood():
    for intent in intents().values():
        for example in intent.examples:
            state = min(grammar().states(intent.when), key=[State.SHOT, *State].index)
            best = understand(grammar().words(example), Listening(state))[0]
            assert (best.command.action, best.chance > 0.8) == (intent.base.action, True), example


def test_the_classifier_never_sees_which_square_ship_or_number_was_said():
    one, other = (
        "put the sub on D4, two up from row B",
        "put the aircraft carrier on Juliet 10, 7 up from the third row",
    )
    assert masked(tokens(grammar().words(one)))[:6] == masked(tokens(grammar().words(other)))[:6]
    assert not {"d", "four", "sub", "two", "b"} & set(masked(tokens(grammar().words(one))))


@pytest.mark.parametrize(
    "text",
    [
        "could I have E7",
        "E for Edward, number seven",
        "Egg 7",
        "fifth row, seventh column",
        "column 7 of row E",
        "the seventh square in row E",
        "B7, sorry, I mean E7",
        "not B7, E7",
        "E7 rather than B7",
        "B7 missed, so E7",
        "don't shoot B7, shoot E7",
        "B7 or E7, oh, E7",
        "E7 for me",
        "why not E7",
        "E7 even",
    ],
)
def test_the_square_that_is_meant_is_read(text):
    assert read("shots", text) == {"squares": squares("E7")}


@pytest.mark.parametrize(
    "text", ["don't fire at E7", "anything but E7", "a ten minute warning", "K7 then", "E 70"]
)
def test_a_square_that_is_refused_or_is_none_is_not_read(text):
    assert read("shots", text) is None


@pytest.mark.parametrize(
    ("reader", "text", "details"),
    [
        ("step", "right, one up", {"offset": (-1, 0)}),
        ("step", "right underneath it", {"offset": (1, 0)}),
        ("step", "two to the left, no, right", {"offset": (0, 2)}),
        ("step", "one down and two to the right", {"offset": (1, 2)}),
        ("step", "one lower than D8", {"offset": (1, 0), "squares": squares("D8")}),
        ("step", "top row, seventh along", None),
        ("corner", "all right, the top left one", {"offset": (-1, -1)}),
        ("corner", "bottom row, far right", {"offset": (1, 1)}),
        (
            "placement",
            "the little one across from B2, no, down",
            {"ship": Ship.DESTROYER, "squares": squares("B2"), "direction": "down"},
        ),
        ("placement", "row B, columns 2 to 6", {"squares": squares("B2 B6")}),
        ("placement", "A1, A2, A3", {"squares": squares("A1 A3")}),
        ("placement", "set it down on B3", {"squares": squares("B3")}),
        (
            "beside",
            "the sub two below the cruiser",
            {"ship": Ship.SUBMARINE, "beside": Ship.CRUISER, "offset": (2, 0)},
        ),
        ("answer", "B7 is a hit on the four long one", {"length": 4}),
        ("answer", "you hit my sub, and my shot is C8", {"ship": Ship.SUBMARINE, "squares": squares("C8")}),
        ("answer", "that is not a hit", None),
        ("miss", "you didn't miss", None),
        ("beside", "start at C3 and go to the right", None),
        ("new_answer", "G3 was a hit, not a miss", {"squares": squares("G3"), "result": "hit"}),
        ("value", "set the speed to 275", {"action": "set", "setting": "rate", "value": 275}),
    ],
)
def test_details_come_from_the_words(reader, text, details):
    assert read(reader, text) == details


def test_the_bottom_row_is_that_of_the_grid_in_play():
    said = tokens(grammar().words("bottom row, far right"), size=6)
    assert READERS["corner"](said) == {"offset": (1, 1)}
