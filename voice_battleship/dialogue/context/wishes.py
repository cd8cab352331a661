"""Two wishes in one sentence are decided one after the other, each by its own stake."""

from dataclasses import replace

from ...catalogue import Action, Adjusting, Command, Naming
from ...narration import guidance
from ...narration.line import invites_a_reply
from ...understanding import Heard, grammar
from ...understanding.parts import Sentence
from ...understanding.two_wishes import after_waking, left_over, two_wishes
from ..core import checking, deciding
from ..core.events import Request
from ..core.prompts import prompt, with_what_is_known
from ..core.table import Table
from .topic import note_the_topic

_FOR_EITHER_PLAYER = (Action.SCORE, Action.RECAP, Action.SLEEP, Action.QUIT, Action.NAME, Action.CHAT)


def follow(table: Table, heard: Heard, just_done: Command | None = None) -> Table:
    """Gives the table to go on with, as `decide` does. What was `just_done` is not done twice."""
    if table.talk.asleep:
        table = deciding.decide(table, heard)
        wish = None if table.talk.asleep else after_waking(_sentence(table, heard))
        return _then(table, _as_heard(table, wish, heard)) if wish else table
    waiting, speaker = table.talk.second_wish, table.me.side
    now = prompt(table)
    may_be_two = not (now.listening.naming or checking.as_any_speech(now, heard))
    sentence = _sentence(table, heard)
    two = two_wishes(sentence) if may_be_two else None
    shot = two[1].command if two else None
    if shot and shot.action is Action.FIRE and shot.square in table.game.waiting:
        two = None  # it is the call, repeated
    elif two and just_done and two[0].guesses[0].command == just_done:
        heard, two = _as_heard(table, two[1], heard), None
        sentence = _sentence(table, heard)
    first, rest = (
        (_as_heard(table, two[0], heard), _as_heard(table, two[1], heard)) if two else (heard, waiting)
    )
    under, table.talk.second_wish = table.talk.question, None
    unheeded = left_over(sentence) if may_be_two and not two else None
    table = deciding.decide(table, first)
    if rest is None:
        if unheeded and table.lines:
            table.exchange.afterword = _left_out(table, unheeded)
        return table
    question, done = table.talk.question, table.exchange.done
    if question and question.unread is None and (question is not under or not two):
        table.talk.second_wish = rest
    elif not table.lines and not done:
        table.talk.second_wish = waiting  # nobody was speaking to the game
    elif (two or _is_agreed(table)) and _can_go_on(table, rest, has_turned=table.me.side is not speaker):
        table = _then(table, rest)
    else:
        table.exchange.afterword = _left_out(table, rest)
    return table


def _sentence(table: Table, heard: Heard) -> Sentence:
    return Sentence(heard, with_what_is_known(table, prompt(table)).listening, table.secret)


def _as_heard(table: Table, part: Heard, whole: Heard) -> Heard:
    """A part was read as if typed, but one of speech is no surer than the sound."""
    if part is whole or not table.spoken:
        return replace(part, source=whole.source)
    sense, best = whole.for_the_game, part.guesses[0].command
    guesses = tuple(replace(each, chance=each.chance * sense) for each in part.guesses)
    part = replace(part, guesses=guesses, source=whole.source, exact=False, clear_call=whole.clear_call)
    is_risky = best and best.squares and not (best.action.is_harmless or whole.clear_call)
    return part.doubted() if is_risky else part


def _is_agreed(table: Table) -> bool:
    """Whether the question about the first wish was answered, and not turned down or dropped."""
    said, done = table.exchange.obeyed, table.exchange.done
    return bool(said and done and said != done and said.action not in (Action.NO, Action.CANCEL))


def _can_go_on(table: Table, rest: Heard, has_turned: bool) -> bool:
    """Once the turn has passed to another person, the rest would be taken for theirs."""
    command = rest.guesses[0].command
    is_for_anyone = command and (command.action in _FOR_EITHER_PLAYER or isinstance(command, Adjusting))
    has_left = table.talk.asleep or Request.QUIT in table.exchange.events
    return not has_left and (bool(is_for_anyone) or not (has_turned and table.opponent.person))


def _then(table: Table, rest: Heard) -> Table:
    """Makes one reply of the two, which asks only what is open at its end."""
    note_the_topic(table)
    first, after = table.exchange, table.copy()
    if not isinstance(rest.guesses[0].command, Naming):  # the same words may mean more now, or less
        afresh = _sentence(table, rest).part(rest.text)
        was_hedged = rest.guesses[0].hedged
        guesses = tuple(replace(each, hedged=each.hedged or was_hedged) for each in afresh.guesses)
        rest = _as_heard(table, replace(afresh, guesses=guesses), rest) if guesses else rest
    after.exchange.letter = None
    after = follow(after, rest, first.done)
    if not (after.exchange.obeyed or after.talk.question is not table.talk.question):
        table.exchange.afterword = _left_out(table, rest)
        return table
    told = tuple(each for each in first.events if not invites_a_reply(each))
    is_asked_again = Request.QUIT in after.exchange.events or any(line.asks for line in after.lines)
    asked = () if is_asked_again else [each for each in first.events if invites_a_reply(each)]
    later = [each for each in after.exchange.events if each not in asked]
    after.exchange.events = (*told, *later, *asked)
    after.exchange.afterword = after.exchange.afterword or first.afterword
    after.exchange.obeyed = after.exchange.obeyed or first.obeyed
    return after


def _left_out(table: Table, rest: Heard) -> str:
    """The words are not said back if they might place a secret ship."""
    may_tell = table.game.is_secret(table.me.side) and grammar().mentions_a_square(rest.text)
    return guidance.ONLY_THE_FIRST if may_tell or table.secret else guidance.left_out(rest.text)
