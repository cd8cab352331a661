"""Takes the microphone's frames through each step of hearing. The package's docstring lists them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import inf

import numpy as np

from ..catalogue import Command, State
from ..support.pcm import Int16Samples
from ..understanding import Heard, Listening
from ..understanding.sentences.encoder import encoder
from .barge_in import BargeInDetector
from .endpointing import between_parts, endpoint_frames, paced
from .engines.second_opinion import SecondOpinion
from .engines.vosk_model import VoskModel
from .judging.counting import Counting
from .judging.first_pass import FirstPass, FirstPassResult, may_be_a_call
from .judging.friend_pass import FriendPass
from .judging.name_pass import NamePass
from .judging.sentence_pass import SentencePass
from .judging.verdict import NOISE, Verdict, with_sentence
from .judging.waking import while_paused
from .pending import Fragment, PendingUtterance
from .signal.frames import FRAME, frames
from .signal.loudness import Room, level, silence
from .tuning import DEFAULT_TUNING, Tuning


class HearingPipeline:
    def __init__(
        self,
        model: VoskModel,
        played: Callable[[], Int16Samples] = silence,
        tuning: Tuning = DEFAULT_TUNING,
        second_opinion: SecondOpinion | None = None,
        live: bool = False,
    ) -> None:
        """`played` gives the last few seconds of the game's own sound, at 16 kHz.

        If the sound is `live`, a second opinion that is late is done without. Otherwise it is waited for.
        """
        self._model, self._played, self._tuning = model, played, tuning
        self._first_pass = FirstPass(model, second_opinion, live, tuning)
        self._sentence_pass = cache(lambda: SentencePass(model, tuning))
        if live:
            self._sentence_pass()  # it takes a second to build, so no answer should wait for that
            encoder()
        self._name_pass, self._friend_pass = NamePass(model), FriendPass(model)
        self.reset()

    def reset(self) -> None:
        """Forgets everything that has been heard, the room's noise included."""
        self._spare = silence()
        self._room = Room(self._tuning)
        self._barge_in = BargeInDetector(self._model, self._played, self._tuning)
        self._counting = Counting(self._tuning)
        self._listening = Listening(State.SHOT)
        self._gap = inf  # frames of quiet since the last speech
        self._next_utterance()

    def feed(self, block: Int16Samples, listening: Listening) -> list[Heard]:
        """Takes 16 kHz samples, and what the game was waiting for as they were captured."""
        samples = np.concatenate([self._spare, block])
        whole = samples[: len(samples) - len(samples) % FRAME].reshape(-1, FRAME)
        self._spare = samples[whole.size :]
        if listening != self._listening:
            before, self._listening = self._listening, listening
            self._pending.forget()
            if listening.pace is not before.pace and not self._pending.utterance.begun:
                self._next_utterance(self._pending.held)
        if listening.state is State.TALKING:
            self._gap += len(whole)
            self._next_utterance()
            found = [self._barge_in.hear(frame, listening.saying) for frame in whole]
        else:
            self._first_pass.prepare(listening)
            found = [self._hear(each) for frame in whole for each in self._barge_in.let_through(frame)]
        return [heard for heard in found if heard]

    def finish(self) -> list[Heard]:
        """Decides on what has been said so far, without waiting for quiet."""
        pending = self._pending
        heard = self._with_name(pending.judge(finished=True)).heard if pending.utterance.begun else None
        heard = heard or (pending.held.verdict.heard if pending.held else None)
        self._next_utterance()
        return [heard] if heard else []

    @property
    def likely(self) -> Command | None:
        """The command that will be obeyed unless the speaker goes on, so that its reply can be prepared."""
        verdict = self._pending.verdict
        return verdict.command if verdict and verdict.settled else None

    def _next_utterance(self, held: Fragment | None = None) -> None:
        self._paced = paced(self._tuning, self._listening.pace)
        self._pending = PendingUtterance(self._room, self._read, self._read_sentence, self._paced, held)

    def _read(self, samples: Int16Samples) -> FirstPassResult:
        return self._first_pass.read(samples, self._listening)

    def _read_sentence(self, samples: Int16Samples, verdict: Verdict) -> Verdict:
        if self._listening.state is State.ASLEEP:
            return while_paused(
                verdict,
                lambda: self._sentence_pass().read(samples, self._listening),
                self._room.has_talk,
                self._tuning,
            )
        sentence = self._sentence_pass().read(samples, self._listening)
        return with_sentence(verdict, sentence, self._listening.state, self._tuning)

    def _with_name(self, verdict: Verdict) -> Verdict:
        samples, listening = self._pending.utterance.samples, self._listening
        heard = self._friend_pass.read(samples, verdict, listening)
        return Verdict(heard) if heard else self._name_pass.reread(samples, verdict, listening)

    def _or_near_call(self, verdict: Verdict) -> Verdict:
        heard, last = verdict.heard, self._pending.last_result()
        best = heard.guesses[0] if heard and heard.guesses else None
        makes_sense = (
            best and best.command and (verdict.command or best.chance > self._tuning.whole_sentence_share)
        )
        if makes_sense or last is None or self._listening.naming or self._room.has_talk:
            return verdict
        samples, result = last
        call = result.near_call(samples) if may_be_a_call(samples, self._listening, self._tuning) else None
        if call and call.indistinct and heard:
            call = replace(heard, indistinct=True)
        return replace(verdict, heard=call) if call else verdict

    def _hear(self, frame: Int16Samples) -> Heard | None:
        pending, loudness = self._pending, level(frame)
        self._room.hear(loudness)
        pending.add(frame, loudness, self._barge_in.overlap)
        if not pending.utterance.begun:
            self._gap += 1
            self._counting.wait()
            return self._wait_for_the_rest()
        quiet = pending.utterance.quiet
        if quiet >= frames(self._paced.lead_out_seconds):
            verdict = pending.judge()
            least = between_parts(self._listening, self._paced)
            if quiet >= max(endpoint_frames(verdict, self._listening, self._paced), least):
                return self._decide(self._with_name(verdict))
        return None

    def _wait_for_the_rest(self) -> Heard | None:
        if held := self._pending.held:
            held.wait -= 1
            if held.wait <= 0:
                self._pending.held = None
                return held.verdict.heard
        return None

    def _decide(self, verdict: Verdict) -> Heard | None:
        pending, tuning = self._pending, self._paced
        utterance, verdict = pending.utterance, self._counting.follow(self._or_near_call(verdict))
        if verdict.is_talk and len(utterance) - utterance.quiet > frames(tuning.chatter_seconds):
            self._room.overhear(utterance.voice)
        if verdict is NOISE:
            self._next_utterance(pending.held)
        elif verdict.unfinished:
            wait = frames(tuning.half_square_pause_seconds) - frames(tuning.other_pause_seconds)
            self._next_utterance(Fragment(pending.samples, verdict, wait))
        else:
            runs_on, self._gap = self._gap < frames(tuning.run_on_seconds), utterance.quiet
            self._next_utterance()
            return verdict.heard and replace(verdict.heard, runs_on=runs_on)
        return None
