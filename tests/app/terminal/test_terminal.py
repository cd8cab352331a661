"""The real program, in a pseudo-terminal that is its own."""

import os
import re
import shlex
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.running_game import PATIENCE, RunningGame, command
from tests.soundcard import wait_until

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")

QUICK = "--keyboard --silent --quick --seed 1"
UP, DOWN, RIGHT, LEFT, HOME = (f"\x1b[{code}" for code in "ABCDH")
F3, F8, F9 = "\x1bOR", "\x1b[19~", "\x1b[20~"
A_PAUSE = 0.6  # seconds, after which the same key is a new press
MARK_PASTES, STOP_MARKING = b"\x1b[?2004h", b"\x1b[?2004l"
# Whatever runs the tests may be ignoring signals, which a terminal's own command would not.
AS_ITS_OWN = """
import fcntl, os, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
for each in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
    signal.signal(each, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
"""


class Terminal(RunningGame):
    def __init__(self, log):
        self.log, self.written = log, b""
        self.keys, self.device = os.openpty()
        self.usual = self.modes
        log.write_text("")
        self.watcher = threading.Thread(target=self._watch, daemon=True)
        self.watcher.start()

    def _watch(self):
        with suppress(OSError):
            while data := os.read(self.keys, 4096):
                self.written += data

    @property
    def shown(self):
        """Asking a terminal to mark pastes shows nothing on it."""
        return self.written.replace(MARK_PASTES, b"").replace(STOP_MARKING, b"")

    @property
    def modes(self):
        return termios.tcgetattr(self.keys)

    def game(self, options=QUICK, prelude=""):
        return [*command(options, prelude), "--log", str(self.log)]

    @contextmanager
    def running(self, program, stdout=None):
        with subprocess.Popen(
            [sys.executable, "-c", AS_ITS_OWN, *program],
            stdin=self.device,
            stdout=stdout or self.device,
            stderr=self.device,
            start_new_session=True,
        ) as self.process:
            try:
                yield
            finally:
                if self.process.poll() is None:
                    for child in psutil.Process(self.process.pid).children(recursive=True):
                        child.kill()
                    self.process.kill()

    @contextmanager
    def playing(self, options=QUICK, prelude="", stdout=None):
        with self.running(self.game(options, prelude), stdout):
            wait_until(lambda: self.events("ready"), PATIENCE)
            yield

    def send(self, keys):
        os.write(self.keys, keys.encode())

    def press(self, keys, replies=1):
        """Gives what was said in reply."""
        ready, said = len(self.events("ready")), len(self.said)
        self.send(keys)
        wait_until(lambda: len(self.events("ready")) >= ready + replies, PATIENCE)
        return " ".join(self.said[said:])

    def shows(self, text):
        wait_until(lambda: text.encode() in self.shown, PATIENCE)


@pytest.fixture
def terminal(tmp_path):
    terminal = Terminal(tmp_path / "log.jsonl")
    yield terminal
    os.close(terminal.device)
    terminal.watcher.join(PATIENCE)
    os.close(terminal.keys)


def test_arrows_name_squares_and_space_fires_however_the_keys_arrive(terminal):
    with terminal.playing():
        terminal.press("d4\r")
        assert terminal.press(RIGHT) == "D5, untried."
        assert terminal.events()[-3:] == [
            {"event": "heard", "text": "right", "source": "keyboard"},
            {"event": "say", "text": "D5, untried."},
            {"event": "ready", "expects": "shot"},
        ]
        assert terminal.press("\x1bOB\x1b[B\x1b[", 2) == "E5, untried. F5, untried."
        assert terminal.press("D") == "F4, untried."
        terminal.press(" ")
        assert terminal.press(UP * 40, 40).count("A4, untried. Top edge.") == 35
        terminal.press(f"{LEFT} b7\r  c8\n", 4)
        terminal.send("quit\r")
        assert terminal.process.wait(PATIENCE) == 0
    assert terminal.shots == ["D4", "F4", "A3", "B7", "C8"]
    terminal.shows("Goodbye for now.\r\n")
    typed = ("d4", "b7", "c8", "quit")
    assert [row for row in terminal.shown.decode().splitlines() if row not in typed] == terminal.said


