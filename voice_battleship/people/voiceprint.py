"""What has been learned of one player's letters: how the models scored each, and which row was meant.

A letter is judged by the examples whose scores are nearest its own. No sound is kept.
"""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from math import dist, inf
from statistics import median
from typing import Any

from ..rules import Row, Side, Square
from ..support.bundled import bundled

FURTHEST = 9.0  # nats; scores are capped here, since the models say little beyond it
MOST_EXAMPLES = 6  # for each row

# Distances between two letters' scores, in nats.
REACH = 4.0  # an example this far away counts for as much as the models do
SAME = 1.0  # the least distance, so that no one example counts without limit
ALIKE = 2.0  # two sayings of one letter typically differ by about this
UNUSUAL = 4.0  # they differ by less than this three times in four
SAID_AGAIN = 6.0  # and by less than this nine times in ten
STEEPNESS = 4  # an example half as far away counts for two to this power times as much
CLEARLY_NEARER = 1.5  # times

CLOSE = 1.5  # nats; a letter that trails by less could have been chosen
PLAUSIBLE = 5.0  # nats; any letter that trails by less may have been misheard
LIKER_TALK = 0.25  # nats; an everyday phrase that fits better than usual by this is worth a question
NEARLY_TALK = 2.0  # nats; so is one that fits worse by less than this, if the letter is unusual too
LESS_CLEAR = 2.0  # nats; a letter that is said again may lead by this much less, in each model
OPINION_WEIGHT = 1.25  # of the second opinion's score for a letter, where the recogniser's has 1
_SOUND_ALIKE = ("BCDEG", "GJ", "AEH", "AJ", "AI", "AFH", "EI")


@dataclass(frozen=True)
class LetterScores:
    """How far each row, from A to J, trailed the best, in nats."""

    first: tuple[float, ...]  # to the recogniser
    second: tuple[float, ...] | None = None  # to the second opinion, if there was one
    everyday: float = -FURTHEST  # by how much an everyday phrase fitted the sound better than the square

    def __post_init__(self) -> None:
        for scores in (self.first, self.first if self.second is None else self.second):
            if len(scores) != len(Row) or not all(
                0 <= each <= FURTHEST for each in (*scores, abs(self.everyday))
            ):
                raise ValueError(f"each row needs a score from 0 to {FURTHEST}")

    @property
    def leader(self) -> Row:
        """What the recogniser alone took it for."""
        return Row(self.first.index(min(self.first)) + 1)

    def next_best(self, heard: Row) -> Row | None:
        """The likeliest other row, for when the player says that this one is wrong."""
        rows = [row for row in Row if row is not heard and self.could_be(row)]
        return min(
            rows, key=lambda row: self.first[row - 1] + (self.second or self.first)[row - 1], default=None
        )

    def could_pass_for(self, row: Row) -> bool:
        return self.first[row - 1] < CLOSE or bool(self.second and self.second[row - 1] == 0)

    def could_be(self, row: Row) -> bool:
        """Whether anyone who meant this row might have been heard so."""
        alike = any({row.name, self.leader.name} <= set(letters) for letters in _SOUND_ALIKE)
        return alike or self.first[row - 1] < PLAUSIBLE or self.could_pass_for(row)

    def lead(self, row: Row, over: Iterable[Row] = Row) -> float:
        second = self.second or (0,) * len(Row)
        behind = [first + OPINION_WEIGHT * other for first, other in zip(self.first, second, strict=True)]
        return min(behind[other - 1] for other in over if other is not row) - behind[row - 1]

    def distance(self, other: "LetterScores") -> float:
        first = dist(self.first, other.first)
        return max(
            SAME, (first + dist(self.second, other.second)) / 2 if self.second and other.second else first
        )


@dataclass(frozen=True)
class Example:
    scores: LetterScores
    row: Row  # what was meant
    corrected: bool  # the game had it wrong


