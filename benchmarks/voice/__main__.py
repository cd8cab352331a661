"""Has a recogniser listen to every square and every result, in each voice, at two rates, clean and in noise.

The judge is whisper-small.en. It gives only totals, so that nothing can be tuned on it. To find what needs
mending, there is --tuning.
The natural voices must be installed. The listeners' models are downloaded to .cache/listeners.

With 100 calls, a figure can be a few points out either way. The judge hears 4 s at a time, not the 30 s that
it was trained on. Another spelling counts, such as "Delta IV", but a word that only sounds close does not.
The target, clean at 200 words a minute, is 98%. The voices of Windows and macOS have not been measured.
"""

import argparse
import sys
from contextlib import closing
from itertools import product
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_battleship.app.voice import NATURAL_MODELS, natural_voices
from voice_battleship.hearing import RATE
from voice_battleship.sound import Style
from voice_battleship.sound.speech.engines import engines_for
from voice_battleship.sound.speech.synthesizer import Speech, Synthesizer

from .calls import KNOWN_WORDS, calls
from .listener import Listener
from .models import JUDGE, JUDGES_VOCABULARY, TUNER, TUNERS_VOCABULARY, fetched

VOICES = {"system": ""} | {name: name for name in NATURAL_MODELS}
RATES = (200, 350)
NOISE_BELOW_DB = 5
LEAST_CLEAN = 0.98
WINDOW_SECONDS, BATCH = 4, 25
SAMPLE = ("Delta 4: hit, cruiser.", "My shot, Foxtrot 6: miss.", "Shall we play again?")


def say(synthesizer: Synthesizer, text: str, voice: str, rate: int) -> Speech:
    speech = synthesizer.speak(text, Style(rate, voice=VOICES[voice]))
    if speech is None or (speech.engine == "Piper") != (voice in NATURAL_MODELS):
        sys.exit(f'The {voice} voice could not say "{text}"')
    return speech


def in_the_room(speech: Speech, noisy: bool, seed: int) -> np.ndarray:
    sound = soxr.resample(speech.samples, speech.rate, RATE)
    hiss = sound.std() * 10 ** (-NOISE_BELOW_DB / 20) * noisy
    sound = np.pad(sound, RATE // 4)
    return (sound + np.random.default_rng(seed).normal(0, hiss, len(sound))).astype(np.float32)


def score(listener: Listener, spoken: list[Speech], noisy: bool, mistakes: bool) -> np.ndarray:
    """The shares of squares and of results that were caught."""
    sounds = [in_the_room(speech, noisy, seed) for seed, speech in enumerate(spoken)]
    heard = [
        text for at in range(0, len(sounds), BATCH) for text in listener.transcribe(sounds[at : at + BATCH])
    ]
    caught = [call.caught(text) for call, text in zip(calls(), heard, strict=True)]
    for call, text, both in zip(calls(), heard, caught, strict=True):
        if mistakes and not all(both):
            print(f"  {call.text} Heard: {text}")
    return np.mean(caught, axis=0)


def compare(synthesizer: Synthesizer, listener: Listener, voices: list[str], tuning: bool) -> bool:
    """A natural voice must be nearly perfect in the easiest case, and beat the system's in the others."""
    print("Words a minute, noise, voice: squares, results, seconds for a call")
    met = True
    for rate, noisy in product(RATES, (False, True)):
        shares, easiest = {}, rate == RATES[0] and not noisy
        for voice in voices:
            spoken = [say(synthesizer, call.text, voice, rate) for call in calls()]
            mistakes = voice in NATURAL_MODELS and tuning
            squares, results = shares[voice] = score(listener, spoken, noisy, mistakes)
            seconds = np.mean([len(speech.samples) / speech.rate for speech in spoken])
            cell = f"{rate}, {'noise' if noisy else 'clean'}, {voice}"
            print(f"{cell}: {squares:.0%}, {results:.0%}, {seconds:.2f}", flush=True)
        system = shares.pop("system", 0)
        met &= all(all(share >= LEAST_CLEAN if easiest else share > system) for share in shares.values())
    print("The targets are met." if met else "A natural voice MISSES a target.")
    return met


def write_samples(synthesizer: Synthesizer, folder: Path) -> None:
    for voice in VOICES:
        spoken = [say(synthesizer, text, voice, RATES[0]) for text in SAMPLE]
        rate = spoken[0].rate
        sound = np.concatenate([np.pad(speech.samples, rate // 12) for speech in spoken])
        soundfile.write(folder / f"{voice.replace(' ', '-')}-voice.mp3", sound, rate)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice", description=__doc__)
    parser.add_argument(
        "--tuning", action="store_true", help="listen with whisper-base, and list all its mistakes"
    )
    parser.add_argument("--samples", type=Path, metavar="DIR", help="only write a sample of each voice")
    parser.add_argument("--voice", choices=VOICES, action="append", help="measure only this one")
    options = parser.parse_args()
    with closing(Synthesizer(print, [*engines_for(), *natural_voices()])) as synthesizer:
        if set(NATURAL_MODELS) - set(synthesizer.voices()):
            sys.exit("The natural voices are not installed: run voice-battleship setup --extras.")
        if options.samples:
            write_samples(synthesizer, options.samples)
            return 0
        model, vocabulary = (TUNER, TUNERS_VOCABULARY) if options.tuning else (JUDGE, JUDGES_VOCABULARY)
        listener = Listener(fetched(model), fetched(vocabulary), KNOWN_WORDS, WINDOW_SECONDS)
        return 0 if compare(synthesizer, listener, options.voice or list(VOICES), options.tuning) else 1


if __name__ == "__main__":
    sys.exit(main())
