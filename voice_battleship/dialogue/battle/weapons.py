"""Using a sonar or a torpedo. Once it is known which and where, it goes the way of any shot."""

from dataclasses import replace

from ...catalogue import Action, Command, Firing, Stake, State
from ...narration import choices
from ...narration.battle import battle, friend
from ...narration.battle import weapons as weapons_lines
from ...rules import Sonar, Square, Torpedo, Weapon
from ...understanding import Listening
from ..core.handlers import handles, perform
from ..core.prompts import ask, make_sure, only_tell, state
from ..core.table import Table
from . import firing, turns


@handles((Action.SONAR, Action.TORPEDO))
def _use(table: Table, command: Firing) -> None:
    game = table.game
    kind = Sonar if command.action is Action.SONAR else Torpedo
    has_called = game.correctable or game.last_call(table.me.side)
    if not game.rules.weapons:
        only_tell(table, weapons_lines.not_in_play(game))
    elif command.corrects and command.weapon(game.rules) and has_called and not game.winner:
        perform(table, Firing(Action.CORRECT, instead=command.weapon(game.rules)))
    elif state(table) is not State.SHOT:
        only_tell(table, battle.GAME_IS_OVER if game.winner else battle.NOTHING_FIRED)
    elif not game.left(game.turn, kind):
        only_tell(table, weapons_lines.none_left(game, game.turn, kind))
    elif not (weapon := _aimed(table, command)):
        table.exchange.stake = Stake.TELLS
    elif refusal := firing.why_not(game, game.turn, weapon):
        only_tell(table, refusal)
        firing.expect_correction(table, weapon)
    elif not (question := _question_first(table, weapon)) or make_sure(table, question, command):
        firing.fire(table, weapon)
        turns.carry_on(table)
    else:
        firing.expect_correction(table, weapon)


def _question_first(table: Table, weapon: Weapon) -> str:
    """A call is often said twice, once to the game and once to a friend across the table."""
    game = table.game
    if table.opponent.friend and table.spoken and game.moves and game.moves[-1].aim == weapon:
        return friend.whose_shot(game, weapon)
    return weapons_lines.shall_i_use(weapon, table.hears_reader) * table.settings.confirm_shots


def _aimed(table: Table, command: Firing) -> Weapon | None:
    """The weapon and where it goes. If that has not all been said, it asks for the rest."""
    rules, square = table.game.rules, next(iter(command.squares), None)
    if command.action is Action.SONAR and not square:
        row, column = command.row, command.column
        if command.about and (row or column):
            return Sonar(command.corrected(command.about))
        square = Square(row, column) if row and column else None
    if weapon := replace(command, squares=(square,) if square else ()).weapon(rules):
        return weapon
    if command.action is Action.SONAR:
        is_half = command.row or command.column
        line = battle.other_half(command.row, command.column) if is_half else weapons_lines.WHERE
        _ask(table, line, command, weapons_lines.HELP_WHERE)
    elif square:
        ways = weapons_lines.lines_through(square, command.kind == "other_end")
        line, options = weapons_lines.row_or_column(square), tuple(ways.values())
        _ask(table, line, command, weapons_lines.HELP_LINE, options=options, choices=ways | choices.CANCEL)
    else:
        _ask(table, weapons_lines.WHICH_LINE, command, weapons_lines.HELP_LINE)
    return None


def _ask(table: Table, line: str, so_far: Firing, help_: str, **details: object) -> None:
    """Whatever names a place is then the answer, though by itself it would fire or read a row."""
    places = [
        Action.FIRE,
        Action.HALF_SQUARE,
        Action.CORRECT,
        *[Action.READ] * (so_far.action is Action.TORPEDO),
    ]
    answers = dict.fromkeys(places, replace(so_far, squares=(), corrects=False))
    listening = Listening(State.SHOT, asking=True, half=True)
    ask(table, line, answers, help=help_, listening=listening, **details)


@handles(Action.WEAPONS)
def _report(table: Table, _: Command) -> None:
    game = table.game
    table.say(
        *weapons_lines.report(game, table.me.side)
        if game.rules.weapons
        else [weapons_lines.not_in_play(game)]
    )
