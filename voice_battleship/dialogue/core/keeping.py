"""What other copies have changed comes in from the home, and each settled reply goes out to it."""

from dataclasses import replace

from ...people.saved_game import SavedGame
from .events import GameDeleted, GameKept, HouseholdChanged, SettingsChanged, VoiceLearned
from .match import Match
from .table import Table


def refresh(table: Table) -> None:
    table.household, table.voiceprints = table.home.household(), {}
    player = table.player
    table.playing, table.own = player.id, replace(table.own, name=player.name)
    table.name_the_seats()


def keep(table: Table, before: Match) -> None:
    """`before` is the match that was in hand when the input came."""
    home, match = table.home, table.own_match
    if match.id == before.id and match.game.moves != before.game.moves:
        for person in (each for each in table.seated if each.forgotten):
            table.change(person, lambda one: replace(one, forgotten=()))
    for event in table.exchange.events:
        match event:
            case SettingsChanged(changes):
                home.change_settings(table.own, changes)
            case HouseholdChanged(change):
                home.change_household(change)
            case VoiceLearned(whose, earlier, later):
                home.change_voiceprint(whose, earlier, later)
            case GameDeleted(game):
                home.delete(game)
            case GameKept(saved):
                home.keep(saved)
    stored = home.game(match.id)
    if match.is_worth_keeping:
        _keep_game(table, match, stored, is_new_in_hand=match.id != before.id or not stored)
    elif stored:
        home.delete(match.id)  # all that was in it has been undone
    home.hold(match.id)


def _keep_game(table: Table, match: Match, stored: SavedGame | None, is_new_in_hand: bool) -> None:
    saved = match.saved(stored.level if stored and stored.game.winner else table.own.level)
    games = table.home.games(table.player) if is_new_in_hand and not match.game.winner else []
    if saved != stored or (games and games[0] != match.id):
        played = (
            stored.played if stored and stored.game.moves == saved.game.moves else table.equipment.today()
        )
        table.home.keep(replace(saved, played=played, used=stored.used if stored else 0))
    # A game in which nothing was done makes way for the next, or each quick launch would leave one behind.
    for other in [game for game in games if game != match.id][:1]:
        if (left := table.home.game(other)) and not left.took_effort and table.home.take(other):
            table.home.delete(other)
