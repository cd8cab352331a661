"""Keeps the details of a fault in the game, since nobody wants to hear them."""

import traceback
from pathlib import Path

from ..support.folders import data_folder


def keep_fault(error: Exception) -> Path | None:
    """Writes the traceback to a file. With no file, it is printed."""
    path = data_folder() / "last-fault.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(traceback.format_exception(error)), encoding="utf-8", errors="replace")
    except OSError:
        traceback.print_exception(error)
        return None
    return path
