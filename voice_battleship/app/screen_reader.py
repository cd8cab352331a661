"""Whether a screen reader is running. Only Windows is asked."""

import ctypes
import sys

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def screen_reader_running() -> bool:
    """NVDA and JAWS set the system's flag. Narrator does not, but holds a mutex for as long as it runs."""
    if sys.platform == "win32":
        import _winapi

        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            _winapi.CloseHandle(narrator)
        return bool(flag.value or narrator)
    else:  # noqa: RET505 - so that mypy checks only this system's half
        return False
