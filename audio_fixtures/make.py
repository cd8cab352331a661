"""Synthesises the clips in this folder from lines.tsv, and lists them in clips.tsv.

Install flite and espeak-ng. Put the .onnx and .onnx.json files of the three Piper voices, from
https://huggingface.co/rhasspy/piper-voices, in a folder. Piper is under the GPL, so it is not a dependency
of the game, and gets an environment of its own:

    python3 -m venv .cache/piper && .cache/piper/bin/pip install piper-tts soundfile soxr
    .cache/piper/bin/python -m audio_fixtures.make VOICES_FOLDER

`--lines FILE --into FOLDER --every-voice` makes a larger set elsewhere, for `python -m benchmarks.hearing`.
"""

import argparse
import csv
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tests.voices import RATE, pronounceable, quiet, speak

HERE = Path(__file__).parent
PIPER = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
OTHERS = ("rms", "slt", "awb", "en-us")


@cache
def piper_voice(models: Path, name: str):
    from piper import PiperVoice

    return PiperVoice.load(next(models.rglob(f"{name}.onnx")))


def synthesise(words: str, voice: str, models: Path) -> np.ndarray:
    if voice not in PIPER:
        return speak(words, voice)
    from piper import SynthesisConfig

    repeatable = SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.5)
    sentence = pronounceable(words if words.endswith("?") else f"{words}.")
    chunks = list(piper_voice(models, voice).synthesize(sentence, repeatable))
    return soxr.resample(np.concatenate([c.audio_int16_array for c in chunks]), chunks[0].sample_rate, RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, help="a folder that holds the three Piper voices")
    parser.add_argument("--lines", type=Path, default=HERE / "lines.tsv")
    parser.add_argument("--into", type=Path, default=HERE)
    parser.add_argument("--every-voice", action="store_true", help="all seven for each line, instead of two")
    args = parser.parse_args()
    with args.lines.open(newline="") as file:
        lines = list(csv.DictReader(file, delimiter="\t"))
    (args.into / "synthetic").mkdir(parents=True, exist_ok=True)
    with (args.into / "clips.tsv").open("w", newline="") as file:
        fields = ["file", "group", "expected", "speaker", "state", "words"]
        manifest = csv.DictWriter(file, fields, delimiter="\t", lineterminator="\n")
        manifest.writeheader()
        for number, line in enumerate(lines):
            in_turn = (PIPER[number % len(PIPER)], OTHERS[number % len(OTHERS)])
            for voice in PIPER + OTHERS if args.every_voice else in_turn:
                name = f"synthetic/{number:03}-{voice}.flac"
                samples = np.concatenate([quiet(0.2), synthesise(line["words"], voice, args.models)])
                # The lowest bits are only hiss, which FLAC cannot shrink.
                soundfile.write(args.into / name, samples & ~15, RATE)
                manifest.writerow({"file": name, "speaker": voice, **line})


if __name__ == "__main__":
    main()
