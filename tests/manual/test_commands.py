"""Every command and file that the manual shows is tried here, or is listed with whatever else runs it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing
from importlib import import_module
from random import Random

import pytest

from tests import quick
from tests.app.scripted import logged
from tests.manual.pages import ROOT, WRITTEN, blocks, prose, text
from voice_battleship.catalogue import State
from voice_battleship.catalogue.settings import Detail, Settings
from voice_battleship.cli.flags import make_parser
from voice_battleship.network import Timing
from voice_battleship.network.relays.choice import choose_relays
from voice_battleship.storage import Store
from voice_battleship.understanding import grammar

IN_A_BLOCK = [
    line for language in ("sh", "bat") for _, body in blocks(language) for line in body.splitlines()
]
IN_A_SENTENCE = [code for page in WRITTEN for code in re.findall("`(.+?)`", prose(page))]
COMMANDS = sorted(
    {*IN_A_BLOCK, *(code for code in IN_A_SENTENCE if re.match("(voice-battleship|python) ", code))}
)
RECORDING = ROOT / "audio_fixtures" / "synthetic" / "003-en_US-ljspeech-medium.flac"  # it says D4
WITH_A_SHELL = [line for line in COMMANDS if re.search(r"^printf |^voice-battleship (hear|--version)", line)]
BENCHMARKS = [line for line in COMMANDS if line.startswith("python -m benchmarks.")]
RELAYS = [line for line in COMMANDS if line.startswith("export VOICE_BATTLESHIP_RELAYS")]
# These install things or need devices. Each is given with the file that runs it, and its words there.
ELSEWHERE = {
    "scripts/install": ("scripts/check_install.py", '"scripts/install"'),
    "scripts/test": (".ci/run", '"Tests" scripts/test'),
    "ruff check .": (".ci/run", "ruff check ."),
    "ruff format --check .": (".ci/run", "ruff format --check ."),
    "mypy": (".ci/run", '"mypy" mypy'),
    "lint-imports": (".ci/run", '"lint-imports" lint-imports'),
    "voice-battleship doctor": ("tests/app/test_spoken_play.py", 'doctor"'),
    "voice-battleship setup": ("tests/app/test_first_run.py", 'run(["setup"'),
    "voice-battleship setup --from ZIP": ("tests/app/test_first_run.py", '"--from"'),
    "voice-battleship setup --extras": ("tests/app/test_downloading.py", 'run("setup --extras"'),
    "voice-battleship setup --shortcut": ("tests/cli/test_shortcut.py", 'run("setup --shortcut")'),
    "py -m voice_battleship": ("tests/running_game.py", '"-m", "voice_battleship"'),
    "py -m pip install .": ("scripts/check_install.py", '"wheel"'),  # on Linux, by way of a wheel
}
SCRIPTS = {
    "scripts/play": ("--keyboard --silent --quick", "Your shot."),
    "scripts/test --quick": ("tests/released/test_names.py", "passed"),
}
# These would rewrite the checkout, so other tests make what they make, and compare.
GENERATORS = [line for line in COMMANDS if re.match(r"python (scripts/|-m tests\.)", line)]
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="these are written for a Unix shell")


def shell(line, folder):
    """Runs it in a folder that has the recording, with this checkout as `voice-battleship`."""
    shutil.copy(RECORDING, folder / "shot.flac")
    script = f'voice-battleship() {{ {shlex.quote(sys.executable)} -m voice_battleship "$@"; }}\n{line}'
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])}
    return subprocess.check_output(["bash", "-ec", script], cwd=folder, env=env, text=True, timeout=120)


def test_no_example_is_left_untried():
    assert set(COMMANDS) == {*WITH_A_SHELL, *BENCHMARKS, *RELAYS, *ELSEWHERE, *SCRIPTS, *GENERATORS}
    assert len(blocks()) == sum(len(blocks(each)) for each in ("text", "sh", "bat", "json", "toml"))
    assert (len(blocks("json")), len(blocks("toml"))) == (2, 2), "give the new one a test below"


@needs_a_shell
@pytest.mark.parametrize("line", WITH_A_SHELL)
def test_a_command_works(line, tmp_path):
    assert ("voice-battleship " if "--version" in line else "D4") in shell(line, tmp_path)


def is_set_up():
    """Otherwise the scripts would install into .venv, which may be a link to another checkout's."""
    venv, recipe = ROOT / ".venv", f"{ROOT.resolve()}\n{text('pyproject.toml')}"
    stamps = (venv / "recipe", venv / "recipe-dev")
    return not venv.is_symlink() and all(each.exists() and text(each) == recipe for each in stamps)


