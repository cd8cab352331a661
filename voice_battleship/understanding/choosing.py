"""Finds which game, or which entry of a list, a line means: by its number, or in words that describe it."""

import re

from ..catalogue import Action, Choosing, State
from ..narration.english import MONTHS, WEEKDAYS
from .grammar import MOST_WORDS, grammar
from .heard import Listening
from .pattern import Words
from .words import NUMBERS

_VERBS = {"open": Action.OPEN_GAME, "delete": Action.DELETE_GAME}


def word_list(name: str) -> list[str]:
    return grammar().game_words[name].split()


def describing_words() -> list[str]:
    return [*word_list("describing"), *map(str.lower, (*WEEKDAYS, *MONTHS))]


def read_choice(line: str, listening: Listening) -> Choosing | None:
    """Unless a list is open the words must say "game", so that "open D4" and "two" stay what they are."""
    said = grammar().words(line)
    if listening.state is State.ASLEEP or len(said) > MOST_WORDS:
        return None
    if not (listening.choosing or {"game", "games"} & set(said)):
        return None
    action, rest = _after_the_verb(said)
    if (listening.naming and action) or grammar().mentions_a_square(line):
        return None
    if number := _number(rest, listening):
        is_named = (
            action or listening.choosing or re.search(r"\bgame (?!of|against|with|from)", " ".join(said))
        )
        return Choosing(action or _unsaid(listening), choice=number) if is_named else None
    words = None if listening.naming else _description(rest, listening)
    if not (words and (action or listening.choosing)) or (
        said[0] == "switch" and {"game", "one"}.isdisjoint(said)
    ):
        return None
    return Choosing(action or Action.PICK, words=words, line=line)


def _unsaid(listening: Listening) -> Action:
    return Action.PICK if listening.choosing else Action.OPEN_GAME


def _after_the_verb(said: Words) -> tuple[Action | None, Words]:
    for verb, action in _VERBS.items():
        if ends := [end for end, _ in grammar().compile(grammar().game_words[verb]).match(said, 0)]:
            return action, said[max(ends) :]
    return None, said


def _number(said: Words, listening: Listening) -> int:
    """Reads "two", "game 21" and "the second one". 0 if it is anything else."""
    words = [word for word in said if word not in word_list("filling")]
    places = {word: at for at, word in enumerate(word_list("ordinals"), 1)}
    if listening.choosing:  # at other times "the last game" is the one just played
        places |= {"latest": 1, "newest": 1, "last": -1, "oldest": -1}
    if words[:1] and words[0] in places and words[1:] in ([], ["one"]):
        return places[words[0]]
    total = 0
    for word in words:
        if word == "hundred" and total < 10:
            total = (total or 1) * 100
        elif word in NUMBERS and total % (10 if NUMBERS[word] < 10 else 100) == 0:
            total += NUMBERS[word]
        else:
            return 0
    return total


def _description(said: Words, listening: Listening) -> Words | None:
    names = {word for name in listening.people for word in grammar().words(name)}
    known = {*describing_words(), *names}
    text = f" {' '.join(said)} ".replace(" two player", " player").replace(" one player ", " solo ")
    spare = {"one", *word_list("filling")} - names
    words = tuple(word for word in text.split() if word not in spare)
    if not {"by", *map(str.lower, MONTHS)}.isdisjoint(said):  # as in "6 by 6" and "December 3"
        known |= NUMBERS.keys()
    is_known = (word in known or word.removesuffix("s") in known for word in words)
    return tuple("players" if word == "player" else word for word in words) if all(is_known) else None
