"""Finding a square from where it lies: beside a hit, further along a line, or in a corner."""

from collections.abc import Collection, Iterator

from .chart import Chart
from .ruleset import Ruleset
from .ship import Direction, Placement, Ship
from .square import Square

Offset = tuple[int, int]  # down, and across


def line_of_hits(chart: Chart) -> list[Square]:
    """The hits on the wounded ship that was hit last, oldest first."""
    if not chart.wounds:
        return []
    last = chart.wounds[-1]
    if ship := chart.ship_at(last):
        return [square for square in chart.wounds if chart.ship_at(square) is ship]
    # With no name to go by, it is taken to be the longer run of hits through the last one.
    run = max(runs_through(chart, last), key=len)
    return [square for square in chart.wounds if square in run]


def runs_through(chart: Chart, hit: Square) -> Iterator[tuple[Square, ...]]:
    """The unbroken line of wounds across the hit, and then the one down it."""
    for down, across in (Direction.ACROSS.step, Direction.DOWN.step):
        run = [hit]
        for way in (-1, 1):
            square = hit.step(way * down, way * across)
            while square and square in chart.wounds:
                run.append(square)
                square = square.step(way * down, way * across)
        yield tuple(sorted(run))


def moved(chart: Chart, start: Square, offset: Offset) -> Square | None:
    """The square that far away, or None beyond the edge. A single step goes on past the ship's own hits."""
    square, hits = start.step(*offset), line_of_hits(chart)
    while square in hits and square and abs(offset[0]) + abs(offset[1]) == 1:
        square = square.step(*offset)
    return square if square and chart.rules.holds(square) else None


def heading(one: Square, other: Square) -> Offset | None:
    """One step from the first square towards the second, if they are in line."""
    down, across = other.row - one.row, other.column - one.column
    return ((down > 0) - (down < 0), (across > 0) - (across < 0)) if bool(down) != bool(across) else None


def ends(chart: Chart) -> tuple[Square | None, Square | None] | None:
    """The square beyond the end that the player is working towards, and the one beyond the other end."""
    hits = line_of_hits(chart)
    last = chart.shots[-1].square if chart.shots else None
    # A miss that is in line shows which way they were going, as well as a second hit does.
    beside = last and hits and last not in hits and any(last.distance(hit) == 1 for hit in hits)
    way = heading(hits[0], last) if last and beside else None
    if hits[1:] and (way is None or heading(hits[0], hits[1]) not in (way, (-way[0], -way[1]))):
        way = heading(hits[-2], hits[-1])
    if way is None:
        return None
    return moved(chart, hits[-1], way), moved(chart, hits[-1], (-way[0], -way[1]))


def in_region(rules: Ruleset, region: Offset, squares: Collection[Square]) -> Square:
    """Of these squares, the nearest to a corner, to the middle of an edge, or with (0, 0) to the middle."""
    row, column = (1 + (rules.size - 1) * (part + 1) / 2 for part in region)
    return min(squares, key=lambda square: (square.row - row) ** 2 + (square.column - column) ** 2)


def from_region(rules: Ruleset, region: Offset, placement: Placement) -> float:
    """How far the placement is from being in that region. Along an edge, all of it must be close."""
    row, column = (1 + (rules.size - 1) * (part + 1) / 2 for part in region)
    return sum(
        (square.row - row) ** 2 * (9 if region[0] else 1)
        + (square.column - column) ** 2 * (9 if region[1] else 1)
        for square in placement.squares
    )


def by_ship(other: Placement, ship: Ship, offset: Offset) -> tuple[Square | None, Direction]:
    """Where a ship starts that lies the same way as the other, so far from its side or its end."""
    down, across = offset
    along = across if other.direction is Direction.ACROSS else down
    extra = other.ship.length - 1 if along > 0 else 1 - ship.length if along < 0 else 0
    step = other.direction.step
    return other.start.step(down + extra * step[0], across + extra * step[1]), other.direction


def widest_gap(chart: Chart) -> tuple[Square, Square]:
    """The opposite corners of the largest rectangle of untried squares. There must be one."""
    untried = set(chart.untried)

    def rectangles(corner: Square) -> Iterator[tuple[int, Square, Square]]:
        width = chart.rules.size
        for down in range(chart.rules.size):
            width = next(
                (across for across in range(width) if corner.step(down, across) not in untried), width
            )
            if far := width and corner.step(down, width - 1):
                yield (down + 1) * width, corner, far

    _, corner, far = max(
        (each for corner in chart.untried for each in rectangles(corner)), key=lambda each: each[0]
    )
    return corner, far
