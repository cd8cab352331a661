"""Games and helpers that the storage tests share."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.player import answered, fleet_from, squares
from voice_battleship.catalogue.settings import Settings
from voice_battleship.people import person
from voice_battleship.people.household import Household
from voice_battleship.people.saved_game import SavedGame, new_id
from voice_battleship.rules import CLASSIC, Direction, Game, Level, Mode, Side
from voice_battleship.storage import Store, save_format

SAMPLES = Path(__file__).parent / "samples"
MODES = [
    Mode.of(salvo=salvo, **variant)
    for salvo in (False, True)
    for variant in ({}, {"own_board": True}, {"two_players": True})
]


ROWS = fleet_from("A1 B1 C1 D1 E1", Direction.ACROSS)
COLUMNS = fleet_from("F6 F7 F8 F9 F10", Direction.DOWN)
NEW = Game(Mode(), {Side.PLAYER: ROWS, Side.COMPUTER: COLUMNS})
FIRST, SECOND, THIRD = (NEW.fire([square]) for square in squares("A1 B2 C3"))


GUEST = Household().named("")


def saved(game, *names, id=None):
    """The game as these people's. With no names it is the guest's."""
    one, two = (*names, "", "")[:2] if names else game.names
    players = (Household().named(one).id, Household().named(two).id if two else person.SECOND.id)
    return SavedGame(id or new_id(), replace(game, names=(one, two)), players[: 1 + game.mode.two_players])


def round_trip(game, encoding="utf-8"):
    return save_format.load(save_format.dump(saved(game)).encode(encoding), "any").game


def one_more(household):
    return after(household, finished())


def keep(store, game, id="game"):
    """Saves it as the game in hand, and tells whether that worked."""
    store.keep(saved(game, id=id))
    store.hold(id)
    store.write()
    return store.has_saved


def latest(store):
    """The unfinished game that was last in hand, whoever's it is."""
    labels = store.labels()
    games = map(store.game, sorted(labels, key=lambda game: -labels[game].used))
    return next((each.game for each in games if each), None)


def latest_on_disk():
    with closing(Store(pytest.fail)) as store:
        return latest(store)


def settings_of(store):
    return store.settings() or Settings()


def change_settings(store, **changes):
    store.change_settings(replace(settings_of(store), **changes), changes)
    store.write()


def change_household(store, change):
    store.change_household(change)
    store.write()


def finished(*names, won=False):
    """A game that one side gave up, between two people if two are named."""
    mode = Mode.of(two_players=len(names) == 2)
    game = Game(mode, dict(zip(mode.sides, (ROWS, COLUMNS), strict=True)), resigned=mode.sides[won])
    return saved(game, *names)


def played_out(*names, misses=0, won=True, hints=0, level=Level.NORMAL, **details):
    """A whole game against the computer, in which the player misses so often and then only hits."""
    game = replace(NEW, level=level, **details)
    ships = {
        side: [at for ship in game.fleets[game.other(side)] for at in ship.squares]
        for side in game.mode.sides
    }
    water = {side: [at for at in CLASSIC.squares if at not in ships[side]] for side in ships}
    calls = {
        Side.PLAYER: iter(water[Side.PLAYER][:misses] + ships[Side.PLAYER]),
        Side.COMPUTER: iter(water[Side.COMPUTER] if won else ships[Side.COMPUTER]),
    }
    while not game.winner:
        game = game.fire([next(calls[game.turn])])
    hinted = frozenset((Side.PLAYER, at) for at in CLASSIC.squares[:hints])
    return replace(saved(game, *names), hinted=hinted)


def after(household, *games):
    for game in games:
        for each in household.seated(game.players, game.game.names):
            household = household.changed(each)
        household = household.after(game)
    return household


def every_position(mode, seed):
    """Each state of one random game, to its end, with shots taken back on the way."""
    rng = Random(seed)
    hidden = {side: CLASSIC.random_fleet(rng) for side in mode.sides}
    known = {side: hidden[side] for side in mode.sides if not (mode.own_board and side is Side.PLAYER)}
    game = Game(mode, known, seed=seed, first=rng.choice(mode.sides))
    yield game
    while not game.winner:
        if game.last_move(Side.PLAYER) and rng.random() < 0.05:
            game = game.take_back(Side.PLAYER)
        elif game.waiting:
            square = rng.choice(game.waiting)
            game = answered(game, {square: hidden[Side.PLAYER].ship_at(square)})
        else:
            game = game.fire(rng.sample(game.chart(game.turn).untried, game.shots_due))
        yield game


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != ".locks")
