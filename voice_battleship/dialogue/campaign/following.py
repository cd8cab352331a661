"""Passing a best of three on to its next game. Only its latest game holds the count, so it cannot fork."""

from dataclasses import replace

from ...campaign import series
from ...people.saved_game import SavedGame
from ..core.events import GameDeleted, GameKept
from ..core.table import Table


def follow_on(table: Table, last: SavedGame | None) -> None:
    """The game just laid goes on from the last, or takes its place if no shot was fired there."""
    if last is None or last.game.series is None:
        return
    game, is_unplayed = last.game, not (last.game.took_effort or last.game.winner or last.distant)
    same_sides = (last.players, game.mode.seats) == (table.match.players, table.game.mode.seats)
    if is_unplayed and (same_sides or not any(last.game.series)):
        table.change_game(series=game.series)
        table.report(GameDeleted(last.id))
    elif same_sides and (wins := series.carried_on(game)):
        table.change_game(series=wins)
        # Its ending now stands, since the new game's count rests on it.
        table.report(
            GameKept(replace(last, game=replace(game, series=None, last_answer=None, correctable=None)))
        )
