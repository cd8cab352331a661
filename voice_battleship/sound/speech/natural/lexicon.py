"""How words are pronounced. `scripts/make_lexicon.py` writes the list, so nothing has to guess as it runs."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from .symbols import HELD
from .words import Piece

FILE = Path(__file__).with_name("lexicon.tsv")
_VOWELS = frozenset("aeiouæɐɑɒɔəɛɜɪʊʌ")  # noqa: RUF001
STRESSES = "ˈˌ"
FIRST = "^"  # before a word in the lexicon, for how it is said when it opens a piece
PIECE = "*"  # in the lexicon, for what a voice needs on each side of every piece


class Entry(NamedTuple):
    """A word's phonemes depend on what follows it, as in "the ship", "the enemy" and "go to"."""

    usual: str
    before_vowel: str
    last: str


@cache
def lexicon() -> dict[str, Entry]:
    lines = (line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines())
    return {word: Entry(*(forms * 3)[:3]) for word, *forms in lines}


def phonemes(piece: Piece, voice: str) -> str | None:
    """None if a word is not in the lexicon."""
    spoken: list[str] = []
    for word in reversed(piece.words):
        if (entry := _entry(word, voice)) is None:
            return None
        vowel_follows = spoken and spoken[0].lstrip(STRESSES)[0] in _VOWELS
        spoken.insert(0, entry.before_vowel if vowel_follows else entry.usual if spoken else entry.last)
    if opening := _entry(FIRST + piece.words[0], voice):
        spoken[0] = opening.usual
    if piece.ends_in_a_number:
        spoken[-1] = HELD + spoken[-1]
    said, around = " ".join(spoken) + piece.ending, _entry(PIECE, voice)
    return around.usual.replace(PIECE, said) if around else said


def own_key(word: str, voice: str) -> str:
    """What a word is listed under, for how one voice alone says it."""
    return f"{voice}: {word}"


def _entry(word: str, voice: str) -> Entry | None:
    return lexicon().get(own_key(word, voice)) or lexicon().get(word) or _possessive(word, voice)


def _possessive(word: str, voice: str) -> Entry | None:
    """A friend's name is often said so, as in "Sam's answer"."""
    if not (word.endswith("'s") and (owner := _entry(word.removesuffix("'s"), voice))):
        return None
    last = owner.last[-1]
    ending = "\u026az" if last in "sz\u0283\u0292" else "s" if last in "ptkf\u03b8" else "z"
    return Entry(*[owner.last + ending] * 3)
