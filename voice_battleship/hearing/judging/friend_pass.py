"""Decodes an utterance again for a friend's code, or their name. Neither is in the usual grammars."""

from collections.abc import Callable
from functools import cache
from itertools import product

from ...catalogue import Action, Joining, State
from ...distant import invitation
from ...support.pcm import Int16Samples
from ...understanding import Heard, Listening, grammar
from ...understanding.friends import DIGIT_WORDS, digits_in, friend_in
from ...understanding.pattern import Words
from ..engines.vosk_model import VoskModel
from .expected import UNKNOWN, decoys
from .verdict import Verdict

N_BEST_COUNT = 10  # one wrong reading in 97 passes the check, so not many can be tried
_WAYS_OUT = (
    Action.NO,
    Action.CANCEL,
    Action.CLEAR,
    Action.REPEAT,
    Action.HELP,
    Action.QUIT,
    Action.WAIT,
    Action.SLEEP,
)
_VERBS: tuple[Words, ...] = (("play",), ("play", "with"), ("play", "against"), ("let's", "play"), ("forget",))
_MOST_WORDS = 7
_NEAR_NATS = 4.0  # a name that trails by less is asked about...
_PLAIN = 0.85  # ...unless the words were this likely to be another command

Sound = Callable[[], Int16Samples]


class FriendPass:
    def __init__(self, model: VoskModel) -> None:
        self._model = model
        digits = [word for word in DIGIT_WORDS if word != "nought"]
        runs: list[Words] = [*product(digits, repeat=2), *(("double", each) for each in digits)]
        self._digits = cache(lambda: model.decoder([*runs, (UNKNOWN,)], N_BEST_COUNT))

    def read(self, samples: Sound, verdict: Verdict, listening: Listening) -> Heard | None:
        if listening.code is None:
            return self._name(samples, verdict, listening) if listening.friends else None
        is_a_way_out = verdict.sure and verdict.command and verdict.command.action in _WAYS_OUT
        return None if is_a_way_out else self._code(samples(), listening.code)

    def _code(self, samples: Int16Samples, so_far: str) -> Heard | None:
        """The best reading that makes a right code, or else the best reading."""
        n_best = self._digits().decode(samples)
        ranked = sorted(n_best, key=lambda words: -n_best[words])
        readings = [digits_in(tuple(word for word in words if word != UNKNOWN)) for words in ranked]
        right = (each for each in readings if invitation.is_valid(each) or invitation.is_valid(so_far + each))
        digits = next(right, "") or (digits_in(ranked[0]) if ranked else "")
        return Heard.phrase(" ".join(digits), Joining(Action.JOIN, digits=digits)) if digits else None

    def _name(self, samples: Sound, verdict: Verdict, listening: Listening) -> Heard | None:
        """The usual grammars make "please him" of "play Sam", so any short non-command is tried."""
        said = tuple(verdict.heard.text.lower().split()) if verdict.heard else ()
        if command := friend_in(" ".join(said), listening):
            return Heard.phrase(" ".join(said), command)
        is_another = verdict.squares or (verdict.settled and "play" not in said)
        if is_another or listening.state is State.ASLEEP or not 0 < len(said) <= _MOST_WORDS:
            return None
        names = (grammar().words(name) for _, name in listening.friends)
        named = [verb + name for name in names if all(map(self._model.knows, name)) for verb in _VERBS]
        others: list[Words] = [said, *((word,) for word in (UNKNOWN, *sorted(decoys())))]
        n_best = self._model.decoder([*named, *others], N_BEST_COUNT).decode(samples())
        best = max((each for each in named if each in n_best), key=n_best.__getitem__, default=())
        if not (command := friend_in(" ".join(best), listening)):
            return None
        heard, behind = Heard.phrase(" ".join(best), command), max(n_best.values()) - n_best[best]
        if behind == 0 and not verdict.settled:
            return heard
        is_plain = verdict.heard and any(
            each.command and each.chance > _PLAIN for each in verdict.heard.guesses
        )
        return heard.doubted() if behind == 0 or (behind < _NEAR_NATS and not is_plain) else None
