"""One player's history against the computer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from ...rules import Fleet, Game, Level
from .medals import Medal, in_order, run_after, won_in, won_in_mission
from .outcome import Outcome, grid_of
from .progress import Aim, aim_in, latest

HABITS_KEPT = 30  # for each grid
RUN_FOR_AN_OFFER = 3

Habits = Mapping[str, tuple[Fleet, ...]]  # for each grid, oldest first


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.played + other.played, self.won + other.won)


@dataclass(frozen=True)
class Stay:
    """The games since the player last changed level."""

    level: Level = Level.NORMAL
    run: int = 0  # wins in a row; negative for losses in a row
    offered: tuple[Level, ...] = ()  # the levels suggested so far, so that none is suggested twice

    def after(self, level: Level, won: bool) -> "Stay":
        stay = self if level is self.level else Stay(level)
        run, levels = _extended(stay.run, won), dict(enumerate(Level))
        beyond = levels.get(list(Level).index(level) + (1 if won else -1))
        if abs(run) == RUN_FOR_AN_OFFER and beyond and beyond not in stay.offered:
            return Stay(level, run, (*stay.offered, beyond))
        return replace(stay, run=run)


@dataclass(frozen=True)
class Try:
    """The first go at a daily challenge."""

    seed: int  # of that game
    won: bool | None = None  # None unless it was finished
    shots: int = 0
    borrowed: bool = False  # it was made under another name


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    levels: Mapping[Level, Tally] = field(default_factory=dict)  # version 1 records kept no levels
    streak: int = 0  # wins in a row; negative for losses in a row
    longest_streak: int = 0  # of wins
    stay: Stay = Stay()
    fewest_shots: Mapping[str, int] = field(default_factory=dict)  # in a win, for each kind of game
    last_layouts: Mapping[int, Fleet] = field(default_factory=dict)  # for each size of grid
    habits: Habits = field(default_factory=dict)
    tries: Mapping[date, Try] = field(default_factory=dict)
    missions: Mapping[str, int] = field(default_factory=dict)  # the fewest shots in a win, by mission's id
    medals: tuple[Medal, ...] = ()
    medal_run: int = 0  # wins in a row that count towards a medal
    history: tuple[Aim, ...] = ()  # oldest first

    @property
    def games(self) -> int:
        """How many are on record. A mission is there once it has been won."""
        return self.played + len(self.missions)

    def habits_for(self, game: Game) -> tuple[Fleet, ...]:
        """The layouts that they have chosen on its grid, oldest first. Some lack ships."""
        return self.habits.get(grid_of(game.rules), ())

    def is_practice(self, day: date | None, seed: int) -> bool:
        """Whether the game repeats a daily challenge whose fleet they have already fired at or heard."""
        return day is not None and self.tries.get(day) not in (None, Try(seed))

    def with_try(self, day: date, attempt: Try) -> "Record":
        return replace(self, tries={**self.tries, day: attempt})

    def after(self, game: Outcome) -> "Record":
        if game.mission:
            won = Record(missions={game.mission: game.shots}, medals=(*won_in_mission(game, self.missions),))
            return self.followed_by(won) if game.won else self
        if self.is_practice(game.daily, game.seed):
            return self
        sets_a_best = game.won and game.may_set_a_best
        streak = self.streak if game.leaves_the_streak else _extended(self.streak, game.won)
        run = run_after(self.medal_run, game)
        addition = Record(
            played=1,
            won=int(game.won),
            levels={game.level: Tally(1, int(game.won))},
            streak=streak,
            longest_streak=streak,
            stay=self.stay if game.leaves_the_streak else self.stay.after(game.level, game.won),
            fewest_shots={game.kind: game.shots} if sets_a_best else {},
            habits={game.grid: (game.layout,)} if game.layout.placements else {},
            medals=in_order(won_in(game, run)),
            medal_run=run,
            history=aim_in(game),
        )
        record = self.followed_by(addition)
        return record.with_try(game.daily, Try(game.seed, game.won, game.shots)) if game.daily else record

    def followed_by(self, later: "Record") -> "Record":
        """Two stretches of one player's history, as one."""
        last = later if later.played else self
        levels = {at: self.levels.get(at, Tally()) + tally for at, tally in later.levels.items()}
        habits = {at: (self.habits.get(at, ()) + new)[-HABITS_KEPT:] for at, new in later.habits.items()}
        return replace(
            self,
            played=self.played + later.played,
            won=self.won + later.won,
            levels={**self.levels, **levels},
            streak=last.streak,
            longest_streak=max(self.longest_streak, later.longest_streak),
            stay=last.stay,
            fewest_shots=_fewest(self.fewest_shots, later.fewest_shots),
            last_layouts={**self.last_layouts, **later.last_layouts},
            habits={**self.habits, **habits},
            tries={**later.tries, **self.tries},
            missions=_fewest(self.missions, later.missions),
            medals=in_order({*self.medals, *later.medals}),
            medal_run=last.medal_run,
            history=latest(self.history + later.history),
        )


def _fewest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {**one, **{key: min(shots, one.get(key, shots)) for key, shots in other.items()}}


def _extended(run: int, won: bool) -> int:
    return max(run, 0) + 1 if won else min(run, 0) - 1
