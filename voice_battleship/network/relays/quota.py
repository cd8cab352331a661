"""The count of a day's messages. It is on disk, so that it outlives a launch and all copies share it."""

from contextlib import ExitStack, suppress
from datetime import UTC, date, datetime
from pathlib import Path

import msgspec

from ...storage import files
from ..untrusted import parse

_LOCK_SECONDS = 2


class _Count(msgspec.Struct, frozen=True, order=True):
    day: date
    sent: int


class Quota:
    """With `most` as None there is no limit, and nothing is counted."""

    def __init__(self, path: Path, most: int | None) -> None:
        self._path, self._most = path, most
        self._latest: _Count | None = None  # in case the disk takes nothing

    @property
    def is_spent(self) -> bool:
        return self._most is not None and self._count().sent >= self._most

    def spend(self) -> None:
        if self._most is None:
            return
        with ExitStack() as held, suppress(OSError):
            try:
                held.callback(files.lock(self._path, _LOCK_SECONDS).release)
            finally:
                # Read under the lock, or two copies that send at once would count one message between them.
                self._latest = msgspec.structs.replace(count := self._count(), sent=count.sent + 1)
            files.write(self._path, msgspec.json.encode(self._latest).decode())

    def _count(self) -> _Count:
        counts = [self._latest]
        with suppress(OSError, files.DamagedError):
            counts.append(parse(files.read(self._path, most_kilobytes=1) or b"", _Count))
        return max([_Count(today(), 0), *(each for each in counts if each and each.day == today())])


def today() -> date:
    return datetime.now(UTC).date()  # ntfy starts its count again at midnight UTC
