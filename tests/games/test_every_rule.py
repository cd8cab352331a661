"""A whole game under every combination of house rules, in every kind of game, with a break."""

from itertools import product
from random import Random

import pytest

from tests import quick
from tests.babble import MODES
from tests.player import Player
from tests.storage.games import round_trip
from voice_battleship.catalogue import Action
from voice_battleship.catalogue.settings import Handicap, Settings
from voice_battleship.dialogue.core.events import GameEnded
from voice_battleship.rules import SIZES, Level, Result
from voice_battleship.understanding import Heard, Source

SWITCH = (False, True)


def combinations(mode, size):
    """One choice of settings for each set of rules that they can give."""
    choices = (
        {"size": size, "touch": touch, "again_on_hit": again, "name_hits": names, "handicap": handicap}
        for touch, again, names, handicap in product(SWITCH, SWITCH, SWITCH, Handicap)
    )
    return {Settings(**each).rules_for(mode): each for each in choices}


def give(player, action, *squares, **details):
    player.do(Heard.phrase("", action.command(squares=squares, **details), Source.KEYBOARD))


def play(player, fleets, rng):
    """One step, by people who mostly know where to fire and always answer truly."""
    game = player.game
    chart, target = game.chart(game.turn), fleets[game.other(game.turn)]
    if game.awaits_answer:
        shot = chart.answer(game.waiting[0], target)
        give(player, Action.ANSWER, result=shot.result, ship=shot.ship)
    elif game.aimed:
        give(player, Action.LAUNCH)
    else:
        squares = sorted(chart.untried, key=lambda at: rng.random() - 0.9 * bool(target.ship_at(at)))
        aims = rng.sample(chart.untried, game.shots_due) if rng.random() < 0.2 else squares[: game.shots_due]
        give(player, Action.FIRE, *aims)


def expected_order(game):
    """Who should have fired each move, worked out one move at a time from the rules as written."""
    side, spent = game.first, 0
    for move in game.moves:
        yield side
        spent += game.mode.salvo or not (game.rules.again_on_hit and move.shots[0].is_hit)
        if spent == (2 if side is game.rules.handicap and not game.mode.salvo else 1):
            side, spent = game.other(side), 0


def check_answers(game, fleets):
    for side in game.mode.sides:
        struck, target = set(), fleets[game.other(side)]
        for shot in game.chart(side).shots:
            struck.add(shot.square)
            ship = target.ship_at(shot.square)
            sunk = ship and struck >= set(target.find(ship).squares)
            assert shot.result is (Result.SUNK if sunk else Result.HIT if ship else Result.MISS)
            assert shot.ship is (ship if sunk or game.rules.name_hits else None)
        assert len(struck) == len(game.chart(side).shots)
        assert all(map(game.rules.holds, struck))
        assert (game.winner is side) == all(struck >= set(each.squares) for each in target)


def touches(fleet):
    squares = [(each.ship, at) for each in fleet for at in each.squares]
    pairs = ((a, b) for (one, a), (other, b) in product(squares, squares) if one is not other)
    return any(abs(a.row - b.row) < 2 and abs(a.column - b.column) < 2 for a, b in pairs)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", MODES, ids=str)
def test_every_game_is_legal_and_goes_on_the_same_after_a_save(mode, size):
    for seed, (rules, settings) in quick.sample(enumerate(combinations(mode, size).items()), every=5):
        rng, level = Random(seed), list(Level)[(seed + size) % 3]
        player = Player(seed, level=level, **settings).open(mode, quick=True)
        fleets = {side: player.game.fleets.get(side) or rules.random_fleet(rng) for side in mode.sides}
        assert player.game.rules == rules
        assert all([each.ship for each in fleet] == list(rules.ships) for fleet in fleets.values())
        assert rules.touch or not any(map(touches, fleets.values()))

        for _ in range(rng.randrange(1, 5)):
            play(player, fleets, rng)
        saved = round_trip(player.to_save)
        assert saved == player.game
        # The house rules of today are not those that the game was saved with.
        later, twin = Player(level=level).open(saved=saved, resume=True), Random(seed)
        for _ in range(2):
            play(player, fleets, Random(lot := twin.random()))
            play(later, fleets, Random(lot))
            assert later.game == player.game, rules

        while not later.game.winner:
            before = later.game
            play(later, fleets, rng)
            assert later.game != before, (rules, later.transcript[-5:])
        game = later.game
        assert GameEnded(game.winner) in later.events
        assert [move.by for move in game.moves] == list(expected_order(game)), rules
        check_answers(game, fleets)
