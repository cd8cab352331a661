"""The command's flags and subcommands."""

import argparse
from enum import StrEnum
from functools import partial
from pathlib import Path

from ..catalogue.settings import ABOUT, HOUSE_RULES, NAMES
from ..people.player_names import LONGEST_NAME, fault_in, plain_name
from ..support.invocation import NAME
from ..views import terminal, window


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # too slow to import at every launch

        terminal.show(f"{NAME} {version(NAME)}")
        parser.exit()


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=NAME,
        description='Battleship played by speaking. Say "D4" to fire, or "help" at any time.',
        allow_abbrev=False,
    )

    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")

    game = parser.add_argument_group("the game").add_argument
    game("--quick", action="store_true", help="start at once, with a random fleet")
    game("--continue", action="store_true", dest="resume", help="go on with the saved game")
    game("--campaign", action="store_true", help="play your next mission")
    game("--salvo", action="store_true", help="one shot for each ship afloat")
    game("--own-board", action="store_true", help="each person keeps their ships on a real board")
    game("--two-players", action="store_true", help="two people play, and the game referees")
    game("--friend", action="store_true", help="play someone who has their own board, by word of mouth")
    game("--invite", action="store_true", help="use the network to give a distant friend a code")
    game("--join", metavar="CODE", help="use the network to join a distant friend by their code")
    game("--seed", type=int, metavar="N", help="the same fleets and computer shots each time")

    _add_settings(parser.add_argument_group("house rules, which are remembered"), house_rules=True)

    run = parser.add_argument_group("this run").add_argument
    run("--keyboard", action="store_true", help="no microphone")
    run("--recordings", action="store_true", help="no microphone; a typed @FILE is heard as speech")
    run("--silent", action="store_true", help="no sound; everything is still printed")
    run("--board", action="store_true", help="open the large-print board in your browser")
    run(window.FLAG, action="store_true", help="for shortcuts: give a screen reader time to reach the window")
    run("--model", type=Path, metavar="DIR", help="the Vosk model's folder")
    run("--log", type=Path, metavar="FILE", help="append events as JSON Lines")

    _add_settings(parser.add_argument_group("settings, which are remembered"), house_rules=False)

    commands = parser.add_subparsers(dest="command", title="instead of playing")
    setup = commands.add_parser("setup", help="install the speech model, the optional ones or a shortcut")
    what = setup.add_mutually_exclusive_group().add_argument
    what("--extras", action="store_true", help="install the optional models, and nothing else")
    what(
        "--from",
        type=Path,
        dest="archive",
        metavar="ZIP",
        help="install the speech model from a zip that you already have",
    )
    what("--shortcut", action="store_true", help="add the game to the system's menu, and nothing else")
    doctor = commands.add_parser("doctor", help="check the model, microphone, speaker and voice")
    hear = commands.add_parser("hear", help="say what the game would do on hearing recordings")
    hear.add_argument("--json", action="store_true", help="one JSON line for each file")
    hear.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC")
    # SUPPRESS keeps a value that was given before the command's name.
    for command in (doctor, hear):
        command.add_argument(
            "--model", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="the model's folder"
        )
    for device in ("--microphone", "--speaker"):
        doctor.add_argument(device, metavar="NAME", default=argparse.SUPPRESS, help="try this device")
    return parser


def _add_settings(group: argparse._ArgumentGroup, *, house_rules: bool) -> None:
    for name, about in ABOUT.items():
        if not about.flag or (name in HOUSE_RULES) != house_rules:
            continue
        numbers = about.allowed
        meaning = f"{about.flag}, {numbers[0]} to {numbers[-1]}" if numbers else about.flag
        add = partial(group.add_argument, f"--{name.replace('_', '-')}", help=meaning)
        if isinstance(about.default, bool):
            add(action=argparse.BooleanOptionalAction)
        elif isinstance(about.default, StrEnum):
            add(choices=[each.value for each in type(about.default)])
        elif name in NAMES:
            add(type=_name, metavar="NAME")
        elif not numbers:
            add(metavar="NAME")
        elif len(numbers) < 10:  # few enough for argparse to list them all when it refuses one
            add(type=int, choices=numbers, metavar="N")
        else:
            add(type=partial(_within, numbers), metavar="N")


def _name(text: str) -> str:
    name = plain_name(text)
    if text.strip() and fault_in(name):
        raise argparse.ArgumentTypeError(
            f"a name needs a letter or a digit, and has up to {LONGEST_NAME} characters"
        )
    return name


def _within(numbers: range, text: str) -> int:
    if not (text.isdecimal() and int(text) in numbers):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {numbers[0]} to {numbers[-1]}")
    return int(text)


def settings_in(args: argparse.Namespace) -> dict[str, object]:
    given = {name: getattr(args, name) for name, about in ABOUT.items() if about.flag}
    return {name: type(ABOUT[name].default)(value) for name, value in given.items() if value is not None}
