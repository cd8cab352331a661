"""Everything that can happen to the game. Other threads only ever put one of these in the inbox."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue

from ..catalogue import Command
from ..dialogue import Key
from ..dialogue.core.inputs import KeyLost
from ..distant.news import News
from ..support.pcm import HEARING_RATE, Int16Samples
from ..understanding import Source

MOST_WAITING = 10  # seconds of sound; if the game falls further behind, it drops them
LONGEST_GAP = 1.5  # seconds between blocks that still belong together


@dataclass(frozen=True)
class Typed:
    line: str
    source: Source = Source.KEYBOARD


@dataclass(frozen=True)
class Pressed:
    """A button or a square on the board page."""

    label: str
    command: Command


@dataclass(frozen=True)
class Sound:
    samples: Int16Samples
    over_the_game: bool  # the speaker was playing when this was captured
    after_a_gap: bool = False  # it does not carry on from the sound before
    captured: float = field(default_factory=time.monotonic)


class EndOfTyping:
    pass


class MicrophoneFound:
    """One that would not open has begun to work."""


class DownloadEnded:
    """It has finished, or failed."""


class BackgroundChange:
    """Speech has finished, or a warning is waiting."""


Input = (
    Typed
    | Key
    | Pressed
    | Sound
    | EndOfTyping
    | MicrophoneFound
    | DownloadEnded
    | BackgroundChange
    | News
    | KeyLost
)
Post = Callable[[Input], None]


class Inbox:
    def __init__(self) -> None:
        self._inputs: SimpleQueue[Input] = SimpleQueue()
        self._warnings: deque[str] = deque()
        self._lock = threading.Lock()
        self._waiting = 0  # samples, since blocks differ in length
        self._last_captured = float("inf")
        self._longest_wait: float | None = 1  # Python handles a signal only when the main thread wakes

    @contextmanager
    def woken_by_signals(self) -> Iterator[None]:
        """Lets `next` sleep until something happens. On Windows it still wakes each second, for Ctrl-C."""
        if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
            yield
            return
        signals, wake_up = os.pipe()
        os.set_blocking(wake_up, False)
        threading.Thread(target=self._pass_on, args=[signals], name="signals", daemon=True).start()
        usual, self._longest_wait = signal.set_wakeup_fd(wake_up), None
        try:
            yield
        finally:
            signal.set_wakeup_fd(usual)
            os.close(wake_up)

    def _pass_on(self, signals: int) -> None:
        """The system may hand a signal to any thread, which would leave the main one asleep."""
        while os.read(signals, 1):
            self.post(BackgroundChange())
        os.close(signals)

    def post(self, happened: Input) -> None:
        if isinstance(happened, Sound):
            with self._lock:
                if self._waiting >= MOST_WAITING * HEARING_RATE:
                    return
                self._waiting += len(happened.samples)
        self._inputs.put(happened)

    def warn(self, text: str) -> None:
        self._warnings.append(text)
        self.post(BackgroundChange())

    def next(self) -> Input:
        with suppress(Empty):
            happened = self._inputs.get(timeout=self._longest_wait)
            return self._if_fresh(happened) if isinstance(happened, Sound) else happened
        return BackgroundChange()

    def take_warnings(self) -> list[str]:
        return [self._warnings.popleft() for _ in range(len(self._warnings))]

    def _if_fresh(self, sound: Sound) -> Input:
        with self._lock:
            self._waiting -= len(sound.samples)
        if time.monotonic() - sound.captured > MOST_WAITING:
            return BackgroundChange()
        gap, self._last_captured = sound.captured - self._last_captured, sound.captured
        return replace(sound, after_a_gap=True) if gap > LONGEST_GAP else sound
