"""A natural voice as a speech engine: pieces from the cache or the model, joined and brought to speed."""

import io
import os
import re
import wave
from collections.abc import Sequence
from concurrent.futures import Future, wait
from pathlib import Path

import numpy as np

from ....support.onnx import networks_may_run
from ... import errors
from ...samples import FloatSamples
from ...stretch import stretched
from ..engine import Engine, UnsayableError
from ..voices import Voice
from .cache import Cache
from .lexicon import phonemes
from .piper import RATE
from .renderer import TIMEOUT, Renderer
from .words import pieces

OWN_RATE = 170  # words a minute, on espeak's scale
PAUSE = 0.1  # seconds between pieces, at its own rate
# A little below espeak's level. It leaves fewer gaps, so at the same level its echo drowns a player's "stop".
GAIN = 0.7


class Natural(Engine):
    name = "Piper"
    optional = True

    def __init__(self, voice: str, model: Path, sha256: str, cache: Path) -> None:
        """The model need not be there yet. Once it is, the engine offers a voice of that name."""
        super().__init__()
        self._voice, self._model = Voice(voice, model.stem), model
        self.renderer = Renderer(model, sha256, Cache(cache))
        self._latest: tuple[str, list[Future[FloatSamples]]] | None = None
        self._missed: list[str] = []

    def voices(self) -> Sequence[Voice]:
        is_there = os.path.isfile(self._model)  # noqa: PTH113 - it never raises
        return [self._voice] if is_there and networks_may_run() else []

    def how_to_get(self, voice: str) -> str:
        if voice.strip().casefold() != self._voice.name:
            return ""
        return str(errors.no_natural_voice() if networks_may_run() else errors.voice_cannot_run())

    def clauses(self, text: str) -> list[str]:
        if None in self._phonemes(text):
            return [text]  # another voice will say all of it
        # A capital A that began a clause would be read as the word, and not the letter.
        return [clause for clause in re.split(r"(?<=[,;:])\s+(?=[^A\s]|A\w)", text) if pieces(clause)]

    def prepare(self, texts: Sequence[str]) -> None:
        texts = [*self._missed, *texts] if texts else []
        self.renderer.expect(filter(None, (piece for text in texts for piece in self._phonemes(text))))

    def ready_within(self, text: str, seconds: float) -> bool:
        if not seconds and any(self.renderer.kept(piece) is None for piece in self._spoken(text)):
            self._missed = [text]  # starting on it now would only slow the voice that stands in
            return False
        self._latest = text, self._order(text)
        return not wait(self._latest[1], seconds).not_done

    def speak(self, text: str, rate: int, voice: str) -> bytes:
        latest, self._latest = self._latest, None  # with nowhere to keep them, they would be made twice
        ordered = latest[1] if latest and latest[0] == text else self._order(text)
        pause = np.zeros(round(PAUSE * RATE * OWN_RATE / rate), np.float32)
        parts = [
            part
            for made in ordered
            for part in (pause, stretched(made.result(TIMEOUT), RATE, rate / OWN_RATE))
        ]
        return _wav(np.concatenate(parts[1:]) * GAIN)

    def close(self) -> None:
        self.renderer.close()

    def _order(self, text: str) -> list[Future[FloatSamples]]:
        return [self.renderer.want(piece) for piece in self._spoken(text)]

    def _phonemes(self, text: str) -> list[str | None]:
        return [phonemes(piece, self._voice.name) for piece in pieces(text)]

    def _spoken(self, text: str) -> list[str]:
        spoken = self._phonemes(text)
        if not spoken or None in spoken:
            raise UnsayableError(text)
        return list(filter(None, spoken))


def _wav(samples: FloatSamples) -> bytes:
    contents = io.BytesIO()
    with wave.open(contents, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype(np.int16).tobytes())
    return contents.getvalue()
