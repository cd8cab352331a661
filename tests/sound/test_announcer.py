import time
from contextlib import closing
from threading import Event

import numpy as np
import pytest

from tests.natural import natural
from tests.soundcard import needs_pulseaudio, wait_until
from voice_battleship.sound import Announcer, Earcon, Style
from voice_battleship.sound import announcer as announcing
from voice_battleship.sound.devices import stream
from voice_battleship.sound.speech.engine import Engine
from voice_battleship.sound.speech.natural.piper import Piper

pytestmark = needs_pulseaudio

TURN = [
    Earcon("hit", 4, 4),
    "Delta 4: hit, cruiser.",
    Earcon("incoming", 6, 6),
    "Foxtrot 6: miss.",
    Earcon("your_turn"),
]
SPEECH = "This goes on for a very long time. " * 100


def test_a_whole_turn_is_heard_and_holds_under_four_seconds_of_sound(card, devices):
    announcer = devices.announcer()
    # Frames are counted as they are handed over, so a busy machine cannot stretch the result.
    take, frames = announcer._playlist._take, []
    announcer._playlist._take = lambda wanted: (sound := take(wanted), frames.append(len(sound)))[0]
    with card.record() as recording:
        announcer.say(TURN[:2], Style(volume=100))
        announcer.say(TURN[2:], Style(volume=100))
        assert announcer.talking
        wait_until(lambda: devices.finishes)
        assert not announcer.talking
    assert recording.seconds_of_sound() > 2
    assert 3 < sum(frames) / announcer._connection.rate < 3.8
    assert np.abs(recording.samples).max() < 1
    assert devices.troubles == []


def test_pan_and_volume_reach_the_speaker_and_earcons_start_no_synthesizer(card, devices):
    announcer = devices.announcer("desk")
    peaks = []
    for style in (Style(volume=100), Style(volume=25, stereo=False)):
        with card.record() as recording:
            announcer.say([Earcon("incoming", 5, 1)], style)
            wait_until(lambda: not announcer.talking)
        peaks.append(np.abs(recording.samples).max(axis=0))
    (left, right), (quiet_left, quiet_right) = peaks
    assert left > 3 * right > 0
    assert left > 4 * quiet_left > 0
    assert quiet_left == pytest.approx(quiet_right, rel=0.05)
    assert not announcer._synthesizer._engines[0].child.running


def test_stop_drops_everything_and_the_next_announcement_plays(card, devices):
    announcer = devices.announcer()
    with card.record() as recording:
        announcer.say([SPEECH], Style())
        wait_until(recording.seconds_of_sound)
        announcer.stop()
        wait_until(lambda: devices.finishes)
    with card.record() as recording:
        announcer.say(["Yes."], Style())
        wait_until(lambda: len(devices.finishes) == 2)
    assert 0.1 < recording.seconds_of_sound() < 1


def resting(announcer):
    return announcer._connection._stream._rest_ends > time.monotonic()


def test_an_idle_speaker_rests_and_a_reply_wakes_it_and_loses_nothing(card, devices, monkeypatch):
    monkeypatch.setattr(stream, "REST_SECONDS", 600)
    announcer, tone = devices.announcer(), Earcon("miss")
    whole = np.square(tone.samples(48_000, stereo=True) * Style().gain).sum()
    for _ in range(2):
        wait_until(lambda: resting(announcer))
        with card.record() as recording:
            announcer.say([tone], Style())
            wait_until(lambda: not announcer.talking)
        assert np.square(recording.samples).sum() == pytest.approx(whole, rel=0.02)
    assert devices.troubles == []


def test_a_resting_speaker_runs_now_and_then_and_is_not_taken_for_lost(devices):
    announcer = devices.announcer()
    for state in (True, False, True):
        wait_until(lambda state=state: resting(announcer) == state)
    assert devices.troubles == []


@pytest.mark.parametrize(("lose", "restore"), [("unplug", "plug_in"), ("freeze", "thaw")])
def test_a_speaker_lost_while_it_rests_is_missed_and_comes_back(lose, restore, card, devices):
    announcer = devices.announcer()
    wait_until(lambda: resting(announcer))
    getattr(card, lose)()
    wait_until(lambda: devices.troubles)
    getattr(card, restore)()
    wait_until(lambda: devices.troubles[1:] == ["The speaker is back."])
    with card.record() as recording:
        announcer.say([Earcon("miss")], Style())
        wait_until(lambda: not announcer.talking)
    assert recording.seconds_of_sound() > 0.05


def test_saying_nothing_still_finishes(devices):
    announcer = devices.announcer()
    announcer.say(["", "..."], Style())
    assert wait_until(lambda: devices.finishes) == [True]


def test_what_is_said_goes_ahead_of_what_is_only_prepared(devices):
    announcer = devices.announcer()
    with announcer._work:
        announcer.prepare(["One. Two."], Style())
        announcer.say(["Now."], Style())
    cache = announcer._synthesizer._cache
    wait_until(lambda: len(cache) == 3)
    assert [sentence for sentence, *_ in cache] == ["Now.", "One.", "Two."]


def test_an_earcon_sounds_while_the_words_hang_and_closing_does_not_wait(
    card, devices, break_pyttsx3, monkeypatch
):
    monkeypatch.setattr(Engine, "timeout", 600)
    break_pyttsx3("hangs")
    announcer = devices.announcer()
    child = announcer._synthesizer._engines[0].child
    with card.record() as recording:
        announcer.say(TURN, Style())
        wait_until(recording.seconds_of_sound)
    wait_until(lambda: child.running)
    process = child._process
    announcer.close()
    assert process.poll() is not None
    assert (announcer.talking, devices.finishes, devices.troubles) == (False, [True], [])


def test_with_no_voice_at_all_earcons_still_play_and_it_is_said_once(card, devices, monkeypatch, tmp_path):
    (tmp_path / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    announcer = devices.announcer()
    with card.record() as recording:
        announcer.say(TURN, Style())
        wait_until(lambda: devices.finishes)
    assert 0.3 < recording.seconds_of_sound() < 1
    [trouble] = devices.troubles
    assert "espeak-ng" in trouble


def test_a_slow_voice_starts_a_sentence_before_the_rest_is_made(card, tmp_path, monkeypatch):
    monkeypatch.setattr(announcing, "engines_for", list)  # so that nothing stands in
    style, speak, go_on = Style(voice="natural"), Piper.speak, Event()
    with closing(Announcer("", lambda: None, pytest.fail, optional=[natural(tmp_path)])) as announcer:
        announcer.say(["Hotel 4,"], style)
        wait_until(lambda: not announcer.talking, patience=120)
        monkeypatch.setattr(Piper, "speak", lambda self, piece: go_on.wait(120) and speak(self, piece))
        with card.record() as recording:
            announcer.say(["Hotel 4: hit, cruiser."], style)
            wait_until(recording.seconds_of_sound)
        assert announcer.talking
        go_on.set()
        wait_until(lambda: not announcer.talking, patience=120)
