"""What a player sees, and can do, while the real program downloads."""

import json
import os
import sys
from contextlib import ExitStack

import pytest

from tests.app.scripted import write
from tests.ears import cached_extras
from tests.model.mirror import serving, serving_folder, source
from tests.running_game import PATIENCE, run, running_game
from tests.soundcard import wait_until
from tests.views.board.support import live
from tests.voices import speak

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
NEXT_QUESTION = "Shall I place your ships?"
F1 = b"\x1bOP"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("VOICE_BATTLESHIP_EXTRAS", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        yield server


def prelude(server, *ways, voice=None):
    """Every model is a tiny one from our own server, unless the real `voice` is given an address.

    Those that these tests do not name are left out, as on a system that cannot run them.
    """
    tiny = source(server, *ways)
    changes = {"addresses": tiny.addresses, "sha256": tiny.sha256, "megabytes": 1}
    return f"""
from voice_battleship.model.source import EXTRAS, PUBLISHED
for name in EXTRAS.keys() - {{"second-opinion", "natural-voice"}}:
    vars(EXTRAS[name]).update(needs="no_such_package")
for each in (PUBLISHED, EXTRAS["second-opinion"]):
    vars(each).update({changes})
vars(EXTRAS["natural-voice"]).update({ {"addresses": [voice]} if voice else changes })
"""


@pytest.fixture
def agreeing(tmp_path):
    """Launches in a terminal, types the lines, and says yes to the download that is then offered."""
    keys, terminal = os.openpty()
    with ExitStack() as stack:

        def launch(prelude, *lines, options=""):
            options = f"--silent --recordings --board {options}"
            game = stack.enter_context(running_game(tmp_path, options, prelude=prelude, stdin=terminal))
            game.send = lambda line: os.write(keys, line if line == F1 else f"{line}\n".encode())
            for line in lines:
                game.type(line)
            game.send("yes")
            return game

        yield launch
    os.close(keys)
    os.close(terminal)


def showing(page, words):
    """The first picture that has them."""
    while words not in " ".join((picture := json.loads(page.recv(PATIENCE)))["said"]):
        pass
    return picture


def test_the_page_shows_progress_and_a_way_out_and_nothing_answers_the_next_question(agreeing, server):
    game = agreeing(prelude(server, "stalled"), "skip")
    with live(game.url) as page:
        (skip,) = showing(page, "50 per cent.")["buttons"]
        for line in ("yes", F1, "D4"):
            game.type(line)
            assert game.said[-2:] == ["I am still downloading.", 'Say "skip" to stop the download.']
        page.send(json.dumps(skip["command"]))
        assert showing(page, "To get it later")["said"][-1] == NEXT_QUESTION


@pytest.mark.parametrize("spoken", [False, True])
def test_it_can_be_skipped_though_a_battle_is_waiting(agreeing, server, tmp_path, spoken):
    game = agreeing(prelude(server, "429=290"), "quick game")
    wait_until(lambda: "Waiting 5 minutes" in game.said[-1], PATIENCE)
    game.type(f"@{write(tmp_path / 'shot.wav', speak('delta four'))}" if spoken else "D4")
    game.type(f"@{write(tmp_path / 'skip.wav', speak('skip'))}" if spoken else "skip")
    game.type("E5")
    assert game.shots == ["E5"]


@pytest.mark.parametrize("ending", ["quit", "terminate", "kill"])
def test_however_the_game_ends_setup_carries_on(agreeing, server, ending):
    game = agreeing(prelude(server, "stalled"), "skip")
    wait_until(lambda: "50 per cent." in game.said, PATIENCE)
    game.send("quit") if ending == "quit" else getattr(game.process, ending)()
    assert game.process.wait(PATIENCE) == (-9 if ending == "kill" else 0)
    code, output, _ = run("setup --extras", prelude=prelude(server, "good"))
    assert (code, "Carrying on from 5" in output, server.starts[1] >= 500_000) == (0, True, True)


def test_the_voice_is_fetched_and_taken_up_though_the_letter_checker_failed(agreeing, server):
    with serving_folder(cached_extras()) as hub:
        voice = f"http://127.0.0.1:{hub.server_port}/en_US-john-medium.onnx"
        game = agreeing(prelude(server, "404", voice=voice), "skip")
        with live(game.url) as page:
            said = showing(page, NEXT_QUESTION)["said"]
    assert "letter checker's download was not found" in said[-3]
    assert said[-2].startswith("This is the natural voice.")


def test_setup_goes_on_to_the_next_and_exits_with_1(server):
    code, output, errors = run("setup --extras", prelude=prelude(server, "404,good"))
    assert (code, output.splitlines()[-1]) == (1, "The natural voice is installed.")
    assert errors.startswith("The letter checker's download was not found on the server (error 404)")


def test_the_page_follows_the_speech_model_too_and_shows_why_it_failed(agreeing, server, monkeypatch):
    monkeypatch.delenv("VOICE_BATTLESHIP_MODEL", raising=False)
    no_model = "from voice_battleship.model import find; find.bundled = lambda _: find.models_folder()"
    game = agreeing(no_model + prelude(server, "stalled,404", "404"), options="--quick")
    with live(game.url) as page:
        assert showing(page, "50 per cent.")["question"] == 'Type "skip" to stop the download.'
        server.finished.set()
        assert "(error 404), but 58 per cent is kept" in " ".join(showing(page, "Your shot.")["said"])
    assert len(game.events("board")) == 1
