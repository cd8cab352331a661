"""Reads speech that is no exact command, with a wider grammar that is made from the example sentences.

Vosk with no grammar at all was slower and less accurate, took 140 MB more, and spelled squares as words.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import cycle, pairwise
from math import exp
from random import Random

from ...catalogue import Action, Adjusting, Command, State, Trait
from ...narration import NATO
from ...narration.battle.battle import did_you_say
from ...people.voiceprint import LetterScores
from ...rules import CLASSIC, Row, Ship
from ...support.pcm import Int16Samples
from ...understanding import Guess, Heard, Listening, grammar
from ...understanding.names_in_sentences import STAND_IN, understand_line
from ...understanding.pattern import Words
from ...understanding.sentences import likeliest
from ...understanding.sentences.examples import read_examples
from ...understanding.sentences.intents import question_for
from ...understanding.typed_names import first_names
from ...understanding.words import NUMBERS
from ..engines.bigram import Bigram
from ..engines.vosk_model import NBest, VoskModel
from ..tuning import Tuning
from .expected import COLUMNS, ROWS, UNKNOWN, decoys, sayings, spoken_words
from .letters import in_row, letter_scores, lettered_row
from .meaning import CandidateMeaning, with_numbers

_SQUARE = re.compile(rf"\b(?:[A-J]|(?:{'|'.join(NATO.values())}) )(?:10|[1-9])\b")
_TWO_NAMES = re.compile(r"\bi'm \w+ (?:[ae]nd )?this is\b")  # whatever the first was heard as
_COMMONEST_TIMES = 150
_SELDOM_TIMES = 30
_MAY_BE_MEANT = 0.15
_SHIPS = frozenset(Ship)
_OFF_BOARD = ("k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "z")


class SentencePass:
    def __init__(self, model: VoskModel, tuning: Tuning) -> None:
        self._model, self._tuning = model, tuning
        sentences = _expected()
        self._decoder = model.decoder(sentences, tuning.sentence_n_best_count)
        self._lone_words = {words for words in sentences[: len(read_examples())] if not words[1:]}
        self._wording = Bigram(_alike(words) for words in sentences)

    def read(self, samples: Int16Samples, listening: Listening) -> Heard | None:
        heard = self.weigh(self._decoder.decode(samples), listening)
        if heard and listening.state is not State.ASLEEP:
            heard = self._with_names(samples, heard, listening)
        return heard and replace(heard, letter=self._letter(samples, heard))

    def _with_names(self, samples: Int16Samples, heard: Heard, listening: Listening) -> Heard:
        """Each example has only one of the names, so all that could be meant are tried in its place."""
        words = tuple(_TWO_NAMES.sub(f"i'm {STAND_IN.lower()} and this is", heard.text).split())
        if any(listening.names) and any(_is_about_a_seat(guess) for guess in heard.guesses):
            # A name that was not expected may have come out as two words, as "Emma" does in "them a".
            spans = [(at, at + length) for length in (1, 2) for at in range(len(words) - length + 1)]
            words = self._renamed(samples, words, spans, listening.names)
        else:
            for at in _places_of_names(words, heard.guesses[0].command):
                words = self._renamed(
                    samples, words, [(at, at + 1)], [*first_names().values(), *listening.people]
                )
        if (text := " ".join(words)) == heard.text:
            return heard
        sense = heard.for_the_game
        guesses = [replace(each, chance=each.chance * sense) for each in understand_line(text, listening)]
        return replace(heard, text=text, guesses=likeliest([*guesses, Guess(1 - sense, None)]))

    def _renamed(
        self, samples: Int16Samples, words: Words, spans: Iterable[tuple[int, int]], names: Iterable[str]
    ) -> Words:
        """The words with a name in one of those places, unless they fit the sound better as they are."""
        known = [name for name in names if name and self._model.knows(name.lower())]
        named = [(*words[:start], name, *words[end:]) for start, end in spans for name in known]
        written = {tuple(map(str.lower, each)): each for each in (words, *named)}
        n_best = self._model.decoder(written, self._tuning.n_best_count).decode(samples)
        best = max((each for each in n_best if each in written), key=n_best.__getitem__, default=None)
        return written[best] if best else words

    def _letter(self, samples: Int16Samples, heard: Heard) -> LetterScores | None:
        """Scores the letter by decoding the same words with each of the ten letters in its place."""
        command, words = heard.guesses[0].command, tuple(heard.text.split())
        meaning = CandidateMeaning(words, command, 0)
        if command is None or command.action.is_harmless or lettered_row(meaning) is None:
            return None
        each_way = {each.words: each for each in (in_row(meaning, row) for row in Row)}
        n_best = self._model.decoder(each_way, self._tuning.n_best_count).decode(samples)
        return letter_scores(
            [(fit, each_way[said]) for said, fit in n_best.items() if said in each_way], None
        )

    def weigh(self, n_best: NBest, listening: Listening) -> Heard | None:
        """Merges the likely hypotheses' guesses by weight, so a doubtful letter gives a doubtful shot."""
        tuning = self._tuning
        scores = {
            words: fit + tuning.sentence_wording_share * self._likelihood(words)
            for words, fit in n_best.items()
            if words
        }
        if not scores:
            return None
        best = max(scores, key=scores.__getitem__)
        guesses, calls = [], set()
        for words, score in scores.items():
            weight = exp((score - scores[best]) / tuning.sentence_doubt_nats)
            if weight > tuning.faintest_hypothesis_share:
                calls.add(tuple(pair for pair in pairwise(words) if pair[0] in ROWS and pair[1] in COLUMNS))
                sense = self._sense(words)
                guesses += [Guess(weight * (1 - sense), None)]
                guesses += [
                    replace(g, chance=weight * sense * g.chance) for g in self._guesses(words, listening)
                ]
        is_clear = len(calls) == 1 and all(row[1:] for squares in calls for row, _ in squares)
        return Heard(" ".join(best), likeliest(guesses), clear_call=is_clear)

    def _likelihood(self, words: Words) -> float:
        alike = _alike(words)
        return self._wording.score(alike) - self._tuning.square_in_sentence_nats * alike.count("_row")

    def _sense(self, words: Words) -> float:
        """The chance that the words were heard right. Talk unlike the examples is decoded as a jumble."""
        cost = -self._wording.score(_alike(words)) / (len(words) + 1)
        return 1 / (1 + exp((cost - self._tuning.jumbled_word_nats) * 3))

    def _guesses(self, words: Words, listening: Listening) -> tuple[Guess, ...]:
        text = " ".join(with_numbers(words))
        command = grammar().parse(text, listening.state, typed=False)
        if UNKNOWN in words or (not words[1:] and not command and words not in self._lone_words):
            return (Guess(1, None),)
        was_expected = spoken_words(listening.state).issuperset(words)
        is_short = was_expected and len(words) <= self._tuning.short_command_words
        if command and is_short and (command.action.has(Trait.SHOT) or command.squares or not words[1:]):
            # The first pass is better at short commands and rejected this one, so it is left only enough
            # chance to earn a cue.
            return Guess(self._tuning.turned_down_share, command), Guess(
                1 - self._tuning.turned_down_share, None
            )
        if command:
            return (Guess(1, command, question_for(command, listening) or did_you_say(text)),)
        return understand_line(text, listening)


