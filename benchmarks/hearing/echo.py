"""What becomes of a square that is begun as the game ends its reply. clips.py describes the folder.

Each recording is made as loud as the game's echo, and a new game replies to whatever is heard.
The echo is simulated. However mild it is, a letter begun more than 0.55 s early is asked about, and one begun
more than 1 s early is not heard.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import product
from pathlib import Path

import numpy as np

from tests.ears import shared_ears
from tests.hearing.echoes import RULES, TURN, hear_over, in_a_harsh_room, own_voice
from tests.player import in_battle
from voice_battleship.hearing import RATE
from voice_battleship.hearing.signal.sound_files import QUIET_AFTER
from voice_battleship.understanding import Heard

from .clips import Clip, Outcome, load, outcome
from .hardships import Sound

GAIN = 0.6
STARTS = {  # seconds after the game ends
    "1 s before the game ends": -1.0,
    "0.8 s before": -0.8,
    "0.5 s before": -0.5,
    "As it ends": 0.0,
    "0.1 s after": 0.1,
    "0.3 s after": 0.3,
}
# Most end in something that a player might say.
REPLIES = (
    TURN,
    RULES,
    "Bravo 5",
    "Miss. Golf 7",
    "Was that Charlie 3?",
    "Which row in column 8?",
    "The speaker has stopped.",
    "Your shot.",
    "Go",
)
DELAYS = (0.05, 0.1, 0.2, 0.3)  # seconds from the loudspeaker to the microphone


class Result(StrEnum):
    FIRED = "Fired"
    PROMPTED = "A question or a cue"
    NOTHING = "Nothing"
    WRONG = "Wrong"  # a shot at another square, or any other move that nobody asked for


def result(heard: Sequence[Heard], clip: Clip | None = None) -> Result:
    """By what a game does, since a sentence or a drowned voice can get a reply without being a command."""
    player, replied = in_battle(), False
    for each in heard:
        player.hear(each)
        replied |= bool(player.events)
    if clip and outcome(clip, [(0, each) for each in heard]) is Outcome.WRONG:
        return Result.WRONG
    if shots := player.shots():
        return Result.FIRED if clip and clip.expected and shots == str(clip.expected.square) else Result.WRONG
    return Result.PROMPTED if replied else Result.NOTHING


def as_loud_as_the_echo(clip: Clip) -> Sound:
    own = own_voice(TURN)
    echo = GAIN * in_a_harsh_room(own)[: len(own)]
    speech = clip.sound[round(clip.start_of_speech * RATE) : round(clip.end_of_speech * RATE)]
    return np.asarray(clip.sound[: -QUIET_AFTER * RATE] * (echo.std() / speech.std()))


def called(squares: Sequence[Clip], at: float) -> Iterator[Result]:
    for clip in squares:
        voice, begins = as_loud_as_the_echo(clip), at - clip.start_of_speech
        yield result(hear_over(shared_ears(), TURN, voice, begins, gain=GAIN, room=in_a_harsh_room), clip)


def echo_alone() -> Iterator[Result]:
    for text, delay in product(REPLIES, DELAYS):
        yield result(hear_over(shared_ears(), text, delay=delay, gain=GAIN, room=in_a_harsh_room))


def read_over(talk: Sequence[Clip]) -> Iterator[Result]:
    """The reader has just finished one sentence, and starts the next as the game starts to talk."""
    at, voices = -len(own_voice(TURN)) / RATE, [as_loud_as_the_echo(clip) for clip in talk]
    for number, clip in enumerate(talk):
        voice, earlier = voices[number], voices[number - 1]
        heard = hear_over(shared_ears(), TURN, voice, at, earlier, gain=GAIN, room=in_a_harsh_room)
        yield result(heard, clip)


def _print_heading(title: str) -> None:
    print(f"| {title} |", *(f"{each} |" for each in Result))
    print("|---" * (len(Result) + 1) + "|")


def _print_row(title: str, results: Iterable[Result]) -> None:
    tally = Counter(results)
    print(f"| {title} |", *(f"{tally[each]} |" for each in Result), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing.echo", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--clips", type=int, default=16, help="use the first so many squares, and sentences")
    options = parser.parse_args()
    if options.clips < 1:
        parser.error("--clips must be at least 1")
    if not (options.folder / "clips.tsv").is_file():
        parser.error(f"{options.folder} has no clips.tsv")
    clips = load(options.folder)
    squares, talk = (
        [clip for clip in clips if clip.group == group][: options.clips] for group in ("square", "talk")
    )
    if not squares:
        parser.error(f'{options.folder} has no clips in the group "square"')
    _print_heading("The square begins")
    for title, at in STARTS.items():
        _print_row(title, called(squares, at))
    print()
    _print_heading("With no player")
    _print_row("Only the echo", echo_alone())
    if talk:
        _print_row("A book is being read aloud", read_over(talk))


if __name__ == "__main__":
    main()
