"""The easy and normal levels play as people do: they hunt until they hit, then finish that ship off."""

from random import Random

from ..rules import Chart, Square
from . import clues


def easy(chart: Chart, count: int, rng: Random) -> tuple[Square, ...]:
    """Hunts anywhere, and tries all round a wounded ship without working out which way it lies."""
    beside = [square for hits in clues.wounds(chart) for square in clues.beside(chart, hits)]
    choices = (beside, clues.in_contact(chart), chart.untried)
    return _draw(
        count, rng, *([at for at in each if at not in chart.clear] for each in choices), [*chart.untried]
    )


def normal(chart: Chart, count: int, rng: Random) -> tuple[Square, ...]:
    """Hunts on one colour of a chessboard, which no ship can avoid, and follows a line of hits."""
    in_line = [square for hits in clues.wounds(chart) for square in clues.in_line(chart, hits)]
    chessboard = clues.chessboard(chart, rng)
    contact, empty = clues.in_contact(chart), clues.kept_clear(chart) | chart.clear
    in_order = (in_line, [at for at in contact if at in chessboard], contact, chessboard, chart.untried)
    choices = ([at for at in each if at not in empty] for each in in_order)
    return _draw(count, rng, *choices, list(chart.untried))


def _draw(count: int, rng: Random, *choices: list[Square]) -> tuple[Square, ...]:
    """Picks `count` different squares at random, using up each list before it turns to the next."""
    called: list[Square] = []
    for squares in choices:
        while squares and len(called) < count:
            square = squares.pop(rng.randrange(len(squares)))
            if square not in called:
                called.append(square)
    return tuple(called)
