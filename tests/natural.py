"""The natural voices, with their real models."""

from tests.ears import cached_extras
from voice_battleship.app.voice import NATURAL_MODELS
from voice_battleship.model import EXTRAS
from voice_battleship.sound import Natural
from voice_battleship.sound.speech.natural.lexicon import phonemes
from voice_battleship.sound.speech.natural.words import pieces

VOICES = list(NATURAL_MODELS)


def source(voice="natural"):
    return EXTRAS[NATURAL_MODELS[voice]]


def natural(cache, model=None, voice="natural"):
    return Natural(voice, model or cached_extras() / source(voice).name, source(voice).sha256, cache)


def is_kept(engine, piece):
    return engine.renderer.kept(phonemes(*pieces(piece), "natural")) is not None
