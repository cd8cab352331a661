"""Writes docs/reference.md from the grammars, the catalogue, the flags, the missions and the game's lines.

It makes lists and no tables, because a table is slow to follow by ear.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from voice_battleship.campaign import MISSIONS
from voice_battleship.catalogue import Action
from voice_battleship.catalogue.settings import ABOUT, NOT_IN_SALVO
from voice_battleship.cli.flags import make_parser
from voice_battleship.narration import keys
from voice_battleship.narration.english import listed
from voice_battleship.narration.people import medals
from voice_battleship.people.records import Record
from voice_battleship.storage.setting_values import allowed
from voice_battleship.understanding import Phrase, grammar
from voice_battleship.understanding.sentences.intents import Intent, intents

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
INTRODUCTION = """\
# Reference

This page is for looking things up. To learn the game, read [the guide](guide.md).
It is made from the game's own data by `scripts/write_reference.py`, so do not edit it.
"""


def heading(title: str, level: int = 2) -> str:
    return f"\n{'#' * level} {title}\n"


def sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words.rstrip('"').endswith((".", "?")) else ".")


def either(choices: Iterable[str]) -> str:
    return listed(choices, "or")


def quoted(examples: Iterable[str]) -> str:
    return either(f'"{example}"' for example in examples)


def described() -> list[Phrase | Intent]:
    entries: list[Phrase | Intent] = [*grammar().phrases, *intents().values()]
    return [entry for entry in entries if entry.means]


def phrases() -> Iterator[str]:
    yield heading("What you can say")
    for topic, title in [*grammar().titles.items(), (None, "In your own words")]:
        yield heading(title, 3)
        for entry in described():
            if getattr(entry, "topic", None) == topic:
                yield f"- {quoted(entry.examples)}: {sentence(entry.means)}"
    yield heading("House rules that Salvo leaves out")
    yield from (f"- {ABOUT[name].not_in_salvo}" for name in NOT_IN_SALVO)


def campaign() -> Iterator[str]:
    yield heading("Missions")
    yield from (f"{each.number}. {each.title}. {each.briefing}" for each in MISSIONS)
    yield heading("Medals")
    _, *still_to_earn = medals.held(Record())
    yield "\n\n".join(still_to_earn)


def key_presses() -> Iterator[str]:
    yield heading("Keys")
    for title, said in (("In a terminal", keys.IN_A_TERMINAL), ("On the big board", keys.ON_THE_BOARD)):
        yield heading(title, 3)
        yield "\n\n".join(said)


def flags(actions: Iterable[argparse.Action], command: str = "") -> Iterator[str]:
    for action in actions:
        if action.option_strings and not (command and action.dest == "help"):
            value = f" {action.metavar}" if action.metavar else ""
            names = either(f"`{command}{name}{value}`" for name in action.option_strings)
            choices = f" It takes {either(action.choices)}." if action.choices and not value else ""
            yield f"- {names}: {sentence(action.help or '')}{choices}"


def command_line() -> Iterator[str]:
    """argparse has no public way to list what it was given."""
    yield heading("Flags")
    for group in make_parser()._action_groups:
        if group._group_actions:
            yield heading(sentence(group.title or "").removesuffix("."), 3)
        yield from flags(group._group_actions)
        for action in group._group_actions:
            if isinstance(action, argparse._SubParsersAction):
                for command in action._choices_actions:
                    yield f"- `{command.dest}`: {sentence(command.help or '')}"
                    yield from flags(action.choices[command.dest]._actions, f"{command.dest} ")


def settings() -> Iterator[str]:
    yield heading("The settings file")
    for name, about in ABOUT.items():
        allows = "a name" if type(about.default) is str else allowed(name)
        default = json.dumps(about.default)
        yield f"- `{name}`: {sentence(about.meaning)} It takes {allows}, and the default is `{default}`."


def command_names() -> Iterator[str]:
    yield heading("Names of commands")
    examples = {Action.OFF_BOARD: "K4"}
    for entry in described():
        examples.setdefault(entry.base.action, entry.examples[0])
    yield from (f'- `{action}`: "{examples[action]}".' for action in Action if action in examples)


def page() -> str:
    parts = (phrases(), campaign(), key_presses(), command_line(), settings(), command_names())
    text = INTRODUCTION + "".join(f"{line}\n" for part in parts for line in part)
    return text.replace("\n\n\n", "\n\n")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
