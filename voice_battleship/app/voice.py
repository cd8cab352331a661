"""Turns lines into sound, as the settings ask. Without a speaker it stays quiet."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from .. import model
from ..catalogue.settings import Earcons, Settings
from ..narration import Line
from ..narration.common import common_lines
from ..narration.people.preferences import NATURAL, NATURAL_WOMAN
from ..rules import CLASSIC
from ..sound import Announcer, Earcon, Natural, SoundError, Style
from ..support.folders import cache_folder
from ..support.onnx import networks_can_run

NATURAL_MODELS = {NATURAL: model.NATURAL_VOICE, NATURAL_WOMAN: model.NATURAL_WOMAN}


def style(settings: Settings) -> Style:
    return Style(settings.rate, settings.volume, settings.voice, stereo=settings.earcons is Earcons.STEREO)


def cues(lines: Sequence[Line], settings: Settings, size: int = CLASSIC.size) -> list[Earcon | str]:
    found: list[Earcon | str] = []
    for line in lines:
        if settings.earcons is not Earcons.OFF:
            place = [_spread(at, size) for at in (line.square.row, line.square.column)] if line.square else []
            found += [Earcon(name, *place) for name in line.earcons]
        if line.text and (line.aloud or not settings.screen_reader):
            found.append(line.spoken(settings.nato))
    return found


def _spread(at: int, size: int) -> int:
    """The last row and column of a small grid sound as low and as far right as those of the full one."""
    return 1 + round((min(at, size) - 1) * (CLASSIC.size - 1) / (size - 1))


def spoken(lines: Sequence[Line], settings: Settings) -> list[str]:
    return [cue for cue in cues(lines, settings) if isinstance(cue, str)]


def natural_voices() -> list[Natural]:
    """The optional voices. A model is not loaded until its voice is chosen."""
    return [
        Natural(name, model.extra_file(extra), model.EXTRAS[extra].sha256, cache_folder() / "speech")
        for name, extra in NATURAL_MODELS.items()
    ]


class Voice:
    def __init__(self) -> None:
        self._announcer: Announcer | None = None
        self._natural = natural_voices()
        self._rehearsed: tuple[object, ...] = ()  # the settings that decide what is got ready
        self.saying = ""

    def open(self, device: str, on_finished: Callable[[], None], warn: Callable[[str], None]) -> None:
        try:
            self._announcer = Announcer(
                device, on_finished, warn, wait_for_device=True, optional=self._natural
            )
        except SoundError as error:
            warn(str(error))

    @property
    def works(self) -> bool:
        return self._announcer is not None and not self._announcer.missing

    @property
    def talking(self) -> bool:
        return bool(self._announcer and self._announcer.talking)

    def say(self, lines: Sequence[Line], settings: Settings, size: int = CLASSIC.size) -> None:
        if self._announcer and self.works and (sounds := cues(lines, settings, size)):
            words = [cue for cue in sounds if isinstance(cue, str)]
            self.saying = " ".join([self.saying, *words] if self.talking else words)
            self._announcer.say(sounds, style(settings))
            if (choice := (settings.voice, settings.nato, settings.screen_reader)) != self._rehearsed:
                self._rehearsed = choice
                self._announcer.rehearse(
                    spoken(common_lines(), settings) if settings.voice else (), style(settings)
                )

    def prepare(self, lines: Sequence[Line], settings: Settings) -> None:
        if self._announcer:
            self._announcer.prepare(spoken(lines, settings), style(settings))

    def stop(self) -> None:
        if self._announcer:
            self._announcer.stop()

    def played(self) -> NDArray[np.int16]:
        return self._announcer.played() if self._announcer else np.zeros(0, np.int16)

    def voices(self) -> list[str]:
        natural = [voice.name for engine in self._natural for voice in engine.voices()]
        if natural and not networks_can_run():  # from now on, the engines know it too
            natural = []
        return self._announcer.voices() if self._announcer and self.works else natural

    def close(self) -> None:
        if self._announcer:
            self._announcer.close()
