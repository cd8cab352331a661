"""The utterance that is still being spoken, with the verdict on it so far."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..catalogue import Action
from ..support.pcm import Int16Samples
from ..understanding import Heard, grammar
from ..understanding.heard import is_aimed_weapon, is_weapon
from .judging.first_pass import FirstPassResult
from .judging.verdict import NOISE, Verdict, may_be_a_sentence
from .signal.early_start import Overlap
from .signal.frames import frames
from .signal.loudness import Room, silence
from .signal.utterance import Utterance
from .tuning import Tuning


@dataclass
class Fragment:
    """Finished speech that may be the first half of a command, such as the "D" of "D... four"."""

    samples: Int16Samples
    verdict: Verdict  # used if nothing follows
    wait: int  # frames


class PendingUtterance:
    def __init__(
        self,
        room: Room,
        read: Callable[[Int16Samples], FirstPassResult],
        read_sentence: Callable[[Int16Samples, Verdict], Verdict],
        tuning: Tuning,
        held: Fragment | None = None,
    ) -> None:
        self.utterance = Utterance(room, tuning)
        self._room = room
        self.held = held
        self.verdict: Verdict | None = None  # on the words up to the present pause, once they are read
        self.samples = silence()  # the sound that the verdict is on
        self._read, self._read_sentence, self._tuning = read, read_sentence, tuning
        self._sentence: Verdict | None = None  # the sentence pass's verdict, once it has run
        self._results: list[tuple[Int16Samples, FirstPassResult]] = []  # alone, then after `held`
        self._longest_frames = frames(tuning.longest_command_seconds)
        self._talk: Verdict | None = None  # set once it is plainly other talk, to stop decoding it
        self._overlap = Overlap()  # of its start with the game's own sound

    def add(self, frame: Int16Samples, level: float, overlap: Overlap) -> None:
        utterance = self.utterance
        if not utterance.begun:
            self._overlap = overlap
        utterance.add(frame, level)
        if utterance.quiet == 0:
            self.forget()
        if utterance.begun and utterance.drop_background():
            self._talk = self.held = None
            self.forget()
        if len(utterance) > self._longest_frames:
            self._talk = self._talk or NOISE
            utterance.keep_last(frames(self._tuning.overlong_tail_seconds))

    def forget(self) -> None:
        """Drops the verdict, so that the sound is decoded again at the next pause."""
        self.verdict, self._results, self._sentence = None, [], None

    def judge(self, finished: bool = False) -> Verdict:
        """The sound is decoded once, but the verdict may change when the second opinion comes in."""
        verdict = self._talk or self._alone_or_joined()
        self._talk = verdict if verdict.hopeless else self._talk
        if self._overlap.drowned:
            self.verdict = _when_drowned(verdict, self._overlap.last_words, self._room.has_talk)
            return self.verdict
        self.verdict = verdict
        has_paused = finished or self.utterance.quiet >= frames(self._tuning.sentence_read_seconds)
        is_brief = len(self.utterance) <= frames(self._tuning.longest_sentence_seconds)
        is_worth_reading = is_brief or not self._room.has_talk
        # The exact grammar can take a whole sentence of unfamiliar words for noise.
        unread = verdict is NOISE and self._talk is None
        if has_paused and is_worth_reading and (unread or may_be_a_sentence(verdict, self._tuning)):
            self._sentence = self._sentence or self._read_sentence(self.utterance.samples(), verdict)
            self.verdict = self._sentence
        heard = self.verdict.heard
        if (
            heard
            and heard.guesses
            and (best := heard.guesses[0].command)
            and (best.squares or is_aimed_weapon(best))
        ):
            muffled = self.utterance.voice < self._overlap.clear_level
            if (muffled and heard.exact) or (self._overlap.covered and heard.letter):
                self.verdict = self.verdict.doubted()
        return self.verdict

    def last_result(self) -> tuple[Int16Samples, FirstPassResult] | None:
        """The latest sound decoded, which includes any held fragment. None if echo drowned it."""
        return self._results[-1] if self._results and not self._overlap.drowned else None

    def _decode(self, samples: Int16Samples) -> None:
        self._results.append((samples, self._read(samples)))

    def _alone_or_joined(self) -> Verdict:
        if not self._results:
            self._decode(self.utterance.samples())
        self.samples, alone = self._results[0][0], self._results[0][1].verdict
        if self.held is None or alone is NOISE:
            return alone
        if not self._results[1:]:
            self._decode(np.concatenate([self.held.samples, self.samples]))
        both, joined = self._results[1][0], self._results[1][1].verdict
        # The start of a number can pass for a letter, so the joined sound wins even over a sure square.
        if joined.sure or (joined.command and (alone.squares or not alone.settled)):
            self.samples = both
            return joined
        half = self.held.verdict.command
        if is_weapon(half) and alone.command and alone.command.action is Action.FIRE:
            return replace(self.held.verdict, unfinished=False)  # the game asks where, and fires no shot
        in_another_row = half and half.row and alone.squares and alone.squares[0].row != half.row
        return alone.doubted() if in_another_row else alone


def _when_drowned(verdict: Verdict, last_words: str, amid_talk: bool) -> Verdict:
    """Speech under the game's echo is never obeyed. A square is asked about, and the rest gets a cue."""
    heard = verdict.heard
    if heard and verdict.squares and heard.text.split()[-1] not in grammar().words(last_words)[-2:]:
        return Verdict(verdict.doubted().heard, verdict.ranking)
    return NOISE if amid_talk else Verdict(Heard(heard.text if heard else "", indistinct=True))
