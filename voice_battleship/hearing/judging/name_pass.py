"""Decodes an utterance again with a grammar of names, letters or games. They would crowd the usual ones."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from ...catalogue import Action, Adjusting, Command, Naming, State
from ...people.player_names import GUEST
from ...support.pcm import Int16Samples
from ...understanding import Heard, Listening, grammar
from ...understanding.choosing import read_choice
from ...understanding.pattern import Words
from ...understanding.typed_names import LIKE_NAMES, first_names, lead_in, letter_words, read_name
from ..engines.vosk_model import VoskModel
from .choices import WORD_NATS, about_games, best_choice, numbers
from .expected import UNKNOWN, decoys, spoken_words
from .verdict import Verdict

N_BEST_COUNT = 30
MOST_WORDS = 9  # anything longer that mentions a name is other talk
STRAY_WORDS = 4
CLEAR = 0.85  # a sentence that is this likely to be a command is not taken for a name
LIKELY = 0.5
MOST_PEOPLE = 50
KNOWN_TIMES = 10  # as often as any other name, so that the search keeps them
SAMPLES = 30  # of each phrase, to steer the search
LETTER_NATS = 1.0
TALK_NATS = 8.0  # for a hypothesis that means nothing
NAME_NATS = 2.0  # there are hundreds, so a command that fits as well is likelier
KNOWN_NATS = 2.0  # someone who has played here is likelier still

# The usual grammars seldom expect "call me", and make it "go me", "me" or "be".
_CUE = re.compile(r"\b(?:names?|call me|player|who am|switch|play as|rename)\b|^(?:call|go me|me|be|remove) ")
_GAME_CUE = re.compile(r"\b(?:open|delete|continue|resume|back to) .*\bgame\b|^game ")
_WAYS_OUT = (Action.YES, Action.NO, Action.CANCEL, Action.UNDO, Action.WAIT)
_CONTROLS = (Action.HELP, Action.REPEAT, Action.SLEEP, Action.QUIT, Action.STOP)


class NamePass:
    def __init__(self, model: VoskModel) -> None:
        self._model = model
        self._decoder = lru_cache(4)(lambda expected, *names: model.decoder(expected(*names), N_BEST_COUNT))

    def reread(self, samples: Callable[[], Int16Samples], verdict: Verdict, listening: Listening) -> Verdict:
        """Returns the same verdict, unless the sound fits a command about a name or a game better."""
        if _may_choose_a_game(verdict, listening):
            n_best = self._decoder(about_games, *self._sayable(listening)).decode(samples())
            if heard := best_choice(n_best, listening):
                return Verdict(heard)
        if not _may_be_about_a_name(verdict, listening):
            return verdict
        people = () if listening.spelling else self._sayable(listening)
        decoder = self._decoder(_spellings if listening.spelling else _namings, *people)
        n_best = decoder.decode(samples())
        meant = {words: _meaning(words, listening) for words in n_best if words}
        best = max(meant, key=lambda words: n_best[words] - _cost(words, meant[words], listening), default=())
        command = meant.get(best) or _unknown_name(best, verdict, listening)
        if command and (
            command.action is Action.NAME or (listening.naming and not _is_another_command(verdict))
        ):
            return Verdict(Heard.phrase(" ".join(word for word in best if word != UNKNOWN), command))
        return verdict

    def _sayable(self, listening: Listening) -> list[Words]:
        """The names of the household that the model has words for."""
        names = (tuple(name.lower().split()) for name in listening.people[:MOST_PEOPLE])
        return [name for name in names if all(map(self._model.knows, name))]


def _may_choose_a_game(verdict: Verdict, listening: Listening) -> bool:
    heard = verdict.heard
    if listening.choosing or heard is None:
        return listening.choosing and not listening.naming
    is_cued = listening.state is not State.ASLEEP and bool(_GAME_CUE.search(heard.text))
    return is_cued and not verdict.squares and len(heard.text.split()) <= MOST_WORDS


def _unknown_name(words: Words, verdict: Verdict, listening: Listening) -> Command | None:
    """A name that is not in the list comes out as a few stray words, or even as a square."""
    found = lead_in(" ".join(words), listening.state)
    if found and found[0].purpose in ("switch", "remove"):
        return None if verdict.command or _has_a_clear_guess(verdict) else found[0]  # which lists the players
    if found and "name" in found[1]:
        rest = found[2].split()
        return replace(found[0], kind="spell") if len(rest) <= STRAY_WORDS and "not" not in rest else None
    if not listening.naming or verdict.heard is None:
        return None
    meant = verdict.command or next(
        (guess.command for guess in verdict.heard.guesses if guess.chance > CLEAR), None
    )
    is_stray = meant.action in LIKE_NAMES if meant else len(words) <= STRAY_WORDS
    return Naming(Action.NAME, kind="letters" if listening.spelling else "spell") if is_stray else None


def _has_a_clear_guess(verdict: Verdict) -> bool:
    return bool(verdict.heard and any(each.command and each.chance > CLEAR for each in verdict.heard.guesses))


def _is_another_command(verdict: Verdict) -> bool:
    return bool(verdict.sure and verdict.command and verdict.command.action not in (*LIKE_NAMES, Action.NAME))


def _may_be_about_a_name(verdict: Verdict, listening: Listening) -> bool:
    heard = verdict.heard
    if listening.state is State.ASLEEP or (heard and heard.indistinct):
        return False
    if heard and not listening.naming and _is_a_sentence_about_names(heard):
        return False
    if listening.naming:
        return not (heard and " " in heard.text and _is_another_command(verdict) and not listening.spelling)
    if heard is None or verdict.squares or _is_another_command(verdict):
        return False
    texts = [heard.text, *(" ".join(meaning.words) for _, meaning in verdict.ranking[:3])]
    return len(heard.text.split()) <= MOST_WORDS and any(map(_CUE.search, texts))


def _is_a_sentence_about_names(heard: Heard) -> bool:
    """Whether the sentence pass has made sense of it, in words that the phrases here would not fit."""
    best = heard.guesses[0] if heard.guesses else None
    if not (best and isinstance(best.command, Naming) and best.chance > LIKELY):
        return False
    is_whole = bool(best.command.value) or best.command.kind == "tell"
    return is_whole and (" and " in heard.text or not lead_in(heard.text, State.SETUP))


def _meaning(words: Words, listening: Listening) -> Command | None:
    text = " ".join(words)
    if UNKNOWN in words:
        return None
    command = (read_choice(text, listening) if listening.choosing else None) or read_name(text, listening)
    if command is None:
        exact = grammar().parse(text, listening.state, typed=False)
        return None if exact and exact.action in LIKE_NAMES else exact
    if not isinstance(command, Naming) or not (command.value or command.unsure) or command.kind == "letters":
        return command
    known = {name.lower(): name for name in (GUEST, *listening.people)}
    name = known.get(command.value) or first_names().get(command.value)
    return replace(command, value=name, unsure=False) if name else None


def _cost(words: Words, command: Command | None, listening: Listening) -> float:
    if command and command.kind == "letters":
        return WORD_NATS + LETTER_NATS * len(words)
    if isinstance(command, Naming) and command.value in listening.people:
        return WORD_NATS * len(words) - KNOWN_NATS
    has_a_value = isinstance(command, Naming | Adjusting) and command.value
    return WORD_NATS * len(words) + (TALK_NATS if command is None else NAME_NATS if has_a_value else 0)


def _phrases(*actions: Action) -> list[Words]:
    rng = Random(0)
    ways = [phrase.spoken for phrase in grammar().phrases if phrase.base.action in actions]
    return [each.sample(rng) for each in ways if each.options for _ in range(SAMPLES)]


def _answers(*rules: str) -> list[Words]:
    rng, patterns = Random(0), [grammar().name_pattern(rule) for rule in rules]
    return [pattern.sample(rng) for pattern in patterns for _ in range(SAMPLES)]


def _namings(*people: Words) -> list[Words]:
    lead_ins: list[Words] = [
        (),
        ("my", "name", "is"),
        ("call", "me"),
        ("player", "two", "is"),
        ("switch", "to"),
    ]
    names = [*((name,) for name in (*first_names(), GUEST)), *people * KNOWN_TIMES]
    found = [words + name for words in (*lead_ins, ("remove",)) for name in names] + numbers()
    found += [(word,) for word in sorted({UNKNOWN, *decoys(), *spoken_words(State.SETUP)})]
    found += [("my", "name", "is", UNKNOWN)] * SAMPLES
    return found + _phrases(Action.NAME, *_WAYS_OUT, *_CONTROLS) + _answers("lead_in")


def _spellings() -> list[Words]:
    letters = [word for word in letter_words() if not word[1:]]
    codes = [tuple(word.split("-")) for word in letter_words() if word[1:]]
    found: list[Words] = [(one, other) for one in letters for other in letters]
    found += [one + other for one in codes for other in codes]
    found += [(code[0][0], *link, *code) for code in codes for link in (("for",), ("as", "in"))]
    found += [("double", letter) for letter in letters]
    return [*found, (UNKNOWN,), *_phrases(*_WAYS_OUT, *_CONTROLS), *_answers("done", "wrong")]
