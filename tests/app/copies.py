"""Two real copies of the game, each with a home of its own, that play each other through real relays."""

import json
import os
from contextlib import ExitStack, suppress

from tests.running_game import running_game
from tests.soundcard import wait_until
from voice_battleship.rules import Ruleset

SIZE = 6


class Copy:
    """It can be closed or killed, and launched again. Its events are kept across launches."""

    def __init__(self, folder, name, relays, seed):
        self.name, self.home, self._folder = name, folder / name / "home", folder / name
        self.env = {**os.environ, "VOICE_BATTLESHIP_HOME": str(self.home), "VOICE_BATTLESHIP_RELAYS": relays}
        self._seed, self._running, self._earlier, self.game = seed, ExitStack(), [], None
        self._folder.mkdir()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._running.close()

    def launch(self, options, how="--keyboard --silent", **details):
        options = f"{how} --name {self.name} --seed {self._seed} {options}"
        self.game = self._running.enter_context(running_game(self._folder, options, self.env, **details))
        return self

    def kill(self):
        self._running.close()
        self._earlier, self.game = self.events(), None

    def quit(self):
        self.game.send("quit")
        assert self.game.process.wait(60) == 0
        self.kill()

    def events(self, *kinds):
        every = self._earlier + (self.game.events() if self.game else [])
        return [event for event in every if not kinds or event["event"] in kinds]

    @property
    def said(self):
        return [event["text"] for event in self.events("say")]

    @property
    def code(self):
        return wait_until(lambda: self.events("code"), 60)[-1]["code"]

    @property
    def has_the_turn(self):
        """The save has the last word, since a "ready" may be from just before the last line was read."""
        last = self.game.events()[-1]
        if (last["event"], last.get("expects")) != ("ready", "shot"):
            return False
        return [move["by"] for move in self.saved()["moves"][-1:]] != ["player"]

    @property
    def fired(self):
        """By the save, since a kill can come between saving a shot and logging it."""
        ours = (move for move in self.saved()["moves"] if move["by"] == "player")
        return {shot.split()[0] for move in ours for shot in (*move["shots"], *move.get("waiting", ()))}

    def fire(self):
        wait_until(lambda: self.has_the_turn, 90)
        square = next(str(each) for each in Ruleset.of_size(SIZE).squares if str(each) not in self.fired)
        self.game.type(square)
        wait_until(lambda: square in self.fired)

    def saved(self):
        def read():
            with suppress(OSError, StopIteration):  # it moves to another folder when the game ends
                return json.loads(next(self.home.glob("saves/**/[!.]*-1.json")).read_text())

        return wait_until(read)


def pair(host, guest):
    host.launch(f"--invite --quick --size {SIZE}")
    guest.launch(f"--join {host.code} --quick")
    wait_until(lambda: host.has_the_turn, 90)


def play(*copies, shots=None):
    """Whoever has the turn fires: so many shots, or until both have checked the game."""

    def is_over():
        return all(any(event["fair"] is not None for event in each.events("audit")) for each in copies)

    while shots != 0:
        wait_until(lambda: is_over() or any(each.has_the_turn for each in copies), 90)
        if is_over():
            return
        next(each for each in copies if each.has_the_turn).fire()
        shots = shots and shots - 1


def assert_one_record(host, guest):
    other = {"player": "player2", "player2": "player"}
    ours, theirs = host.saved(), guest.saved()
    assert ours["moves"] == [move | {"by": other[move["by"]]} for move in theirs["moves"]]
    assert ours["over"] and theirs["over"] and len(ours["moves"]) > 10
    assert [each.events("audit")[-1]["fair"] for each in (host, guest)] == [True, True]
    assert False not in [event["fair"] for each in (host, guest) for event in each.events("audit")]
