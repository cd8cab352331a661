"""Turns a line as people type it into the words that they would say, so one parser serves both."""

import re
import unicodedata
from collections.abc import Mapping

from ..numerals import SMALL, TENS, in_words

# An arrow key sends ESC [ A, which would otherwise read as row A.
_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1bO?.")
_APOSTROPHES = str.maketrans("", "", "'`\u2018\u2019\u02bc")
# An undecodable byte counts as a word, so that a damaged line is not taken for a clean one.
_WORD = re.compile(r"[0-9]+|[^\W0-9_]+|\ufffd")

NUMBERS = {word: n for n, word in enumerate(SMALL)} | {word: 10 * n for n, word in enumerate(TENS, start=2)}


def printable(line: str) -> str:
    """The line without escape sequences, control characters or invisible marks."""
    spaced = re.sub(r"\s", " ", _ESCAPE.sub("", line))
    return "".join(letter for letter in spaced if letter.isprintable()).strip()


def bare(word: str) -> str:
    """People type "whats" as often as "what's", so words are compared without apostrophes."""
    return word.translate(_APOSTROPHES)


def words(line: str, spellings: Mapping[str, str]) -> tuple[str, ...]:
    text = bare(unicodedata.normalize("NFKC", printable(line)).casefold())
    if set(text) == {"?"}:
        return ("help",)
    found: list[str] = []
    for word in _WORD.findall(text):
        found += _number(word) if word.isascii() and word.isdigit() else spellings.get(word, word).split()
    return tuple(found)


def _number(digits: str) -> list[str]:
    digits = digits.lstrip("0") or "0"
    return ["thousand"] if len(digits) > 3 else in_words(int(digits))  # no command needs a larger figure
