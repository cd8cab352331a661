"""Draws both grids as plain text: side by side or, in a narrow terminal, one above the other."""

from itertools import chain

from ..rules import Chart, Fleet, Game, Result, Square

_WIDTH = 31
_GAP = " " * 6
_PEGS = {Result.MISS: "o", Result.HIT: "X", Result.SUNK: "#"}
_KEY = (". untried   o miss   X hit", "# sunk      S ship")
_SONAR_KEY = ("- clear by sonar", "? near a sonar contact")


def grids(game: Game, width: int) -> list[str]:
    one, two = game.seats
    left = _grid(f"{one.name}'s shots" if one.name else "Your shots", game.chart(one.side), Fleet())
    right = _grid(
        f"{two.name}'s shots" if one.name else "Your fleet", game.damage(one.side), game.shown_fleet(one.side)
    )
    keys = [_KEY, _SONAR_KEY] if any(move.sonar for move in game.moves) else [_KEY]
    if width < 2 * _WIDTH + len(_GAP):
        return [*left, "", *right, *chain(*keys)]
    return [*(f"{a:{_WIDTH}}{_GAP}{b}" for a, b in zip(left, right, strict=True)), *map("   ".join, keys)]


def _grid(title: str, chart: Chart, fleet: Fleet) -> list[str]:
    rules = chart.rules
    heading = " " + "".join(f"{column:3}" for column in rules.columns)
    rows = (
        row.name + "".join(f"{_mark(chart, fleet, Square(row, c)):>3}" for c in rules.columns)
        for row in rules.rows
    )
    return [title, heading, *rows]


def _mark(chart: Chart, fleet: Fleet, square: Square) -> str:
    if square in chart.tried:
        return _PEGS[chart.peg(square)]
    if fleet.ship_at(square):
        return "S"
    return "-" if square in chart.clear else "?" if chart.contact_at(square) else "."
