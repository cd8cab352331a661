"""The end of a game, and what is remembered of it."""

from dataclasses import replace

from ..language import Action, Command
from ..language.narration import ending as wording
from ..rules import Game, Level, Side
from .events import GameEnded
from .handlers import handles
from .prompts import remind
from .table import Table


def finish(table: Table, winner: Side) -> None:
    game, before = table.game, table.records
    table.layouts = ()
    table.record(lambda records: records.after(game))
    remember_layout(table)
    table.report(GameEnded(winner))
    table.say(*wording.summary(game, winner, before.best(game.mode), table.records.best(game.mode)))
    if table.settings.level is Level.HARD and table.records.habits and not before.habits:
        table.say(wording.WILL_REMEMBER)
    remind(table)


def reopen(table: Table, ended: Game) -> None:
    """An amended answer has shown that the game was not over after all."""
    table.record(lambda records: records.without_loss(ended))
    table.say(wording.GAME_GOES_ON)


def remember_layout(table: Table) -> None:
    fleet = table.shown_fleet
    if not table.game.rules.missing(fleet) and fleet != table.records.last_layout:
        table.record(lambda records: replace(records, last_layout=fleet))


@handles(Action.RECORD)
def _record(table: Table, _: Command) -> None:
    table.say(wording.record(table.records, table.game.mode))
