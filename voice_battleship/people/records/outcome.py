"""All that the records need to know about one finished game against the computer."""

from dataclasses import dataclass
from datetime import date

from ...catalogue.settings import ABOUT, unusual
from ...rules import CLASSIC, Fleet, Game, Level, Ruleset, Side
from ..saved_game import SavedGame

MOST_HELP = 3  # hints and corrections allowed in a game that sets a personal best


@dataclass(frozen=True)
class Outcome:
    id: str  # of the game
    seed: int
    won: bool
    level: Level
    kind: str
    shots: int  # a weapon counts as one
    corrections: int
    hints: int
    grid: str
    layout: Fleet  # as much of the player's fleet as they chose and the game knows
    daily: date | None
    final: bool
    mission: str = ""
    hits: int | None = None  # None if it was given up
    ships_lost: int = 0
    full: bool = False  # it was on the full grid, and the player had no extra shot

    @classmethod
    def of(cls, saved: SavedGame) -> "Outcome":
        game = saved.game
        return cls(
            id=saved.id,
            seed=game.seed,
            won=game.winner is Side.PLAYER,
            level=game.level or saved.level,  # the game has none if the computer never fired
            kind=kind_of(game),
            shots=game.spent(Side.PLAYER),
            corrections=game.corrections,
            hints=saved.hints(Side.PLAYER),
            grid=grid_of(game.rules),
            layout=_chosen_layout(game),
            daily=game.daily,
            final=game.is_final,
            mission=game.mission,
            hits=None if game.resigned else sum(shot.is_hit for shot in game.chart(Side.PLAYER).shots),
            ships_lost=len(game.rules.ships) - len(game.afloat(Side.PLAYER)),
            full=game.rules.size == CLASSIC.size and game.rules.handicap is not Side.PLAYER,
        )

    @property
    def may_set_a_best(self) -> bool:
        return self.corrections + self.hints <= MOST_HELP

    @property
    def leaves_the_streak(self) -> bool:
        """Corrections have no say in this, since most of them put the game's own mishearings right."""
        return self.won and self.hints > MOST_HELP


def kind_of(game: Game) -> str:
    """Personal bests are kept for each kind. It is a key in the records file, so it must never change."""
    rules = (ABOUT[name].records_key.format(value) for name, value in unusual(game.rules).items())
    return ", ".join(["salvo" if game.mode.salvo else "classic", *rules])


def grid_of(rules: Ruleset) -> str:
    """Placing habits are kept for each grid. This too is a key in the records file."""
    return f"size {rules.size}" if rules.touch else f"size {rules.size}, no-touch"


def _chosen_layout(game: Game) -> Fleet:
    """A random fleet says nothing about the player. On an own board, only the sunk ships are known."""
    if not game.seat(Side.PLAYER).fleet_known:
        return game.chart(Side.COMPUTER).wrecks
    return game.fleets[Side.PLAYER] if game.hand_placed else Fleet()
