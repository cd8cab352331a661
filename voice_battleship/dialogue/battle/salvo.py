"""Gathering a salvo, which can be changed until it is fired."""

from collections.abc import Sequence

from ...catalogue import Action, Command, Firing, Placing, Stake, State
from ...narration.battle import battle
from ...narration.battle import salvo as salvo_lines
from ...narration.line import asking
from ...rules import Square
from ..core.handlers import handles
from ..core.prompts import remind, state
from ..core.table import Table
from ..people import learning
from ..talk import control
from . import passing_on, turns


def add(table: Table, squares: Sequence[Square]) -> None:
    """Keeps the good squares of a call, so that one slip does not lose the rest."""
    added, spare = [], []
    for square in squares:
        if not _is_free(table, square):
            continue
        if len(table.game.aimed) < table.game.shots_due:
            table.change_game(aimed=(*table.game.aimed, square))
            added.append(square)
        else:
            spare.append(square)
    if added:
        table.match.last_square = added[-1]
        table.say(salvo_lines.read_back(table.game, added))
    remind(table, salvo_lines.no_room(spare) if spare else "")


def _is_free(table: Table, square: Square) -> bool:
    if square in table.game.aimed:
        table.say(salvo_lines.repeated(square))
    elif earlier := table.under_fire.tried.get(square):
        table.say(battle.already_tried(earlier, table.shooter))
    else:
        return True
    return False


@handles(Action.LAUNCH, State.SALVO)
@handles(Action.READY, State.SALVO)
def _launch(table: Table, _: Command) -> None:
    aimed, due = table.game.aimed, table.game.shots_due
    if len(aimed) != due:
        remind(table, salvo_lines.not_full(len(aimed), due))
        return
    table.change_game(
        aimed=(), last_answer=None, correctable=table.shooter.side if table.shooter.friend else None
    )
    turns.take_turn(table, aimed)
    turns.carry_on(table)


@handles(Action.SWAP, State.SALVO)
def _swap(table: Table, command: Command) -> None:
    passing_on.reopen_salvo(table, lambda square: square in command.squares)
    (old, new), aimed = command.squares, table.game.aimed
    old, new = (new, old) if new in aimed and old not in aimed else (old, new)  # "B7 instead of B2"
    if old not in aimed:
        table.say(salvo_lines.not_called(old))
    elif _is_free(table, new):
        table.change_game(aimed=tuple(new if square == old else square for square in aimed))
        table.match.last_square = new
        table.say(salvo_lines.instead(new, old))
    remind(table)


@handles(Action.REMOVE, State.SALVO)
def _remove(table: Table, command: Command) -> None:
    passing_on.reopen_salvo(table, lambda square: square == command.square)
    square, aimed = command.square, table.game.aimed
    table.change_game(aimed=tuple(each for each in aimed if each != square))
    remind(table, salvo_lines.removed(square) if square in aimed else salvo_lines.not_called(square))


def undo_last(table: Table, command: Command) -> None:
    """Takes back the square that is named, or else the last one called."""
    if command.squares:
        _remove(table, command)
    elif passing_on.reopen_salvo(table):
        _read(table, command)
    elif table.game.aimed:
        learning.retract(table)
        _remove(table, Placing(Action.REMOVE, table.game.aimed[-1:]))
    else:
        remind(table, salvo_lines.ALREADY_FIRED)


def correct_last(table: Table, command: Firing) -> None:
    """Corrects the last square called, or with "D4, not D8", the one that is named."""
    passing_on.reopen_salvo(table, command.may_correct)
    if old := next(filter(command.may_correct, reversed(table.game.aimed)), None):
        learning.teach(table, command.corrected(old), instead_of=old)
        _swap(table, Command(Action.SWAP, (old, command.corrected(old))))
    elif command.squares and command.not_row and state(table) is State.SALVO:
        add(table, command.squares)
    else:
        remind(table, salvo_lines.NOT_IN_SALVO if table.game.aimed else salvo_lines.ALREADY_FIRED)


@handles(Action.CLEAR, State.SALVO)
def _clear(table: Table, _: Command) -> None:
    table.change_game(aimed=())
    remind(table, salvo_lines.CLEARED)


@handles(Action.READ_SALVO, State.SALVO)
def _read(table: Table, _: Command) -> None:
    remind(table, salvo_lines.read_back(table.game) if table.game.aimed else salvo_lines.EMPTY)


@handles(Action.CANCEL, State.SALVO, stake=Stake.UNDOABLE)
@handles(Action.WAIT, State.SALVO)
def _hold_fire(table: Table, command: Command) -> None:
    if command.squares:
        _remove(table, command)
    elif len(table.game.aimed) == table.game.shots_due:
        table.say(battle.NOTHING_FIRED, asking(salvo_lines.HOW_TO_CHANGE))
    elif command.action is Action.WAIT:
        control.wait(table, command)
    else:
        control.no_question(table, command)
