"""Reads, writes and locks one file safely. Nothing here knows what the file holds."""

import json
import os
import stat
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock

SET_ASIDE = "-damaged-"  # in a file's name


class DamagedError(ValueError):
    """The file cannot be used. The message follows its name, as in "save.json is damaged"."""

    def __init__(self, fault: str = "is damaged") -> None:
        super().__init__(fault)


class LeaveAloneError(Exception):
    """The file is not damaged, but this game must not change it. The message follows its name."""


class NewerError(LeaveAloneError):
    def __init__(self) -> None:
        super().__init__("is from a newer version of the game, so it is left as it is.")


def read(path: Path, most_kilobytes: int) -> bytes | None:
    """Returns the file's bytes, or None if there is no such file."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    # This is checked before opening, because opening a named pipe waits for ever.
    if not stat.S_ISREG(status.st_mode):
        raise DamagedError("is not an ordinary file")
    if status.st_size > most_kilobytes * 1024:
        raise DamagedError(f"is over the limit of {most_kilobytes} kilobytes")
    return path.read_bytes()


def stamp(path: Path | str) -> tuple[int, ...] | None:
    """Something that changes whenever the file does, or None if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 - it may be a string
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def as_text(data: bytes) -> str:
    """Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or raises UnicodeDecodeError."""
    return data.decode(json.detect_encoding(data))


def write(path: Path, text: str, mode: int = 0o666) -> None:
    """Replaces the file all at once, so a kill or a power cut leaves either the old one or the new.

    The caller holds the file's lock. That lets the draft have a fixed name, so that drafts never pile up.
    The draft has the `mode` from the moment it is made, so a secret is never open to others.
    """
    path = Path(os.path.realpath(path))  # a link into someone's dotfiles stays a link
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    _sync_folder(path.parent)


def move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    _replace(path, to)
    _sync_folder(to.parent)


def set_aside(path: Path) -> Path:
    """Moves the file to a name that is not in use."""
    names = (path.with_stem(f"{path.stem}{SET_ASIDE}{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def lock(path: Path, seconds: float) -> BaseFileLock:
    """Takes the lock that guards a file, or raises TimeoutError. The system frees it if we are killed."""
    folder = path.parent / ".locks"
    folder.mkdir(parents=True, exist_ok=True)
    held = FileLock(folder / f"{path.name}.lock", thread_local=False)
    try:
        held.acquire(timeout=seconds)
    except NotImplementedError as error:
        raise OSError("this disk cannot lock files") from error
    return held


def _replace(draft: Path, path: Path) -> None:
    """Tries several times, because Windows refuses while a virus scanner has the file open."""
    for _ in range(4):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes a renaming survive a power cut. Windows and some network disks do not allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
