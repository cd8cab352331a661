"""The game's own shooters, and the textbook ones that they are measured against."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from voice_battleship.opponent import choose_shots, hint
from voice_battleship.opponent.pegs import Pegs
from voice_battleship.opponent.placements import Numbers, table_for
from voice_battleship.rules import CLASSIC, Chart, Fleet, Level, Square

Shooter = Callable[[Chart, int, Random], Sequence[Square]]

_TABLE = table_for(CLASSIC)  # the textbook shooters play only the classic game


def computer(level: Level, habits: Sequence[Fleet] = (), salvo: bool = False) -> Shooter:
    return lambda chart, count, rng: choose_shots(chart, count, level, rng, habits, salvo)


def hints(chart: Chart, count: int, rng: Random) -> Sequence[Square]:
    squares: list[Square] = []
    for _ in range(count):
        squares.append(hint(chart, squares).square)
    return squares


def at_random(chart: Chart, count: int, rng: Random) -> Sequence[Square]:
    return rng.sample(chart.untried, count)


def hunt_and_target(chart: Chart, count: int, rng: Random) -> Sequence[Square]:
    """Hunts on the even squares, then tries the ends of a wounded ship's line of hits."""
    choices = [square for square in chart.untried if (square.row + square.column) % 2 == 0]
    if wounded := chart.wounded:
        hits = chart.hits(wounded[0])
        choices = [
            square
            for hit in hits
            for square in CLASSIC.neighbours(hit)
            if square not in chart.tried
            and 1 in (len({s.row for s in (*hits, square)}), len({s.column for s in (*hits, square)}))
        ]
    return [rng.choice(choices)]


def density(weights: Numbers | float = 1, lattice: bool = False) -> Shooter:
    """Takes the top squares by each ship's placement counts. `weights` is what it knows of the placer."""

    def shoot(chart: Chart, count: int, rng: Random) -> Sequence[Square]:
        pegs = Pegs(chart)
        score = _TABLE.shares(pegs.fit * weights) @ _TABLE.covers
        if lattice and not chart.wounded:
            score[(_TABLE.y + _TABLE.x) % chart.afloat[-1].length == 0] *= 1.3
        return _top(score, pegs, count)

    return shoot


def joint(chart: Chart, count: int, rng: Random) -> Sequence[Square]:
    """Counts whole fleets, with no ships overlapping. There are too many to list, so it draws 4,000."""
    pegs, draws = Pegs(chart), np.random.default_rng(rng.getrandbits(64))
    fleets = np.array(
        [draws.choice(np.flatnonzero(pegs.fit[rows]), 4000) + rows.start for rows in _TABLE.rows_of_ship]
    )
    legal = np.ones(fleets.shape[1], dtype=bool)
    for ship in range(len(_TABLE.ships)):
        for other in range(ship):
            legal &= _CLEAR[fleets[ship], fleets[other]]
    return _top(
        np.bincount(fleets[:, legal].ravel(), minlength=len(_TABLE.covers)) @ _TABLE.covers, pegs, count
    )


_CLEAR = _TABLE.covers @ _TABLE.covers.T == 0


def _top(score: Numbers, pegs: Pegs, count: int) -> Sequence[Square]:
    """Ties go to the first square in reading order."""
    score[pegs.tried] = -1
    return [CLASSIC.squares[index] for index in np.argsort(-score.round(9), kind="stable")[:count]]
