"""Putting a mishearing right. Only the last shot changes, and the reply to it stands."""

from ...catalogue import AWAKE, BATTLE, Action, Command, Firing, State
from ...narration.battle import battle
from ...narration.talk import undoing as undoing_lines
from ...rules import Side, Square
from ..core import undoing
from ..core.events import ShotTakenBack
from ..core.handlers import handles
from ..core.prompts import make_sure, only_tell, remind, state
from ..core.table import Table
from ..distant import asking
from ..people import learning
from ..setup import placing, resuming
from . import ending, firing, own_board, salvo, turns


@handles(Action.UNDO, *AWAKE)
def _undo(table: Table, command: Command) -> None:
    """Takes back whichever came last: a square of the salvo, an answer, a layout, or a shot."""
    if command == Command(Action.UNDO) and _reaches_an_earlier_launch(table):
        return
    game = table.game
    latest = (game.last_answer, game.last_called(game.correctable or table.me.side))
    if command.squares and game.moves and not game.aimed and set(command.squares).isdisjoint(latest):
        _refuse_an_old_shot(table, command.square)
        table.talk.follow_ups = {
            Action.CORRECT: Firing(Action.CORRECT, about=command.square)
        }  # "...I said C3"
    elif game.last_answer and not (game.aimed and not game.winner):
        own_board.ask_again(table, game.caller, game.last_answer)
    elif game.is_final:
        remind(table, battle.GAME_IS_OVER)
    elif not game.started or placing.can_go_back(table):
        placing.undo(table)
    elif game.mode.salvo:
        salvo.undo_last(table, command)
    elif last := _last_shot(table):
        side, square = last
        if table.match.distant:
            asking.ask_to_take_back(table, square)
            return
        stands = _reply_stands(table)
        _take_back(table, side, square)
        remind(table, battle.taken_back(square), stands)
        learning.retract(table)
        firing.expect_correction(table, square, Action.FIRE)
        if table.game.correctable:
            table.talk.follow_ups = {**table.talk.follow_ups, Action.UNDO: Command(Action.UNDO)}


def _reaches_an_earlier_launch(table: Table) -> bool:
    """An undo that was offered before quitting still works. True if there is no more for this one to do."""
    match, person = table.match, table.person(table.me.side)
    has_acted = table.talk.changes or table.game.aimed or (match.layouts and not table.game.started)
    if person.forgotten and not has_acted:
        remind(table, undoing_lines.UNDONE, undoing.remember(table, person))
        return True
    if match.is_worth_keeping or match.layouts or table.talk.changes:
        return False
    saved = resuming.may_be_reopened(table) or (match.offer if match.offer and match.offer.layout else None)
    return saved is not None and not resuming.take(table, saved)


@handles(Action.CORRECT, *BATTLE)
def _correct(table: Table, command: Firing) -> None:
    game = table.game
    latest = game.last_called(game.correctable or table.me.side)
    named = Square(command.not_row, command.not_column) if command.not_row and command.not_column else None
    if game.mode.salvo:
        salvo.correct_last(table, command)
    elif named and named != latest and command.kind == "misheard" and _was_fired(table, named):
        _refuse_an_old_shot(table, named)
    elif command.about and not named:
        _refuse_an_old_shot(table, command.about)
    elif (
        state(table) is State.SHOT
        and not (latest and command.may_correct(latest))
        and (command.not_row or command.not_column)
    ):
        firing.complete(table, command)  # "D4, not D8" is a new call, unless D8 was the last shot
    elif last := _last_shot(table):
        _replace_shot(table, command, *last)


def _was_fired(table: Table, square: Square) -> bool:
    return any(square in table.game.chart(seat.side).tried for seat in table.game.seats if seat.heard)


def _refuse_an_old_shot(table: Table, square: Square) -> None:
    """Refuses, since taking back the last shot would undo a square that the player did not name."""
    only_tell(table, battle.too_old(square) if _was_fired(table, square) else battle.never_fired(square))


def _replace_shot(table: Table, command: Firing, side: Side, old: Square) -> None:
    new, shooter = command.corrected(old), table.game.seat(side)
    # "I said D6" may be insisting on a new shot that went unheard, by itself or at the end of an answer.
    may_be_new = table.talk.missed_speech or table.game.last_answer is not None
    in_doubt = (table.spoken and may_be_new) or not command.may_correct(old)
    if new == old and (row := table.exchange.letter and table.exchange.letter.next_best(old.row)):
        # Nobody corrects a shot to itself, so the letter has been misheard in the same way again.
        other = Square(row, old.column)
        make_sure(
            table,
            battle.instead_of(other, old, shooter),
            Firing(Action.CORRECT, (other,)),
            guess=True,
            after_no=battle.BY_CODE_WORD,
        )
    elif new == old:
        remind(table, battle.stands(old))
    elif earlier := table.game.chart(side).tried.get(new):
        table.say(battle.already_tried(earlier, shooter))
    elif not in_doubt or make_sure(table, battle.instead_of(new, old, shooter), command, guess=True):
        if table.match.distant:
            asking.ask_to_take_back(table, old, instead=new)
            return
        stands = _reply_stands(table)
        _take_back(table, side, old)
        learning.teach(table, new, instead_of=old)
        table.say(battle.taken_back(old))
        firing.fire(table, new)
        table.say("" if table.game.winner else stands)
        turns.carry_on(table, say_whose_turn=True)


def _last_shot(table: Table) -> tuple[Side, Square] | None:
    """The shot that may be corrected. If there is none, the player is told why."""
    side = table.game.correctable
    square = table.game.last_called(side) if side else None
    if side and square and not firing.is_strict(table, table.game.seat(side)):
        return side, square
    remind(table, battle.STRICT if table.settings.strict and table.game.moves else battle.NOTHING_TO_CORRECT)
    return None


def _take_back(table: Table, side: Side, square: Square) -> None:
    if not table.game.waiting_for(side):  # or else it was never settled
        table.report(ShotTakenBack(square))
    ending.take_back(table, side)


def _reply_stands(table: Table) -> str:
    game = table.game
    return "" if game.seat(game.moves[-1].by).person else battle.REPLY_STANDS
