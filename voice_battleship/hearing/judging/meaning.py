"""What one string of words could mean, and how unlikely it is that anyone said it.

A cost is a negative log probability, on the same scale as the recogniser's scores.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ...catalogue import Action, Answering, Command, State
from ...understanding import Listening, grammar
from ...understanding.heard import is_aimed_weapon
from ...understanding.pattern import Words
from ..tuning import Tuning
from .expected import COLUMNS, ROWS, WEAPON_WORDS, sayings

_SELDOM = (Action.SET, Action.ADJUST, Action.WAKE)


@dataclass(frozen=True)
class CandidateMeaning:
    words: Words
    command: Command | None  # None for other talk
    cost: float
    ends_in_a_row: bool = False  # a column would make it a command
    other_alphabet: bool = False


@lru_cache(maxsize=512)
def meanings(words: Words, listening: Listening, tuning: Tuning) -> list[CandidateMeaning]:
    if words in sayings():
        return [CandidateMeaning(words, None, tuning.saying_nats)]
    found = []
    slips = _mended(words) + _before_a_call(words, listening.state)
    for said, extra in [(words, 0.0), *((mended, tuning.slip_nats) for mended in slips)]:
        command = _parse(said, listening.state)
        if command is None and said == words:
            found.append(CandidateMeaning(words, None, _cost_as_talk(words, tuning)))
        open_ended = bool(said and said[-1] in ROWS and _parse((*said, "one"), listening.state))
        open_ended &= not is_aimed_weapon(command)  # a torpedo needs no more than its row
        if command or open_ended:
            cost = _rarity(said, command, listening, tuning) + tuning.command_word_nats * len(said[:2])
            cost += tuning.later_command_word_nats * len(said[2:])
            shy = sum(word == "a" and after in COLUMNS for word, after in pairwise(said))
            found.append(
                CandidateMeaning(said, command, cost + extra - tuning.letter_a_bonus_nats * shy, open_ended)
            )
    # The model often hears "dog" as "John", so between those two the game has to ask.
    for said in [("dog", *words[1:]), words] if words[:1] == ("john",) else [words]:
        if command := _in_another_alphabet(said, listening.state):
            found.append(CandidateMeaning(said, command, tuning.other_alphabet_nats, other_alphabet=True))
    return found


def _in_another_alphabet(words: Words, state: State) -> Command | None:
    """Reads "Dog 4" and "D for dog, 4". They are not in the grammar, where they would crowd the letters."""
    if state not in (State.SHOT, State.SALVO) or len(words) < 2 or words[-1] not in COLUMNS:
        return None
    *lead_in, word, column = words
    if word in grammar().names["other_row_words"] and lead_in in ([], [word[0], "for"], [word[0], "four"]):
        return _parse((word[0], column), state)
    return None


def _parse(words: Words, state: State) -> Command | None:
    return grammar().parse(" ".join(words), state, typed=False)


def _cost_as_talk(words: Words, tuning: Tuning) -> float:
    cost = tuning.talk_nats + tuning.talk_word_nats * len(words[:2])
    return cost + tuning.later_talk_word_nats * len(words[2:])


def _rarity(words: Words, command: Command | None, listening: Listening, tuning: Tuning) -> float:
    if command is None:
        return tuning.ordinary_nats
    action, state = command.action, listening.state
    if command.squares and words[-1] in ROWS and len(words[-1]) == 1:
        return tuning.far_fetched_nats  # "two B" is far more often "to be"
    if action is Action.TORPEDO and command.squares:
        return tuning.far_fetched_nats  # "column ten" can pass for "golf ten"
    if is_aimed_weapon(command) and words[0] in WEAPON_WORDS and not command.kind:
        return tuning.likely_nats
    if action is Action.FIRE:
        if state is State.ANSWER or (state is State.SHOT and command.squares[1:]):
            return tuning.far_fetched_nats
        plain = all(word in ROWS or word in COLUMNS for word in words)
        if plain:
            return tuning.expected_nats
        return tuning.likely_nats if command.prefixed or command.squares[1:] else tuning.ordinary_nats
    if action is Action.OFF_BOARD and words[0] in WEAPON_WORDS:
        return tuning.ordinary_nats
    if action is Action.OFF_BOARD:
        return tuning.likely_nats if len(words) == 2 and state is not State.SETUP else tuning.far_fetched_nats
    if action is Action.ANSWER and isinstance(command, Answering):
        return tuning.answer_nats if command.result or listening.asking else tuning.rare_nats
    if action in (Action.YES, Action.NO) and listening.asking:
        return tuning.likely_nats
    if action is Action.HALF_SQUARE and listening.half and len(words) == 1:
        return tuning.expected_nats
    if action is Action.HALF_SQUARE and (command.column or words[1:]):
        return tuning.far_fetched_nats if words[1:] and not command.prefixed else tuning.rare_nats
    return tuning.rare_nats if action in _SELDOM else tuning.ordinary_nats


def _before_a_call(words: Words, state: State) -> list[Words]:
    """The wake phrase alone, if the player ran on from it into a square. Nothing else may follow it."""
    if state is not State.ASLEEP:
        return []
    calls = ((at, _parse(words[at:], State.SHOT)) for at in range(1, len(words)) if _parse(words[:at], state))
    return [words[:at] for at, call in calls if call and call.action is Action.FIRE]


def with_numbers(words: Words) -> Words:
    """Turns "to" and "for" into numbers where only that makes sense: "speed to fifty", "say D for"."""
    text = re.sub(r"^(speed|rate) to (?=\w+ty\b)", r"\1 two ", " ".join(words))
    text = re.sub(r"\bvolume two (?=\w+ty\b)", "volume to ", text)  # which never goes as high as 200
    return tuple(re.sub(r"\b((?:say|said|mean|meant|not) ([b-hj])) for\b(?! \2)", r"\1 four", text).split())


def _mended(words: Words) -> list[Words]:
    """The model hears A as "eight" or "hey", and the tail of a letter as a vowel: "J, A, two"."""
    found = [numbered] if (numbered := with_numbers(words)) != words else []
    for at, word in enumerate(words[:-1]):
        if words[at + 1] in COLUMNS:
            after_a_row = at > 0 and words[at - 1] in ROWS
            if after_a_row and word in ("a", "e"):
                found.append((*words[:at], *words[at + 1 :]))
            elif not after_a_row and word in ("eight", "hey"):
                found.append((*words[:at], "a", *words[at + 1 :]))
    return found
