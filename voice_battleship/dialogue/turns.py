"""Playing a turn, and letting the other side reply."""

from collections.abc import Sequence
from random import Random

from ..language.narration import battle, own_board
from ..language.narration.line import YOUR_TURN
from ..opponent import choose_shots
from ..rules import Level, Square
from ..settings import Detail
from . import ending
from .events import ShotSettled
from .prompts import remind
from .table import Table


def take_turn(table: Table, squares: Sequence[Square]) -> None:
    """Fires for whoever's turn it is, and announces the answers."""
    table.game = table.game.fire(squares)
    ending.remember_try(table)
    move = table.game.moves[-1]
    table.last_square = squares[0] if move.waiting else squares[-1]
    if move.waiting:
        table.say(own_board.call(table.game, move))
    else:
        table.report(*(ShotSettled(move.by, shot) for shot in move.shots))
        table.say(battle.results(table.game, move, table.settings.detail))


def carry_on(table: Table, say_whose_turn: bool = False) -> None:
    """Plays on until a person has to speak."""
    while not (table.game.winner or table.game.awaits_answer or table.game.turn is table.me.side):
        _computer_fires(table)
    game = table.game
    if game.winner:
        ending.finish(table, game.winner)
    elif game.awaits_answer:
        if not any(line.asks for line in table.lines):
            remind(table)
    else:
        needs_telling = game.mode.salvo or game.goes_again or table.me.name
        if say_whose_turn or needs_telling or table.settings.detail is Detail.FULL:
            remind(table)
        table.say(YOUR_TURN)


def _computer_fires(table: Table) -> None:
    game, chart, level = table.game, table.incoming, table.settings.level
    rng = Random(f"{game.seed} shot {len(chart.shots)}")
    table.change_game(level=min(level, game.level or level, key=list(Level).index))
    habits = table.records.habits_for(game)
    take_turn(table, choose_shots(chart, game.shots_due, level, rng, habits, game.mode.salvo))
