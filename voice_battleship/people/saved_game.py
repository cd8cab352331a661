"""A game as it is kept: whose it is, when it was played, and what "undo" could still bring back."""

from dataclasses import dataclass, field
from datetime import date
from secrets import token_hex

from ..distant.correspondence import Correspondence
from ..rules import Game, Level, Side, Square

Hinted = frozenset[tuple[Side, Square]]  # so that hearing one hint twice counts once


def new_id() -> str:
    """The seed would not do, since `--seed` gives two games the same one."""
    return token_hex(6)


@dataclass(frozen=True)
class Label:
    """Enough to tell whose a game is and put it in order, without reading its moves."""

    players: tuple[str, ...]
    names: tuple[str, ...]
    over: bool
    used: int


@dataclass(frozen=True)
class SavedGame:
    id: str
    game: Game
    players: tuple[str, ...]  # the ids of the one or two people in its seats
    level: Level = Level.NORMAL  # at which the computer is playing it now
    hinted: Hinted = frozenset()
    layout: Game | None = None  # the player's own ships, while "undo" can bring them back
    played: date = field(default=date.min, compare=False)
    used: int = field(default=0, compare=False)  # higher for a game that was in hand later
    distant: Correspondence | None = None  # with the friend, if they are at another machine

    @property
    def label(self) -> Label:
        return Label(self.players, self.game.names, bool(self.game.winner), self.used)

    @property
    def took_effort(self) -> bool:
        game = self.game
        return bool(game.took_effort or game.winner or self.layout or self.distant or any(game.series or ()))

    @property
    def is_unfinished(self) -> bool:
        """A game with a distant friend is not done with until it has been checked."""
        return not self.game.winner or bool(self.distant and not self.distant.revealed)

    def hints(self, side: Side) -> int:
        return sum(whose is side for whose, _ in self.hinted)
