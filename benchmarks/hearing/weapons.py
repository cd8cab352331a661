"""Plays weapon calls and plain shots to a new player's game, with weapons and without, in synthetic voices.

python -m benchmarks.hearing.weapons [--voices held-out] [--mistakes]
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from benchmarks.sentences.judging import Outcome, Sentence, judge
from tests.voices import NUMBERS, RATE, quiet, speak
from voice_battleship.hearing import HearingPipeline, VoskModel
from voice_battleship.model import find_model
from voice_battleship.narration import NATO

VOICES = {"tuning": ("rms", "slt", "en-us"), "held-out": ("awb", "kal16", "en-gb-x-rp")}
GAMES = {"weapons on": "weapons on|quick game", "weapons off": "quick game"}


def calls(rng: Random) -> list[tuple[str, str]]:
    """Each kind of call, with its words. Every row and column comes in each kind."""
    found = []
    for (row, code), column in zip(NATO.items(), rng.sample(range(1, 11), 10), strict=True):
        square, number = f"{row.name}{column}", NUMBERS[column - 1]
        lead_in = rng.choice(("fire", "fire at", "so now", "okay", "try"))
        found += [
            ("sonar", f"sonar {square}"),
            ("sonar", f"{rng.choice(('sonar at', 'ping'))} {square}"),
            ("sonar", f"sonar {code} {number}"),
            ("torpedo", f"torpedo row-{row.name}"),
            ("torpedo", f"torpedo {rng.choice(('column ', ''))}{number}"),
            ("torpedo", f"torpedo row {code} from the right"),
            ("shot", square),
            ("shot", f"{lead_in} {square}"),
        ]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing.weapons", description=__doc__)
    parser.add_argument("--voices", choices=VOICES, default="held-out")
    parser.add_argument("--mistakes", action="store_true", help="list whatever was not right at once")
    options = parser.parse_args()
    pipeline = HearingPipeline(VoskModel(find_model(None)))
    tally: dict[str, Counter[Outcome]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "call.wav")
        for voice in VOICES[options.voices]:
            for kind, words in calls(Random(voice)):
                soundfile.write(path, np.concatenate([quiet(0.3), speak(words, voice)]), RATE)
                for game, before in GAMES.items():
                    outcome, reply = judge(Sentence("", before, words, words), (path, pipeline))
                    tally[f"{game}, {kind}"][outcome] += 1
                    if options.mistakes and outcome is not Outcome.RIGHT:
                        print(outcome, voice, game, words, " ".join(map(str, reply)), sep="\t", flush=True)
    print(f"{'':22}{'calls':>6}", *(f"{outcome:>7}" for outcome in Outcome))
    for name, outcomes in sorted(tally.items()):
        print(f"{name:22}{outcomes.total():6}", *(f"{outcomes[each]:7}" for each in Outcome))


if __name__ == "__main__":
    main()
