"""The game in hand, with all that goes with it."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from ...distant.correspondence import Correspondence
from ...people.saved_game import Hinted, SavedGame, new_id
from ...rules import Game, Level, Mode, Ship, Square


@dataclass(slots=True)
class Match:
    rng: Random
    players: tuple[str, ...]  # the ids of the one or two people in its seats
    game: Game = field(default_factory=lambda: Game(Mode(), {}, started=False))
    id: str = field(default_factory=new_id)
    hinted: Hinted = frozenset()
    placing: bool = False  # the player has chosen to place the ships
    layouts: tuple[Game, ...] = ()  # the set-up before each change, for undo
    last_placed: Ship | None = None
    last_square: Square | None = None
    offer: SavedGame | None = None  # that the launch offers in place of this one
    usual_rules: Mapping[str, Any] = field(default_factory=dict)  # the player's own, where lately changed
    distant: Correspondence | None = None

    @classmethod
    def of(cls, saved: SavedGame, rng: Random) -> "Match":
        layouts = (saved.layout,) if saved.layout else ()
        return cls(
            rng,
            saved.players,
            saved.game,
            saved.id,
            saved.hinted,
            placing=True,
            layouts=layouts,
            distant=saved.distant,
        )

    def copy(self) -> "Match":
        return replace(self, rng=copy(self.rng))

    @property
    def own_layout(self) -> Game | None:
        """The ships that the player last placed, for as long as "undo" can go back to them."""
        game = self.game
        has_fired = game.corrections or game.aimed or any(game.seat(move.by).heard for move in game.moves)
        return None if has_fired else next((each for each in self.layouts[::-1] if each.hand_placed), None)

    @property
    def has_a_call(self) -> bool:
        """Whether any square has been called, even one that was taken back or is still to be fired."""
        return bool(self.game.moves or self.game.corrections or self.game.aimed)

    @property
    def is_fixed(self) -> bool:
        """Whether its rules must stay. A challenge's, a mission's and a distant friend's are set."""
        return self.has_a_call or bool(self.game.daily or self.game.mission or self.distant)

    @property
    def is_worth_keeping(self) -> bool:
        return self.game.started or self.has_something_to_lose or any(self.game.series or ())

    @property
    def has_something_to_lose(self) -> bool:
        return bool(self.game.took_effort or self.own_layout or self.distant) and not self.game.winner

    def saved(self, level: Level) -> SavedGame:
        dropped = None if self.game.hand_placed else self.own_layout
        return SavedGame(self.id, self.game, self.players, level, self.hinted, dropped, distant=self.distant)
