"""Best of three."""

from dataclasses import replace

from ...campaign import series
from ...catalogue import Action, Command, Stake
from ...narration.campaign import series as series_lines
from ..core.events import GameKept
from ..core.handlers import handles, perform
from ..core.prompts import only_tell, remind
from ..core.table import Table
from ..setup import starting


@handles(Action.SERIES)
def _best_of_three(table: Table, command: Command) -> None:
    game, offer = table.game, table.match.offer
    is_on = game.series is not None and not series.is_decided(game)
    if command.kind == "off":
        _end(table, is_on)
    elif is_on:
        only_tell(table, series_lines.named(game))
    elif why_not := _why_not(table):
        only_tell(table, why_not)
    elif offer and offer.game.series is not None:
        perform(table, Command(Action.CONTINUE))
    elif game.mission or game.daily or series.is_decided(game):  # it is over, and cannot be game one
        _start_afresh(table)
    else:  # even a game that has just ended, since that is when people ask
        if offer:
            starting.put_aside(table)
        table.change_game(series=(0, 0))
        remind(table, *_opening(table))


def _opening(table: Table) -> list[str]:
    return [series_lines.named(table.game), series_lines.ONLY_HERE * bool(table.match.distant)]


def _why_not(table: Table) -> str:
    if table.talk.lesson:
        return series_lines.NOT_IN_A_LESSON
    if table.game.winner:
        return ""
    return (
        series_lines.NOT_IN_A_MISSION
        if table.game.mission
        else series_lines.NOT_IN_A_CHALLENGE * bool(table.game.daily)
    )


def _start_afresh(table: Table) -> None:
    perform(table, Command(Action.NEW_GAME))
    if not table.game.winner:
        table.change_game(series=(0, 0))
        table.exchange.afterword = " ".join(filter(None, _opening(table)))


def _end(table: Table, is_on: bool) -> None:
    offer = table.match.offer
    if is_on:
        table.change_game(series=None)
        remind(table, series_lines.ENDED)
    elif offer and offer.game.series is not None and table.home.take(offer.id):
        alone = replace(offer, game=replace(offer.game, series=None))
        table.report(GameKept(alone))
        table.match.offer, table.exchange.stake = None if alone.game.winner else alone, Stake.LASTING
        remind(table, series_lines.ENDED)
    else:
        only_tell(table, series_lines.NONE_IS_ON)
