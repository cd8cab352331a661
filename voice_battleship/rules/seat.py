"""Who is playing, and what kind of game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property


class Side(StrEnum):
    PLAYER = "player"
    PLAYER2 = "player2"
    COMPUTER = "computer"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Seat:
    side: Side
    name: str = ""  # needed only where "you" and "I" would not do
    person: bool = True  # or else the program plays it
    fleet_known: bool = True  # to the program; if not, the ships are on a real board
    fleet_secret: bool = False  # whoever is listening must not learn where its ships are


@dataclass(frozen=True)
class Mode:
    """The kind of game, as a player asks for it. What follows from that is in the seats."""

    salvo: bool = False
    own_board: bool = False  # with two players, each has one
    two_players: bool = False

    def changed_to(self, kind: str) -> "Mode":
        """Salvo combines with any seating, so choosing either leaves the other as it is."""
        if kind in ("salvo", "classic"):
            return replace(self, salvo=kind == "salvo")
        return Mode(self.salvo, kind in ("own_board", "two_boards"), kind in ("two_players", "two_boards"))

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        if self.two_players:
            one = Seat(
                Side.PLAYER, "Player 1", fleet_known=not self.own_board, fleet_secret=not self.own_board
            )
            return one, replace(one, side=Side.PLAYER2, name="Player 2")
        return (
            Seat(Side.PLAYER, fleet_known=not self.own_board),
            Seat(Side.COMPUTER, person=False, fleet_secret=True),
        )

    @property
    def sides(self) -> tuple[Side, Side]:
        one, two = self.seats
        return one.side, two.side
