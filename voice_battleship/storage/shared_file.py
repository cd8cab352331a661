"""A file that every running copy of the game may change, one copy at a time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from . import files
from .files import DamagedError, LeaveAloneError
from .troubles import Troubles

_LOCK_SECONDS = 1.0  # another copy needs a few milliseconds, and the player is waiting

T = TypeVar("T")


@dataclass
class SharedFile(Generic[T]):
    path: Path
    holds: str  # for a warning, as in "Your records could not be saved"
    most_kilobytes: int
    parse: Callable[[bytes], T]
    troubles: Troubles
    _last: tuple[object, T | None] = (None, None)

    def load(self) -> T | None:
        """Returns what the file holds, or None if it is missing or cannot be used."""
        if (stamp := files.stamp(self.path)) != self._last[0]:
            self._last = stamp, self._load()
        return self._last[1]

    def _load(self) -> T | None:
        try:
            return self._read()
        except (LeaveAloneError, OSError) as reason:
            self.troubles.left_alone(self.path, reason)
        except DamagedError as fault:
            return self._load_damaged(fault)
        return None

    def change(self, edit: Callable[[T | None], str]) -> bool:
        """Rewrites the file from what it holds at this moment, and tells whether that worked.

        If the edit gives no text, the file is deleted.
        """
        try:
            lock = files.lock(self.path, _LOCK_SECONDS)
            try:
                return self._rewrite(edit)
            finally:
                lock.release()
        except LeaveAloneError as reason:
            self.troubles.left_alone(self.path, reason)
        except OSError as error:
            self.troubles.not_saved(self.holds, error)
        return False

    def _read(self) -> T | None:
        data = files.read(self.path, self.most_kilobytes)
        return None if data is None else self.parse(data)

    def _rewrite(self, edit: Callable[[T | None], str]) -> bool:
        try:
            text = edit(self._read())
        except DamagedError as fault:
            if not self.troubles.damaged(self.path, fault, locked=True):
                return False
            text = edit(None)
        if text:
            files.write(self.path, text)
        else:
            files.delete(self.path)
        self.troubles.saved(self.holds)
        return True

    def _load_damaged(self, fault: DamagedError) -> T | None:
        """Looks again under the lock, in case another copy has just put a good file in its place."""
        with suppress(OSError, LeaveAloneError):
            lock = files.lock(self.path, _LOCK_SECONDS)
            try:
                return self._read()
            except DamagedError:
                self.troubles.damaged(self.path, fault, locked=True)
                return None
            finally:
                lock.release()
        self.troubles.damaged(self.path, fault, locked=False)
        return None
