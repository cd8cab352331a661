"""The fleet of the daily challenge, which follows from the date and nothing else."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from itertools import count

from ..rules import CLASSIC, Direction, Fleet, OffGridError, OverlapError, Placement, Row, Ship, Square


def daily_fleet(day: date) -> Fleet:
    """It uses a hash, because Python does not promise that `random` draws alike in every version.

    Any change here gives players with different releases different fleets.
    """
    attempts = count()
    while True:
        with suppress(OffGridError, OverlapError):
            attempt = next(attempts)
            return Fleet(tuple(_place(ship, f"{day.isoformat()} {attempt} {ship}") for ship in CLASSIC.ships))


def _place(ship: Ship, draw: str) -> Placement:
    rest, down = divmod(int.from_bytes(sha256(draw.encode()).digest(), "big"), 2)
    row, column = divmod(rest % CLASSIC.size**2, CLASSIC.size)
    return Placement.at(ship, Square(Row(row + 1), column + 1), Direction.DOWN if down else Direction.ACROSS)
