"""Runs the real app in this process, and has it killed, or its disk filled, at a chosen write."""

from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path

import pytest

from tests.storage.faults import full_disk
from voice_battleship.app import App, Options, parts
from voice_battleship.app.inbox import EndOfTyping, Typed
from voice_battleship.app.log import Log
from voice_battleship.storage import Store, files


class Killed(BaseException):
    """Nothing in the game catches it, and no write follows it."""


@dataclass
class Run:
    events: list = field(default_factory=list)
    writes: list = field(default_factory=list)  # the path of each file that was written, moved or deleted

    def of(self, kind):
        return [fields for event, fields in self.events if event == kind]

    @property
    def said(self):
        return " ".join(each["text"] for each in self.of("say"))


def play(lines, killed_at=inf, full=(), **options):
    """Writes are counted from 0. The disk is full for those in `full`."""
    run = Run()

    class Listening(Log):
        def write(self, event, **fields):
            if len(run.writes) <= killed_at:
                run.events.append((event, fields))

    def counted(change):
        def change_a_file(path, *rest):
            run.writes.append(path)
            if len(run.writes) > killed_at:
                raise Killed
            with full_disk() if len(run.writes) - 1 in full else nullcontext():
                return change(path, *rest)

        return change_a_file

    options = Options(keyboard=True, silent=True, **options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts.Keyboard, "open", lambda _: None)  # or it would read pytest's own input
        patch.setattr(parts.Keyboard, "show", lambda *_: None)
        for name in ("write", "move", "delete"):
            patch.setattr(files, name, counted(getattr(files, name)))
        handed = replace(parts.real_parts(options, Log(None)), log=Listening(None))
        for happened in (*map(Typed, lines), EndOfTyping()):
            handed.inbox.post(happened)
        with suppress(Killed):
            App(options, handed).run()
        handed.store._saves.release()  # as the system does for a process that has gone
    return run


@dataclass
class Kept:
    """All that is in a home, by name."""

    settings: object
    household: object
    games: list
    voices: dict

    def person(self, name):
        return self.household.named(name)


def kept():
    with closing(Store(pytest.fail)) as store:
        household = store.household()
        games = [store.game(game) for over in (False, True) for game in store.labels(over)]
        voices = {person.name: store.voiceprint(person.id) for person in household.people}
        return Kept(store.settings(), household, sorted(games, key=lambda saved: saved.game.seed), voices)


def move_to(home: Path, monkeypatch):
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(home))
    return home
