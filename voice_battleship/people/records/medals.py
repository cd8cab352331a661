"""The medals, and what each one takes."""

from collections.abc import Collection
from enum import StrEnum, auto

from ...campaign import MISSIONS, next_mission
from ...rules import Level
from .outcome import MOST_HELP, Outcome

# A correction usually puts a mishearing right, but it is also a free look at a square.
MOST_CORRECTIONS = 5
FEW_SHOTS = 30
LONG_RUN = 5


class Medal(StrEnum):
    """Their values are in the records file, so they must never change."""

    VICTOR = auto()
    SHARPSHOOTER = auto()
    ADMIRAL = auto()
    GUARDIAN = auto()
    UNSTOPPABLE = auto()
    VETERAN = auto()


def run_after(run: int, game: Outcome) -> int:
    """Only worthy wins make a run. An easier game neither adds to it nor ends it."""
    if not game.full or game.level is Level.EASY:
        return run
    return run + _is_earned(game) if game.won else 0


def won_in(game: Outcome, run: int) -> set[Medal]:
    if not (game.won and game.full and _is_earned(game)):
        return set()
    deeds = {
        Medal.VICTOR: game.level is not Level.EASY,
        Medal.SHARPSHOOTER: game.kind == "classic" and game.shots <= FEW_SHOTS,
        Medal.ADMIRAL: game.level is Level.HARD and not game.hints,
        Medal.GUARDIAN: game.ships_lost <= 1,  # in simulated games, nobody wins without losing any
        Medal.UNSTOPPABLE: run >= LONG_RUN,
    }
    return {medal for medal, is_done in deeds.items() if is_done}


def won_in_mission(game: Outcome, won: Collection[str]) -> set[Medal]:
    """The hints could win every mission, so the last has to be the player's own work."""
    is_done = game.mission == MISSIONS[-1].id and not next_mission({*won, game.mission})
    return {Medal.VETERAN} if is_done and game.hints <= MOST_HELP else set()


def in_order(medals: set[Medal]) -> tuple[Medal, ...]:
    return tuple(medal for medal in Medal if medal in medals)


def _is_earned(game: Outcome) -> bool:
    return game.hints <= MOST_HELP and game.corrections <= MOST_CORRECTIONS
