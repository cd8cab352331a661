"""Seeded games as the first release logged them. Never edit a log: scripts rely on what it shows.

Each file gives the flags, then every event but `say`, since wording may change. Its `heard` events are
what was typed.
"""

import json
from pathlib import Path

import pytest

from tests.running_game import run

LOGS = sorted(Path(__file__).with_name("logs").glob("*.jsonl"))


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem)
def test_a_seeded_game_is_logged_as_it_was(path, tmp_path):
    launch, *released = read(path)
    # The upgrade step in CHANGELOG.md: "you pick" no longer fires by chance.
    released = [
        event | {"text": "random shot"} if event.get("text") == "you pick" else event for event in released
    ]
    typed = "".join(f"{event['text']}\n" for event in released if event["event"] == "heard")
    log = tmp_path / "log.jsonl"
    code, _, errors = run(["--keyboard", "--silent", "--log", log, *launch["flags"].split()], typed.encode())
    assert (code, errors) == (0, "")
    assert [event for event in read(log) if event["event"] != "say"] == released
