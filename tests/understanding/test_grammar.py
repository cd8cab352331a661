from random import Random

import pytest

from tests import quick
from voice_battleship.catalogue import Action, State, Trait
from voice_battleship.understanding import grammar
from voice_battleship.understanding.pattern import Choice, Dropped, Repeat, Series, Word, compile_pattern
from voice_battleship.understanding.sentences.intents import intents

WITH_WORDS = {action for action in Action if not action.has(Trait.WORDLESS)}
ENTRIES = [*grammar().phrases, *intents().values()]


def forms(pattern):
    """Word sequences that between them take every branch of the pattern."""
    match pattern:
        case Word(text):
            return [(text,)]
        case Choice(options):
            return [form for option in options for form in forms(option)]
        case Series(parts):
            each, rng = [forms(part) for part in parts], Random(0)
            return [
                sum((form if n == at else rng.choice(others) for n, others in enumerate(each)), ())
                for at, choices in enumerate(each)
                for form in choices
            ] or [()]
        case Repeat(inner):
            return [*forms(inner), forms(inner)[0] * 2]
        case Dropped(inner):
            return forms(inner)[::7]
    return forms(pattern.inner)


@pytest.mark.parametrize("state", quick.sample((each for each in State if each is not State.TALKING), 4))
def test_no_phrase_has_two_meanings_in_one_state(state):
    tried = 0
    for phrase in grammar().phrases:
        if state in phrase.states:
            for text in {" ".join(form) for form in forms(Choice((phrase.spoken, phrase.typed)))}:
                assert [each.action for each in grammar().meanings(text, state)] == [phrase.base.action], text
                tried += 1
    assert tried


def test_every_action_has_a_phrase_or_example_sentences():
    assert {entry.base.action for entry in ENTRIES} == WITH_WORDS


def test_whatever_can_be_typed_can_be_said():
    """Except for opening the microphone, since nothing is listening then."""
    spoken = {phrase.base.action for phrase in grammar().phrases if phrase.spoken.options}
    assert WITH_WORDS - spoken - {intent.base.action for intent in intents().values()} == {Action.MIC_ON}


def test_every_example_in_the_manual_can_be_said():
    for phrase in grammar().phrases:
        assert bool(phrase.means) == bool(phrase.examples), phrase.means
        for example in phrase.examples:
            commands = [grammar().parse(example, state, typed=False) for state in phrase.states]
            assert {command and command.action for command in commands} == {phrase.base.action}, example


def test_every_action_that_can_be_said_is_in_the_manual():
    listed = {entry.base.action for entry in ENTRIES if entry.means}
    assert WITH_WORDS - listed == {Action.MIC_ON, Action.OFF_BOARD}


@pytest.mark.parametrize("text", ["(a | b", "a ]", "[a)", "Capital", "a 4"])
def test_a_faulty_pattern_is_named(text):
    with pytest.raises(ValueError, match=" in '"):
        compile_pattern(text, grammar().named)
