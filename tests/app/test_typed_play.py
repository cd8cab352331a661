"""The program as a script or a pipe meets it."""

import json
import os
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.app.scripted import TYPED, fired, logged
from tests.running_game import command, run, running_game
from voice_battleship.app.keyboard import lines
from voice_battleship.rules import CLASSIC

EVERY_SQUARE = "".join(f"{square}\n" for square in CLASSIC.squares).encode()


def test_a_turn_is_logged_as_the_interface_says(tmp_path):
    events, _ = logged(tmp_path, b"d4\n")
    start = events.index({"event": "ready", "expects": "shot"}) + 1
    heard, mine, said, theirs, _, ready = events[start : start + 6]
    assert heard == {"event": "heard", "text": "d4", "source": "keyboard"}
    assert (mine["by"], mine["square"], theirs["by"]) == ("player", "D4", "computer")
    assert mine.keys() == {"event", "by", "square", "result", "ship"}
    assert said["text"].startswith(f"D4: {mine['result']}")
    assert ready == {"event": "ready", "expects": "shot"}


def test_every_line_gets_one_ready_and_everything_said_is_printed(tmp_path):
    typed = b"d4\n\nnonsense\nstop\nundo\npause\n\nK4\n"
    events, output = logged(tmp_path, typed)
    assert sum(event["event"] == "ready" for event in events) == 1 + typed.count(b"\n")
    assert {"event": "undo", "square": "D4"} in events
    assert {"event": "ready", "expects": "wake"} in events
    assert output.splitlines() == [event["text"] for event in events if event["event"] == "say"]


def test_a_whole_game_ends_with_the_rematch_question_and_the_seed_repeats_it(tmp_path, monkeypatch):
    events, output = logged(tmp_path, EVERY_SQUARE)
    assert [event["winner"] for event in events if event["event"] == "over"] == ["computer"]
    assert "Shall we play again?" in output
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(tmp_path / "another"))
    assert logged(tmp_path, EVERY_SQUARE)[0] == events


@pytest.mark.parametrize(
    "typed",
    [
        b"\xef\xbb\xbfd4\r\ne5\r\n",
        "d4\r\ne5".encode("utf-16"),
        b"d4\re5\r",
        "\uff24\uff14\ne 5!\n".encode(),
        b"\xff\xfd a1\nd4\n\x1b[A1\n\x1b]0;title\x07\ne5\n",
        b"d4\n" + b"a1 " * 3_000_000 + b"\ne5\n",
    ],
    ids=["mark and Windows line ends", "UTF-16", "old Mac", "full width", "bad bytes and escapes", "endless"],
)
def test_input_is_read_however_it_arrives(tmp_path, typed):
    events, output = logged(tmp_path, typed)
    assert fired(events) == ["D4", "E5"]
    assert "\x1b" not in output


def test_a_line_end_split_between_two_reads_is_one():
    assert list(lines(["a\r", "\nb", "\n"])) == ["a", "b"]


def test_a_setting_is_remembered_and_a_flag_wins_over_it():
    run(TYPED, b"level easy\nfaster\n")
    assert "The level is easy. Shots can be corrected. The rate is 225" in run(TYPED, b"settings\n")[1]
    assert "The level is hard." in run(f"{TYPED} --level hard", b"settings\n")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 5", "choose from 6, 7, 8, 9, 10"),
        ("--keyboard --recordings", "cannot go with --keyboard"),
        ("--rate 451", "from 100 to 450"),
        ("--level brutal", "invalid choice"),
        ("--log no/such/folder/log", "cannot be written"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    code, _, errors = run(options)
    assert code == 2
    assert cause in errors


def test_the_keyboard_game_loads_no_recogniser_and_no_server():
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    report += "; sys.addaudithook(lambda event, what: event == 'ctypes.dlopen' and print(what[0]))"
    loaded = run(TYPED, b"d4\n", prelude=report)[1].split()
    assert "voice_battleship.app" in loaded
    assert not {"websockets", "requests", "sounddevice"} & set(loaded)
    assert not {"libvosk.so", "libvosk.dll", "libvosk.dyld"} & {Path(each).name for each in loaded}


def test_a_fault_in_the_game_is_said_and_written_down_and_play_goes_on(tmp_path, home):
    broken = "import voice_battleship.opponent as opponent; opponent.hint = None"
    with running_game(tmp_path, TYPED, prelude=broken) as game:
        game.type("hint")
        game.type("d4")
    details = home / "last-fault.txt"
    assert f"Something went wrong in the game, but you can play on. The details are in {details}" in game.said
    assert "TypeError" in details.read_text()
    assert game.shots == ["D4"]


def test_a_fault_at_launch_leaves_the_saved_game_alone(home):
    run(TYPED, b"d4\n")
    saved = [path.read_bytes() for path in home.glob("saves/*.json")]
    output = run(TYPED, b"e5\n", prelude="import voice_battleship.opponent as it; it.choose_fleet = None")[1]
    assert output.startswith("Something went wrong in the game. The details")
    assert [path.read_bytes() for path in home.glob("saves/*.json")] == saved != []


def test_the_version_is_printed():
    assert run("--version") == (0, f"voice-battleship {version('voice-battleship')}\n", "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
@pytest.mark.parametrize("closed", [">&-", "2>&-", ">&- 2>&-"])
def test_with_its_output_closed_the_game_plays_on(tmp_path, closed):
    program = shlex.join(command([*TYPED.split(), "--log", tmp_path / "log"]))
    done = subprocess.run(f"echo d4 | {program} {closed}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert fired(map(json.loads, (tmp_path / "log").read_text().splitlines())) == ["D4"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_two_players_ships_are_typed_without_echo(tmp_path):
    screen, terminal = os.openpty()
    with running_game(tmp_path, "--keyboard --silent --two-players", stdin=terminal) as game:
        for line in ("H3 across", "do the rest", "ready", "random", "ready", "G7"):
            with game.replying():
                os.write(screen, f"{line}\n".encode())
        echoed = os.read(screen, 1000).decode()
    os.close(screen)
    os.close(terminal)
    assert "G7" in echoed
    assert "H3" not in echoed + game.log.read_text() + game.output.read_text()


def test_a_turn_against_a_friend_is_logged_as_the_interface_says(tmp_path):
    with running_game(tmp_path, f"{TYPED} --friend") as game:
        for line in ("D4", "miss", "B7"):
            game.type(line)
    assert [(each["expects"], each.get("square")) for each in game.events("ready")] == [
        ("shot", None),
        ("answer", "D4"),
        ("shot", None),
        ("shot", None),
    ]
    assert [(each["by"], each["square"]) for each in game.events("shot")] == [
        ("player", "D4"),
        ("player2", "B7"),
    ]


@pytest.mark.parametrize("other", ["--two-players", "--own-board"])
def test_a_friend_cannot_go_with_other_seats(other):
    code, _, errors = run(f"{TYPED} --friend {other}")
    assert (code, "cannot go with --two-players or --own-board" in errors) == (2, True)
