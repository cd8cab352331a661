"""Calling a shot: whole, in halves, by the game's choice, or again after a mishearing."""

from collections.abc import Sequence

from ... import opponent
from ...catalogue import AIMING, Action, Command, Firing, Stake, State, Trait
from ...narration import Line, choices
from ...narration.battle import battle, friend, weapons
from ...prompt import Answers, Expects
from ...rules import Aim, Game, Seat, Side, Sonar, Square, Torpedo
from ...understanding import Listening
from ..campaign import captain
from ..core.handlers import handles
from ..core.prompts import ask, make_sure, remind, state
from ..core.table import Table
from ..people import learning
from . import passing_on, salvo, turns


def call(table: Table, squares: Sequence[Square], confirmed: bool = False) -> None:
    square = squares[0]
    if table.game.mode.salvo:
        table.exchange.stake = Stake.UNDOABLE  # the squares are read back before they are fired
        salvo.add(table, squares)
    elif len(set(squares)) > 1:
        shots = tuple(Firing(Action.FIRE, (each,)) for each in squares)
        shown = choices.shots_at(squares) | choices.CANCEL
        _ask_which(table, battle.which_square(squares), {}, options=shots, choices=shown)
    elif refusal := why_not(table.game, table.shooter.side, square):
        table.say(refusal)
        expect_correction(table, square)
    elif not (question := _question_first(table, square)) or make_sure(
        table,
        question,
        Firing(Action.FIRE, (square,), confirmed=confirmed),
        expects=Expects.CONFIRM,
        square=square,
    ):
        fire(table, square)
        turns.carry_on(table)
    else:
        expect_correction(table, square)


def why_not(game: Game, side: Side, aim: Aim) -> Line | None:
    """The reason, if the side cannot make this call."""
    chart = game.chart(side)
    if isinstance(aim, Square):
        return battle.already_tried(chart.tried[aim], game.seat(side)) if aim in chart.tried else None
    if not game.left(side, type(aim)):
        return weapons.none_left(game, side, type(aim))
    if isinstance(aim, Torpedo):
        return None if chart.path(aim) else weapons.nothing_in_its_way(aim)
    earlier = next((sonar for sonar in chart.sonars if sonar.square == aim.square), None)
    return weapons.already_sounded(earlier) if earlier else None


def _question_first(table: Table, square: Square) -> str:
    if passing_on.may_be_the_other_sides(table, square) or (
        table.settings.confirm_shots and table.shooter.friend
    ):
        return friend.whose_shot(table.game, square)
    return battle.shall_i_fire(square) * table.settings.confirm_shots


def is_strict(table: Table, shooter: Seat) -> bool:
    """A friend's call can always be put right, or the two boards would disagree for the rest of the game."""
    return table.settings.strict and shooter.here


def fire(table: Table, aim: Aim) -> None:
    shooter = table.shooter
    table.change_game(correctable=None if is_strict(table, shooter) else shooter.side, last_answer=None)
    table.talk.missed_speech = False
    turns.take_turn(table, [aim] if isinstance(aim, Square) else aim)


def expect_correction(table: Table, unfired: Aim | None, *others: Action) -> None:
    """Nothing was fired, so "no, I said D6" now means this call and not the shot before it."""
    instead = dict.fromkeys((Action.CORRECT, *others), once_more(unfired))
    table.talk.follow_ups = {**instead, Action.UNDO: Command(Action.WAIT, confirmed=True)}


def once_more(unfired: Aim | None) -> Firing:
    """The same kind of call, waiting to be told where."""
    if isinstance(unfired, Torpedo):
        return Firing(Action.TORPEDO, kind="other_end" if unfired.from_far_end else "")
    if isinstance(unfired, Sonar):
        return Firing(Action.SONAR, about=unfired.square)
    return Firing(Action.HALF_SQUARE, about=unfired)


@handles(Action.FIRE, *AIMING)
def _fire(table: Table, command: Firing) -> None:
    if command.kind == "friend" and not passing_on.give_the_friend_the_turn(table):
        return
    square, game = command.square, table.game
    if not command.confirmed:
        learning.begin(table, square)
    call(table, command.squares, command.confirmed)
    if command.confirmed or table.game != game:
        learning.teach(table, square)


@handles(Action.HALF_SQUARE, *AIMING)
def complete(table: Table, command: Firing) -> None:
    """Makes a call out of what has been said, and of any misheard square that it puts right."""
    row, column, misheard = command.row, command.column, command.about
    if command.squares or (misheard and command.may_correct(misheard)):
        square = command.corrected(misheard or command.square)
        if misheard:
            learning.teach(table, square, instead_of=misheard)
        call(table, command.squares or [square], command.confirmed)
    elif row and column:
        call(table, [Square(row, column)])
    else:
        half = {Action.HALF_SQUARE: Firing(Action.HALF_SQUARE, row=row, column=column)}
        _ask_which(table, battle.other_half(row, column), half, outlasts=Trait.QUIET)


def _ask_which(table: Table, line: str, answers: Answers, **details: object) -> None:
    table.exchange.stake, listening = Stake.TELLS, Listening(state(table), asking=True, half=True)
    ask(table, line, answers, listening=listening, expects=Expects.SHOT, **details)
    expect_correction(table, None)


@handles(Action.OFF_BOARD)
def _off_board(table: Table, _: Command) -> None:
    table.say(battle.off_board(table.game.rules))
    if state(table) in AIMING:
        expect_correction(table, None)


@handles(Action.RANDOM_SHOT, *AIMING)
def _pick(table: Table, command: Command) -> None:
    untried = [square for square in table.target.untried if square not in table.game.aimed]
    if table.shooter.friend:
        remind(table, friend.NAME_THE_SQUARE)
    elif not untried or len(table.game.aimed) == table.game.shots_due:
        remind(table)
    elif command.kind == "chance":
        call(table, [table.match.rng.choice(untried)])
    else:
        is_first = not any(side is table.me.side for side, _ in table.match.hinted)
        table.exchange.afterword = battle.COUNTS_AS_A_HINT * (is_first and not table.talk.lesson)
        wanted = table.game.shots_due - len(table.game.aimed) if command.kind == "the rest" else 1
        picked: list[Square] = []
        while len(picked) < wanted:
            picked.append(take_a_hint(table, picked).square)
        call(table, picked)


def take_a_hint(table: Table, besides: Sequence[Square] = ()) -> opponent.Hint:
    passed_over = (*table.game.aimed, *besides, *captain.not_worth_a_hint(table.game))
    hint = opponent.hint(
        captain.sought(table.game, table.target), () if table.shooter.friend else passed_over
    )
    table.match.hinted |= {(table.me.side, hint.square)}
    return hint


@handles(Action.FIRE, State.WAITING, stake=Stake.TELLS)
def _too_soon(table: Table, _: Command) -> None:
    remind(table, battle.NOTHING_FIRED)


@handles(Action.FIRE, State.OVER, stake=Stake.TELLS)
def _too_late(table: Table, _: Command) -> None:
    remind(table, battle.GAME_IS_OVER)
