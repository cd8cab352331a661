"""The English voices on offer, under names that can be spoken."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

MOST_VOICES = 8
# macOS has some forty English voices, in alphabetical order. Reed and Eddy are Eloquence, which stays clear
# at high rates.
BEST = (
    "Premium",
    "Enhanced",
    "Alex",
    "Samantha",
    "Daniel",
    "Reed",
    "Eddy",
    "Karen",
    "Moira",
    "Tessa",
    "Rishi",
)
NOVELTIES = {
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Good News"),
    *("Grandma", "Grandpa", "Hysterical", "Jester", "Junior", "Organ", "Pipe Organ", "Princess"),
    *("Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
}


@dataclass(frozen=True)
class Voice:
    name: str
    id: str  # what the engine calls it
    offered: bool = True  # "next voice" comes to it


def voice_id(name: str, voices: Sequence[Voice]) -> str:
    """Empty, which leaves the choice to the engine, if none has that name."""
    return next((voice.id for voice in voices if voice.name == name), "")


def english_voices(installed: list[dict[str, str]], current: str) -> list[Voice]:
    """Those of Windows or macOS, best first. A few are offered, and the rest can be had by name."""
    english = [voice for voice in installed if voice["language"].lower().startswith("en")]
    english.sort(key=lambda voice: (voice["id"] != current, _rank(voice["name"])))
    ids: dict[str, str] = {}
    for voice in english:
        ids.setdefault(_short_name(voice["name"]), voice["id"])
    for voice in english:
        ids.setdefault(voice["name"], voice["id"])
    plain = [name for name in ids if name == _short_name(name) and name not in NOVELTIES]
    return [Voice(name, ids[name], offered=name in plain[:MOST_VOICES]) for name in ids]


def _rank(name: str) -> int:
    if _short_name(name) in NOVELTIES:
        return len(BEST) + 1
    return next((place for place, word in enumerate(BEST) if word in re.findall(r"\w+", name)), len(BEST))


def _short_name(name: str) -> str:
    """Just Zira, from "Microsoft Zira Desktop - English (United States)"."""
    return re.sub(r"^Microsoft | Desktop\b| - .*| \(.*", "", name).strip()
