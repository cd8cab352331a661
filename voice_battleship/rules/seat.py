"""Who is playing, and what kind of game."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto


class Side(StrEnum):
    PLAYER = "player"
    PLAYER2 = "player2"
    COMPUTER = "computer"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Mover(StrEnum):
    """Who chooses a seat's shots."""

    HERE = auto()  # someone at this microphone or keyboard
    FRIEND = auto()  # someone whose moves the player hears, and passes on
    COMPUTER = auto()
    ELSEWHERE = auto()  # someone whose moves the game has to wait for


@dataclass(frozen=True)
class Seat:
    side: Side
    mover: Mover = Mover.HERE
    fleet_known: bool = True  # this program holds the fleet; if not, its owner does, and answers each shot
    name: str = ""  # needed only where "you" and "I" would not do

    @property
    def here(self) -> bool:
        return self.mover is Mover.HERE

    @property
    def friend(self) -> bool:
        return self.mover is Mover.FRIEND

    @property
    def distant(self) -> bool:
        return self.mover is Mover.ELSEWHERE

    @property
    def outsider(self) -> bool:
        """Whether it is a person who is not of the household."""
        return self.friend or self.distant

    @property
    def heard(self) -> bool:
        """Whether its shots and answers are said or typed here, by its own player or on their behalf."""
        return self.here or self.friend

    @property
    def person(self) -> bool:
        return self.mover is not Mover.COMPUTER


YOU, COMPUTER = Seat(Side.PLAYER), Seat(Side.COMPUTER, Mover.COMPUTER)
ONE, TWO = Seat(Side.PLAYER, name="Player 1"), Seat(Side.PLAYER2, name="Player 2")
FRIEND = Seat(Side.PLAYER2, Mover.FRIEND, fleet_known=False, name="Your friend")
DISTANT = replace(FRIEND, mover=Mover.ELSEWHERE)

# The pairs of seats that a player can ask for.
SEATINGS = {
    "computer": (YOU, COMPUTER),
    "own_board": (replace(YOU, fleet_known=False), COMPUTER),
    "two_players": (ONE, TWO),
    "two_boards": (replace(ONE, fleet_known=False), replace(TWO, fleet_known=False)),
    "friend": (YOU, FRIEND),
}


@dataclass(frozen=True)
class Mode:
    """The kind of game: two seats, of which the first is for someone here, and how a turn is fired."""

    seats: tuple[Seat, Seat] = SEATINGS["computer"]
    salvo: bool = False

    @classmethod
    def of(
        cls, salvo: bool = False, own_board: bool = False, two_players: bool = False, friend: bool = False
    ) -> "Mode":
        """The mode as the command line and a save describe it."""
        alone, together = ("own_board", "two_boards") if own_board else ("computer", "two_players")
        return cls(SEATINGS["friend" if friend else together if two_players else alone], salvo)

    def changed_to(self, kind: str) -> "Mode":
        """Salvo combines with any seating, so choosing either leaves the other as it is."""
        return (
            replace(self, seats=SEATINGS[kind]) if kind in SEATINGS else replace(self, salvo=kind == "salvo")
        )

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.seats[0].side, self.seats[1].side

    @property
    def two_players(self) -> bool:
        """Whether two people share the game. One against a friend belongs to the player alone."""
        return all(seat.here for seat in self.seats)

    @property
    def friend(self) -> bool:
        return self.seats[1].friend

    @property
    def own_board(self) -> bool:
        """Whether someone here keeps their ships on a real board."""
        return any(seat.here and not seat.fleet_known for seat in self.seats)
