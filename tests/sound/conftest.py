from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.soundcard import SoundCard, wait_until
from voice_battleship.sound import Announcer, Microphone
from voice_battleship.sound.devices import microphone, portaudio
from voice_battleship.sound.devices.connection import Connection
from voice_battleship.sound.devices.stream import Stream


@pytest.fixture
def card(monkeypatch):
    """A virtual sound card, which this process's own PortAudio uses."""
    with SoundCard() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(microphone, "_already_said", set())
        monkeypatch.setattr(Connection, "_had_default", set())
        with portaudio.LOCK:
            portaudio.rescan()
        yield card
    wait_until(lambda: not Stream.unclosed)


@pytest.fixture
def devices(card):
    """Opens devices, collects what they report, and closes them afterwards."""
    with ExitStack() as stack:
        seen = SimpleNamespace(troubles=[], blocks=[], finishes=[])
        seen.announcer = lambda name="": stack.enter_context(
            closing(Announcer(name, lambda: seen.finishes.append(True), seen.troubles.append))
        )
        seen.microphone = lambda name="": stack.enter_context(
            closing(Microphone(name, seen.blocks.append, seen.troubles.append))
        )
        yield seen


@pytest.fixture
def troubles():
    """Collects what a synthesizer reports."""
    return []


FAKE_PYTTSX3 = """
import os, time, wave

class Engine:
    driver_name = "faulty"
    def getProperty(self, name): return []
    def setProperty(self, name, value): pass
    def connect(self, topic, callback): pass
    def save_to_file(self, text, path): self.path = path
    def runAndWait(self): getattr(self, {fault!r})()

    def hangs(self):
        open(self.path, "w").close()
        time.sleep(600)
    def dies(self): os._exit(1)
    def writes_no_file(self): pass
    def writes_rubbish(self): open(self.path, "w").write("rubbish")
    def writes_no_samples(self): self.write(b"")
    def writes_silence(self): self.write(bytes(9000))
    def write(self, frames):
        with wave.open(self.path, "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(frames)
"""


@pytest.fixture
def break_pyttsx3(tmp_path, monkeypatch):
    """Gives child processes a pyttsx3 with the named fault, which the real one has only now and then."""

    def install(fault):
        (tmp_path / "pyttsx3.py").write_text(FAKE_PYTTSX3.format(fault=fault))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return install
