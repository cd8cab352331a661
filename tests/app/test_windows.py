"""What only Windows can show. `scripts/check-windows` runs these under Wine."""

import ctypes
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.running_game import run
from voice_battleship.app.screen_reader import screen_reader_running

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
SPI_SETSCREENREADER = 0x47


@contextmanager
def nvda():
    ctypes.windll.user32.SystemParametersInfoW(SPI_SETSCREENREADER, True, None, 0)
    try:
        yield
    finally:
        ctypes.windll.user32.SystemParametersInfoW(SPI_SETSCREENREADER, False, None, 0)


@contextmanager
def narrator():
    mutex = ctypes.windll.kernel32.CreateMutexW(None, False, "NarratorRunning")
    try:
        yield
    finally:
        ctypes.windll.kernel32.CloseHandle(mutex)


@pytest.mark.parametrize("sign_of", [nvda, narrator])
def test_the_first_launch_offers_screen_reader_mode_to_whoever_has_one_running(sign_of, home):
    if screen_reader_running():
        pytest.skip("a real one is running")
    with sign_of():
        output = run("--keyboard --silent", b"yes\n")[1]
    assert "Your screen reader does the talking." in output
    assert "screen_reader = true" in (home / "settings.toml").read_text()
    assert not screen_reader_running()


def test_the_board_leaves_ctrl_c_to_the_game():
    script = (
        "import signal; from voice_battleship.views.board import Board\n"
        "Board(print, print).close(); print(signal.set_wakeup_fd(-1))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60) == "-1\n"
