"""What has been learned of each player's letters, as JSON. It holds scores, and never sound."""

from collections.abc import Mapping

from ..rules import Row, Side
from ..voiceprint import FURTHEST, MOST_LESSONS, Lesson, LetterScores, Voiceprint
from . import notation
from .notation import Fields, expect, require

VERSION = 1


def dump(voices: Mapping[Side, Voiceprint]) -> str:
    lessons = {side: list(map(_write, voice.lessons)) for side, voice in voices.items() if voice.lessons}
    return notation.dump(VERSION, {"voices": lessons})


def load(data: bytes) -> dict[Side, Voiceprint]:
    return notation.load(data, VERSION, _read_voices)


def _write(lesson: Lesson) -> Fields:
    first, second = (
        scores and " ".join(map(str, scores)) for scores in (lesson.scores.first, lesson.scores.second)
    )
    fields: Fields = {"row": lesson.row.name, "corrected": lesson.corrected, "first": first, "second": second}
    return (
        {**fields, "everyday": str(lesson.scores.everyday)} if lesson.scores.everyday > -FURTHEST else fields
    )


def _read_voices(fields: Fields) -> dict[Side, Voiceprint]:
    voices = {
        Side(side): Voiceprint(tuple(map(_read_lesson, expect(list, lessons))))
        for side, lessons in expect(dict, fields["voices"]).items()
    }
    require(
        all(len(voice.lessons) <= MOST_LESSONS * len(Row) for voice in voices.values()), "too many lessons"
    )
    return voices


def _read_lesson(value: object) -> Lesson:
    fields = expect(dict, value)
    second = None if fields["second"] is None else _scores(fields["second"])
    scores = LetterScores(
        _scores(fields["first"]), second, float(expect(str, fields.get("everyday", str(-FURTHEST))))
    )
    return Lesson(scores, Row[expect(str, fields["row"])], expect(bool, fields["corrected"]))


def _scores(value: object) -> tuple[float, ...]:
    return tuple(map(float, expect(str, value).split()))
