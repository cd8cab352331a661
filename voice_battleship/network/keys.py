"""The secret shared with each friend, and the file that keeps them."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec

from ..storage import files
from .untrusted import parse

FORMAT = 1
_MOST_KILOBYTES = 1024
_LOCK_SECONDS = 2
_FAULTS = (OSError, files.DamagedError, files.LeaveAloneError)


@dataclass(frozen=True)
class Key:
    secret: Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)] = field(repr=False)
    is_host: bool

    @property
    def friend(self) -> str:
        return self.derive("id").hex()[:12]

    @property
    def side(self) -> str:
        return "host" if self.is_host else "guest"

    @property
    def other_side(self) -> str:
        return "guest" if self.is_host else "host"

    def derive(self, purpose: str) -> bytes:
        """32 bytes that give away nothing of the secret, or of those for any other purpose."""
        return hmac.digest(self.secret, f"voice-battleship {purpose}".encode(), "sha256")


class _Versioned(msgspec.Struct):
    version: int


class _Contents(_Versioned):
    friends: dict[str, Key]


class Keyring:
    """It reads the file afresh each time, since another copy of the game may have changed it."""

    def __init__(self, path: Path) -> None:
        self._path, self.folder = path, path.parent

    def get(self, friend: str) -> Key | None:
        try:
            return self._read().get(friend)
        except _FAULTS:
            return None

    def is_usable(self) -> bool:
        return self._change(lambda keys: keys)

    def add(self, key: Key) -> bool:
        # A key that is there already stays: two copies that share this file cannot be both its sides.
        return self._change(lambda keys: {key.friend: key} | keys) and self.get(key.friend) == key

    def remove(self, friend: str) -> bool:
        return self._change(lambda keys: {other: key for other, key in keys.items() if other != friend})

    def _change(self, change: Callable[[dict[str, Key]], dict[str, Key]]) -> bool:
        try:
            lock = files.lock(self._path, _LOCK_SECONDS)
            try:
                before = self._read()
                if (after := change(before)) != before:
                    text = msgspec.json.format(msgspec.json.encode(_Contents(FORMAT, after))).decode()
                    files.write(self._path, text, mode=0o600)
            finally:
                lock.release()
        except _FAULTS:
            return False
        return True

    def _read(self) -> dict[str, Key]:
        if (data := files.read(self._path, _MOST_KILOBYTES)) is None:
            return {}
        if (head := parse(data, _Versioned)) and head.version > FORMAT:
            raise files.NewerError
        contents: _Contents | None = parse(data, _Contents)
        if contents is None:
            raise files.DamagedError
        return contents.friends
