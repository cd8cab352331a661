"""What has been learned of one person's letters, as JSON. It holds scores, and never sound."""

from typing import Annotated

from msgspec import Meta, Struct, convert

from ..people.voiceprint import FURTHEST, MOST_EXAMPLES, Example, LetterScores, Voiceprint
from ..rules import Row, Side
from . import notation
from .notation import Fields

VERSION = 2


class _StoredExample(Struct, omit_defaults=True):
    """Scores are stored as text, with spaces between them, so that ten of them take one line."""

    row: str
    corrected: bool
    first: str
    second: str | None
    everyday: str | None = None


_StoredVoiceprint = Annotated[list[_StoredExample], Meta(max_length=MOST_EXAMPLES * len(Row))]


def dump(voiceprint: Voiceprint) -> str:
    return notation.dump(VERSION, {"examples": write_examples(voiceprint)}) if voiceprint.examples else ""


def load(data: bytes) -> Voiceprint:
    return notation.load(data, VERSION, lambda fields: read_examples(fields["examples"]))


def load_by_seat(data: bytes) -> dict[Side, Voiceprint]:
    """Version 1 was one file for both seats."""
    return notation.load(data, 1, _read_seats)


def write_examples(voiceprint: Voiceprint) -> list[_StoredExample]:
    return list(map(_write, voiceprint.examples))


def read_examples(written: object) -> Voiceprint:
    return Voiceprint(tuple(map(_read, convert(written, _StoredVoiceprint))))


def _write(example: Example) -> _StoredExample:
    scores = example.scores
    first = " ".join(map(str, scores.first))
    second = " ".join(map(str, scores.second)) if scores.second else None
    everyday = str(scores.everyday) if scores.everyday > -FURTHEST else None
    return _StoredExample(example.row.name, example.corrected, first, second, everyday)


def _read_seats(fields: Fields) -> dict[Side, Voiceprint]:
    return {side: read_examples(each) for side, each in convert(fields["voices"], dict[Side, object]).items()}


def _read(stored: _StoredExample) -> Example:
    first = tuple(map(float, stored.first.split()))
    second = None if stored.second is None else tuple(map(float, stored.second.split()))
    everyday = -FURTHEST if stored.everyday is None else float(stored.everyday)
    return Example(LetterScores(first, second, everyday), Row[stored.row], stored.corrected)
