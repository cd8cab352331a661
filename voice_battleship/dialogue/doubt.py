"""Deciding whether speech was meant for the game, and asking when it was not heard clearly."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..language import AIMING, Action, Command, Expects, Heard, Listening, Prompt, Trait, grammar
from ..language.heard import is_beyond
from ..language.narration import battle, choices, guidance, placing
from ..language.narration.line import asking
from ..rules import Square
from . import firing, learning
from .handlers import perform
from .prompts import ask, prompt, remind, state
from .table import Table

MOSTLY = 0.6


def is_meant_for_the_game(table: Table, heard: Heard, command: Command) -> bool:
    action = command.action
    if table.asleep:
        return action is Action.WAKE and heard.sure and not may_be_the_reader(table, heard)
    if command.prefixed and (heard.command or not may_be_the_reader(table, heard)):
        return True
    if table.hears_reader:
        as_a_shot = action in (Action.FIRE, Action.AIM, Action.KEEP_GOING) or (
            action is Action.PLACE and not table.me.fleet_known
        )
        if as_a_shot or action.has(Trait.ANSWER) or may_be_the_reader(table, heard):
            return False
    was_asked = table.question is not None and table.question.unread is None
    return was_asked or not (table.needs_fire and action.has(Trait.SHOT))


def may_name_a_square(heard: Heard) -> bool:
    command = heard.command
    return command is None or command.action in (Action.PLACE, Action.OFF_BOARD) or bool(command.squares)


def may_be_the_reader(table: Table, heard: Heard) -> bool:
    """A screen reader pauses at punctuation, so any run of the last reply's clauses may come back.

    As a sentence it may be heard less exactly, so then it is enough that most of the words are the reply's.
    """
    if not table.hears_reader:
        return False
    said, shown = grammar().words(heard.text), grammar().words(" ".join(table.on_screen))
    mostly = sum(word in shown for word in said) >= MOSTLY * len(said)
    return grammar().is_part_of(heard.text, table.on_screen) if heard.command else mostly


def query(table: Table, heard: Heard, command: Command) -> None:
    """Asks before acting on an exact phrase that may have been misheard."""
    rules = table.game.rules
    on_the_grid = [each for each in (command, heard.rival) if each and not is_beyond(each, rules)]
    shots = [each for each in on_the_grid if each.action is Action.FIRE]
    if table.secret and may_name_a_square(heard):
        table.say(placing.TYPE_IT)
    elif command.action is Action.FIRE and shots and prompt(table).listening.state in AIMING:
        check_shot(table, shots[0], shots[1] if shots[1:] else None, battle.was_that)
    elif is_beyond(command, rules):
        perform(table, command.within(rules))  # a yes could lead only to the same word on the grid's range
        if table.question:
            remind(table)
    else:
        check(table, command, battle.did_you_say(heard.text))


def check(table: Table, command: Command, line: str) -> None:
    """Asks whether that is what was meant. Any other question waits underneath."""
    while table.question and table.question.guess:
        table.question = table.question.beneath
    now, table.failures = prompt(table), table.failures + 1
    about_a_call = now.expects is Expects.ANSWER
    ask(
        table,
        line,
        {Action.YES: command},
        listening=replace(now.listening, asking=True, half=False),
        expects=Expects.ANSWER if about_a_call else Expects.OTHER,
        square=now.square if about_a_call else None,
        after_no=guidance.try_again(table.failures, about_a_square=False),
        guess=True,
        beneath=table.question,
    )


def check_shot(
    table: Table, shot: Command, rival: Command | None, wording: Callable[[Sequence[Square]], str]
) -> None:
    """The rival square waits underneath, so a no brings it up."""
    shots = [replace(each, confirmed=True) for each in (shot, rival) if each and each.action is Action.FIRE]
    table.question, table.failures = None, table.failures + 1
    for each in reversed(shots):
        table.question = Prompt(
            asking(wording(each.squares)),
            guidance.HELP_YES_OR_NO,
            Listening(state(table), asking=True),
            Expects.CONFIRM,
            each.square,
            answers={Action.YES: each},
            options=tuple(shots),
            choices=choices.YES_OR_NO,
            after_no=guidance.try_again(table.failures, about_a_square=True),
            guess=True,
            beneath=table.question,
        )
    table.last_square = shot.square
    learning.begin(table, shot.square)
    remind(table)
    firing.expect_correction(table, shot.square, Action.FIRE)
