"""Takes over what earlier releases left.

The first ones kept the game and the voices by seat. The settings say who sat in each.
"""

from collections.abc import Mapping
from dataclasses import replace

from ..catalogue.settings import Settings
from ..people.home import Home
from ..people.household import Household
from ..people.person import Person
from ..people.player_names import is_same_name
from ..people.records import Outcome, Record
from ..people.saved_game import SavedGame
from ..people.voiceprint import Voiceprint
from ..rules import Side

GAMES_GONE_OVER = 60  # of each person's, since the first launch waits for them to be read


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


def look_back(home: Home) -> None:
    """Finds the medals and the history in the finished games, for records that were kept without them."""
    people = home.household().people
    ids = (
        game for one in people for game in (*one.counted[-GAMES_GONE_OVER:], *(g.id for g in one.unsettled))
    )
    games = {saved.id: Outcome.of(saved) for saved in map(home.game, ids) if saved and saved.game.winner}

    def change(household: Household) -> Household:
        if household.looked_back:  # another copy came first
            return household
        people = tuple(_recalling(one, games) for one in household.people)
        return replace(household, people=people, looked_back=True)

    home.change_household(change)


def _recalling(person: Person, games: Mapping[str, Outcome]) -> Person:
    was = person.settled
    first_tries = {day: replace(attempt, won=None, shots=0) for day, attempt in was.tries.items()}
    again = Record(medals=was.medals, tries=first_tries)
    for game in person.counted:
        again = again.after(games[game]) if game in games else replace(again, medal_run=0)  # it may be a loss
    return replace(
        person,
        settled=replace(was, medals=again.medals, medal_run=again.medal_run, history=again.history),
        unsettled=tuple(
            replace(games.get(game.id, game), layout=game.layout, final=game.final)
            for game in person.unsettled
        ),
    )


def _enrol(home: Home, side: Side, name: str) -> str:
    person = home.household().named(name) if side is Side.PLAYER else home.household().second(name)
    home.change_household(lambda household: household.changed(person))
    return person.id