@needs_a_shell
@pytest.mark.skipif(not is_set_up(), reason="scripts/test has not set up this checkout")
@pytest.mark.parametrize("line", SCRIPTS)
def test_a_script_works(line):
    quick.needs("sound packages")
    more, expected = SCRIPTS[line]
    command = f"{line} {more}".split()
    assert expected in subprocess.check_output(command, cwd=ROOT, input="", text=True, timeout=300)


@pytest.mark.parametrize("line", ELSEWHERE)
def test_the_rest_are_run_elsewhere(line):
    file, words = ELSEWHERE[line]
    assert words in text(file)


@pytest.mark.parametrize("line", [*BENCHMARKS, *GENERATORS])
def test_a_long_job_is_there_to_be_run(line):
    program = next(word for word in line.split()[1:] if word != "-m")
    module = program.removesuffix(".py").replace("/", ".")
    if hasattr(import_module(module), "__path__"):
        import_module(f"{module}.__main__")
    assert all((ROOT / word).exists() for word in line.split() if "/" in word)


def test_every_flag_in_a_sentence_exists():
    benchmarks = "".join(map(text, (ROOT / "benchmarks").rglob("*.py")))
    known = re.findall("--[a-z-]+", make_parser().format_help() + benchmarks)
    assert {code.split()[0] for code in IN_A_SENTENCE if code.startswith("--")} <= set(known)


def test_the_relays_are_one_of_each_kind(tmp_path):
    """Nothing connects until a friend is wanted."""
    (line,) = RELAYS
    relays = choose_relays(shlex.split(line)[1].partition("=")[2], Timing(), tmp_path)
    assert [relay.url.partition(":")[0] for relay in relays] == ["ws", "http"]


def example(language, page):
    ((_, body),) = blocks(language, [page])
    return body


@needs_a_shell
def test_hear_prints_what_is_shown(tmp_path):
    shown = json.loads(example("json", "docs/scripting.md"))
    printed = json.loads(shell("voice-battleship hear --json shot.flac", tmp_path))
    shown["heard"][0]["at"] = printed["heard"][0]["at"]
    assert printed == shown


def test_the_settings_open(home):
    home.mkdir()
    (home / "settings.toml").write_text(example("toml", "docs/files.md"))
    with closing(Store(pytest.fail)) as store:
        store.open()
        assert store.settings() == Settings(rate=320, detail=Detail.BRIEF)


def test_the_save_is_part_of_a_real_one(home, tmp_path):
    logged(tmp_path, b"D4\n")
    (file,) = (home / "saves").glob("*.json")
    shown, real = json.loads(example("json", "docs/files.md")), json.loads(file.read_text())
    assert shown == {field: real[field] for field in shown}


def test_the_phrase_is_one_that_the_grammar_could_hold():
    (entry,) = tomllib.loads(example("toml", "grammars/README.md"))["phrase"]
    phrase = grammar()._phrase(entry | {"topic": "asking"})
    rng = Random(0)
    commands = [grammar().parse(" ".join(phrase.spoken.sample(rng)), State.SHOT) for _ in range(10)]
    assert {command.action for command in commands} == {phrase.base.action}
