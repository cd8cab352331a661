"""The optional sentence encoder. It knows English at large, and so words that the examples lack."""

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from ...model import EXTRAS, SENTENCE_ENCODER, SENTENCE_VOCABULARY, find_extra
from ...support.invocation import COMMAND
from ...support.neural import Floats
from ...support.onnx import Network, NetworkError
from ..grammar import grammar
from ..pattern import Words
from ..words import bare
from .intents import FOLDER

HEAD = FOLDER / "encoder_head.npz"
LAYERS = ("first", "first_biases", "second", "second_biases")
MOST_PIECES = 64
DAMAGED = f"The sentence reader is damaged, so run {COMMAND} setup --extras to replace it."
WILL_NOT_RUN = "The sentence reader will not run on this computer, so I am doing without it."

# Like the classifier, it never sees which square, ship or number was said.
_STAND_INS = {
    "_square": "square d4", "_row": "row d", "_column": "column 4", "_ship": "cruiser", "_length": "3 long",
    "_number": "40", "_grid": "8 by 8", "_oblong": "6 by 8",
}  # fmt: skip


class Encoder:
    """MiniLM turns words in context into numbers, from which a small network of ours scores each label."""

    def __init__(self, model: bytes, vocabulary: bytes) -> None:
        self._network = Network(model)
        self._ids = {piece: at for at, piece in enumerate(vocabulary.decode().split("\n"))}
        self._written = _STAND_INS | {
            bare(word): word.replace("'", " ' ") for word in grammar().names["contractions"]
        }

    def pieces(self, words: Words) -> list[int]:
        """The words are already plain, so this is all that is left of what a tokenizer library would do."""
        found = []
        for word in " ".join(self._written.get(word, word) for word in words).split():
            mark = ""
            while word:
                end = next((at for at in range(len(word), 0, -1) if mark + word[:at] in self._ids), 0)
                found.append(self._ids[mark + word[:end] if end else "[UNK]"])
                word, mark = word[end or len(word) :], "##"
        return [self._ids["[CLS]"], *found[:MOST_PIECES], self._ids["[SEP]"]]

    def encode(self, sentences: Sequence[Sequence[int]]) -> Floats:
        """Takes the pieces of sentences that are all of one length, and gives numbers for each piece."""
        ids = np.array(sentences, np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._network.run(inputs)[0]

    @lru_cache(256)  # noqa: B019 - there is one, and it lasts as long as the game
    def scores(self, words: Words) -> Floats:
        """The log of each label's chance, in the classifier's order, give or take a constant."""
        first, first_biases, second, second_biases = _head()
        hidden = (self.encode([self.pieces(words)])[0] @ first + first_biases).clip(min=0)
        return np.asarray(np.concatenate([hidden.mean(axis=0), hidden.max(axis=0)]) @ second + second_biases)


@cache
def _head() -> list[Floats]:
    with np.load(HEAD) as stored:
        return [stored[name].astype(np.float32) for name in LAYERS]


_loaded: dict[tuple[Path, Path], Encoder | str] = {}  # or why it could not be


def encoder() -> Encoder | None:
    """None unless it is installed and works. It is loaded when it is first wanted."""
    model, vocabulary = find_extra(SENTENCE_ENCODER), find_extra(SENTENCE_VOCABULARY)
    if not (model and vocabulary):
        return None
    if (model, vocabulary) not in _loaded:
        _loaded[model, vocabulary] = _load(model, vocabulary)
    found = _loaded[model, vocabulary]
    return found if isinstance(found, Encoder) else None


def encoder_trouble() -> str:
    """Why it failed to load, if it was wanted and did."""
    return next((each for each in _loaded.values() if isinstance(each, str)), "")


def _load(model: Path, vocabulary: Path) -> Encoder | str:
    try:
        contents = model.read_bytes(), vocabulary.read_bytes()
        sums = [hashlib.sha256(each).hexdigest() for each in contents]
        is_whole = sums == [EXTRAS[name].sha256 for name in (SENTENCE_ENCODER, SENTENCE_VOCABULARY)]
        return Encoder(*contents) if is_whole else DAMAGED
    except OSError:
        return DAMAGED
    except NetworkError:
        return WILL_NOT_RUN
