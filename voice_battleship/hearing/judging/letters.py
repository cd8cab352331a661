"""Rescores a square's letter with what Vosk lacks: the second opinion and the player's voiceprint."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from math import exp, log

from ...catalogue import Action
from ...people.voiceprint import FURTHEST, LetterScores, Voiceprint
from ...rules import Row
from ...understanding.heard import with_row
from ..engines.second_opinion import LETTERS, NUMBERS, Opinion
from ..tuning import Tuning
from .expected import COLUMNS, ROWS
from .meaning import CandidateMeaning

_AFTER_A_LETTER = COLUMNS | {"column", "from", "backwards"}

Scored = list[tuple[float, CandidateMeaning]]


def lettered_row(meaning: CandidateMeaning) -> Row | None:
    """The row, if it names one square or a torpedo's row, and does so by a letter, not a code word."""
    command = meaning.command
    if not (command and (len(command.squares) == 1 or (command.action is Action.TORPEDO and command.row))):
        return None
    return _row(meaning) if _place_of(_row(meaning), meaning) is not None else None


def letter_scores(scored: Scored, opinion: Opinion | None) -> LetterScores | None:
    """How far each row trails the best, in each model. `scored` must not have been rescored yet."""
    if not (rows := _best_of_each_row(scored)):
        return None
    best, meaning = max(rows.values(), key=_score)
    first = _trailing([rows[row][0] if row in rows else best - FURTHEST for row in Row])
    if opinion is None or not _is_bare_call(meaning):
        return LetterScores(first)
    return LetterScores(first, _trailing([opinion[row.name.lower()] for row in Row]))


def with_opinion(scored: Scored, opinion: Opinion, tuning: Tuning) -> Scored:
    letter, number = (max(opinion[word] for word in words) for words in (LETTERS, NUMBERS))

    def favour(meaning: CandidateMeaning) -> float:
        behind = letter - opinion[meaning.words[0]], number - opinion.get(meaning.words[1], number)
        by_letter, by_number = (min(each, tuning.opinion_most_nats) for each in behind)
        far = tuning.far_letter_nats * (meaning.words[0] not in ROWS)
        return -far - tuning.opinion_letter_share * by_letter - tuning.opinion_number_share * by_number

    calls = [(score + favour(meaning), meaning) for score, meaning in scored if _is_bare_call(meaning)]
    if not calls:
        return scored
    words = max(calls, key=_score)[1].words
    as_a_call = opinion[words[0]] + opinion.get(words[1], number) + tuning.opinion_call_nats
    return _reordered(scored, _is_bare_call, favour, tuning.opinion_call_share * as_a_call)


def with_voice(scored: Scored, letter: LetterScores, voice: Voiceprint, tuning: Tuning) -> Scored:
    """Each row's chance is the models' own, plus the odds that this player's examples give it."""
    if not (odds := voice.odds(letter)):
        return scored
    rows = _best_of_each_row(scored)
    best, meaning = max(rows.values(), key=_score)
    # What the player is known to mean may be a letter that the recogniser never offered.
    unheard = {row: (best - 2 * FURTHEST, in_row(meaning, row)) for row in odds if row not in rows}
    favours = {
        row: log(exp(score - best) + odds.get(row, 0)) - (score - best)
        for row, (score, _) in (rows | unheard).items()
    }
    lift = min(log(1 + max(odds.values())), tuning.known_letter_nats)
    return _reordered([*scored, *unheard.values()], lettered_row, lambda each: favours[_row(each)], lift)


def in_row(meaning: CandidateMeaning, row: Row) -> CandidateMeaning:
    """The same words and command, but for the letter."""
    command = meaning.command
    assert command is not None
    at = _place_of(_row(meaning), meaning)
    words = tuple(row.name.lower() if place == at else word for place, word in enumerate(meaning.words))
    return replace(meaning, words=words, command=with_row(command, row))


def _best_of_each_row(scored: Scored) -> dict[Row, tuple[float, CandidateMeaning]]:
    return {row: pair for pair in sorted(scored, key=_score) if (row := lettered_row(pair[1]))}


def _score(pair: tuple[float, CandidateMeaning]) -> float:
    return pair[0]


def _row(meaning: CandidateMeaning) -> Row:
    assert meaning.command is not None
    return meaning.command.row or meaning.command.square.row


def _place_of(row: Row, meaning: CandidateMeaning) -> int | None:
    pairs = enumerate(pairwise((*meaning.words, "column")))
    found = [at for at, (word, after) in pairs if word == row.name.lower() and after in _AFTER_A_LETTER]
    return found[-1] if found else None


def _is_bare_call(meaning: CandidateMeaning) -> bool:
    """A letter and a number and no more, on the board or off it."""
    words = meaning.words
    named = meaning.command and (meaning.command.squares or meaning.command.action is Action.OFF_BOARD)
    return bool(named) and len(words) == 2 and words[0] in LETTERS


def _reordered(
    scored: Scored,
    among: Callable[[CandidateMeaning], object],
    favour: Callable[[CandidateMeaning], float],
    lift: float,
) -> Scored:
    """Rescores the candidates that `among` picks, by adding `favour` to each.

    They are then shifted together, so that the best of them gains only `lift` on all the other candidates.
    """
    kind = [(score, meaning) for score, meaning in scored if among(meaning)]
    if not kind:
        return scored
    favoured = [(score + favour(meaning), meaning) for score, meaning in kind]
    shift = max(score for score, _ in kind) - max(score for score, _ in favoured) + lift
    others = [(score, meaning) for score, meaning in scored if not among(meaning)]
    return [(score + shift, meaning) for score, meaning in favoured] + others


def _trailing(scores: list[float]) -> tuple[float, ...]:
    return tuple(round(min(max(scores) - score, FURTHEST), 1) for score in scores)
