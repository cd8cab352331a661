"""Each level with weapons, against the same level without them, on the same fleets."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from voice_battleship.opponent import choose_shots, choose_weapon
from voice_battleship.rules import WEAPONS, Fleet, Game, Goal, Level, Mode, Ruleset, Side, Weapon

from .figures import mean


def turns_to_sink(
    level: Level, fleet: Fleet, rules: Ruleset, kinds: tuple[type[Weapon], ...], rng: Random
) -> int:
    side = Side.PLAYER
    game = Game(Mode(), {Side.COMPUTER: fleet}, rules=replace(rules, weapons=True), goal=Goal(unopposed=True))
    while not game.winner:
        chart = game.chart(side)
        weapon = choose_weapon(chart, [kind for kind in game.weapons_left(side) if kind in kinds], rng)
        game = game.use(weapon) if weapon else game.fire(choose_shots(chart, 1, level, rng))
    return len(game.moves)


def measure(many: Callable[[int], int], seed: str) -> None:
    games, kits = many(400), ((), WEAPONS[:1], WEAPONS[1:], WEAPONS)
    print(f"Turns to sink {games} uniform fleets: unarmed, sonars, torpedo, all. Then % won with all")
    for rules in (Ruleset.of_size(10), Ruleset.of_size(6)):
        fleets = [rules.random_fleet(Random(f"{seed} {game}")) for game in range(games)]
        for level in Level:
            turns = [
                np.array(
                    [
                        turns_to_sink(level, each, rules, kit, Random(f"{seed} {n} shots"))
                        for n, each in enumerate(fleets)
                    ]
                )
                for kit in kits
            ]
            # Each armed game races an unarmed one at another fleet. A tie goes to whoever starts.
            wins = 50 * (1 + np.sign(np.roll(turns[0], 1) - turns[-1]))
            print(f"  {rules.size} by {rules.size}, {level:7}", *map(mean, (*turns, wins)), flush=True)
