"""Putting a mishearing right. Only the last shot changes, and the reply to it stands."""

from ...catalogue import AWAKE, BATTLE, Action, Command, Firing, State
from ...narration.battle import battle
from ...narration.talk import undoing as undoing_lines
from ...rules import Aim, Move, Sonar, Square, Torpedo
from ..core import undoing
from ..core.events import taken_back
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
    elif own_board.has_just_sounded(game):
        own_board.sound_again(table)
    elif game.last_answer and not (game.aimed and not game.winner):
        own_board.ask_again(table, game.caller, game.last_answer)
    elif game.is_final:
        remind(table, battle.GAME_IS_OVER)
    elif not game.started or placing.can_go_back(table):
        placing.undo(table)
    elif game.mode.salvo:
        salvo.undo_last(table, command)
    elif last := _last_shot(table):
        if table.match.distant:
            asking.ask_to_take_back(table, last.square)
            return
        stands = _reply_stands(table)
        _take_back(table, last)
        remind(table, battle.taken_back(last.aim), stands)
        learning.retract(table)
        firing.expect_correction(table, last.aim, *[Action.FIRE] * (not last.weapon))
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
        _replace_shot(table, command, last)


def _was_fired(table: Table, square: Square) -> bool:
    return any(square in table.game.chart(seat.side).tried for seat in table.game.seats if seat.heard)


def _refuse_an_old_shot(table: Table, square: Square) -> None:
    """Refuses, since taking back the last shot would undo a square that the player did not name."""
    only_tell(table, battle.too_old(square) if _was_fired(table, square) else battle.never_fired(square))


def _meant(table: Table, command: Firing, last: Move) -> Aim:
    """A correction that names no weapon keeps the last one, unless it gives a torpedo a whole square."""
    if command.instead:
        return command.instead
    if isinstance(last.weapon, Torpedo) and (line := command.row or command.column):
        return Torpedo.along(line, table.game.rules, last.weapon.from_far_end)
    square = command.corrected(last.square)
    return Sonar(square) if isinstance(last.weapon, Sonar) else square


def _replace_shot(table: Table, command: Firing, last: Move) -> None:
    new, old, shooter = _meant(table, command, last), last.aim, table.game.seat(last.by)
    # "I said D6" may be insisting on a new shot that went unheard, by itself or at the end of an answer.
    may_be_new = table.talk.missed_speech or table.game.last_answer is not None
    in_doubt = (table.spoken and may_be_new) or not command.may_correct(last.square)
    letter = table.exchange.letter
    if new == old and isinstance(old, Square) and (row := letter and letter.next_best(old.row)):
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
    elif refusal := firing.why_not(table.game.take_back(last.by), last.by, new):
        table.say(refusal)
    elif not in_doubt or make_sure(table, battle.instead_of(new, old, shooter), command, guess=True):
        if table.match.distant:
            asking.ask_to_take_back(table, last.square, instead=new)
            return
        stands = _reply_stands(table)
        _take_back(table, last)
        if isinstance(new, Square) and isinstance(old, Square):
            learning.teach(table, new, instead_of=old)
        table.say(battle.taken_back(old))
        firing.fire(table, new)
        table.say("" if table.game.winner else stands)
        turns.carry_on(table, say_whose_turn=True)


def _last_shot(table: Table) -> Move | None:
    """The shot that may be corrected. If there is none, the player is told why."""
    side = table.game.correctable
    if side and not firing.is_strict(table, table.game.seat(side)) and (move := table.game.last_call(side)):
        return move
    remind(table, battle.STRICT if table.settings.strict and table.game.moves else battle.NOTHING_TO_CORRECT)
    return None


def _take_back(table: Table, move: Move) -> None:
    table.report(*taken_back(move))
    ending.take_back(table, move.by)


def _reply_stands(table: Table) -> str:
    game = table.game
    return "" if game.seat(game.moves[-1].by).person else battle.REPLY_STANDS
