"""What the views may see of the table."""

from ...narration.battle import own_board
from ...rules import Square
from ...scene import Scene
from ..people.switching import playing_as
from ..setup import house_rules
from .prompts import prompt, with_what_is_known
from .table import Table


def scene_of(table: Table) -> Scene:
    return Scene(
        table.game.without_secrets(),
        with_what_is_known(table, prompt(table)),
        table.secret,
        lobby=not (table.game.started or (table.match.placing and table.me.fleet_known)),
        lesson=table.talk.lesson is not None,
        rules_are_fixed=house_rules.are_fixed(table),
        hint=next((line.hint for line in table.talk.last_said if line.hint), None),
        disputed=_disputed(table),
        trend=next((line.trend for line in table.talk.last_said if line.trend), None),
        settings=table.settings,
        player=table.playing,
        playing_as=playing_as(table),
    )


def _disputed(table: Table) -> tuple[Square, ...]:
    """An impossible answer stays marked until it is put right, whatever is said meanwhile."""
    squares = [square for line in table.talk.last_said for square in line.disputed]
    game = table.game
    for claim in game.disputed:
        squares += own_board.to_check(game.chart(game.caller).without(claim.square), claim)
    return tuple(dict.fromkeys(squares))
