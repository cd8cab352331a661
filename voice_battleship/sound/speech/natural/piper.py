"""Phonemes to sound, by one of Piper's models.

As published, a model takes one pace for a whole piece, and draws new noise each time. So two of the values
inside it are made into inputs: how long each phoneme lasts, and the noise.
"""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np

from ....support.onnx import Network, networks_can_run
from ... import errors
from ...samples import FloatSamples
from .symbols import numbered, slowness

RATE = 22_050
BREATH = 0.333  # how much noise is let in
_FRAME, _CHANNELS = 256, 192  # a frame's samples, and its numbers of noise
# As the export named them. The first is the model's own idea of the second.
_LIKELY_FRAMES, _FRAMES, _NOISE = "/Exp_output_0", "/Ceil_output_0", "/RandomNormalLike_output_0"
_STEPS_BYTES = 2_000_000  # the graph's steps come before its weights, and end within this
# Now and then the model waits after the last punctuation and then hums. Frames for that, a blank and the end:
_LONGEST_ENDING, _SHORT_ENDING = 36, (5, 1, 0)
# A second of sound takes 25 MB to make, so a long piece is made a part at a time, with a margin on each side.
_PART, _MARGIN = 150, 20  # frames


class Piper:
    def __init__(self, model: Path, sha256: str) -> None:
        if not networks_can_run():
            raise errors.voice_cannot_run()
        with tempfile.TemporaryDirectory(prefix="voice-battleship-", ignore_cleanup_errors=True) as folder:
            copy = shutil.copyfile(model, Path(folder, "voice.onnx"))
            _open_up(copy, sha256)
            self._network = Network(copy, threads=min(2, os.cpu_count() or 1))

    def speak(self, phonemes: str) -> FloatSamples:
        """The noise is always the same, and so is the sound."""
        symbols = numbered(phonemes)
        _, likely = self._run(symbols, np.zeros(len(symbols)), np.zeros((1, _CHANNELS)))
        frames = np.ceil(likely * np.array(slowness(phonemes))).astype(int)
        if frames[-3:].sum() > _LONGEST_ENDING:
            frames[-3:] = _SHORT_ENDING
        noise = np.random.RandomState(0).standard_normal((frames.sum(), _CHANNELS))
        parts = []
        for start in range(0, len(noise), _PART):
            first, last = max(0, start - _MARGIN), start + _PART + _MARGIN
            within = np.diff(frames.cumsum().clip(first, last), prepend=first)
            sound, _ = self._run(symbols, within, noise[first:last])
            parts.append(sound[(start - first) * _FRAME :][: _PART * _FRAME])
        return np.concatenate(parts)

    def _run(self, symbols: list[int], frames: np.ndarray, noise: np.ndarray) -> list[FloatSamples]:
        """Gives the sound, and how many frames each symbol is likeliest to last."""
        inputs: dict[str, np.ndarray] = {
            "input": np.array([symbols], np.int64),
            "input_lengths": np.array([len(symbols)], np.int64),
            "scales": np.array([BREATH, 1, 0], np.float32),
            _FRAMES: np.array([[frames]], np.float32),
            _NOISE: np.array([noise.T], np.float32),
        }
        return [output.ravel() for output in self._network.run(inputs)]


def _open_up(model: Path, sha256: str) -> None:
    """Gives the file its two new inputs, and one new output."""
    with model.open("r+b") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            raise errors.damaged_voice()  # it could still make a noise, which must not be played or kept
        # ONNX is a protocol buffer, so what is put after its end is merged in. Its numbers are 7 for the
        # graph, 11 for an input and 12 for an output, and in those, 1 for the name and 2 for the type.
        floats = _field(2, _field(1, b"\x08\x01"))
        for kind, name in ((11, _FRAMES), (11, _NOISE), (12, _LIKELY_FRAMES)):
            file.write(_field(7, _field(kind, _field(1, name.encode()) + floats)))
        file.seek(0)
        steps = file.read(_STEPS_BYTES)
        for name in (_FRAMES, _NOISE):  # the step that made it now makes something that nothing reads
            steps = steps.replace(_field(2, name.encode()), _field(2, name.upper().encode()), 1)
        file.seek(0)
        file.write(steps)


def _field(number: int, data: bytes) -> bytes:
    """Of under 128 bytes."""
    return bytes([number << 3 | 2, len(data)]) + data
