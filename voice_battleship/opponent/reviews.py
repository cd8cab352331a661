"""Reviews how well someone shot. Each turn is judged only by the pegs that were there before it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from ..rules import Chart, Ruleset, Shot, Sonar, Square, Weapon
from .faults import WEAK, Fault, Slip, find_slip
from .odds import Odds


@dataclass(frozen=True)
class Review:
    aim: float  # the mean of each shot's chance as a share of the best one's
    luck: float  # hits beyond what those chances would give, in standard deviations
    slips: tuple[Slip, ...]  # the plainest example of each fault, the costliest fault first


def review(
    turns: Sequence[Sequence[Shot]], rules: Ruleset, weapons: Mapping[int, Weapon] | None = None
) -> Review:
    """`turns` holds one side's shots or salvos, oldest first. Those in `weapons`, from 1, are not judged."""
    chart, marks, surprise, variance = Chart(rules=rules), [], 0.0, 0.0
    slips: dict[Fault, list[Slip]] = defaultdict(list)
    known: dict[int, Odds] = {}
    for turn, shots in enumerate(turns, start=1):
        if weapon := (weapons or {}).get(turn):
            sonars = (*chart.sonars, weapon) if isinstance(weapon, Sonar) else chart.sonars
            chart = Chart((*chart.shots, *shots), rules, sonars)
            continue
        odds, hit = Odds(chart), {shot.square: shot.is_hit for shot in shots}
        known[turn], chances = odds, odds.of_a_hit
        chart = Chart((*chart.shots, *shots), rules, chart.sonars)
        if not any(chances.values()):
            continue  # an answer was amended later, and until then the pegs made no sense
        surprise += sum(hit[at] - chances[at] for at in hit)
        variance += sum(chances[at] * (1 - chances[at]) for at in hit)
        fired, ideal = _best_first(odds, hit, len(hit)), _best_first(odds, chances, len(hit))
        for at, ((square, chance), best) in enumerate(zip(fired.items(), ideal.values(), strict=True)):
            if not best:
                continue  # the salvo had more shots than there were squares worth trying
            marks.append(min(chance / best, 1))
            # Nobody wants to hear that a hit was a mistake.
            if marks[-1] < WEAK and not hit[square] and (slip := find_slip(odds, list(fired), at, turn)):
                slips[slip.fault].append(slip)
    by_cost = sorted(slips.values(), key=lambda alike: -sum(slip.cost for slip in alike))
    examples = (_plainest(alike, known) for alike in by_cost)
    return Review(
        aim=fmean(marks or [1]),
        luck=surprise / variance**0.5 if variance else 0,
        slips=tuple(filter(None, examples)),
    )


def _plainest(slips: list[Slip], known: dict[int, Odds]) -> Slip | None:
    """Picks the costliest slip whose better square a whole fleet allows. The odds weigh ships singly."""
    in_order = sorted(slips, key=lambda slip: -slip.cost)
    return next((slip for slip in in_order if known[slip.turn].could_hit(slip.better)), None)


def _best_first(odds: Odds, squares: Collection[Square], count: int) -> dict[Square, float]:
    """Picks `count` squares, best first, each with the chance that it adds to the salvo so far."""
    chosen: dict[Square, float] = {}
    for _ in range(count):
        promise = odds.promise(chosen)
        square = max((at for at in squares if at in promise), key=promise.__getitem__)
        chosen[square] = promise[square]
    return chosen
