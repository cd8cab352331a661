"""Saying what "undo" has brought back."""

from collections.abc import Sequence

from ...catalogue.settings import NAMES, Settings
from ...rules import Game, Seat
from ..battle import salvo
from ..people import naming, preferences
from ..setup import placing
from . import reports

UNDONE = "Taken back."
NO_DIFFERENCE = "That had changed nothing."
HABITS_AGAIN = "I remember your habits again."
VOICE_AGAIN = "I remember your voice again."
LISTENING_AGAIN = "I am listening again."


def settings_again(settings: Settings, changed: Sequence[str]) -> list[str]:
    return [preferences.setting(settings, name) for name in changed if name not in NAMES]


def names_again(game: Game, undone: Game, player: str, undone_player: str) -> list[str]:
    is_same_kind = game.mode.two_players == undone.mode.two_players
    return (
        [naming.tell(game)]
        if player != undone_player or (is_same_kind and game.names != undone.names)
        else []
    )


def back_in(game: Game, me: Seat) -> list[str]:
    return [placing.game_name(game.mode), *reports.recap(game, me)]


def game_again(game: Game, undone: Game) -> list[str]:
    told = [placing.game_name(game.mode)] if game.mode != undone.mode else []
    if game.aimed != undone.aimed:
        told.append(salvo.read_back(game) if game.aimed else salvo.EMPTY)
    return told
