"""Gives freed memory back to the system."""

import ctypes
import sys


def give_back_memory() -> None:
    """glibc keeps what each thread has freed for that thread, so every model ever loaded would add up."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
