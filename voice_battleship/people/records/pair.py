"""Two people who play each other: their running score, and their house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...catalogue.settings import Handicap

_OTHER_SEAT = {Handicap.PLAYER: Handicap.PLAYER2, Handicap.PLAYER2: Handicap.PLAYER}


@dataclass(frozen=True)
class Score:
    names: tuple[str, ...]
    wins: tuple[int, ...] = (0, 0)  # in the same order


@dataclass(frozen=True)
class Pair:
    players: tuple[str, ...]  # their ids
    earlier: tuple[int, ...] = (0, 0)  # wins from before games had ids
    first_won: Mapping[str, bool] = field(default_factory=dict)  # by game, so that none counts twice
    rules: Mapping[str, Any] = field(default_factory=dict)  # every house rule, or none until they choose one

    @property
    def wins(self) -> tuple[int, int]:
        won = sum(self.first_won.values())
        return self.earlier[0] + won, self.earlier[1] + len(self.first_won) - won

    def seen_by(self, player: str) -> "Pair":
        """The same pair with this player first. A handicap follows its person."""
        if player == self.players[0]:
            return self
        helped = _OTHER_SEAT.get(self.rules.get("handicap", Handicap.NONE))
        return Pair(
            self.players[::-1],
            self.earlier[::-1],
            {game: not won for game, won in self.first_won.items()},
            {**self.rules, "handicap": helped} if helped else self.rules,
        )

    def after(self, game: str, first_won: bool) -> "Pair":
        return replace(self, first_won={**self.first_won, game: first_won})

    def without(self, game: str) -> "Pair":
        return replace(self, first_won={each: won for each, won in self.first_won.items() if each != game})

    def joined(self, other: "Pair") -> "Pair":
        """Two histories that prove to be of the same two people, in the same order."""
        earlier = tuple(map(sum, zip(self.earlier, other.earlier, strict=True)))
        return Pair(self.players, earlier, {**other.first_won, **self.first_won}, self.rules or other.rules)
