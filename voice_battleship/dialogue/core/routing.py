"""Takes a command past the open questions to its handler."""

from ...catalogue import Action, Command, Stake, Trait
from ...narration import Line
from ...narration.battle import battle
from ...narration.talk import control as control_lines
from ...prompt import Expects, Prompt
from ..setup import lesson, starting
from . import undoing
from .events import DownloadAnswered, Request
from .handlers import perform
from .prompts import prompt, remind
from .table import Table


def obey(table: Table, command: Command) -> None:
    question, table.exchange.obeyed = table.talk.question, command
    if command == Command(Action.UNDO) and undoing.can_undo(table):
        table.exchange.stake = Stake.LASTING
        undoing.undo(table)
        return
    insists = question and question.is_repeated_by(command)
    _offer(table, Command(Action.YES) if insists else _on_the_grid(table, command))
    if command.action.has(Trait.QUIET) or any(map(_is_the_last_word, table.exchange.events)):
        return
    # A yes must answer the question last heard, so whichever it would answer now is said again.
    now, closed = prompt(table), question is not None and table.talk.question is not question
    if (table.exchange.events and now.listening.asking) or (
        closed and (Action.YES in now.answers or not table.lines)
    ):
        remind(table)


def _on_the_grid(table: Table, command: Command) -> Command:
    return command if command.is_within(table.game.rules) else Command(Action.OFF_BOARD)


def _is_the_last_word(event: object) -> bool:
    return (
        event is Request.QUIT
        or isinstance(event, DownloadAnswered)
        or (isinstance(event, Line) and event.asks)
    )


def _offer(table: Table, said: Command) -> None:
    """The top question is answered by the command, left open, or dropped for the one beneath it."""
    question, meant = table.talk.question, prompt(table).meaning(said)
    command, backs_out = _on_the_grid(table, meant or said), said.action.has(Trait.BACKS_OUT)
    if question is None or (command.action.has(question.outlasts) and not _ends(question, command, meant)):
        _carry_out(table, command)
    elif not meant and said.action in (Action.YES, Action.PICK, Action.DONT_KNOW):
        remind(table)
    elif not meant and (said.action is Action.NO or (backs_out and not question.beneath)):
        _leave(table, question, "" if backs_out else question.after_no)
    else:
        table.exchange.letter = table.exchange.letter or (
            question.letter if said.action is Action.YES else None
        )
        table.talk.question = question.beneath  # a no closes one question, and backing out closes them all
        _offer(table, Command(Action.CANCEL) if backs_out and not meant else command)


def _ends(question: Prompt, command: Command, meant: Command | None) -> bool:
    """Whether a "did you mean" is answered, or made stale by a change. "Louder" leaves a shot's open."""
    is_overtaken = question.expects is Expects.OTHER and command.action.stake >= Stake.UNDOABLE
    is_overtaken &= not command.action.has(Trait.QUIET)  # which would not say what a yes now answers
    return question.guess and bool(meant or is_overtaken)


def _leave(table: Table, question: Prompt, advice: Line | str) -> None:
    table.talk.question = question.beneath
    if not (table.talk.question and table.talk.question.guess):  # or else the next guess is answer enough
        about_a_shot = question.expects is Expects.CONFIRM or question.listening.half
        table.say(advice or (battle.NOTHING_FIRED if about_a_shot else control_lines.CARRY_ON))
    if not any(line.asks for line in table.lines):
        remind(table)


def _carry_out(table: Table, command: Command) -> None:
    table.talk.failures, table.exchange.done = 0, command
    table.talk.helped *= command.action in (Action.HELP, Action.REPEAT)
    if not command.action.has(Trait.ASIDE):
        table.talk.follow_ups = {}
    if lesson.takes(table, command):
        return
    if table.match.offer and command.action.has(Trait.SETS_UP):
        starting.put_aside(table)
    perform(table, command)
