"""The sentences that steer the recogniser's search in each state."""

from functools import cache
from itertools import product
from random import Random

from ...catalogue import AIMING, Action, State
from ...support.bundled import bundled
from ...understanding import grammar
from ...understanding.pattern import Pattern, Words, vocabulary
from ..tuning import Tuning

UNKNOWN = "[unk]"
HESITATIONS = ("um", "uh", "hmm")
WEAPON_WORDS = frozenset(("sonar", "ping", "torpedo"))


def _whole_words(slot: str) -> frozenset[str]:
    pattern = grammar().named(slot)
    return frozenset(word for word in vocabulary(pattern) if any(pattern.match((word,), 0)))


ROWS = _whole_words("{row}")
COLUMNS = _whole_words("{column}")


def _lines(name: str) -> list[Words]:
    lines = (bundled("grammars") / name).read_text(encoding="utf-8").splitlines()
    return [tuple(line.split()) for line in lines if line and not line.startswith("#")]


@cache
def decoys() -> frozenset[str]:
    return frozenset(word for line in _lines("decoys.txt") for word in line)


@cache
def sayings() -> frozenset[Words]:
    phrases = (phrase for line in _lines("sayings.txt") for phrase in " ".join(line).split(","))
    return frozenset(tuple(phrase.split()) for phrase in phrases)


@cache
def soundalikes() -> dict[Words, str]:
    """Everyday phrases that sound like squares, each with its mark from soundalikes.txt, if any."""
    found: dict[Words, str] = {}
    for line in _lines("soundalikes.txt"):
        first, colon, second = (part.split() for part in " ".join(line).lstrip("=~").partition(":"))
        mark = line[0] if line[0] in ("=", "~") else ""
        found = dict.fromkeys(product(first, second) if colon else product(first), mark) | found
    return found


@cache
def spoken_words(state: State, armed: bool = False) -> frozenset[str]:
    """Every word that can be part of a command."""
    patterns: list[Pattern] = [each.spoken for each in grammar().phrases if each.is_expected(state, armed)]
    patterns += [grammar().named(name) for name in ("<before>", "<after>", "<square>", "<off_board>")]
    return frozenset(HESITATIONS).union(*map(vocabulary, patterns))


def sentences(state: State, tuning: Tuning, armed: bool = False) -> list[Words]:
    boost = tuning.commonest_boost_times
    found: list[Words] = [(word,) for word in sorted({UNKNOWN, *decoys(), *spoken_words(state, armed)})]
    found += sorted(sayings().union(soundalikes()) if state is State.SHOT else sayings())
    for phrase in grammar().phrases:
        if phrase.is_expected(state, armed) and phrase.spoken.options:
            rng = Random(0)  # afresh, so that adding a phrase leaves the others as they were
            samples = tuning.phrase_samples_count * (boost if phrase.base.action is Action.ANSWER else 1)
            found += [phrase.spoken.sample(rng) for _ in range(samples)]
    squares = [(row, column) for row in sorted(ROWS) for column in sorted(COLUMNS)]
    if armed and state in AIMING:  # every square and line, or the search would favour those sampled
        lines = [*product(["row"], sorted(ROWS)), *product(["column"], sorted(COLUMNS))]
        found += [(*verb, *square) for verb in (("sonar",), ("sonar", "at"), ("ping",)) for square in squares]
        found += [("torpedo", *line[start:]) for line in lines for start in (0, 1)] * boost
    return found + squares * {State.ASLEEP: 0, State.ANSWER: 1}.get(state, boost)
