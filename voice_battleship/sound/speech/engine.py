"""What the synthesizer needs of a speech engine."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .child import Child
from .voices import Voice

START_TIMEOUT = 10.0


@dataclass(frozen=True)
class Habits:
    """What is known of an engine without starting it. Two ways to reach the same voice share them."""

    voices: Sequence[Voice] = ()  # the usual one first
    respelled: Callable[[str], str] = str
    fastest: int = sys.maxsize  # words a minute
    nearest: Callable[[int], int] = int  # the nearest rate that it supports, if its rates go in steps


class UnsayableError(ValueError):
    """The engine works, but cannot say this text."""


class Engine(ABC):
    """A method raises OSError or ValueError if the engine is missing, hangs or dies."""

    name: str
    habits = Habits()
    timeout = 4.0  # seconds for one sentence
    optional = False  # it speaks only when one of its own voices is chosen, and lists them at once

    def __init__(self) -> None:
        self.child = Child()

    def voices(self) -> Sequence[Voice]:
        """May have to start the engine. Empty if it cannot say."""
        return self.habits.voices

    def how_to_get(self, voice: str) -> str:
        """What to tell a player who wants a voice of this engine's that is not installed."""
        return ""

    def clauses(self, text: str) -> list[str]:
        """A slow engine may cut a sentence, so that its start is played while the rest is being made."""
        return [text]

    def prepare(self, texts: Sequence[str]) -> None:  # noqa: B027 - most have nothing to do
        """A slow engine may get these ready in the background, in place of any that it was given before."""

    def ready_within(self, text: str, seconds: float) -> bool:
        """Whether the text can be spoken without delay, after waiting at most `seconds` for it."""
        return True

    def close(self) -> None:
        self.child.close()

    @abstractmethod
    def speak(self, text: str, rate: int, voice: str) -> bytes:
        """The contents of a WAV or AIFF file. The voice is given by name, and is empty for the usual one."""
