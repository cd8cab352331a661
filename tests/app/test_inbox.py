from types import SimpleNamespace

import numpy as np
import pytest

from tests.voices import RATE
from voice_battleship.app.inbox import MOST_WAITING, EndOfTyping, Inbox, Sound

NOW = 1000.0


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """Or a pause on a busy machine would age the sound."""
    monkeypatch.setattr("voice_battleship.app.inbox.time", SimpleNamespace(monotonic=lambda: NOW))


def sound(seconds=0.02, age=0):
    return Sound(np.zeros(round(seconds * RATE), np.int16), False, captured=NOW - age)


def taken(inbox):
    inbox.post(EndOfTyping())
    sounds = []
    while not isinstance(happened := inbox.next(), EndOfTyping):
        sounds += [happened] if isinstance(happened, Sound) else []
    return sounds


@pytest.mark.parametrize("seconds", [0.02, 0.25])
def test_the_backlog_is_counted_in_time_whatever_the_length_of_a_block(seconds):
    inbox = Inbox()
    for _ in range(2):
        for _ in range(1000):
            inbox.post(sound(seconds))
        assert sum(len(each.samples) for each in taken(inbox)) == MOST_WAITING * RATE


def test_sound_that_has_waited_too_long_is_dropped_and_a_gap_is_marked():
    inbox = Inbox()
    for age in (15, 3.26, 3, 0.02, 0):
        inbox.post(sound(age=age))
    assert [each.after_a_gap for each in taken(inbox)] == [False, False, True, False]
