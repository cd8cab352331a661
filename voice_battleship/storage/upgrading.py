"""Earlier releases kept the game and the voices by seat. The settings say who sat in each."""

from collections.abc import Mapping
from dataclasses import replace

from ..catalogue.settings import Settings
from ..people.home import Home
from ..people.player_names import is_same_name
from ..people.saved_game import SavedGame
from ..people.voiceprint import Voiceprint
from ..rules import Side


def with_players(home: Home, saved: SavedGame, settings: Settings) -> SavedGame:
    """A nameless seat takes the name that has been given since, as it did when it was continued."""
    if saved.players:
        return saved
    one, two = (name or given for name, given in zip(saved.game.names, settings.names, strict=True))
    game = saved.game if is_same_name(one, two) else replace(saved.game, names=(one, two))
    seats = (seat.side for seat in game.seats if seat.person)
    players = tuple(_enrol(home, side, name) for side, name in zip(seats, game.names, strict=False))
    return replace(saved, game=game, players=players, level=settings.level)


def give_out_voices(home: Home, voices: Mapping[Side, Voiceprint], settings: Settings) -> None:
    for side, name in zip((Side.PLAYER, Side.PLAYER2), settings.names, strict=True):
        if side in voices:
            home.change_voiceprint(_enrol(home, side, name), Voiceprint(), voices[side])


def _enrol(home: Home, side: Side, name: str) -> str:
    person = home.household().named(name) if side is Side.PLAYER else home.household().second(name)
    home.change_household(lambda household: household.changed(person))
    return person.id