def test_a_whole_game_is_played_by_keys_with_slips(terminal):
    with terminal.playing("--keyboard --silent --seed 1"):
        assert "Shall I place" in terminal.press(" ")
        assert "Where is your carrier" in terminal.press("yse\x17no\r")
        assert "run off the right edge" in terminal.press(RIGHT * 7 + " ", 8)
        assert "will go down from A8" in terminal.press(F8 + " ", 2)
        time.sleep(A_PAUSE)
        assert "already on A8" in terminal.press(" ")
        terminal.press(HOME + F8 + f"{DOWN} " * 4 + F9, 11)
        assert "your own grid" in terminal.press("\t ", 2)
        terminal.press(f"\t{DOWN} ", 3)
        assert "B1 taken back" in terminal.press(f"und{LEFT}{F3}{RIGHT}o\r", 2)
        terminal.press(UP + " ", 2)
        for step in (([RIGHT] * 9 + [DOWN] + [LEFT] * 9 + [DOWN]) * 5)[:-1]:
            if not terminal.events("over"):
                terminal.press(step + " ", 2)
        time.sleep(A_PAUSE)
        assert "The game is over" in terminal.press(" ")
        terminal.send("no\r")
        assert terminal.process.wait(PATIENCE) == 0
    assert "Carrier placed from A8 to E8." in terminal.said
    assert terminal.shots[:13] == ["B1", *(f"A{n}" for n in range(1, 11)), "B10", "B9"]
    assert b"\x1b" not in terminal.shown


@pytest.mark.parametrize("pasted", [" ", "\t ", "\r", " \n ", DOWN + " "], ids=repr)
def test_a_paste_never_fires(terminal, monkeypatch, pasted):
    monkeypatch.setenv("TERM", "xterm")
    with terminal.playing():
        assert terminal.written.startswith(MARK_PASTES)
        terminal.press(RIGHT)
        assert terminal.press(f"\x1b[200~{pasted}\x1b[201~{RIGHT}") == "A3, untried."
        assert "afloat" in terminal.press(f"\x1b[200~d4\n\x1b[201~{F3}")
        assert terminal.shots == []
        terminal.press("\r")
        terminal.send("quit\r")
        assert terminal.process.wait(PATIENCE) == 0
    wait_until(lambda: terminal.written.endswith(STOP_MARKING), PATIENCE)
    assert terminal.shots == ["D4"]


def test_a_second_press_at_once_is_never_heard_of(terminal):
    with terminal.playing():
        terminal.press(f"d4\r\r{RIGHT}  ", 3)
        terminal.press(F3)
    heard = [event["text"] for event in terminal.events("heard")]
    assert (heard, terminal.shots) == (["d4", "right", "space", "function key 3"], ["D4", "D5"])


def test_presses_are_judged_by_when_they_came_however_slow_the_game_is(terminal, tmp_path):
    go = tmp_path / "go"
    held_up = f"""
import os, time
from voice_battleship.app.keyboard import Keyboard
carry_on = Keyboard.carry_on
def slowly(keyboard):
    while not os.path.exists({str(go)!r}): time.sleep(0.01)
    carry_on(keyboard)
Keyboard.carry_on = slowly
"""
    with terminal.playing(prelude=held_up):
        terminal.press(F3)
        terminal.send("  ")  # which only reads the square
        time.sleep(3)
        terminal.send(" ")
        time.sleep(1)
        go.touch()
        wait_until(lambda: terminal.shots, PATIENCE)
        terminal.press(F3)
    assert [event["text"] for event in terminal.events("heard")].count("space") == 2


def test_after_ctrl_s_the_game_plays_on_and_everything_is_shown_before_it_ends(terminal, home):
    with terminal.playing("--keyboard --silent --two-players"):
        terminal.send("\x13")
        terminal.press("H3 across\rdo the rest\rready\rC2 down\rdo the rest\rready\rG7\r", 7)
        terminal.send("quit\r")
        wait_until(lambda: terminal.said[-1] == "Goodbye for now.", PATIENCE)
        assert (terminal.shots, any(home.glob("saves/*.json"))) == (["G7"], True)
        assert b"G7" not in terminal.shown
        with pytest.raises(subprocess.TimeoutExpired):
            terminal.process.wait(1)
        terminal.send("\x11")
        assert terminal.process.wait(PATIENCE) == 0
    terminal.shows("Goodbye for now.\r\n")
    rows = list(filter(None, terminal.shown.decode().splitlines()))
    assert [row for row in rows if row not in ("G7", "quit")] == terminal.said
    assert rows[rows.index("G7") + 1].startswith("G7: ")


