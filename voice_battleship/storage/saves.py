"""One file for each game. A running copy locks the one that it is playing, so no two play the same game."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock

from ..people.saved_game import Label, SavedGame, new_id
from . import files, save_format
from .files import DamagedError, LeaveAloneError
from .notation import MOST_KILOBYTES
from .troubles import Troubles

_OLD_SLOT = re.compile(r"save(-\d+)?")

T = TypeVar("T")


class Saves:
    """A finished game moves to a folder of its own once it is in the records, so as not to slow a launch."""

    def __init__(self, folder: Path, troubles: Troubles) -> None:
        self._home, self._open, self._finished = folder, folder / "saves", folder / "saves" / "finished"
        self._troubles = troubles
        self._locks: dict[str, BaseFileLock] = {}
        self._old_slots: dict[str, Path] = {}  # where earlier releases kept these games, until they are moved
        self._labels: dict[str, tuple[object, Label | None]] = {}
        self._games: dict[str, tuple[object, SavedGame | None]] = {}

    def labels(self, with_finished: bool) -> dict[str, Label]:
        folders = (self._finished, self._open) if with_finished else (self._open,)
        found = {game: label for folder in folders for game, label in self._labels_in(folder).items()}
        return {game: label for game, label in found.items() if label.players}

    def game(self, game: str) -> SavedGame | None:
        return self._read(self._games, str(self._path(game)), game, lambda data: save_format.load(data, game))

    def from_earlier_releases(self) -> Iterator[SavedGame]:
        """Takes each game that has no players yet. It is dated by its file."""
        slots = (name for name in _listed(self._home) if _OLD_SLOT.fullmatch(name))
        self._old_slots = {new_id(): self._in(self._home, name) for name in slots}
        half_moved = [game for game, label in self._labels_in(self._open).items() if not label.players]
        for game in [*self._old_slots, *half_moved]:
            if self.take(game) and (saved := self.game(game)):
                with suppress(OSError, OverflowError, ValueError):
                    used = self._path(game).stat().st_mtime_ns
                    saved = replace(saved, used=used, played=date.fromtimestamp(used / 1e9))
                yield saved

    def write(self, saved: SavedGame) -> bool:
        path = self._in(self._open, saved.id)
        try:
            self._lock(saved.id)
            if saved.id in self._old_slots:
                self._leave_the_old_slot(saved.id)
            elif (finished := self._path(saved.id)) != path:
                files.move(finished, path)  # first, so that a kill cannot leave a reopened game out of sight
            self._open.mkdir(parents=True, exist_ok=True)
            files.write(path, save_format.dump(saved))
        except OSError as error:
            self._troubles.not_saved("game", error)
            return False
        self._games[str(path)] = files.stamp(path), saved
        self._troubles.saved("game")
        return True

    def file_away(self, game: str) -> bool:
        try:
            files.move(self._in(self._open, game), self._in(self._finished, game))
        except OSError:
            return False  # it stays where it is, and the next launch finds that it is already counted
        return True

    def delete(self, game: str) -> bool:
        try:
            files.delete(self._path(game))
        except OSError as error:
            self._troubles.not_saved("game", error)
            return False
        return True

    def take(self, game: str) -> bool:
        try:
            self._lock(game)
        except TimeoutError:
            return False
        except OSError:
            pass  # no lock can be made in a read-only folder, but a game there can still be played
        return True

    def release(self, but: Collection[str] = ()) -> None:
        for game in self._locks.keys() - set(but):
            with suppress(OSError), ExitStack() as stack:
                lock = self._locks.pop(game)
                stack.callback(lock.release)
                if not self._in(
                    self._open, game
                ).exists():  # or there would be one for every game ever played
                    Path(lock.lock_file).unlink()

    def _lock(self, game: str) -> None:
        if game not in self._locks:
            self._locks[game] = files.lock(self._old_slots.get(game) or self._in(self._open, game), seconds=0)

    def _leave_the_old_slot(self, game: str) -> None:
        """The game is locked under both its names while it moves."""
        lock = files.lock(self._in(self._open, game), seconds=0)
        files.move(self._old_slots[game], self._in(self._open, game))
        self.release(but=self._locks.keys() - {game})
        self._locks[game] = lock
        del self._old_slots[game]

    def _in(self, folder: Path, game: str) -> Path:
        return folder / f"{game}.json"

    def _path(self, game: str) -> Path:
        path, finished = self._in(self._open, game), self._in(self._finished, game)
        is_finished = not os.path.lexists(path) and os.path.lexists(finished)
        return self._old_slots.get(game) or (finished if is_finished else path)

    def _labels_in(self, folder: Path) -> dict[str, Label]:
        """Paths are plain strings here, since making hundreds of `Path`s would slow a launch."""
        start = f"{folder}{os.sep}"
        found = {
            game: self._read(self._labels, f"{start}{game}.json", game, save_format.load_label)
            for game in _listed(folder)
        }
        return {game: label for game, label in found.items() if label}

    def _read(
        self, known: dict[str, tuple[object, T | None]], name: str, game: str, parse: Callable[[bytes], T]
    ) -> T | None:
        if (stamp := files.stamp(name)) != known.get(name, (None, None))[0]:
            known[name], path = (stamp, None), Path(name)
            try:
                data = files.read(path, MOST_KILOBYTES)
                known[name] = stamp, None if data is None else parse(data)
            except DamagedError as fault:
                self._troubles.damaged(path, fault, locked=self.take(game) and game in self._locks)
            except (LeaveAloneError, OSError) as reason:
                self._troubles.left_alone(path, reason)
        return known.get(name, (None, None))[1]


def _listed(folder: Path) -> list[str]:
    """The name of each JSON file without its ending, except drafts and files that were set aside."""
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208 - for speed
    except OSError:
        return []
    games = (name.removesuffix(".json") for name in names if name.endswith(".json"))
    return [game for game in games if not game.startswith(".") and files.SET_ASIDE not in game]
