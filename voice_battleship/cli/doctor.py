"""The `doctor` command: checks the model, microphone, speaker and voice, and says how to fix each fault."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..app.voice import Voice, natural_voices, style
from ..catalogue.settings import Settings
from ..hearing import RATE, HearingError, VoskModel
from ..model import ModelError, find_model
from ..narration import Line
from ..sound import (
    Announcer,
    Earcon,
    Kind,
    Microphone,
    SoundError,
    check_voice,
    device_names,
    headset_warning,
    silent_microphone,
)
from ..storage import Store
from ..views import terminal

LISTEN_FOR = 2  # seconds
TIMEOUT = 10
FAINT, LOUD = -45, -1  # decibels below the most that a sample can hold


def examine(model: Path | None, flags: Mapping[str, Any]) -> bool:
    store = Store(terminal.show)
    settings = replace(store.settings() or Settings(), **flags)
    store.close()
    checks: dict[str, Callable[[], str]] = {
        "model": lambda: _model(model),
        "microphone": lambda: _microphone(settings),
        "speaker": lambda: _speaker(settings),
        "voice": lambda: f"It comes from {check_voice(style(settings), natural_voices())}.",
    }
    faults = []
    for name, check in checks.items():
        try:
            terminal.show(f"The {name} works. {check()}")
        except (HearingError, ModelError, SoundError) as error:
            faults.append(f"The {name} does not work. {error}")
            terminal.show(faults[-1])
    _list_devices()
    verdict = _warnings(settings) or ["Everything works."] * (not faults)
    for line in verdict:
        terminal.show(line)
    _read_out([*faults, *verdict], settings)
    return not faults


def _model(named: Path | None) -> str:
    folder = find_model(named)
    VoskModel(folder)
    return f"It is in {folder}."


def _microphone(settings: Settings) -> str:
    blocks: list[NDArray[np.int16]] = []
    troubles: list[str] = []
    microphone = Microphone(settings.microphone, blocks.append, troubles.append)
    terminal.show(f"Say something now. I will listen for {LISTEN_FOR} seconds.")
    try:
        enough = _wait(lambda: sum(map(len, blocks)) >= LISTEN_FOR * RATE)
    finally:
        microphone.close()
    if troubles or not enough:
        raise SoundError(troubles[0] if troubles else "It sends no sound, so please reconnect it.")
    peak = int(np.abs(np.concatenate(blocks).astype(int)).max())
    if not peak:
        raise silent_microphone()
    level = round(20 * math.log10(peak / 32768))
    advice = " If you spoke, turn it up or move closer." if level < FAINT else ""
    advice = " That distorts, so turn it down." if level >= LOUD else advice
    return f"The loudest sound was {-level} decibels below full scale.{advice}"


def _speaker(settings: Settings) -> str:
    troubles: list[str] = []
    announcer = Announcer(settings.speaker, lambda: None, troubles.append)
    try:
        announcer.say([Earcon("your_turn")], style(settings))
        played = _wait(lambda: not announcer.talking)
    finally:
        announcer.close()
    if troubles or not played:
        raise SoundError(troubles[0] if troubles else "It takes no sound, so please reconnect it.")
    return "If you heard no tone, check the volume or choose another."


def _warnings(settings: Settings) -> list[str]:
    try:
        warning = headset_warning(settings.speaker, settings.microphone)
    except SoundError:
        return []  # the checks have already said why
    return [warning] if warning else []


def _list_devices() -> None:
    for kind in Kind:
        try:
            found = "; ".join(device_names(kind)) or "none"
        except SoundError:
            return  # the checks have already said why
        terminal.show(f"Names for --{kind}: {found}.")


def _read_out(lines: list[str], settings: Settings) -> None:
    voice = Voice()
    voice.open(settings.speaker, lambda: None, lambda _: None)
    try:
        voice.say([Line(line) for line in lines], settings)
        _wait(lambda: not voice.talking, timeout=6 * TIMEOUT)
    finally:
        voice.close()


def _wait(done: Callable[[], bool], timeout: float = TIMEOUT) -> bool:
    deadline = time.monotonic() + timeout
    while not done() and time.monotonic() < deadline:
        time.sleep(0.05)
    return done()
