"""Whole launches whose input is all given in advance, as lines or as recordings."""

import json

import numpy as np
import soundfile
import soxr

from tests.running_game import run
from tests.voices import RATE, quiet

TYPED = "--keyboard --silent --quick --seed 1"
RECORDED = "--recordings --silent --quick --seed 1"


def logged(tmp_path, typed, options=TYPED):
    log = tmp_path / "events.jsonl"
    log.unlink(missing_ok=True)
    code, output, errors = run([*options.split(), "--log", log], typed)
    assert (code, errors) == (0, "")
    return [json.loads(line) for line in log.read_text().splitlines()], output


def fired(events):
    return [event["square"] for event in events if event["event"] == "shot" and event["by"] == "player"]


def write(path, *sounds, rate=RATE, channels=1, subtype=None):
    sound = soxr.resample(np.concatenate([quiet(0.3), *sounds]), RATE, rate)
    soundfile.write(path, np.column_stack([sound] * channels), rate, subtype)
    return path


def play(tmp_path, *lines, options=RECORDED):
    events, output = logged(tmp_path, "\n".join(lines).encode(), options)
    return events, [event for event in events if event["event"] == "ready"], output
