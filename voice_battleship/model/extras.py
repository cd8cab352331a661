"""The optional models. The game is whole without them."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Event

from ..support.folders import extras_folder
from ..support.invocation import COMMAND
from .errors import ModelError
from .source import EXTRAS, Source
from .workspace import is_disk_full, workspace

SECOND_OPINION = "second-opinion"
NATURAL_VOICE, NATURAL_WOMAN = "natural-voice", "natural-woman"
SENTENCE_ENCODER, SENTENCE_VOCABULARY = "sentence-encoder", "sentence-vocabulary"


def extra_file(name: str, extras: Mapping[str, Source] = EXTRAS) -> Path:
    """Where it is, or would be."""
    return extras_folder() / extras[name].name


def find_extra(name: str, extras: Mapping[str, Source] = EXTRAS) -> Path | None:
    """Its file, if it is installed and can run here. Whoever loads it finds out whether it is damaged."""
    file = extra_file(name, extras)
    is_there = os.path.isfile(file)  # noqa: PTH113 - Path.is_file raises in a forbidden folder
    return file if is_there and extras[name].can_run else None


def missing_megabytes(extras: Mapping[str, Source] = EXTRAS) -> int:
    return sum(
        source.megabytes for name, source in extras.items() if source.can_run and not find_extra(name, extras)
    )


def install_extras(
    report: Callable[[str], None], extras: Mapping[str, Source] = EXTRAS, stop: Event | None = None
) -> None:
    """Downloads each one that is missing or damaged. With all in order, it says and writes nothing.

    One that fails does not hold up the rest. The error that comes at the end has a line for each.
    """
    folder, failures = extras_folder(), []
    for source in extras.values():
        try:
            if source.can_run and not source.matches(folder / source.name):
                _install(source, folder, report, stop)
        except (ModelError, OSError) as error:
            report(f"{source.title.capitalize()} could not be installed.")
            failures.append(_why(error, source, folder))
    if failures:
        raise ModelError("\n".join(failures))


def _install(source: Source, folder: Path, report: Callable[[str], None], stop: Event | None) -> None:
    from .download import download  # ordinary play never loads the networking code

    # Many homes may share this folder, so the lock is kept in it.
    with workspace(folder / ".extras", folder / ".extras/lock", source, report) as work:
        if source.matches(folder / source.name):  # another copy of the game got it meanwhile
            return
        file = work / source.name
        download(source, file, report, f"run {COMMAND} setup --extras, or play without it", stop)
        with file.open("r+b") as written:
            os.fsync(written.fileno())
        file.replace(folder / source.name)
    report(f"{source.title.capitalize()} is installed.")


def _why(error: ModelError | OSError, source: Source, folder: Path) -> str:
    if isinstance(error, ModelError):
        return str(error)
    if is_disk_full(error):
        return f"The disk is too full for {source.title}: free {source.megabytes} megabytes and try again."
    return (
        f"{source.title.capitalize()} cannot be written to {folder}: make that folder "
        "writable, or set VOICE_BATTLESHIP_EXTRAS to one that is."
    )
