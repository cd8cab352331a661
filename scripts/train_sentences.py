"""Rebuilds everything that is made from the example sentences in grammars/sentences/.

The encoder's head needs the optional models, so set VOICE_BATTLESHIP_EXTRAS if they are not installed.
"""

import argparse
import hashlib
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from voice_battleship.support.neural import Floats
from voice_battleship.understanding import grammar
from voice_battleship.understanding.pattern import Words
from voice_battleship.understanding.sentences.classifier import WEIGHTS, Classifier
from voice_battleship.understanding.sentences.encoder import HEAD, LAYERS, Encoder, encoder
from voice_battleship.understanding.sentences.examples import read_examples
from voice_battleship.understanding.sentences.features import features
from voice_battleship.understanding.sentences.mentions import masked, tokens

Example = tuple[Words, str]  # the masked words, and the label

WIDTH = 96
ROUNDS = 14
BATCH = 128
RATE = 0.005
FEATURE_DROPOUT = 0.25
POOLED_DROPOUT = 0.3
SMOOTHING = 0.02
DRESSED = 0.3  # the share of examples that get a lead-in or a tail, afresh in each round

HEAD_WIDTH = 512
HEAD_ROUNDS = 12
HEAD_RATE = 0.002
HEAD_DROPOUT = 0.25


def prepared() -> list[Example]:
    return [(masked(tokens(grammar().words(sentence))), label) for sentence, label in read_examples()]


def fingerprint(examples: Sequence[Example]) -> str:
    """Changes with the examples, with what the classifier sees of them, and with the way of training."""
    recipe = (WIDTH, ROUNDS, BATCH, RATE, FEATURE_DROPOUT, POOLED_DROPOUT, SMOOTHING, DRESSED)
    recipe += (HEAD_WIDTH, HEAD_ROUNDS, HEAD_RATE, HEAD_DROPOUT)
    seen = [(features(words), label) for words, label in examples]
    return hashlib.sha256(repr((recipe, _dressings(), seen)).encode()).hexdigest()


def _dressings() -> list[list[Words]]:
    return [[grammar().words(each) for each in grammar().names[kind]] for kind in ("lead_ins", "tails")]


def _dressed(words: Words, rng: Random, lead_ins: list[Words], tails: list[Words]) -> Words:
    before = rng.choice(lead_ins) if rng.random() < DRESSED else ()
    return (*before, *words, *(rng.choice(tails) if rng.random() < DRESSED / 2 else ()))


class Adam:
    """Steps one array downhill. Only the rows that a batch used are touched, which is what makes it quick."""

    def __init__(self, values: Floats) -> None:
        self.values, self._mean, self._square = values, np.zeros_like(values), np.zeros_like(values)

    def step(self, slope: Floats, rate: float, rows: NDArray[np.int64] | slice = slice(None)) -> None:
        self._mean[rows] = mean = 0.9 * self._mean[rows] + 0.1 * slope
        self._square[rows] = square = 0.99 * self._square[rows] + 0.01 * slope**2
        self.values[rows] -= rate * mean / (np.sqrt(square) + 1e-8)


def train(examples: Sequence[Example], path: Path) -> None:
    shuffler, rng, dressings = Random(0), np.random.default_rng(0), _dressings()
    labels = sorted({label for _, label in examples})
    counts = Counter(each for words, _ in examples for each in features(words))
    counts.update(2 * [word for phrases in dressings for words in phrases for word in words])
    # A word seen once still says something. A pair seen once would only be learned by heart.
    names = sorted(name for name, times in counts.items() if times > 1 or " " not in name)
    row_of = {name: row + 1 for row, name in enumerate(names)}  # row 0 pads, and stays at zero
    vectors = Adam(rng.normal(0, 0.02, (len(names) + 1, WIDTH)).astype(np.float32))
    weights = Adam(rng.normal(0, 0.1, (2 * WIDTH, len(labels))).astype(np.float32))
    biases = Adam(np.zeros(len(labels), np.float32))
    for round_ in range(ROUNDS):
        rate = RATE * (1 - round_ / ROUNDS) * 2
        seen = [(features(_dressed(words, shuffler, *dressings)), label) for words, label in examples]
        shuffler.shuffle(seen)
        for start in range(0, len(seen), BATCH):
            batch = seen[start : start + BATCH]
            rows = np.zeros((len(batch), max(len(found) for found, _ in batch) + 1), np.int64)
            for line, (found, _) in zip(rows, batch, strict=True):
                line[: len(found)] = [row_of.get(each, 0) for each in found]
            rows *= rng.random(rows.shape) > FEATURE_DROPOUT
            shares = np.array(
                [[1 / np.sqrt(len(found)) / (1 - FEATURE_DROPOUT)] for found, _ in batch], np.float32
            )
            _learn(
                rows,
                shares,
                [labels.index(label) for _, label in batch],
                (vectors, weights, biases),
                rate,
                rng,
            )
    scale = np.float32(np.abs(vectors.values[1:]).max() / 31)  # six bits are plenty, and compress well
    np.savez_compressed(
        path,
        labels="\n".join(labels).encode(),
        features="\n".join(names).encode(),
        fingerprint=fingerprint(examples).encode(),
        vectors=np.round(vectors.values[1:] / scale).astype(np.int8),
        scale=scale,
        weights=weights.values.astype(np.float16),
        biases=biases.values,
    )


