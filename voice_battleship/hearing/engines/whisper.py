"""Whisper's forward pass in numpy, from the publisher's own weights. It scores tokens and writes no text.

It is not on onnxruntime because the published export hears only 30 seconds at a time, so one square takes
over ten times as long there, and nearly twice the memory even in 8 bits.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import prod
from typing import BinaryIO

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...support.neural import Floats, gelu
from ..signal.frames import RATE

LAYERS, HEADS, BANDS = 4, 6, 80
WINDOW, HOP = 400, 160  # samples
_TOKENS = "decoder.embed_tokens.weight"


class Whisper:
    def __init__(self, file: BinaryIO, tokens: Sequence[int]) -> None:
        """Of the vocabulary, which is over half of the file, only these tokens are kept."""
        self._rows = {token: row for row, token in enumerate(tokens)}
        self._weights = _read(file, tokens)

    def encode(self, sound: Floats) -> Floats:
        """Takes samples from -1 to 1. It was trained on 30 seconds, but a few will do and cost far less."""
        x = self._convolve("encoder.conv1", _log_mel(sound), stride=1)
        x = self._convolve("encoder.conv2", x, stride=2)
        x = x + self._weights["encoder.embed_positions.weight"][: len(x)]
        for layer in (f"encoder.layers.{number}" for number in range(LAYERS)):
            x = x + self._attend(f"{layer}.self_attn", x)
            x = x + self._feed_forward(layer, x)
        return self._normalise("encoder.layer_norm", x)

    def next_token(self, encoded: Floats, written: Sequence[int]) -> dict[int, float]:
        """The log probability of each kept token, were it to follow those written."""
        x = self._weights[_TOKENS][[self._rows[token] for token in written]]
        x = x + self._weights["decoder.embed_positions.weight"][: len(x)]
        for layer in (f"decoder.layers.{number}" for number in range(LAYERS)):
            x = x + self._attend(f"{layer}.self_attn", x, causal=True)
            x = x + self._attend(f"{layer}.encoder_attn", x, encoded)
            x = x + self._feed_forward(layer, x)
        logits = self._weights[_TOKENS] @ self._normalise("decoder.layer_norm", x[-1])
        return dict(zip(self._rows, (logits - np.logaddexp.reduce(logits)).tolist(), strict=True))

    def _linear(self, name: str, x: Floats) -> Floats:
        weight = self._weights[f"{name}.weight"]
        return x @ weight.reshape(len(weight), -1).T + self._weights.get(f"{name}.bias", np.float32(0))

    def _convolve(self, name: str, x: Floats, stride: int) -> Floats:
        threes = sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)[::stride]
        return gelu(self._linear(name, threes.reshape(len(threes), -1)))

    def _normalise(self, name: str, x: Floats) -> Floats:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return np.asarray(x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])

    def _feed_forward(self, layer: str, x: Floats) -> Floats:
        x = self._normalise(f"{layer}.final_layer_norm", x)
        return self._linear(f"{layer}.fc2", gelu(self._linear(f"{layer}.fc1", x)))

    def _attend(self, name: str, x: Floats, source: Floats | None = None, causal: bool = False) -> Floats:
        def heads(part: str, of: Floats) -> Floats:
            return self._linear(f"{name}.{part}_proj", of).reshape(len(of), HEADS, -1).swapaxes(0, 1)

        x = self._normalise(f"{name}_layer_norm", x)
        source = x if source is None else source
        queries = heads("q", x)
        scores = (queries * queries.shape[-1] ** -0.5) @ heads("k", source).swapaxes(1, 2)
        if causal:
            scores += np.triu(np.full(scores.shape[1:], -np.inf, np.float32), 1)
        shares = np.exp((scores - scores.max(-1, keepdims=True)).clip(min=-60))  # tinier floats are slow
        mixed = shares @ heads("v", source) / shares.sum(-1, keepdims=True)
        return self._linear(f"{name}.out_proj", mixed.swapaxes(0, 1).reshape(x.shape))


def _log_mel(sound: Floats) -> Floats:
    moments = sliding_window_view(np.pad(sound, WINDOW // 2, "reflect"), WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(moments * np.hanning(WINDOW + 1)[:-1])) ** 2
    bands = np.log10((power @ _mel_filters().T).clip(min=1e-10))
    return np.asarray((bands.clip(min=bands.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float64]:
    """Slaney's scale: even steps up to 1 kHz, which is 15, and even ratios above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[at : at + 3], (0, 1, 0)) for at in range(BANDS)]
    return np.asarray(np.array(triangles) * (2 / (edges[2:] - edges[:-2]))[:, None])


def _read(file: BinaryIO, tokens: Sequence[int]) -> dict[str, Floats]:
    """A safetensors file is the length of a JSON index, the index, and then the numbers.

    They are copied into memory. Were the file mapped instead, cutting it short would kill the game.
    """
    file.seek(0)
    index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
    del index["__metadata__"]
    first = file.tell()

    def numbers(start: int, shape: Sequence[int]) -> Floats:
        file.seek(first + start)
        return np.frombuffer(file.read(4 * prod(shape)), "<f4").reshape(shape)

    weights = {}
    for name, entry in index.items():
        start, shape = entry["data_offsets"][0], entry["shape"]
        if name.endswith(_TOKENS):
            weights[_TOKENS] = np.empty((len(tokens), shape[1]), np.float32)
            for row, token in enumerate(tokens):
                weights[_TOKENS][row] = numbers(start + 4 * shape[1] * token, shape[1:])
        else:
            weights[name.removeprefix("model.")] = numbers(start, shape)
    return weights
