"""Whether a player's aim is getting better.

The measure is the share of shots that hit, since a lost game has one too.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance

from ...rules import Level
from .outcome import MOST_HELP, Outcome

GAMES_KEPT = 30  # of each kind, at each level
FEWEST_COMPARED = 6
NOTICEABLE = 2  # points of a hit rate


@dataclass(frozen=True)
class Aim:
    """How the player shot in one game."""

    kind: str
    level: Level
    won: bool
    hits: int
    shots: int

    @property
    def percent(self) -> float:
        return 100 * self.hits / self.shots

    @property
    def like(self) -> tuple[str, Level]:
        """Games are compared only if this is the same."""
        return self.kind, self.level


class Verdict(Enum):
    TOO_FEW = auto()
    BETTER = auto()
    SAME = auto()
    WORSE = auto()


@dataclass(frozen=True)
class Trend:
    """The newer half of some like games, beside the older half."""

    games: tuple[Aim, ...]  # oldest first

    @classmethod
    def of(cls, history: Sequence[Aim], like: tuple[str, Level]) -> "Trend":
        """If they have finished no such game, it is of the sort that they last did finish."""
        if history and all(game.like != like for game in history):
            like = history[-1].like
        return cls(tuple(game for game in history if game.like == like))

    @property
    def halves(self) -> tuple[list[float], list[float]]:
        rates, middle = [game.percent for game in self.games], (len(self.games) + 1) // 2
        return rates[:middle], rates[middle:]

    @property
    def means(self) -> tuple[float, float]:
        older, newer = self.halves
        return fmean(older), fmean(newer)

    @property
    def verdict(self) -> Verdict:
        """By Student's t test: luck alone gives a verdict other than `SAME` about one time in twenty."""
        if len(self.games) < FEWEST_COMPARED:
            return Verdict.TOO_FEW
        (before, now), freedom = self.means, len(self.games) - 2
        spread = sum((len(half) - 1) * variance(half) for half in self.halves) / freedom
        error = sqrt(spread * sum(1 / len(half) for half in self.halves))
        critical = 1.96 + 2.4 / freedom + 3.4 / freedom**2  # within 0.01 of the tables
        if abs(now - before) < max(critical * error, NOTICEABLE):
            return Verdict.SAME
        return Verdict.BETTER if now > before else Verdict.WORSE


def aim_in(game: Outcome) -> tuple[Aim, ...]:
    """Nothing, if the game was given up or the hints did much of the aiming."""
    if game.hits is None or not game.shots or game.hints > MOST_HELP:
        return ()
    return (Aim(game.kind, game.level, game.won, game.hits, game.shots),)


def latest(history: Sequence[Aim]) -> tuple[Aim, ...]:
    to_come, kept = Counter(game.like for game in history), []
    for game in history:
        kept += [game] * (to_come[game.like] <= GAMES_KEPT)
        to_come[game.like] -= 1
    return tuple(kept)
