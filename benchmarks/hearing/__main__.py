"""Prints the figures in docs/measurements.md. clips.py describes the folder.

To use the tests' models, set VOICE_BATTLESHIP_MODEL and VOICE_BATTLESHIP_EXTRAS to what scripts/run_tests.py
prints with --print-model and --print-extras.

The first costs and margins in `hearing/` were tuned on all 45 of AN4's speakers, so even those who were set
aside later flatter the game. Alphabets other than the code words have been tried only with synthetic voices,
and are less safe.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from voice_battleship.catalogue import State
from voice_battleship.hearing import RATE, HearingPipeline, SecondOpinion, VoskModel
from voice_battleship.model import EXTRAS, SECOND_OPINION, find_extra, find_model

from .clips import Clip, Outcome, load, outcome
from .hardships import harder
from .learning import GROUPS, learn
from .listeners import Design, Obvious, listen
from .speakers import CHOICES
from .vary import varied


def score(name: str, design: Design, clips: Sequence[Clip], mistakes: bool) -> None:
    tally: dict[str, Counter[Outcome]] = defaultdict(Counter)
    lags, start = [], time.process_time()
    for clip in clips:
        timed = listen(design, clip)
        result = outcome(clip, timed)
        tally[clip.group][result] += 1
        if result is Outcome.RIGHT and clip.group in ("square", "alphabet"):
            lags.append(
                next(at for at, heard in timed if heard.command == clip.expected) - clip.end_of_speech
            )
        if mistakes and result is not (Outcome.RIGHT if clip.expected else Outcome.IGNORED):
            print(f"  {result}: {clip.group}, {clip.name}, heard {[heard.text for _, heard in timed]}")
    busy = (time.process_time() - start) / sum(len(clip.sound) / RATE for clip in clips)
    _print_table(name, tally)
    if lags:
        print(f"Decision after the end of a square: median {median(lags):.2f} s")
    print(f"CPU: {busy:.1%} of the sound's length", flush=True)


def score_learning(design: Design, clips: Sequence[Clip]) -> None:
    tally: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for clip, again, result in learn(design, clips):
        for group in (clip.group, "all"):
            tally[f"{group}, {'said before' if again else 'first time'}"][result] += 1
    _print_table("Learning", dict(sorted(tally.items())))


def _print_table(name: str, tally: dict[str, Counter[Outcome]]) -> None:
    print(f"\n{name:24}{'clips':>6}", *(f"{result:>8}" for result in Outcome))
    for group, results in tally.items():
        shares = (f"{results[result] / results.total():8.1%}" for result in Outcome)
        print(f"{group:24}{results.total():6}", *shares)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["clips", "live"], help="run one half")
    parser.add_argument("--speakers", choices=CHOICES, default="all", help="a third are held out of tuning")
    parser.add_argument("--no-extras", action="store_true", help="hear the clips without the optional models")
    parser.add_argument("--minutes", type=float, default=2, help="of talk, for the running game to overhear")
    parser.add_argument("--mistakes", action="store_true", help="list the clips that the game gets wrong")
    parser.add_argument(
        "--vary",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change a value of voice_battleship/hearing/tuning.py; may be repeated; implies --only clips",
    )
    options = parser.parse_args()
    if options.vary and options.only == "live":
        parser.error("--vary cannot reach the live half, which runs the game as it is")
    try:
        tuning = varied(options.vary)
    except ValueError as error:
        parser.error(f"--vary: {error}")
    clips, model = load(options.folder, options.speakers), find_model(None)
    if options.vary:
        print("Varied:", *options.vary)
    if options.only != "live":
        everything = clips + harder(clips)
        file = None if options.no_extras else find_extra(SECOND_OPINION)
        second_opinion = SecondOpinion(file, EXTRAS[SECOND_OPINION].sha256) if file else None
        if second_opinion:
            second_opinion.wait_until_loaded()
        print(f"Speakers: {options.speakers}. Second opinion: {'yes' if file else 'no'}.")
        game = HearingPipeline(VoskModel(model), tuning=tuning, second_opinion=second_opinion)
        score("The game", game, everything, options.mistakes)
        if pupils := [clip for clip in clips if clip.group in GROUPS]:
            score_learning(game, pupils)
        on_my_turn = [clip for clip in everything if clip.state is State.SHOT]
        score("The obvious design", Obvious(model), on_my_turn, mistakes=False)
    if options.only != "clips" and not options.vary and any(clip.group == "talk" for clip in clips):
        from . import live

        print()
        talk = [clip for clip in clips if clip.group == "talk"]
        live.measure_replies([clip for clip in clips if clip.group == "square"])
        live.measure(talk, options.minutes)
        live.measure_hear(talk, options.minutes)


if __name__ == "__main__":
    main()
