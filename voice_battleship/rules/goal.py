"""What the first player has to do to win. Outside a mission, that is to sink the whole fleet first."""

from dataclasses import dataclass

from .ship import Ship


@dataclass(frozen=True)
class Goal:
    ship: Ship | None = None  # sinking this one is enough
    shots: int | None = None  # the game is lost once this many are spent, and a weapon counts as one
    unopposed: bool = False  # the other side never fires
