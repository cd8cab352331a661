"""What each of the classifier's labels stands for, from the entries in `grammars/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...catalogue import Action, Command, State
from ...narration.english import listed
from ...rules import Ruleset
from ...support.bundled import bundled
from ..grammar import base_command, grammar
from ..heard import Listening
from . import amounts, answers, details, weapons, whereabouts
from .mentions import OFF_BOARD, Tokens

FOLDER: Path = bundled("grammars") / "sentences"
_PARTS = (details, amounts, answers, whereabouts, weapons)
READERS = {each.__name__: each for part in _PARTS for each in part.READERS}
ASKING = "asking"  # stands for any moment at which a yes or a no is awaited
ARMED = "armed"  # and for any moment of a game with weapons


@dataclass(frozen=True)
class Intent:
    base: Command
    takes: str  # the reader in READERS that finds its details
    when: tuple[str, ...]
    instead: Mapping[str, str]  # the label that the same words stand for at other moments
    ask: str
    negations: str  # a pattern for those that belong to its meaning
    means: str  # for the manual, where no exact phrase does the same
    examples: tuple[str, ...]

    def command(self, said: Tokens) -> Command | None:
        if any(token.word == OFF_BOARD for token in said) and self.takes in (
            "shots",
            "shots_or_that",
            "placement",
            "correction",
        ):
            return Command(Action.OFF_BOARD)
        found = READERS[self.takes](said) if self.takes else {}
        prefixed = bool(said) and said[0].word in ("fire", "answer")
        return None if found is None else self.base.with_details(**found, prefixed=prefixed)

    def question(self, command: Command) -> str:
        given, squares = vars(command), listed(command.squares) if command.squares else ""
        ship, direction = given.get("ship"), given.get("direction")
        line = f"row {command.row.name}" if command.row else command.column and f"column {command.column}"
        end = " from the right" if command.row else " from the bottom" if line else " from the other end"
        worded = {
            "squares": squares,
            "where": squares or line,
            "at": f" at {squares}" if squares else f" {line}" if line else "",
            "end": end if command.kind == "other_end" else "",
            "mission": f"mission {given['choice']}" if given.get("choice") else "your next mission",
            "place": " to ".join(map(str, command.squares)) + (f", going {direction}" if direction else ""),
            "ship": ship or "ship",
            "on": f" on your {ship}" if ship else "",
            "result": given.get("result") or "hit",
        }
        return self.ask.format(**given | worded)


@cache
def intents() -> dict[str, Intent]:
    """An intent stands for the same command as the entry that it is in, unless it has a `with` of its own."""
    return {
        label: _intent({"action": entry["action"], "with": entry.get("with", {})} | own)
        for entry in grammar().entries
        for label, own in entry.get("intent", {}).items()
    }


def _intent(entry: dict[str, Any]) -> Intent:
    return Intent(
        base_command(entry),
        entry.get("takes", ""),
        tuple(entry.get("when", ["awake"])),
        entry.get("instead", {}),
        entry.get("ask", ""),
        entry.get("negations", ""),
        entry.get("means", ""),
        tuple(entry.get("examples", ())),
    )


def question_for(command: Command, listening: Listening) -> str:
    """The question of the intent that is most like the command, or none. One that applies now wins a tie."""
    plain, own = vars(command.action.command()), vars(command)
    alike = []
    for intent in intents().values():
        if intent.ask and intent.base.action is command.action:
            fixed = {name: detail for name, detail in vars(intent.base).items() if detail != plain[name]}
            if fixed.items() <= own.items():
                alike.append(((len(fixed), _applies(intent, listening)), intent))
    return max(alike, key=lambda each: each[0])[1].question(command) if alike else ""


@cache
def in_context(label: str, state: State, asking: bool, armed: bool) -> tuple[Intent, bool]:
    """The intent that the label stands for just now, and whether it applies."""
    listening, intent = Listening(state, asking, rules=Ruleset(weapons=armed)), intents()[label]
    other = next((label for moment, label in intent.instead.items() if _is_now(moment, listening)), None)
    intent = intents()[other] if other else intent
    return intent, _applies(intent, listening)


def _applies(intent: Intent, listening: Listening) -> bool:
    return any(_is_now(moment, listening) for moment in intent.when)


def _is_now(moment: str, listening: Listening) -> bool:
    if moment == ARMED:
        return listening.rules.weapons
    if moment == ASKING:
        return listening.asking or listening.state is State.ANSWER
    return listening.state in grammar().states([moment])
