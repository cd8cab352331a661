"""The three levels under the house rules."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby, product
from random import Random
from time import process_time

import numpy as np

from voice_battleship.opponent import choose_shots, hint
from voice_battleship.rules import SIZES, Chart, Game, Level, Ruleset, Side

from .figures import mean, show
from .games import after, duels, under_rules

EASY, NORMAL, HARD = Level


def rules_of(size: int, **house_rules: object) -> Ruleset:
    return replace(Ruleset.of_size(size), **house_rules)


def named(rules: Ruleset, salvo: bool = False) -> str:
    flags = {
        "salvo": salvo,
        "no-touch": not rules.touch,
        "unnamed": not rules.name_hits,
        "again on hit": rules.again_on_hit,
    }
    return ", ".join([f"{rules.size} by {rules.size}", *(name for name, on in flags.items() if on)])


def measure(many: Callable[[int], int], seed: str) -> None:
    grids = [
        rules_of(size, touch=touch, name_hits=name_hits)
        for size, name_hits, touch in product(SIZES, (True, False), (True, False))
    ]
    print("Slowest move in ms of CPU time, among shots scattered at random, once the tables are built")
    for rules in grids[-4:]:
        print(f"  {named(rules):32}", *_slowest(rules, many(100), seed), flush=True)

    print(f"Shots to sink a uniform fleet, in {many(250)} games: easy, normal, hard")
    for rules in grids:
        shots = (mean(under_rules(level, rules, many(250), seed)) for level in Level)
        print(f"  {named(rules):32}", *shots, flush=True)

    print(f"Games won (%) of {many(200)}: normal against easy, hard against normal")
    for rules, salvo in (
        (rules_of(6), True),
        (rules_of(8, touch=False), True),
        (rules_of(10, name_hits=False), True),
        (rules_of(6, touch=False, name_hits=False, again_on_hit=True), False),
    ):
        matches = (duels(pair, rules, salvo, many(200), seed) for pair in ((NORMAL, EASY), (HARD, NORMAL)))
        wins = (np.array([100 * (game.winner is Side.PLAYER) for game in games]) for games in matches)
        print(f"  {named(rules, salvo):46}", *map(mean, wins), flush=True)

    print("One side's turns in a game of normal against normal")
    for rules, salvo in (
        (rules_of(6), False),
        (rules_of(6, again_on_hit=True), False),
        (rules_of(6), True),
        (rules_of(10), False),
    ):
        games = duels((NORMAL, NORMAL), rules, salvo, many(200), seed)
        show(named(rules, salvo), np.array([_turns(game) for game in games]))


def _turns(game: Game) -> int:
    return sum(side is Side.PLAYER for side, _ in groupby(move.by for move in game.moves))


def _slowest(rules: Ruleset, charts: int, seed: str) -> list[str]:
    """Scattered hits leave far more in doubt than any level's own shots do."""
    rng, slowest = Random(seed), dict.fromkeys([*Level, "hint"], 0.0)
    choose_shots(Chart(rules=rules), 1, HARD, rng)
    for _ in range(charts):
        squares = rng.sample(rules.squares, rng.randrange(len(rules.squares) - 5))
        shots = after(Chart(rules=rules), squares, rules.random_fleet(rng)).shots
        for who in slowest:
            chart, start = Chart(shots, rules), process_time()
            _ = choose_shots(chart, 5, who, rng, salvo=True) if isinstance(who, Level) else hint(chart)
            slowest[who] = max(slowest[who], 1000 * (process_time() - start))
    return [f"{who} {time:5.1f}" for who, time in slowest.items()]
