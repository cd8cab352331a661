"""The review cursor: where it is, and the keys that move it. Moving it changes nothing else."""

from dataclasses import replace

from ...narration.talk import cursor as cursor_lines
from ...rules import Chart, Direction, Seat, Ship, Square
from ..core.conversation import Cursor
from ..core.prompts import prompt
from ..core.table import Table


def find(table: Table) -> Cursor:
    """Gives the cursor. After each shot, and for each player and game, it restarts at the last shots."""
    game = table.game
    since = (
        game.seed,
        game.rules,
        game.started,
        table.shooter.side,
        len(table.target.shots),
        game.corrections,
    )
    if table.talk.cursor and table.talk.cursor.since == since:
        return table.talk.cursor
    mine, theirs = (
        chart.shots[-1].square if chart.shots else game.rules.squares[0]
        for chart in (table.target, table.incoming)
    )
    return Cursor(since, mine, theirs, on_own_grid=not game.started)


def step(table: Table, way: Direction) -> None:
    here = find(table).square
    there = _next(table, here, way)
    _go(table, there or here, "" if there else cursor_lines.EDGES[way])


def to_the_edge(table: Table, way: Direction) -> None:
    square = find(table).square
    while further := _next(table, square, way):
        square = further
    _go(table, square)


def to_a_wounded_ship(table: Table) -> None:
    """Goes round the hits on ships that are still afloat, ship by ship."""
    chart, here = _chart(table), find(table).square
    hits = [hit for ship in chart.wounded for hit in chart.hits(ship)] or sorted(chart.wounds)
    if hits:
        _go(table, hits[(hits.index(here) + 1) % len(hits)] if here in hits else hits[0])
    else:
        table.say(cursor_lines.NONE_WOUNDED)


def change_grid(table: Table) -> None:
    if table.game.started:
        cursor = find(table)
        table.talk.cursor = replace(
            cursor, square=cursor.parked, parked=cursor.square, on_own_grid=not cursor.on_own_grid
        )
    table.say(cursor_lines.whose_grid(_owner(table)) if table.game.started else cursor_lines.ONE_GRID)
    _go(table, find(table).square)


def read(table: Table) -> None:
    cursor = find(table)
    square, own = cursor.square, cursor.on_own_grid
    fleet, aimed = (
        table.game.shown_fleet(_owner(table).side),
        own == table.shooter.friend and square in table.game.aimed,
    )
    table.say(cursor_lines.reading(square, _chart(table), fleet, own, aimed))
    if not prompt(table).square:  # which is the one to spell, while the game asks about it
        table.match.last_square = square


def ship_in_hand(table: Table) -> Ship | None:
    """The ship that the player has been asked to place."""
    if table.game.started:
        return None
    return prompt(table).ship or (table.ship_to_place if table.match.placing else None)


def _go(table: Table, square: Square, remark: str = "") -> None:
    before = find(table)
    table.talk.cursor = replace(before, square=square, moved=True)
    read(table)
    table.say(remark)
    if table.secret:
        table.say(cursor_lines.OVERHEARD)
    elif not before.moved and (ship := ship_in_hand(table)):
        table.say(cursor_lines.how_to_place(ship, before.way))


def _next(table: Table, square: Square, way: Direction) -> Square | None:
    further = square.step(*way.step)
    return further if further and table.game.rules.holds(further) else None


def _owner(table: Table) -> Seat:
    return table.me if find(table).on_own_grid else table.opponent


def _chart(table: Table) -> Chart:
    return table.damage if find(table).on_own_grid else table.target
