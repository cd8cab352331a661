import signal
import sys
from threading import Thread
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from tests.soundcard import wait_until
from tests.voices import RATE
from voice_battleship.app.inbox import MOST_WAITING, BackgroundChange, EndOfTyping, Inbox, Sound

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


@pytest.mark.skipif(sys.platform == "win32", reason="there it wakes each second")
def test_an_idle_wait_is_ended_only_by_news_even_of_a_signal_that_another_thread_took(request):
    usual = signal.signal(signal.SIGUSR1, lambda *_: None)
    request.addfinalizer(lambda: signal.signal(signal.SIGUSR1, usual))
    inbox = Inbox()
    inbox._inputs = queue = Mock(wraps=inbox._inputs)
    with inbox.woken_by_signals():
        other = Thread(target=signal.raise_signal, args=[signal.SIGUSR1])
        other.start()
        other.join()
        wait_until(lambda: queue.put.called)
        assert isinstance(inbox.next(), BackgroundChange)
    queue.get.assert_called_once_with(timeout=None)
