"""Prints the figures in docs/measurements.md, each with its standard error."""

import argparse
from pathlib import Path

import numpy as np

from voice_battleship.opponent.hiding import hiding_weights
from voice_battleship.opponent.placements import Numbers
from voice_battleship.rules import CLASSIC, Level

from . import house_rules, placers, reviews, shooters, weapons
from .figures import mean, show
from .games import regulars, salvo_wins, strangers
from .shooters import Shooter, computer, density
from .speed import move_times

HABITS = {
    "every ship along the edge": placers.along_the_edge,
    "the same layout every time": placers.same_every_time,
    "moves one ship each game": placers.moves_one_ship,
    "two layouts in turn": placers.two_layouts_in_turn,
    "bottom half only": placers.bottom_half,
    "ships never touch": placers.apart,
    "edge for five games, then uniform": placers.leaves_the_edge,
}


class Benchmark:
    def __init__(self, scale: float, seed: str) -> None:
        self.scale, self.seed = scale, seed
        self.shots: dict[str, Numbers] = {}

    def many(self, games: int) -> int:
        return max(2, round(games * self.scale))

    def play(self, name: str, shooter: Shooter, placer: placers.Placer, games: int, target: str = "") -> None:
        self.shots[name] = strangers(shooter, placer, self.many(games), self.seed)
        show(name, self.shots[name], target)

    def compare(self, name: str, one: str, other: str, target: str) -> None:
        games = min(len(self.shots[one]), len(self.shots[other]))
        show(name, self.shots[one][:games] - self.shots[other][:games], target)

    def speed(self) -> None:
        print("CPU time in ms (target: a move takes at most 10)")
        for name, times in move_times(self.many(100), self.seed).items():
            show(name, np.array(times), f"slowest {max(times):.2f}", unit="calls")

    def levels(self) -> None:
        print("Shots to sink a uniform fleet")
        self.play("random", shooters.at_random, placers.uniform, 2_000)
        self.play("easy", computer(Level.EASY), placers.uniform, 5_000, "target 60 to 68")
        self.play("hunt and target with parity", shooters.hunt_and_target, placers.uniform, 5_000)
        self.play("normal", computer(Level.NORMAL), placers.uniform, 5_000, "target 50 to 54")
        self.play("following every hint", shooters.hints, placers.uniform, 200)
        self.play("joint posterior, sampled", shooters.joint, placers.uniform, 600)
        self.play("density", density(), placers.uniform, 20_000)
        self.play("density with lattice", density(lattice=True), placers.uniform, 10_000)
        self.play("hard", computer(Level.HARD), placers.uniform, 30_000, "target at most 44.1")

    def strangers(self) -> None:
        print("Shots to sink other fleets, with nothing remembered")
        for name, placer, target in (
            ("ships never touch", placers.apart, "target at most 43.0"),
            ("every ship along the edge", placers.along_the_edge, "target at most 48.5"),
            ("every ship touches the edge", placers.touching_the_edge, "target at most 48.5"),
        ):
            self.play(f"{name}: density", density(), placer, 2_000)
            self.play(f"{name}: hard", computer(Level.HARD), placer, 2_000, target)

    def habits(self) -> None:
        print("Hard's shots a game over ten games with one player (target: at most 30 along the edge)")
        for name, placer in HABITS.items():
            shots = regulars(placer, self.many(40), 10, self.seed)
            games = f"game 1 {mean(shots[:, 0])}, games 6 to 10 {mean(shots[:, 5:].mean(axis=1))}"
            show(name, shots.mean(axis=1), games, unit="players")

    def cost_of_learning(self) -> None:
        print("Extra shots that learning costs on the same uniform fleets (target: at most 0.2)")
        shots = regulars(placers.uniform, self.many(400), 40, self.seed)
        extra = shots - self.shots["hard"][: shots.size].reshape(shots.shape)
        show("games 1 to 40", extra.mean(axis=1), unit="players")
        show("games 1 to 10", extra[:, :10].mean(axis=1), unit="players")

    def hiding(self) -> None:
        print("Shots to sink hard's own fleet")
        weights = hiding_weights(CLASSIC)
        self.play("by density", density(), placers.hard, 5_000)
        self.compare("  more than for a uniform fleet", "by density", "density", "target at least 1")
        self.play("by density, knowing the weights", density(weights), placers.hard, 20_000)
        self.compare(
            "  more than for a uniform fleet",
            "by density, knowing the weights",
            "density",
            "target at least 0",
        )
        self.play("by the same with lattice", density(weights, lattice=True), placers.hard, 10_000)
        self.compare(
            "  more than for a uniform fleet",
            "by the same with lattice",
            "density with lattice",
            "target at least 0",
        )

    def salvo(self) -> None:
        print("Salvo games won (%)")
        easy, normal, hard = (computer(level, salvo=True) for level in Level)
        for name, one, other, games, target in (
            ("hard against the top squares by density", hard, density(), 8_000, "target at least 53"),
            ("hard against normal", hard, normal, 500, ""),
            ("normal against easy", normal, easy, 500, ""),
        ):
            show(name, 100 * salvo_wins(one, other, self.many(games), self.seed), target)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.opponent", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="play this share of the usual games")
    parser.add_argument("--seed", default="benchmark", help="any text")
    parser.add_argument("--plot", type=Path, help="draw the levels' distributions in this PNG file")
    parser.add_argument("--house-rules", action="store_true", help="measure the levels under these instead")
    parser.add_argument("--reviews", action="store_true", help="measure the review of a game instead")
    parser.add_argument("--weapons", action="store_true", help="measure what weapons gain instead")
    options = parser.parse_args()
    benchmark = Benchmark(options.scale, options.seed)
    if options.house_rules:
        house_rules.measure(benchmark.many, options.seed)
    if options.reviews:
        reviews.measure(benchmark.many, options.seed)
    if options.weapons:
        weapons.measure(benchmark.many, options.seed)
    if options.house_rules or options.reviews or options.weapons:
        return
    benchmark.speed()  # first, so that it times the very first move of the process
    benchmark.levels()
    if options.plot:
        from .plot import draw  # matplotlib is needed for nothing else

        draw(benchmark.shots, options.plot)
    benchmark.strangers()
    benchmark.habits()
    benchmark.cost_of_learning()
    benchmark.hiding()
    benchmark.salvo()


if __name__ == "__main__":
    main()
