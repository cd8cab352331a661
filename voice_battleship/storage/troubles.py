"""Warns the player when a file goes wrong, and sets a damaged one aside. No warning is given twice."""

import errno
from collections.abc import Callable
from pathlib import Path

from . import files


class Troubles:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._said: set[str] = set()
        self._unsaved: dict[str, str] = {}  # the cause, for each thing that could not be saved

    def say(self, sentence: str) -> None:
        if sentence not in self._said:
            self._said.add(sentence)
            self._warn(sentence)

    def left_alone(self, path: Path, reason: files.LeaveAloneError | OSError) -> None:
        fault = "could not be read, so it is left as it is." if isinstance(reason, OSError) else reason
        self.say(f"{path.name} {fault}")

    def damaged(self, path: Path, fault: files.DamagedError, *, locked: bool) -> bool:
        """Sets the file aside, and tells whether that worked. Only the holder of its lock may move it."""
        try:
            aside = files.set_aside(path) if locked else None
        except OSError:
            aside = None
        outcome = f"it was set aside as {aside.name}" if aside else "it was not used"
        self.say(f"{path.name} {fault}, so {outcome}.")
        return aside is not None

    def not_saved(self, what: str, error: OSError) -> None:
        """Each fault is told once until it mends. One that stops the game being saved speaks for the rest."""
        cause = _cause(error)
        if cause not in (self._unsaved.get(what), self._unsaved.get("game")):
            self._warn(f"Your {what} could not be saved, because {cause}. You can still play.")
        self._unsaved[what] = cause

    def saved(self, what: str) -> None:
        self._unsaved.pop(what, None)


def _cause(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "another copy of the game is using the file"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "the game's folder is read-only"
    return "the game's folder cannot be written to"
