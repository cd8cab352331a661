"""Notices where a sentence asks, doubts, refuses or takes back, however like an order its words are.

The classifier cannot be left to do this: "don't forget my habits" shares nearly all its words with the order.
"""

from collections.abc import Iterator
from functools import cache

from ...catalogue import Action, Command, Stake, Trait
from ..grammar import grammar
from ..pattern import Pattern, Words
from .mentions import Tokens, masked
from .wanted import accounted_for


def is_hedged(said: Tokens, command: Command, negations: str, has_a_mark: bool) -> bool:
    """`negations` are those that belong to the command's meaning, as in "I can't hear you"."""
    words, action = masked(said), command.action
    its_own = _covered(words, _compiled(negations)) if negations else set()
    if is_a_question(words, command, has_a_mark) or _covered(words, _pattern("wondering")) - its_own:
        return True
    if action in (Action.NO, Action.CANCEL):
        is_a_plain_no = _has(words, "dissent") and not _has(words, "undoing")  # as in "undo that, no, don't"
        return _has(words, "uncertain") or (action is Action.NO and not is_a_plain_no)
    if action is Action.YES and (_has(words, "doubt") or not _has(words, "assent")):
        return True
    accounted = _covered(words, _pattern("no_refusal"))
    if action is not Action.YES:
        accounted |= accounted_for(said) | {at for end in _ends(words, "opening_no") for at in range(end)}
        accounted |= its_own
    refusing = _covered(words, _pattern("negation"))
    calling_off = {start for start, _ in _spans(words, _pattern("calling_off"))}
    first = -1 if action is Action.YES else _opening(words)
    if action is Action.UNDO:  # whose own words call things off
        first = min(calling_off | _covered(words, _pattern("undoing")), default=first)
    refusing |= {start for start in calling_off if start > first and action is not Action.SLEEP}
    return not refusing <= accounted


def is_a_question(words: Words, command: Command, has_a_mark: bool) -> bool:
    """A polite request is no question, unless it has a question mark and would fire or answer a shot."""
    if has_a_mark and (
        command.action.has(Trait.SHOT | Trait.ANSWER) or command.action.stake is Stake.ANSWERS
    ):
        return True
    start = _opening(words)
    if _ends(words, "request", start) or (
        has_a_mark and not _ends(words, "question", start) and _has(words, "request")
    ):
        return False
    return has_a_mark or bool(_ends(words, "question", start))


def asks_of_a_square(words: Words) -> bool:
    return bool(_ends(words, "asking_of_a_square", _opening(words)))


def asks_of_a_fact(words: Words) -> bool:
    return bool(_ends(words, "asking_of_a_fact", _opening(words))) and not _has(words, "asking_leave")


def opens_with_a_no(words: Words) -> bool:
    start = _opening(words)
    return bool(_ends(words, "plain_no", start)) and not (
        _ends(words, "no_refusal", start) or _has(words, "uncertain")
    )


def has_a_second_thought(words: Words) -> bool:
    """A "wait" or a "sorry" that opens the sentence has no first thought to take back."""
    return _has(words[1:], "second_thought") or bool(_ends(words, "condition"))


def after_the_opening(words: Words) -> Words:
    return words[_opening(words) :]


def is_only_an_opening(words: Words) -> bool:
    return _opening(words) == len(words) or len(words) in _ends(words, "urging", _opening(words))


def leads_to_a_square(words: Words) -> bool:
    return any(end == len(words) for _, end in _spans(words, _pattern("before_a_square")))


def refuses_anything(words: Words) -> bool:
    return _has(words, "negation") or _has(words, "wondering")


def after_joining(words: Words) -> int:
    """How many of the first words only join on to what came before, as "and then" does."""
    return max(_ends(words, "joining"), default=0)


def before_calling_off(words: Words) -> Words:
    """The "D4" of "D4, no, forget it". Empty if the words do not end in that way."""
    hedges = grammar().hedges
    off, filler = f"({hedges['calling_off']} | {hedges['last_refusal']})", f"({hedges['filler']})"
    # Step by step and backwards, since a pattern with repeats would try every way to divide "no no no...".
    reached = {len(words): False}  # where an ending can start, and whether it calls anything off
    for at in reversed(range(len(words))):
        for part in (filler, off):
            for end, _ in _compiled(part).match(words, at):
                if end in reached:
                    reached[at] = reached.get(at, False) or reached[end] or part is off
    harmless = _covered(words, _pattern("no_refusal"))
    return words[
        : min((at for at, calls_off in reached.items() if calls_off and at not in harmless), default=0)
    ]


def after_forbidding(words: Words) -> Words:
    """The "fire at D4" of "please don't fire at D4". Empty if the words do not start in that way."""
    return words[max(_ends(words, "forbidding", _opening(words)), default=len(words)) :]


def _opening(words: Words) -> int:
    """Where the sentence really starts, after any "oh" or "well then"."""
    lead_in, at = _compiled(" | ".join(grammar().names["lead_ins"]).lower()), 0
    while ends := [end for end, _ in lead_in.match(words, at)]:
        at = max(ends)
    return at


def _has(words: Words, kind: str) -> bool:
    return any(_spans(words, _pattern(kind)))


def _ends(words: Words, kind: str, start: int = 0) -> list[int]:
    return [end for end, _ in _pattern(kind).match(words, start)]


def _covered(words: Words, pattern: Pattern) -> set[int]:
    return {at for start, end in _spans(words, pattern) for at in range(start, end)}


def _spans(words: Words, pattern: Pattern) -> Iterator[tuple[int, int]]:
    return ((start, end) for start in range(len(words)) for end, _ in pattern.match(words, start))


def _pattern(kind: str) -> Pattern:
    return _compiled(grammar().hedges[kind])


@cache
def _compiled(text: str) -> Pattern:
    return grammar().compile(text)
