"""Endpointing: how much silence must follow speech before the speaker is taken to have finished."""

from dataclasses import replace
from functools import cache

from ..catalogue import Action, Placing, State
from ..catalogue.settings import Pace
from ..understanding import Heard, Listening, grammar
from .judging.verdict import Verdict
from .signal.frames import frames
from .tuning import Tuning


@cache
def paced(tuning: Tuning, pace: Pace) -> Tuning:
    if pace is Pace.QUICK:
        return replace(tuning, lead_out_seconds=tuning.quick_lead_out_seconds)
    if pace is Pace.RELAXED:
        pauses = ("shot", "other", "sentence_end", "open", "salvo", "half_square")
        names = (*(f"{each}_pause_seconds" for each in pauses), "longest_command_seconds")
        return replace(tuning, **{name: getattr(tuning, name) * tuning.relaxed_times for name in names})
    return tuning


def endpoint_frames(verdict: Verdict, listening: Listening, tuning: Tuning) -> int:
    """The frames of silence that end this utterance. `tuning` must have come from `paced`."""
    action = verdict.command.action if verdict.command and not verdict.unfinished else None
    if action is Action.FIRE and listening.state is State.SHOT:
        letter = verdict.heard.letter if verdict.heard and verdict.provisional else None
        if letter and sorted(letter.first)[1] < tuning.close_letter_nats:
            return frames(tuning.other_pause_seconds)  # a doubtful letter waits for the second opinion
        hurry = listening.pace is Pace.QUICK and verdict.sure
        return frames(tuning.quick_pause_seconds if hurry else tuning.shot_pause_seconds)
    if action is Action.FIRE and listening.state is State.SALVO:
        return frames(tuning.salvo_pause_seconds)
    best = verdict.heard.guesses[0].command if verdict.heard and verdict.heard.guesses else None
    may_take_it_back = listening.final and best is not None and best.action is Action.YES
    if verdict.heard and not verdict.unfinished and (may_take_it_back or _may_go_on(verdict.heard, tuning)):
        return frames(tuning.open_pause_seconds)
    if verdict.heard and verdict.heard.guesses and not (verdict.heard.exact or verdict.unfinished):
        return frames(tuning.sentence_end_pause_seconds)
    brief = action in (Action.YES, Action.HALF_SQUARE)
    return frames(tuning.shot_pause_seconds if brief else tuning.other_pause_seconds)


def between_parts(listening: Listening, tuning: Tuning) -> int:
    """People pause between the letters of a name and the groups of a code, whatever those sound like."""
    if listening.code is not None:
        return frames(tuning.half_square_pause_seconds)
    return frames(tuning.open_pause_seconds) * listening.spelling


def _may_go_on(heard: Heard, tuning: Tuning) -> bool:
    """People pause after "sorry", after a ship's name, and after the reason for what they will ask."""
    command = heard.command
    if command and command.action is Action.TORPEDO and not command.kind:
        return True  # "from the right" may follow
    if heard.text in ("next", *grammar().names["lead_ins"]) or (
        isinstance(command, Placing)
        and command.action is Action.PLACE
        and command.ship
        and not command.squares
    ):
        return True
    return (
        bool(heard.guesses)
        and not heard.exact
        and not (heard.guesses[0].command and heard.guesses[0].chance > tuning.whole_sentence_share)
    )
