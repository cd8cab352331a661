"""Whether the review tells good play from bad, and skill from luck."""

from collections import Counter
from collections.abc import Callable
from random import Random
from time import process_time

import numpy as np

from voice_battleship.opponent import review
from voice_battleship.rules import Level

from .figures import mean
from .games import turns_to_sink
from .house_rules import named, rules_of
from .shooters import at_random, computer


def measure(many: Callable[[int], int], seed: str) -> None:
    print(f"Reviews of {many(40)} games: aim (%), luck, its correlation with shots, slowest ms, usual tip")
    for rules, count in (
        (rules_of(10), 1),
        (rules_of(10), 5),
        (rules_of(10, touch=False, name_hits=False), 1),
        (rules_of(6), 1),
    ):
        print(named(rules, salvo=count > 1))
        for name, shooter in {
            "random": at_random,
            **{at: computer(at, salvo=count > 1) for at in Level},
        }.items():
            rows, tips = [], Counter[str]()
            for game in range(many(40)):
                turns = turns_to_sink(shooter, rules, count, Random(f"{seed} {game}"))
                start = process_time()
                found = review(turns, rules)
                rows.append((100 * found.aim, found.luck, sum(map(len, turns)), process_time() - start))
                tips[found.slips[0].fault.name.lower() if found.slips else "none"] += 1
            aim, luck, shots, seconds = np.array(rows).T
            figures = (
                f"{mean(aim)} {mean(luck)} {np.corrcoef(luck, shots)[0, 1]:5.2f} {1000 * seconds.max():4.0f}"
            )
            print(f"  {name:8}", figures, *tips.most_common(1)[0], flush=True)