def test_a_second_signal_ends_a_game_that_is_waiting_for_a_stalled_terminal(terminal, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    termios.tcflow(terminal.device, termios.TCOOFF)
    with terminal.playing():
        terminal.press("d4\r")
        terminal.process.terminate()
        wait_until(lambda: terminal.said[-1] == "Goodbye for now.", PATIENCE)
        time.sleep(1)
        terminal.process.terminate()
        assert terminal.process.wait(PATIENCE) == 0
    assert (terminal.written, terminal.modes) == (b"", terminal.usual)


def test_a_terminal_that_was_stalled_at_launch_is_still_asked_to_mark_pastes(terminal, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    termios.tcflow(terminal.device, termios.TCOOFF)
    with terminal.playing():
        termios.tcflow(terminal.device, termios.TCOON)
        wait_until(lambda: MARK_PASTES in terminal.written, PATIENCE)


def test_what_is_typed_before_the_game_starts_is_played_to_its_end(terminal):
    terminal.send("d4\ne5\n\x04")
    with terminal.playing():
        assert terminal.process.wait(PATIENCE) == 0
    assert terminal.shots == ["D4", "E5"]


@pytest.mark.parametrize(
    "ending", ["quit\r", "\x04", "d\x03", "\x1c", signal.SIGTERM, signal.SIGHUP], ids=repr
)
def test_the_terminal_is_put_back_however_the_game_ends(terminal, ending):
    with terminal.playing():
        assert terminal.modes != terminal.usual
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.process.wait(PATIENCE) == 0
    assert (terminal.modes, terminal.said[-1]) == (terminal.usual, "Goodbye for now.")


def test_the_terminal_is_put_back_after_a_crash(terminal):
    with terminal.playing(prelude="from voice_battleship.app.inbox import Inbox; Inbox.next = None"):
        assert terminal.process.wait(PATIENCE) == 1
    assert terminal.modes == terminal.usual


def test_with_its_output_in_a_file_typing_is_shown_only_in_the_terminal(terminal, tmp_path):
    with (tmp_path / "output").open("wb") as output, terminal.playing(stdout=output):
        terminal.press(f"b\x7fd4\r{UP}", 2)
    terminal.shows("b\b \bd4\r\n")
    assert (tmp_path / "output").read_text().splitlines() == terminal.said


def test_off_the_main_thread_it_plays_and_then_leaves_the_keyboard_alone(terminal):
    host = f"""
import threading
from voice_battleship.cli import main
game = threading.Thread(target=main, args=[{[*QUICK.split(), "--log", str(terminal.log)]}])
game.start()
game.join()
print("The host reads", input("Host: "))
"""
    with terminal.running([sys.executable, "-c", host]):
        assert "B1, untried." in terminal.press(DOWN, 2)
        terminal.send("quit\r")
        terminal.shows("Host: ")
        assert terminal.modes == terminal.usual
        terminal.send("this\r")
        terminal.shows("The host reads this")


def test_ships_typed_ahead_in_secret_are_not_shown(terminal):
    with terminal.playing("--keyboard --silent --two-players"):
        terminal.press("H3 across\rdo the rest\rready\rC2 down\rdo the rest\rready\rG7\r", 7)
    terminal.shows("\nG7\r\n")
    assert not re.search("H3|C2", terminal.shown.decode() + terminal.log.read_text())


@pytest.mark.skipif(not os.access("/bin/dash", os.X_OK), reason="needs a shell that mends no modes itself")
def test_the_shell_has_the_terminal_while_the_game_is_in_the_background_or_stopped(terminal):
    def shell_answers(number):
        assert terminal.modes == terminal.usual
        terminal.send(f"echo shell $(({number} + 1))\r")
        terminal.shows(f"shell {number + 1}")

    def bring_to_the_foreground():
        terminal.send("fg\r")
        wait_until(lambda: terminal.modes != terminal.usual, PATIENCE)

    with terminal.running(["/bin/dash", "-i"]):
        terminal.press(f"{shlex.join(terminal.game())} &\r")
        shell_answers(1)
        bring_to_the_foreground()
        terminal.send(f"{DOWN}sco")
        terminal.shows("B1, untried.\r\nsco")
        terminal.send("\x1a")
        terminal.shows("Stopped")
        shell_answers(2)
        terminal.send("bg\r")
        shell_answers(3)
        bring_to_the_foreground()
        assert "afloat" in terminal.press("re\r")
        terminal.shows("\nscore\r\n")
        terminal.send("quit\r")
        wait_until(lambda: terminal.modes == terminal.usual, PATIENCE)
