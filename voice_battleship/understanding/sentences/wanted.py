"""Which of the things that a sentence names are meant: the E4 of "D4, sorry, E4" or of "E4, not D4"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ..grammar import grammar
from .mentions import NUMBER, SHIP, SQUARE, Tokens

REACH = 4  # words; a "not" that is further away belongs to something else


def values(said: Tokens, kind: str) -> list[Any]:
    return [token.value for token in said if token.word == kind]


def meant(said: Tokens, kind: str) -> list[Any]:
    return [
        said[at].value for at in wanted(said, [at for at, token in enumerate(said) if token.word == kind])
    ]


def wanted(said: Tokens, places: list[int]) -> list[int]:
    """Of the things at these places, those that are neither refused nor taken back."""
    kept: list[int] = []
    for before, at in zip([-1, *places], places, strict=False):
        gap = said[before + 1 : at]
        if _is_refused(gap, "refusals"):
            continue
        if kept and kept[-1] == before and _holds(gap, "second_thoughts") and not _holds(gap, "additions"):
            # A run such as "H1 to H4, no, H2 to H5" goes as a whole, unless only its end is said again.
            said_again = sum(later >= at for later in places)
            kept = kept[:-said_again]
        kept.append(at)
    return [at for at in kept if len(kept) == 1 or not _is_past(said, at)] or kept


def accounted_for(said: Tokens) -> set[int]:
    """The places of words that only turn down one thing for another, as in "E4, not D4" or "D4, no, E4"."""
    found: set[int] = set()
    kinds = {token.word for token in said if token.word.startswith("_")}
    ways = sorted(spans(said, "directions") | spans(said, "weak_directions"))
    for places in (*([at for at, token in enumerate(said) if token.word == kind] for kind in kinds), ways):
        kept = wanted(said, places)
        for before, at in zip([-1, *places], places, strict=False):
            is_refused = _is_refused(said[before + 1 : at], "refusals")
            if kept and is_refused:
                found |= set(range(max(before + 1, at - REACH - 1), at))
            elif at in kept and before >= 0 and before not in kept and at - before <= REACH + 2:
                found |= set(range(before, at))
    return found


def first_order(said: Tokens) -> Tokens:
    """Cuts off a second ship's place or a second amount, which would blend with the first."""
    squares, ships = (
        wanted(said, [at for at, t in enumerate(said) if t.word == kind]) for kind in (SQUARE, SHIP)
    )
    ways = [at for kind in ("directions", "weak_directions") for at, _ in named(said, kind)]
    for one, other in pairwise(squares):
        between = [at for at in ships if one < at < other]
        if between and len({said[at].value for at in ships}) > 1:
            return said[: between[-1] if ships[0] < one else other]
        if any(one < at < other for at in ways) and max(ways) > other:
            return said[:other]
    numbers = wanted(said, [at for at, token in enumerate(said) if token.word == NUMBER])
    subjects = list(named(said, "subjects"))
    for (_, first), (at, second) in pairwise(subjects):
        if first != second and numbers and numbers[0] < at < numbers[-1]:
            return said[:at]
    return said


def says(said: Tokens, at: int, phrase: str) -> bool:
    if at >= len(said) or not phrase.startswith(said[at].word):
        return False  # as nearly always
    words = phrase.split()
    return [token.word for token in said[at : at + len(words)]] == words


def _holds(gap: Tokens, kind: str) -> bool:
    return any(says(gap, at, phrase) for at in range(len(gap)) for phrase in grammar().names[kind])


def _is_refused(gap: Tokens, kind: str) -> bool:
    """Whether the words just before something refuse it, with only small words between."""
    names = grammar().names
    for at in range(max(len(gap) - REACH - 1, 0), len(gap)):
        for phrase in names[kind]:
            rest = gap[at + len(phrase.split()) :]
            if says(gap, at, phrase) and all(token.word in names["after_a_refusal"] for token in rest):
                return not (at and gap[at - 1].word == "why")
    return False


def _is_past(said: Tokens, at: int) -> bool:
    """Whether the square is only recalled, as D4 is in "D4 missed, so E5" or "after D4, E5"."""
    return _is_refused(said[:at], "past_before") or any(
        says(said, at + 1, each) for each in grammar().names["past_after"]
    )


def last_thought(said: Tokens) -> Tokens:
    """The "hit" of "miss, no wait, hit". A square that is corrected needs the words before it too."""
    ends = [
        at + len(phrase.split())
        for at in range(1, len(said))
        for phrase in grammar().names["fresh_starts"]
        if says(said, at, phrase)
    ]
    rest = said[max(ends) :] if ends else ()
    return rest if rest and not any(token.word.startswith("_") for token in said) else said


def spans(said: Tokens, kind: str) -> dict[int, tuple[int, str]]:
    """Where each phrase of this kind in names.toml starts, where it ends, and what it stands for."""
    found, at = {}, 0
    while at < len(said):
        ways = (
            (way, name) for name, ways in grammar().names[kind].items() for way in ways if says(said, at, way)
        )
        way, name = max(ways, key=lambda each: len(each[0]), default=(said[at].word, "none"))
        if name != "none":
            found[at] = (at + len(way.split()), name)
        at += len(way.split())
    return found


def named(said: Tokens, kind: str) -> Iterator[tuple[int, str]]:
    """The phrases of this kind that are neither refused nor taken back."""
    found = spans(said, kind)
    return ((at, found[at][1]) for at in wanted(said, list(found)))
