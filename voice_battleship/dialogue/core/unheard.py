"""Showing the player that their words were missed, without chattering back at a television."""

from ...catalogue import State
from ...catalogue.settings import Earcons
from ...narration import Line, guidance
from ...narration.line import NOT_CAUGHT
from ...understanding import Heard, grammar
from .inputs import MOST_CHARACTERS
from .overhearing import may_be_the_reader
from .prompts import prompt, remind
from .table import Table

WORTH_A_CUE = 0.04  # the chance that speech was meant for the game at all
MOST_MISSES = 2  # cues, hints and unanswered questions, until something succeeds
MOST_OVERHEARD = 2
SHORT, AN_ANSWER = 8, 3  # words


def is_wary(table: Table) -> bool:
    return table.spoken and (table.talk.misses >= MOST_MISSES or table.talk.overheard >= MOST_OVERHEARD)


def say_so(table: Table, heard: Heard) -> None:
    if table.spoken:
        _cue(table, heard)
        return
    table.talk.failures += 1
    now = prompt(table)
    table.say(_why_not(heard.text, now.listening.state))
    table.say(now.help if table.talk.failures > 1 else guidance.in_short(now.help))
    if now.listening.asking:
        remind(table)


def _cue(table: Table, heard: Heard) -> None:
    """Missed speech gets a sound the first time, a hint the next, and after that nothing."""
    table.talk.missed_speech = True
    if may_be_the_reader(table, heard):
        return
    length = len(heard.text.split())
    # Someone who keeps saying short things into silence is probably trying to be heard.
    persists = table.talk.overheard >= MOST_OVERHEARD and length <= SHORT
    # So is someone who says a word or two straight after a question.
    may_answer = prompt(table).listening.asking and length <= AN_ANSWER and not table.talk.overheard
    if heard.for_the_game < WORTH_A_CUE and not (persists or may_answer or heard.indistinct):
        table.talk.overheard += 1
    elif table.talk.misses < MOST_MISSES:
        table.talk.misses += 1
        cue = guidance.PARDON if table.settings.earcons is Earcons.OFF else NOT_CAUGHT
        table.say(cue if table.talk.misses == 1 else guidance.not_caught(prompt(table).help))


def _why_not(text: str, state: State) -> Line:
    if len(text) > MOST_CHARACTERS:
        return guidance.too_long(MOST_CHARACTERS)
    if grammar().meanings(text, state):
        return guidance.TWO_MEANINGS
    if any(grammar().meanings(text, other) for other in State):
        return guidance.NOT_NOW
    return guidance.HOLDS_A_SQUARE if grammar().mentions_a_square(text) else guidance.NOT_UNDERSTOOD
