"""The first decoding of an utterance: Vosk with the state's exact grammar, and the second opinion."""

from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache

from ...catalogue import AIMING, Action, State
from ...catalogue.settings import Pace
from ...support.pcm import Int16Samples
from ...understanding import Heard, Listening
from ...understanding.heard import is_aimed_weapon, is_weapon
from ..engines.second_opinion import Opinion, SecondOpinion
from ..engines.vosk_model import NBest, VoskModel
from ..signal.children import is_a_tone, pitch, slowed
from ..signal.frames import RATE
from ..tuning import Tuning
from .expected import COLUMNS, ROWS, WEAPON_WORDS, sentences
from .hiss import with_hiss
from .near_calls import near_call
from .verdict import Verdict, judge


class FirstPassResult:
    """The n-best list for one stretch of speech, and the second opinion, which may still be on its way.

    Pitch is only a rough guide to how far a child's voice should be lowered. So a call in such a voice has a
    second n-best list, from the same sound made `lower` still.
    """

    def __init__(
        self,
        n_best: NBest,
        lower: NBest | None,
        opinion: Future[Opinion | None] | None,
        listening: Listening,
        tuning: Tuning,
    ) -> None:
        self._n_best, self._lower, self._opinion = n_best, lower, opinion
        self._listening, self._tuning = listening, tuning
        self._verdicts: dict[bool, Verdict] = {}  # by whether the opinion was still awaited

    @property
    def opinion(self) -> Opinion | None:
        """None if it was not asked for, was cancelled, or has not come yet."""
        future = self._opinion
        return future.result() if future and future.done() and not future.cancelled() else None

    @property
    def verdict(self) -> Verdict:
        """Never waits. Until the second opinion comes, the verdict is made without it and is provisional."""
        is_awaited = self._opinion is not None and not self._opinion.done()
        if is_awaited not in self._verdicts:
            verdict = self._judge(None if is_awaited else self.opinion)
            is_provisional = is_awaited and verdict.heard
            self._verdicts[is_awaited] = replace(verdict, provisional=True) if is_provisional else verdict
        return self._verdicts[is_awaited]

    def near_call(self, samples: Int16Samples) -> Heard | None:
        """A square to ask about. A child who cannot be made out at all must not be met with silence."""
        is_a_child = self._lower is not None and not is_a_tone(samples)
        cue = Heard("", indistinct=True) if is_a_child else None
        return self._nearest_square(self.verdict, self.opinion) or cue

    def _nearest_square(self, verdict: Verdict, opinion: Opinion | None) -> Heard | None:
        found = near_call(verdict.ranking, opinion, self._lower is not None, self._tuning)
        if found or self._lower is None:
            return found
        lower = judge(self._lower, self._listening, self._tuning, opinion)
        return near_call(lower.ranking, opinion, from_a_child=True, tuning=self._tuning)

    def _judge(self, opinion: Opinion | None) -> Verdict:
        """A child's shot is sure only if both lists give the same square."""
        verdict = judge(self._n_best, self._listening, self._tuning, opinion)
        heard, command = verdict.heard, verdict.command
        if self._lower is None or heard is None or command is None:
            return verdict
        if command.action is Action.OFF_BOARD:  # a child's "V2" is more often a misheard B2
            return replace(verdict, heard=self._nearest_square(verdict, opinion) or heard)
        if (command.action is Action.FIRE or is_aimed_weapon(command)) and verdict.sure:
            other = judge(self._lower, self._listening, self._tuning, opinion)
            if other.squares != command.squares or (is_weapon(command) and other.command != command):
                return replace(verdict, heard=heard.doubted(other.command))
        return verdict


class FirstPass:
    def __init__(
        self, model: VoskModel, second_opinion: SecondOpinion | None, live: bool, tuning: Tuning
    ) -> None:
        self._second_opinion, self._live, self._tuning = second_opinion, live, tuning
        self._decoder = lru_cache(maxsize=3)(
            lambda state, armed: model.decoder(sentences(state, tuning, armed), tuning.n_best_count)
        )
        self._asked: Future[Opinion | None] | None = None

    def prepare(self, listening: Listening) -> None:
        """Builds the state's decoder ahead of time, so that no answer has to wait for it."""
        self._decoder(listening.state, listening.rules.weapons)

    def read(self, samples: Int16Samples, listening: Listening) -> FirstPassResult:
        if self._asked:
            self._asked.cancel()  # on a slow computer, a queue would make every opinion late
        self._asked = None
        second = self._second_opinion if listening.state in (State.SHOT, State.SALVO) else None
        # The two models run in parallel, except at the quick pace, where nothing may slow Vosk down.
        if second and listening.pace is not Pace.QUICK:
            self._asked = second.ask(samples)
        decode, tuning = self._decoder(listening.state, listening.rules.weapons).decode, self._tuning
        n_best = with_hiss(decode(samples), samples, decode, tuning)
        if _may_hide_a_weapon(n_best, listening, tuning):
            again = self._decoder(listening.state, True).decode(samples)
            n_best |= {words: fit for words, fit in again.items() if not WEAPON_WORDS.isdisjoint(words)}
        is_high = may_be_a_call(samples, listening, tuning) and pitch(samples) > tuning.childs_pitch_hertz
        lower = decode(slowed(samples, tuning.second_speed_share)) if is_high else None
        if second and not self._asked:
            self._asked = second.ask(samples)
        if self._asked and not self._live:
            self._asked.result()
        return FirstPassResult(n_best, lower, self._asked, listening, tuning)


def _may_hide_a_weapon(n_best: NBest, listening: Listening, tuning: Tuning) -> bool:
    """Without weapons the grammar lacks their words, and so "sonar E5" can pass for "so now E5"."""
    if listening.rules.weapons or listening.state not in AIMING:
        return False
    verdict = judge(n_best, listening, tuning)
    near = (each.words for behind, each in verdict.ranking if behind < tuning.hidden_weapon_nats)
    return any(
        words[2:] and (verdict.squares or (words[-2] in ROWS and words[-1] in COLUMNS and not words[5:]))
        for words in near
    )


def may_be_a_call(samples: Int16Samples, listening: Listening, tuning: Tuning) -> bool:
    return listening.state is State.SHOT and len(samples) <= tuning.longest_call_seconds * RATE
