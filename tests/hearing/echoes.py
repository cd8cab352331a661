"""Simulated rooms, in which the microphone hears the game's own voice and perhaps a player's."""

import numpy as np
import soxr

from tests.ears import trimmed
from tests.voices import RATE, quiet, speak
from voice_battleship.catalogue import State
from voice_battleship.hearing import FRAME
from voice_battleship.hearing.signal.loudness import silence
from voice_battleship.understanding import Listening

TURN = "Delta 4: miss. My shot, Foxtrot 6"
RULES = "Each side hides five ships on a grid of ten by ten. Letters are rows, from the top."


def in_a_harsh_room(sound):
    """A loudspeaker that is turned up too far, in a room that rings for half a second."""
    sound = soxr.resample(np.tanh(sound / 5000) * 11500, RATE, RATE + 1)
    ringing = np.random.default_rng(1).normal(size=7200) * np.exp(-np.arange(7200) / 1200)
    return np.convolve(sound, np.concatenate([[1], 0.8 * ringing / np.linalg.norm(ringing)]))


def in_a_room(sound):
    """A small loudspeaker that distorts, on a clock of its own, among hard walls."""
    sound = soxr.resample(np.tanh(sound / 20000) * 20000, RATE, RATE + 1)
    ringing = np.random.default_rng(1).normal(size=5000) * np.exp(-np.arange(5000) / 800)
    return np.convolve(sound, np.concatenate([[1], 0.4 * ringing / np.linalg.norm(ringing)]))


def own_voice(text):
    return trimmed(speak(text, "en-us"))


def talk_over(ears, text, player="", at=0.0, earlier="", **conditions):
    """The commands and drowned voices among what is heard, when the people are synthetic."""
    voice = trimmed(speak(player)) if player else None
    heard = hear_over(ears, text, voice, at, speak(earlier, "slt") if earlier else None, **conditions)
    return [each for each in heard if each.command or each.indistinct]


def hear_over(
    ears, text, voice=None, at=0.0, earlier=None, *, delay=0.1, gain=0.4, known=True, room=in_a_room, own=None
):
    """The voice starts `at` seconds after the game ends. Unless `known`, the echo cannot be taken out."""
    own = own_voice(text) if own is None else own
    start, end = RATE, RATE + len(own)
    sounds = [(start + delay * RATE, gain * room(own))]
    sounds += [] if voice is None else [(end + at * RATE, voice)]
    last_sound = max(offset + len(sound) for offset, sound in sounds)
    air = quiet(max(end / RATE + 4, last_sound / RATE + 2)).astype(float)
    for offset, sound in sounds:
        air[int(offset) : int(offset) + len(sound)] += sound
    ears.listener.reset()
    if earlier is not None:
        ears.hear(earlier)
    heard = []
    for now in range(0, len(air), FRAME):
        ears.played = own[: max(0, now - start + FRAME)] if known else silence()
        talking = start <= now < end
        listening = Listening(State.TALKING, saying=text) if talking else Listening(State.SHOT, asking=True)
        heard += ears.feed(air[now : now + FRAME], listening)
    return heard
