"""Loads the phrases in `grammars/`, and matches whole utterances against them."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from ..catalogue import Action, Adjusting, Choosing, Command, State
from ..rules import Direction, Result, Row, Ship, Square
from ..support.bundled import bundled
from .pattern import Captures, Choice, Pattern, Series, Value, Words, compile_pattern
from .words import words

TOPICS = (
    "firing",
    "correcting",
    "asking",
    "setup",
    "house-rules",
    "weapons",
    "campaign",
    "names",
    "people",
    "games",
    "friends",
    "salvo",
    "own-board",
    "control",
    "settings",
)
MOST_WORDS = 40  # a salvo of five, each with "as in", is shorter than this

_NUMBER_SLOTS = ("units", "tens", "hundreds", "size", "a_hundred", "teens", "first_of_three", "first_of_two")
_NUMBER_IS: dict[type[Command], str] = {Adjusting: "value", Choosing: "choice"}
_ONE_VALUE: dict[str, Callable[[str], object]] = {
    "kind": str,
    "ship": Ship,
    "direction": Direction,
    "result": Result,
    "length": int,
    "not_row": Row.__getitem__,
    "not_column": int,
}


@dataclass(frozen=True)
class Phrase:
    """The ways to give one command."""

    topic: str
    means: str  # for the manual; empty if it is not listed there
    examples: tuple[str, ...]  # for the manual too
    states: frozenset[State]
    expected: frozenset[State]  # those in which the recogniser is steered towards it
    armed: frozenset[State]  # and those in which it also is, in a game with weapons
    spoken: Choice
    typed: Choice  # short forms and spellings that only a keyboard produces
    base: Command

    def is_expected(self, state: State, armed: bool) -> bool:
        return state in self.expected or (armed and state in self.armed)

    def command(self, captures: Captures) -> Command:
        def values(*slots: str) -> list[str]:
            return [value for slot, value in captures if slot in slots]

        rows, columns = [Row[name] for name in values("row")], [int(n) for n in values("column")]
        details: dict[str, Any] = {}
        if rows and columns:
            details["squares"] = tuple(map(Square, rows, columns))
        elif rows or columns:
            details = {"row": rows[0]} if rows else {"column": columns[0]}
        for slot, read in _ONE_VALUE.items():
            if said := values(slot):
                details[slot] = read(said[0])
        if numbers := values(*_NUMBER_SLOTS):
            details[_NUMBER_IS.get(type(self.base), "count")] = sum(map(int, numbers))
        return self.base.with_details(**details, prefixed=bool(values("prefix", "answer_prefix")))


class Grammar:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shared = _read(folder / "words.toml")
        self._named: dict[str, Pattern] = {}
        self.spellings: Mapping[str, str] = self._shared["spellings"]
        self.titles: dict[str, str] = {}
        self.entries: list[dict[str, Any]] = []
        for topic in TOPICS:
            data = _read(folder / f"{topic}.toml")
            self.titles[topic] = data["title"]
            self.entries += [data | entry | {"topic": topic} for entry in data["phrase"]]
        self.phrases = [self._phrase(entry) for entry in self.entries if "say" in entry or "type" in entry]

    @cached_property
    def names(self) -> dict[str, Any]:
        """The word lists by which details are picked out of a sentence."""
        return _read(self._folder / "sentences" / "names.toml")

    @cached_property
    def hedges(self) -> dict[str, str]:
        """The words that keep a sentence from being a plain order."""
        return _read(self._folder / "sentences" / "hedges.toml")

    @cached_property
    def name_answers(self) -> Mapping[str, Any]:
        """What can be said while a player's name is being asked for."""
        return dict(_read(self._folder / "names.toml")["answers"])

    @cached_property
    def game_words(self) -> Mapping[str, str]:
        """The words by which one of the player's games is chosen."""
        return dict(_read(self._folder / "games.toml")["choosing"])

    def name_pattern(self, kind: str) -> Pattern:
        if kind not in self._named:
            self._named[kind] = self.compile(self.name_answers[kind])
        return self._named[kind]

    def states(self, when: Iterable[str]) -> frozenset[State]:
        return frozenset(State(state) for name in when for state in self._shared["groups"].get(name, [name]))

    def named(self, name: str) -> Pattern:
        """The pattern behind a rule such as "<square>" or a slot such as "{ship}"."""
        if name not in self._named:
            key = name[1:-1]
            if name.startswith("<"):
                self._named[name] = self.compile(self._shared["rules"][key])
            else:
                ways = self._shared["slots"][key].items()
                self._named[name] = Choice(tuple(Value(self.compile(say), key, value) for value, say in ways))
        return self._named[name]

    def compile(self, text: str) -> Pattern:
        return compile_pattern(text, self.named)

    def words(self, text: str) -> Words:
        return words(text, self.spellings)

    def meanings(self, text: str, state: State, typed: bool = True) -> list[Command]:
        """Every command that the whole text can mean. Nothing is searched for inside it.

        The short forms count only if it was `typed`: a spoken Q does not quit.
        """
        said = self.words(text)
        if len(said) > MOST_WORDS or any(self.named("<idiom>").match(said, 0)):
            return []
        # The wake phrase must stand alone, or talk that merely contains it would wake the game.
        before, after = (
            (Series(), Series()) if state is State.ASLEEP else (self.named("<before>"), self.named("<after>"))
        )
        found = {
            phrase.command(captures): None
            for start, _ in before.match(said, 0)
            if start < len(said)
            for phrase in self.phrases
            if state in phrase.states
            for ways in ((phrase.spoken, phrase.typed) if typed else (phrase.spoken,))
            if said[start] in ways.starts
            for middle, captures in ways.match(said, start)
            if any(end == len(said) for end, _ in after.match(said, middle))
        }
        return list(found)

    def parse(self, text: str, state: State, typed: bool = True) -> Command | None:
        """The text's one meaning, or None if it has none or several."""
        found = self.meanings(text, state, typed)
        return found[0] if len(found) == 1 else None

    def mentions_a_square(self, text: str) -> bool:
        return self.mentions("<square>", text)

    def mentions(self, rule: str, text: str) -> bool:
        said = self.words(text)
        return any(any(self.named(rule).match(said, at)) for at in range(len(said)))

    def is_all(self, rule: str, text: str) -> bool:
        """Whether the text is that and no more, but for an "okay" before it or a "please" after."""
        said = self.words(text)
        return any(end == len(said) for end, _ in self.compile(f"<before> {rule} <after>").match(said, 0))

    def calls_the_game(self, text: str) -> bool:
        """Whether it calls the game by its name, as "Battleship, I'm back" does."""
        said = ("", *self.words(text))
        return any(
            word == "battleship" and not any(self.named("<talking_of>").match((before,), 0))
            for before, word in pairwise(said)
        )

    def is_part_of(self, text: str, lines: Iterable[str]) -> bool:
        """Whether the text is a run of whole clauses from these lines."""
        said = self.words(text)
        clauses = [self.words(clause) for line in lines for clause in re.split(r"[.,:;?]", line)]
        return any(
            sum(clauses[start:end], ()) == said
            for start in range(len(clauses))
            for end in range(start + 1, min(start + len(said), len(clauses)) + 1)
        )

    def _phrase(self, entry: dict[str, Any]) -> Phrase:
        return Phrase(
            topic=entry["topic"],
            means=entry.get("means", ""),
            examples=tuple(entry.get("examples", ())),
            states=self.states(entry["when"]),
            expected=self.states(entry.get("expected", entry["when"])) & self.states(entry["when"]),
            armed=self.states(entry.get("armed", ())),
            spoken=Choice(tuple(map(self.compile, entry.get("say", [])))),
            typed=Choice(tuple(map(self.compile, entry.get("type", [])))),
            base=base_command(entry),
        )


def base_command(entry: Mapping[str, Any]) -> Command:
    """The command that an entry in `grammars/` stands for, before any details are taken from the words."""
    fixed = dict(entry.get("with", {}))
    if "result" in fixed:
        fixed["result"] = Result(fixed["result"])
    action = Action[entry["action"].upper()]
    return action.family(action, **fixed)


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def grammar() -> Grammar:
    return Grammar(bundled("grammars"))
