"""Deductions that a player can make at a glance from a chart, without counting placements."""

from random import Random

from ..rules import Chart, Square, bearings


def wounds(chart: Chart) -> list[tuple[Square, ...]]:
    """Groups the hits by wounded ship. If hits are not named, a row of them is taken for one ship."""
    if chart.rules.name_hits:
        return [chart.hits(ship) for ship in chart.wounded]
    rows = []
    for hit in chart.wounds:
        lines = bearings.runs_through(chart, hit)
        # A row that is shut at both ends must be several ships side by side.
        rows += [line for line in lines if len(line) > 1 and in_line(chart, line)] or [(hit,)]
    return list(dict.fromkeys(rows))


def beside(chart: Chart, hits: tuple[Square, ...]) -> list[Square]:
    return [square for hit in hits for square in chart.rules.neighbours(hit) if square not in chart.tried]


def in_line(chart: Chart, hits: tuple[Square, ...]) -> list[Square]:
    return [
        square
        for square in beside(chart, hits)
        if all(hit.row == square.row for hit in hits) or all(hit.column == square.column for hit in hits)
    ]


def chessboard(chart: Chart, rng: Random) -> list[Square]:
    """The untried squares of one colour, which no ship can avoid. The first shot settles which colour."""

    def colour(square: Square) -> int:
        return (square.row + square.column) % 2

    wanted = colour(chart.shots[0].square) if chart.shots else rng.randrange(2)
    return [square for square in chart.untried if colour(square) == wanted]


def in_contact(chart: Chart) -> list[Square]:
    """The squares of the smallest sonar contact whose ship is yet to be found."""
    return [square for squares in sorted(chart.contacts.values(), key=len)[:1] for square in squares]


def kept_clear(chart: Chart) -> set[Square]:
    """If ships may not touch, the squares diagonal to a hit and all round a sunk ship must be empty."""
    if chart.rules.touch:
        return set()
    hits = [shot.square for shot in chart.shots if shot.is_hit]
    corners = {hit.step(down, across) for hit in hits for down in (-1, 1) for across in (-1, 1)}
    sides = {side for hit in hits if hit not in chart.wounds for side in chart.rules.neighbours(hit)}
    return set(chart.untried) & (corners | sides)
