"""A small network that gives each label its chance. `scripts/train_sentences.py` makes its weights."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from ...support.neural import Floats
from ..pattern import Words
from .encoder import encoder
from .features import features
from .intents import FOLDER

WEIGHTS = FOLDER / "classifier.npz"

# With the encoder, each of the two counts for this much. Any more, and it would be sure and wrong
# more often than the classifier is alone, on a tenth of the examples that was left out of training.
OWN_SHARE, ENCODERS_SHARE = 0.58, 0.58
# Commands keep to familiar wording, and other talk does not. The encoder has less need of that sign.
NOVEL_TALK, NOVEL_TALK_WITH_ENCODER = 30.0, 8.0


class Classifier:
    """Each feature has a vector. Their sum and their maximum, side by side, are weighed for each label."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self.labels: list[str] = stored["labels"].item().decode().split("\n")
            self.fingerprint: str = stored["fingerprint"].item().decode()
            self._rows = {
                name: row for row, name in enumerate(stored["features"].item().decode().split("\n"))
            }
            self._vectors, self._scale = stored["vectors"], stored["scale"]
            self._weights, self._biases = stored["weights"].astype(np.float32), stored["biases"]

    def novelty(self, words: Words) -> float:
        """The share of the sentence's pairs of words that it has never met."""
        pairs = [f"{one} {two}" for one, two in pairwise(("<", *words, ">"))]
        return sum(pair not in self._rows for pair in pairs) / len(pairs)

    def scores(self, words: Words) -> Floats:
        """The log of each label's chance, give or take a constant."""
        found = features(words)
        vectors = self._vectors[[self._rows[each] for each in found if each in self._rows]] * self._scale
        pooled = np.concatenate([vectors.sum(axis=0) / np.sqrt(len(found)), vectors.max(axis=0, initial=0)])
        return np.asarray(np.einsum("i,ij", pooled, self._weights) + self._biases)


@cache
def classifier() -> Classifier:
    return Classifier(WEIGHTS)


def label_chances(words: Words) -> dict[str, float]:
    """They need not add up to one."""
    own, other = classifier(), encoder()
    scores = (
        OWN_SHARE * own.scores(words) + ENCODERS_SHARE * other.scores(words) if other else own.scores(words)
    )
    chances = np.exp(scores - scores.max())
    talk = (NOVEL_TALK_WITH_ENCODER if other else NOVEL_TALK) ** own.novelty(words)
    return {
        label: chance * (talk if label.startswith("talk_") else 1)
        for label, chance in zip(own.labels, (chances / chances.sum()).tolist(), strict=True)
    }
