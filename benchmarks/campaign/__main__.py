"""Prints each mission's win rates for three simulated players, and what a captain's habits give away."""

import argparse
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, stdev

from voice_battleship.campaign import MISSIONS
from voice_battleship.rules import Side

from .games import play, shots_survived, shots_to_sink
from .players import Beginner, Expert, Steady


def slope(seeds: list[str], numbers: list[int]) -> None:
    players = (Beginner(), Steady(), Expert())
    print(f"Percent won, of {len(seeds)} games each\n")
    print("| Mission | Beginner | Steady | Expert |\n|---|---|---|---|")
    for mission in (each for each in MISSIONS if each.number in numbers or not numbers):
        games = ((play(mission, one, Random(f"{seed} {mission.id}")) for seed in seeds) for one in players)
        rates = (f"{100 * fmean(game.winner is Side.PLAYER for game in each):.0f}" for each in games)
        print(f"| {mission.number}. {mission.title} | {' | '.join(rates)} |", flush=True)


def habits(seeds: list[str]) -> None:
    def without_and_with(shots: Callable[[bool, Random], int]) -> str:
        blind, knowing = ([shots(knows, Random(seed)) for seed in seeds] for knows in (False, True))
        error = stdev(one - other for one, other in zip(blind, knowing, strict=True)) / len(seeds) ** 0.5
        return f"{fmean(blind):.1f} to {fmean(knowing):.1f} (error {error:.1f})"

    print(
        f"Mean shots on the classic grid, without and then with the habit known, in {len(seeds)} games each\n"
    )
    print("| Captain | The expert needs | The captain needs |\n|---|---|---|")
    for captain in dict.fromkeys(mission.captain for mission in MISSIONS):
        hiding, hunting = partial(shots_to_sink, captain, Expert()), partial(shots_survived, captain)
        print(f"| {captain.name} | {without_and_with(hiding)} | {without_and_with(hunting)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("slope", "habits"), help="only this table")
    parser.add_argument("--games", type=int, default=300, help="for each figure")
    parser.add_argument("--seed", default="published", help='the missions were set with "tuning"')
    parser.add_argument("--missions", type=int, nargs="+", default=[], metavar="N", help="only these")
    args = parser.parse_args()
    seeds = [f"{args.seed} {game}" for game in range(args.games)]
    if args.part != "habits":
        slope(seeds, args.missions)
    if args.part != "slope":
        habits(seeds)


if __name__ == "__main__":
    main()
