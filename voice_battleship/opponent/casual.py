"""Easy and normal play as people do: hunt until there is a hit, then finish that ship off."""

from random import Random

from ..rules import Chart, Square


def easy(chart: Chart, count: int, rng: Random) -> tuple[Square, ...]:
    """Hunts anywhere, and tries all round a wounded ship without working out which way it lies."""
    beside = [square for hits in _wounds(chart) for square in _beside(chart, hits)]
    return _draw(count, rng, beside, list(chart.untried))


def normal(chart: Chart, count: int, rng: Random) -> tuple[Square, ...]:
    """Hunts on one colour of a chessboard, which no ship can avoid, and follows a line of hits."""
    in_line = [square for hits in _wounds(chart) for square in _in_line(chart, hits)]
    colour = _colour(chart.shots[0].square) if chart.shots else rng.randrange(2)
    chessboard = [square for square in chart.untried if _colour(square) == colour]
    empty = kept_clear(chart)
    choices = ([at for at in each if at not in empty] for each in (in_line, chessboard, chart.untried))
    return _draw(count, rng, *choices, list(chart.untried))


def kept_clear(chart: Chart) -> set[Square]:
    """What anyone can see is empty if ships may not touch: the corners of a hit, and all round a wreck."""
    if chart.rules.touch:
        return set()
    hits = [shot.square for shot in chart.shots if shot.is_hit]
    corners = {hit.step(down, across) for hit in hits for down in (-1, 1) for across in (-1, 1)}
    sides = {side for hit in hits if hit not in chart.wounds for side in chart.rules.neighbours(hit)}
    return set(chart.untried) & (corners | sides)


def _colour(square: Square) -> int:
    return (square.row + square.column) % 2


def _wounds(chart: Chart) -> list[tuple[Square, ...]]:
    """The hits on each wounded ship. If they are not named, a row of hits is taken for one ship."""
    if chart.rules.name_hits:
        return [chart.hits(ship) for ship in chart.wounded]
    rows = []
    for hit in chart.wounds:
        lines = (_line(chart, hit, 0, 1), _line(chart, hit, 1, 0))
        # A row that is shut at both ends must be several ships side by side.
        rows += [line for line in lines if len(line) > 1 and _in_line(chart, line)] or [(hit,)]
    return list(dict.fromkeys(rows))


def _line(chart: Chart, hit: Square, down: int, across: int) -> tuple[Square, ...]:
    line = [hit]
    for way in (-1, 1):
        square = hit.step(way * down, way * across)
        while square and square in chart.wounds:
            line.append(square)
            square = square.step(way * down, way * across)
    return tuple(sorted(line))


def _beside(chart: Chart, hits: tuple[Square, ...]) -> list[Square]:
    return [square for hit in hits for square in chart.rules.neighbours(hit) if square not in chart.tried]


def _in_line(chart: Chart, hits: tuple[Square, ...]) -> list[Square]:
    return [
        square
        for square in _beside(chart, hits)
        if all(hit.row == square.row for hit in hits) or all(hit.column == square.column for hit in hits)
    ]


def _draw(count: int, rng: Random, *choices: list[Square]) -> tuple[Square, ...]:
    """Draws different squares by lot, using up each list before it turns to the next."""
    called: list[Square] = []
    for squares in choices:
        while squares and len(called) < count:
            square = squares.pop(rng.randrange(len(squares)))
            if square not in called:
                called.append(square)
    return tuple(called)
