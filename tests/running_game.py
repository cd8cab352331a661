"""The real program, in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.soundcard import wait_until

PATIENCE = 60
NO_NETWORK = """
import os, sys
def forbid(event, details):
    # A library may make a socket just to see whether IPv6 exists, so what counts is reaching out.
    if event.startswith(("socket.connect", "socket.send", "socket.getaddrinfo", "socket.gethostby")):
        os._exit(99)
sys.addaudithook(forbid)
"""


@dataclass
class RunningGame:
    process: subprocess.Popen
    log: Path
    output: Path  # standard output and standard error together

    def events(self, *kinds):
        whole_lines = self.log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if not kinds or event["event"] in kinds]

    @property
    def said(self):
        return [event["text"] for event in self.events("say")]

    @property
    def shots(self):
        return [event["square"] for event in self.events("shot") if event["by"] == "player"]

    @property
    def url(self):
        return self.events("board")[0]["url"]

    @contextmanager
    def replying(self):
        """Waits until the game has replied to whatever is done inside."""
        before = len(self.events("ready"))
        yield
        wait_until(lambda: len(self.events("ready")) > before, PATIENCE)

    def type(self, line):
        with self.replying():
            self.send(line)

    def send(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()


def command(options, prelude=""):
    """`prelude` is Python to run first, for faults that cannot be produced from outside."""
    program = (
        ["-c", f"{prelude}\nimport voice_battleship.__main__"] if prelude else ["-m", "voice_battleship"]
    )
    return [sys.executable, *program, *map(str, options.split() if isinstance(options, str) else options)]


@contextmanager
def running_game(folder, options, env=os.environ, prelude="", stdin=subprocess.PIPE, until="ready"):
    log, output = folder / "log.jsonl", folder / "output.txt"
    log.write_text("")
    no_browser = {"BROWSER": f'"{Path(sys.executable).as_posix()}" -c pass %s'}
    with (
        output.open("wb") as file,
        subprocess.Popen(
            [*command(options, prelude), "--log", log],
            env={**env, **no_browser},
            stdin=stdin,
            stdout=file,
            stderr=file,
        ) as process,
    ):
        try:
            game = RunningGame(process, log, output)
            wait_until(lambda: game.events(until), PATIENCE)
            yield game
        finally:
            process.kill()


def run(options, typed=b"", env=None, prelude=""):
    """Runs the program to its end, and gives its exit code, its output and its errors."""
    done = subprocess.run(command(options, prelude), input=typed, capture_output=True, env=env, timeout=120)
    output, errors = (
        each.decode(errors="replace").replace(os.linesep, "\n") for each in (done.stdout, done.stderr)
    )
    return done.returncode, output, errors