def _expected() -> list[Words]:
    """The examples as they would be said. Squares and names are dealt afresh, so that none is favoured."""
    spelled = {number: word for word, number in NUMBERS.items()}
    names = [
        (each.row.name.lower(), NATO[each.row].lower(), spelled[each.column]) for each in CLASSIC.squares
    ]
    squares = [f"{letter} {number}" for letter, _, number in names] * 3 + [
        f"{word} {number}" for _, word, number in names
    ]
    dealt = cycle(squares[at * 37 % len(squares)] for at in range(len(squares)))
    text = _SQUARE.sub(lambda _: next(dealt), "\n".join(sentence for sentence, _ in read_examples()))
    people = cycle(first_names())
    text = re.sub(rf"\b{STAND_IN}\b(?!')", lambda _: next(people), text)
    text = re.sub(r"\d+", lambda digits: _in_words(digits[0]), text.lower())
    others = (*_OFF_BOARD, *grammar().names["other_row_words"])
    other_calls: list[Words] = [(word, spelled[column]) for word in others for column in CLASSIC.columns]
    row_words = (*grammar().names["other_row_words"], *grammar().names["code_words"])
    other_calls += [(word[0], "for", word, spelled[column]) for word in row_words for column in (1, 5, 9)]
    lines = [tuple(line.split()) for line in (*re.sub(r"[^a-z'\n]", " ", text).splitlines(), *squares)]
    lines += [tuple(phrase.split()) for phrase in grammar().names["commonest"]] * _COMMONEST_TIMES
    frames = [tuple(each.split()) for each in grammar().name_answers["frames"]]
    lines += [tuple(word.format(name) for word in frame) for frame in frames for name in first_names()]
    # The exact grammar does not listen out for these, and the examples lack some of their words.
    seldom = [each.spoken for each in grammar().phrases if not each.expected and each.topic != "names"]
    lines += [phrase.sample(rng) for rng in [Random(0)] for phrase in seldom for _ in range(_SELDOM_TIMES)]
    return [*lines, *other_calls, *sorted(sayings()), *((word,) for word in (UNKNOWN, *sorted(decoys())))]


@cache
def _in_words(digits: str) -> str:
    return f" {' '.join(grammar().words(digits))} "


def _alike(words: Words) -> Words:
    """Replaces every square and ship with a placeholder, so that only the sound chooses among them."""
    if COLUMNS.isdisjoint(words) and _SHIPS.isdisjoint(words):
        return words
    found = ["carrier" if word in _SHIPS else word for word in words]
    for at in range(len(words) - 1):
        if words[at] in ROWS and words[at + 1] in COLUMNS:
            found[at : at + 2] = "_row", "_column"
    return tuple(found)


def _is_about_a_seat(guess: Guess) -> bool:
    command = guess.command if guess.chance > _MAY_BE_MEANT else None
    if isinstance(command, Adjusting):
        return command.setting in ("handicap", "level")
    return command is not None and command.action is Action.WHO_STARTS


def _places_of_names(words: Words, command: Command | None) -> list[int]:
    """Where a name was heard or, in a sentence that gives one, where one belongs."""
    places = [at for at, word in enumerate(words) if word in first_names()]
    if command and command.action is Action.NAME and not command.kind:
        return places or [len(words) - 1]
    return places if command and command.action is Action.MODE else []
