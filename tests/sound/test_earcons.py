from itertools import combinations

import numpy as np
import pytest

from voice_battleship.sound import Earcon
from voice_battleship.sound.earcons import RECIPES

NAMES = ["miss", "hit", "sunk", "incoming", "your_turn", "not_understood", "win", "loss", "untried", "ship"]
NAMES += ["clear", "contact", "torpedo"]
RATE = 48_000


def mono(name, row=None):
    return Earcon(name, row).samples(RATE, stereo=False)[:, 0]


def pitch(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.average(np.log(np.fft.rfftfreq(len(samples), 1 / RATE) + 1), weights=power)


def spectrogram(samples):
    frames = np.pad(samples, (0, RATE - len(samples))).reshape(-1, 960)
    picture = np.abs(np.fft.rfft(frames * np.hanning(960))).ravel()
    return picture / np.sqrt((picture**2).sum())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("rate", [8_000, 44_100, 48_000])
def test_an_earcon_is_heard_at_once_and_neither_clips_nor_clicks(name, rate):
    for row in (None, 1, 10):
        level = np.abs(Earcon(name, row, column=1).samples(rate, stereo=True)).max(axis=1)
        assert level[: rate // 200].max() > 0.1
        assert level.max() < 0.9
        assert max(level[0], level[-1]) < 0.01


def test_these_are_all_the_earcons():
    assert set(NAMES) == set(RECIPES)


def test_no_two_earcons_look_alike():
    for first, second in combinations(NAMES, 2):
        assert (spectrogram(mono(first)) * spectrogram(mono(second))).sum() < 0.7, (first, second)


@pytest.mark.parametrize("name", ["miss", "hit", "sunk", "incoming", "untried", "ship"])
def test_each_row_sounds_lower_than_the_one_above(name):
    assert (np.diff([pitch(mono(name, row)) for row in range(1, 11)]) < 0).all()


def test_an_untried_square_is_the_softest_and_shortest_sound():
    for name in set(NAMES) - {"untried"}:
        assert mono("untried").std() < mono(name).std()
        assert len(mono("untried")) < len(mono(name))


def test_columns_go_from_left_to_right_and_reach_both_ears():
    levels = np.array([Earcon("hit", 1, column).samples(RATE, True).std(axis=0) for column in range(1, 11)])
    balance = levels[:, 1] / levels[:, 0]
    assert (np.diff(balance) > 0).all()
    assert 0.1 < balance[0] < 0.3
    assert balance[0] * balance[-1] == pytest.approx(1, rel=0.01)


def test_in_mono_both_ears_hear_the_same():
    left, right = Earcon("hit", 1, 1).samples(RATE, stereo=False).T
    assert np.array_equal(left, right)


@pytest.mark.parametrize("arguments", [("splash",), ("hit", 0, 1), ("hit", 1, 11)])
def test_an_earcon_that_does_not_exist_is_refused(arguments):
    with pytest.raises(ValueError, match="no such earcon"):
        Earcon(*arguments)
