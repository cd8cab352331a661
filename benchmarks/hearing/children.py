"""Turns a folder of adults' clips into one of imitation children's, for `python -m benchmarks.hearing`.

It needs Praat, which the game does not: pip install praat-parselmouth
"""

import argparse
import csv
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from voice_battleship.hearing import RATE
from voice_battleship.support.pcm import Int16Samples, to_int16

from .clips import Clip, load
from .speakers import CHOICES

GROUPS = ("square", "indian", "laptop", "alphabet", "offboard", "phrase", "word")
PITCH_RANGE = (70, 400)  # hertz, of the adults
HIGHEST_MAN = 160
CHILDS_PITCH = (220, 330)
CHILDS_FORMANTS = (1.12, 1.35)  # times a woman's
WOMANS_FORMANTS = 1.16  # times a man's
CHILDS_LENGTH = (1.0, 1.25)  # times an adult's, for the same words


def as_a_child(clip: Clip) -> Int16Samples | None:
    """Pitch and formants are drawn apart, so that neither gives the other away. None for a whisper."""
    import parselmouth

    sound = parselmouth.Sound(clip.sound[: -2 * RATE] / 32768, RATE)
    pitches = sound.to_pitch(None, *PITCH_RANGE).selected_array["frequency"]
    if np.count_nonzero(pitches) < 3:
        return None
    rng, is_a_man = Random(clip.name), np.median(pitches[pitches > 0]) < HIGHEST_MAN
    formants = rng.uniform(*CHILDS_FORMANTS) * (WOMANS_FORMANTS if is_a_man else 1)
    change = (formants, rng.uniform(*CHILDS_PITCH), 1, rng.uniform(*CHILDS_LENGTH))
    return to_int16(32768 * parselmouth.praat.call(sound, "Change gender", *PITCH_RANGE, *change).values[0])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing.children", description=__doc__)
    parser.add_argument("adults", type=Path, nargs="+")
    parser.add_argument("children", type=Path, help="a folder to make")
    parser.add_argument("--speakers", choices=CHOICES, default="held-out")
    options = parser.parse_args()
    options.children.mkdir()
    clips = [clip for folder in options.adults for clip in load(folder, options.speakers)]
    with (options.children / "clips.tsv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file, delimiter="\t")
        rows.writerow(("file", "group", "expected"))
        for number, clip in enumerate(clips):
            if clip.group in GROUPS and (sound := as_a_child(clip)) is not None:
                soundfile.write(options.children / f"{number}.flac", sound, RATE)
                square = clip.expected.square if clip.expected else "-"
                rows.writerow((f"{number}.flac", f"child, {clip.group}", square))


if __name__ == "__main__":
    main()
