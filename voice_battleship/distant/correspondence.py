"""A distant friend, and what has passed between the two machines in one game."""

from dataclasses import dataclass, replace

from . import messages
from .messages import Claim, Message
from .news import Log


@dataclass(frozen=True)
class Friend:
    id: str  # their key is kept apart, under this
    name: str
    owner: str  # the id of whoever here plays them
    we_invited: bool
    games: int = 0  # the number of the latest

    def game_id(self, number: int) -> str:
        return f"{self.id}-{number}"

    def plays_in(self, game_id: str) -> bool:
        return game_id.rpartition("-")[0] == self.id


@dataclass(frozen=True)
class Correspondence:
    """It is saved with its game, so a move and the letter that tells of it reach the disk together."""

    friend: str
    we_invited: bool
    number: int  # of this game between the two
    claim: Claim
    salt: str
    sent: tuple[str, ...] = ()
    received: int = 0
    their_seal: str = ""
    we_ask_back: str = ""  # the square of a shot that one side has asked to take back
    they_ask_back: str = ""
    we_said: int = 0  # courtesies and requests since the last move
    they_said: int = 0
    revealed: str = ""  # the letter in which they showed their ships

    @property
    def we_start(self) -> bool:
        """Whoever first invited the other starts the first game, and after that they take turns."""
        return self.we_invited == bool(self.number % 2)

    @property
    def log(self) -> Log:
        return Log(self.number, self.sent, self.received)

    def sending(self, message: Message) -> "Correspondence":
        return replace(self, sent=(*self.sent, messages.write(message)))