def _learn(
    rows: NDArray[np.int64],
    shares: Floats,
    right: list[int],
    model: tuple[Adam, ...],
    rate: float,
    rng: np.random.Generator,
) -> None:
    vectors, weights, biases = model
    vectors.values[0] = 0
    each = vectors.values[rows]
    largest = each.argmax(axis=1)[:, None]
    kept = (rng.random((len(rows), 2 * WIDTH), np.float32) > POOLED_DROPOUT) / np.float32(1 - POOLED_DROPOUT)
    pooled = np.hstack([each.sum(axis=1) * shares, np.take_along_axis(each, largest, 1)[:, 0]]) * kept
    error = _error(pooled @ weights.values + biases.values, right)

    back = error @ weights.values.T * kept
    used, where = np.unique(rows, return_inverse=True)
    where = where.reshape(rows.shape)
    holds = np.zeros((len(used), len(rows)), np.float32)
    holds[where, np.arange(len(rows))[:, None]] = 1
    slope = holds @ (back[:, :WIDTH] * shares)
    np.add.at(slope, (np.take_along_axis(where, largest[:, 0], 1), np.arange(WIDTH)), back[:, WIDTH:])
    vectors.step(slope, rate, used)
    weights.step(pooled.T @ error, rate / 2)
    biases.step(error.sum(axis=0), rate / 2)


def _error(scores: Floats, right: Sequence[int]) -> Floats:
    """How far each chance is above what it should be."""
    error = np.exp(scores - scores.max(axis=1, keepdims=True))
    error = error / error.sum(axis=1, keepdims=True) - SMOOTHING / error.shape[1]
    error[range(len(scores)), right] -= 1 - SMOOTHING
    return error


def _encoded(examples: Sequence[Example], model: Encoder) -> Iterator[tuple[Floats, NDArray[np.int64]]]:
    """For each length of sentence, the encoder's numbers and the labels' places."""
    labels, by_length = sorted({label for _, label in examples}), defaultdict(list)
    for words, label in examples:
        pieces = model.pieces(words)
        by_length[len(pieces)].append((pieces, labels.index(label)))
    for group in by_length.values():
        pieces, right = zip(*group, strict=True)
        numbers = [model.encode(pieces[at : at + 16]).astype(np.float16) for at in range(0, len(pieces), 16)]
        yield np.concatenate(numbers), np.array(right)


def train_head(examples: Sequence[Example], model: Encoder, path: Path) -> None:
    """Encoding is slow, so the examples are dressed only once."""
    shuffler, rng, dressings = Random(0), np.random.default_rng(0), _dressings()
    dressed = [(_dressed(words, shuffler, *dressings), label) for words, label in examples]
    groups = list(_encoded(list(dict.fromkeys([*examples, *dressed])), model))
    width, labels = groups[0][0].shape[-1], len({label for _, label in examples})
    shapes = ((width, HEAD_WIDTH), (HEAD_WIDTH,), (2 * HEAD_WIDTH, labels), (labels,))
    layers = [Adam(rng.normal(0, 0.02, shape).astype(np.float32)) for shape in shapes]
    for round_ in range(HEAD_ROUNDS):
        batches = [
            (numbers, right, rows)
            for numbers, right in groups
            for rows in np.array_split(rng.permutation(len(right)), len(right) // BATCH + 1)
        ]
        shuffler.shuffle(batches)
        for numbers, right, rows in batches:
            slopes = _head_slopes(numbers[rows].astype(np.float32), right[rows], layers, rng)
            for layer, slope in zip(layers, slopes, strict=True):
                layer.step(slope, HEAD_RATE * (1 - round_ / HEAD_ROUNDS))
    weights = {name: layer.values.astype(np.float16) for name, layer in zip(LAYERS, layers, strict=True)}
    np.savez_compressed(path, fingerprint=fingerprint(examples).encode(), **weights)


def _head_slopes(
    numbers: Floats, right: Sequence[int], layers: Sequence[Adam], rng: np.random.Generator
) -> list[Floats]:
    first, first_biases, second, second_biases = (layer.values for layer in layers)
    pieces = numbers.reshape(-1, len(first))
    hidden = (pieces @ first + first_biases).clip(min=0).reshape(len(numbers), -1, HEAD_WIDTH)
    largest = hidden.max(axis=1)
    kept = (rng.random((len(numbers), 2 * HEAD_WIDTH), np.float32) > HEAD_DROPOUT) / np.float32(
        1 - HEAD_DROPOUT
    )
    pooled = np.hstack([hidden.mean(axis=1), largest]) * kept
    error = _error(pooled @ second + second_biases, right)
    by_mean, by_largest = np.split((error @ second.T * kept)[:, None], 2, axis=2)
    back = (by_mean / hidden.shape[1] + by_largest * (hidden == largest[:, None])) * (hidden > 0)
    back = back.reshape(-1, HEAD_WIDTH)
    return [pieces.T @ back, back.sum(axis=0), pooled.T @ error, error.sum(axis=0)]


def try_on_a_tenth(examples: Sequence[Example], path: Path) -> None:
    train([each for at, each in enumerate(examples) if at % 10], path)
    classifier = Classifier(path)
    best = [classifier.labels[classifier.scores(words).argmax()] == label for words, label in examples[::10]]
    print(f"{np.mean(best):.1%} of the labels are right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--try", type=Path, dest="trial", metavar="NPZ", help="train there on nine tenths, and test"
    )
    if trial := parser.parse_args().trial:
        try_on_a_tenth(prepared(), trial)
    elif model := encoder():
        examples = prepared()
        train(examples, WEIGHTS)
        train_head(examples, model, HEAD)
    else:
        sys.exit("This needs the sentence reader: run voice-battleship setup --extras.")


if __name__ == "__main__":
    main()
