"""A terminal window that opens with the game and closes with it, as when it is started from a menu."""

import ctypes
import os
import sys
from contextlib import suppress
from time import sleep

from . import terminal

FLAG = "--own-window"
TITLE = "Voice Battleship"
OPENING_SECONDS = 2.0
CLOSING_SECONDS = 3.0


def opened_by_windows() -> bool:
    """Enter on the program, in Explorer or the Run box, gives it a console that no shell shares."""
    if sys.platform == "win32" and getattr(sys, "frozen", False) and os.isatty(0) and os.isatty(1):
        return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) == 1)
    return False


def arrive() -> None:
    """A screen reader announces a new window by its title, and reads nothing that was printed before then."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleTitleW(TITLE)
    elif sys.stdout.isatty():
        print(f"\x1b]0;{TITLE}\a", end="", flush=True)
    sleep(OPENING_SECONDS)


def linger() -> None:
    """Gives a screen reader time for the goodbye."""
    with suppress(KeyboardInterrupt):
        sleep(CLOSING_SECONDS)


def hold_open() -> None:
    terminal.show("Press Enter to close this window.")
    with suppress(KeyboardInterrupt, OSError):
        os.read(0, 1024)