@dataclass(frozen=True)
class Voiceprint:
    examples: tuple[Example, ...] = ()  # oldest first

    @property
    def rows(self) -> set[Row]:
        """Those that this player has been heard to say."""
        return {example.row for example in self.examples}

    @property
    def hidden_letters(self) -> int:
        """How often the player has said a letter that might have been another, unlearned one."""
        before = (Voiceprint(self.examples[:at]) for at in range(len(self.examples)))
        return sum(
            bool(voice.hidden_by(each.scores.leader, each.scores))
            for voice, each in zip(before, self.examples, strict=True)
        )

    def is_liker_talk(self, scores: LetterScores, row: Row) -> bool:
        """Whether this sounds more like an everyday phrase than the player's letter usually does.

        Some people's H is always close to "age", so it is compared with their own examples.
        """
        own = [example.scores.everyday for example in self.examples if example.row is row]
        if own and self._nearest(scores, row) > UNUSUAL:
            return scores.everyday > -NEARLY_TALK
        return scores.everyday > max([0, *own]) + LIKER_TALK

    def hidden_by(self, heard: Row, scores: LetterScores | None) -> list[Row]:
        """The rows that may have been meant instead, since this player has never been heard to say them."""
        hiding = _hiding().get(heard.name, {"hides": ()})
        rows = [Row[name] for name in hiding["hides"] if Row[name] not in self.rows]
        if not (rows and scores):
            return rows
        if scores.lead(heard) >= hiding["lead" if scores.second else "lead_alone"]:
            return []
        return sorted(
            (row for row in rows if not self._is_like_their_own(scores, heard, row)),
            key=lambda row: scores.first[row - 1],
        )

    def taught(self, scores: LetterScores, meant: Row, corrected: bool) -> "Voiceprint":
        """Adds an example, unless the row meant sounds nothing like the call, which is a change of mind."""
        return self._with(Example(scores, meant, corrected)) if scores.could_be(meant) else self

    def merged(self, before: "Voiceprint", after: "Voiceprint") -> "Voiceprint":
        """Makes the change from `before` to `after`, and keeps whatever else has been learned meanwhile."""
        if self == before:
            return after
        kept = tuple(each for each in self.examples if each in after.examples or each not in before.examples)
        new = (each for each in after.examples if each not in before.examples and each not in kept)
        return reduce(Voiceprint._with, new, Voiceprint(kept))

    def _with(self, new: Example) -> "Voiceprint":
        examples = list(self.examples)
        own = [example for example in examples if example.row is new.row]
        if len(own) >= MOST_EXAMPLES:
            # The latest corrections outlast any number of easy shots, such as a visitor's.
            kept = [example for example in own if example.corrected][-MOST_EXAMPLES // 2 :]
            examples.remove(next((example for example in own if example not in kept), own[0]))
        return Voiceprint((*examples, new))

    def odds(self, scores: LetterScores) -> dict[Row, float]:
        """How much each row's nearest example counts for, where the models' own view counts for 1."""
        return {row: (REACH / self._nearest(scores, row)) ** STEEPNESS for row in sorted(self.rows)}

    def doubt(self, scores: LetterScores, chosen: Row) -> Row | None:
        """The row to ask about, if this sounds like an earlier call that was misheard as the chosen row."""
        if self._is_a_leap(scores, chosen):
            return scores.leader
        warnings = [
            (example.scores.distance(scores), example.row)
            for example in self.examples
            if example.row is not chosen
            and (example.corrected or example.row is not example.scores.leader)
            and (example.scores.leader is scores.leader or example.scores.could_pass_for(chosen))
        ]
        distance, row = min(warnings, default=(inf, None))
        return row if distance < CLEARLY_NEARER * self._nearest(scores, chosen) else None

    def alike(self) -> list[tuple[Row, Row]]:
        """The pairs of rows that cannot be told apart, so that only code words will do for them."""
        return sorted(
            {
                (min(one.row, other.row), max(one.row, other.row))
                for one, other in combinations(self.examples, 2)
                if one.row is not other.row and one.scores.distance(other.scores) < ALIKE
            }
        )

    def _is_like_their_own(self, scores: LetterScores, heard: Row, hidden: Row) -> bool:
        """Whether this is just like the player's earlier examples of the letter that was heard.

        An example of G does not show how their J sounds, but a J that passes for G is seldom that close to
        it.
        """
        own = [each.scores for each in self.examples if each.row is heard]
        own = [each for each in own if bool(each.second) == bool(scores.second)]  # or their leads differ
        usual = median(each.lead(heard, [hidden]) for each in own) if own else inf
        is_as_clear = scores.lead(heard, [hidden]) >= usual - LESS_CLEAR * (
            1 + OPINION_WEIGHT * bool(scores.second)
        )
        return is_as_clear and self._nearest(scores, heard) < SAID_AGAIN

    def _is_a_leap(self, scores: LetterScores, chosen: Row) -> bool:
        """Whether the recogniser would be overruled by just one loosely similar example.

        That is too little, until the player has also been heard to say the letter that the recogniser chose.
        """
        rows = [example.row for example in self.examples]
        if scores.could_pass_for(chosen) or scores.leader in rows or rows.count(chosen) != 1:
            return False
        example = self.examples[rows.index(chosen)]
        return dist(example.scores.first, scores.first) >= ALIKE

    def _nearest(self, scores: LetterScores, row: Row) -> float:
        return min((each.scores.distance(scores) for each in self.examples if each.row is row), default=inf)


@cache
def _hiding() -> dict[str, Any]:
    return tomllib.loads((bundled("grammars") / "letters.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Call:
    """A square that was called by voice, which the player may yet put right."""

    side: Side
    scores: LetterScores
    heard: Square
    meant: Square  # as far as is known
    before: Voiceprint
    after: Voiceprint  # as this call has left it so far
    asked: bool = False  # the game checked it first

    @property
    def learned(self) -> Voiceprint:
        """The voiceprint after this call. A change of both letter and number is not a mishearing."""
        corrected = self.meant.row != self.heard.row
        if corrected and self.meant.column != self.heard.column:
            return self.before
        return self.before.taught(self.scores, self.meant.row, corrected)
