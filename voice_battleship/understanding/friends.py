"""Reads a friend's code from a line, and a friend's name."""

import re
from unicodedata import digit, normalize

from ..catalogue import Action, Befriending, Command, Joining, State
from ..support.numerals import SMALL
from .grammar import grammar
from .heard import Listening
from .pattern import Words
from .words import NUMBERS

DIGIT_WORDS = {word: str(value) for value, word in enumerate(SMALL[:10])} | {"oh": "0", "nought": "0"}
MOST_DIGITS = 20
_REPEATS = {"double": 2, "triple": 3}
_TOKEN = re.compile(r"\d|[^\W\d]+")


def read_friend(line: str, listening: Listening) -> Command | None:
    if listening.state is State.ASLEEP:
        return None
    return _code_in(line, listening) or friend_in(line, listening)


def digits_in(words: Words) -> str:
    """Reads "four 7 double two" and "forty seven". It is empty if there is any other word."""
    digits, times, after_tens = "", 1, False
    for word in words:
        written = str(digit(word)) if word.isdigit() else DIGIT_WORDS.get(word) or str(NUMBERS.get(word, ""))
        if word in _REPEATS:
            times = _REPEATS[word]
        elif not written:
            return ""
        else:
            is_units = after_tens and NUMBERS.get(word, 0) in range(1, 10)
            digits = digits.removesuffix("0" * is_units) + written * times
            times, after_tens = 1, NUMBERS.get(word, 0) >= 20
    return digits[:MOST_DIGITS]


def _code_in(line: str, listening: Listening) -> Joining | None:
    words = tuple(_TOKEN.findall(normalize("NFKC", line).casefold()))
    rule = "<joining>" if listening.code is None else "<giving_a_code>"
    found = (digits_in(words[end:]) for end, _ in grammar().named(rule).match(words, 0))
    digits = max(found, key=len, default="")
    return Joining(Action.JOIN, digits=digits) if digits else None


def friend_in(line: str, listening: Listening) -> Befriending | None:
    """Reads "play Sam" and "forget Sam". A friend called Again does not get "play again"."""
    if not listening.friends:
        return None
    said, usual = grammar().words(line), grammar().parse(line, listening.state)
    if usual and usual != Command(Action.MODE, kind="friend"):
        return None
    for action, rule in ((Action.PLAY_FRIEND, "<playing_with>"), (Action.FORGET_FRIEND, "<forgetting>")):
        for end, _ in grammar().named(rule).match(said, 0):
            for friend, name in listening.friends:
                if _is_the_name(said[end:], name):
                    return Befriending(action, friend=friend)
    return None


def _is_the_name(said: Words, name: str) -> bool:
    written = grammar().words(name)
    ends = grammar().named("<after_a_friend>").match(said, len(written))
    return bool(written) and said[: len(written)] == written and any(end == len(said) for end, _ in ends)
