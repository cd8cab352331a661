"""How hard the medals are, and how often "am I getting better" is fooled by luck.

    python -m benchmarks.records [--games 300] [--seed published]

The players are the computer's own levels, so their skill never changes. Each plays classic games against each
level. A player's history is then drawn at random from those games, many times over.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

from voice_battleship.people.records import (
    FEWEST_COMPARED,
    GAMES_KEPT,
    Medal,
    Outcome,
    Record,
    Trend,
    Verdict,
)
from voice_battleship.people.records.progress import Aim, aim_in
from voice_battleship.people.saved_game import SavedGame
from voice_battleship.rules import CLASSIC, Level

from .opponent.games import duels

HISTORIES = 2000
A_SEASON = 20  # games


def outcomes(player: Level, level: Level, games: int, seed: str) -> list[Outcome]:
    played = duels((player, level), CLASSIC, False, games, f"{seed} {player} {level}")
    return [Outcome.of(SavedGame("", replace(game, level=level), ("",))) for game in played]


def medals(games: Sequence[Outcome], rng: Random) -> str:
    held: Counter[Medal] = Counter()
    for _ in range(HISTORIES // 4):
        record = Record()
        for game in rng.choices(games, k=A_SEASON):
            record = record.after(game)
        held.update(record.medals)
    return ", ".join(f"{medal} {count / (HISTORIES // 4):.0%}" for medal, count in sorted(held.items()))


def verdicts(older: Sequence[Aim], newer: Sequence[Aim], games: int, rng: Random) -> str:
    told = Counter(
        Trend((*rng.choices(older, k=games // 2), *rng.choices(newer, k=games // 2))).verdict
        for _ in range(HISTORIES)
    )
    better, worse = (told[verdict] / HISTORIES for verdict in (Verdict.BETTER, Verdict.WORSE))
    return f"after {games}: better {better:.1%}, worse {worse:.1%}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="published")
    options = parser.parse_args()
    rng, aims, lengths = Random(options.seed), {}, (FEWEST_COMPARED, 14, GAMES_KEPT)
    for player, level in product(Level, Level):
        games = outcomes(player, level, options.games, options.seed)
        same = aims[player, level] = [aim for game in games for aim in aim_in(game)]
        print(f"A player like {player}, against {level}: wins {fmean(g.won for g in games):.0%}, ", end="")
        print(f"hits {fmean(aim.percent for aim in same):.1f}%")
        print(f"  holds after {A_SEASON} games: {medals(games, rng)}")
        print("  is told", "; ".join(verdicts(same, same, length, rng) for length in lengths), flush=True)
    for was, now in ((Level.EASY, Level.NORMAL), (Level.NORMAL, Level.HARD)):
        halves = aims[was, Level.NORMAL], aims[now, Level.NORMAL]
        print(f"A player who goes from {was} to {now} halfway, against normal:")
        print("  is told", "; ".join(verdicts(*halves, length, rng) for length in lengths))


if __name__ == "__main__":
    main()
