"""How far a setting goes. Each starts at a volume of 50 and a rate of 300."""

import pytest

from tests.player import in_battle

VOLUMES = {
    60: ["volume up 10", "volume +10", "increase the volume by ten", "louder by ten percent"],
    40: ["turn the volume down by 10 percent", "volume -10", "volume down ten"],
    10: ["volume min", "minimum volume", "volume 10", "volume down 90", "turn the volume all the way down"],
    100: ["volume max", "full volume", "volume a hundred", "turn the volume all the way up"],
    70: ["volume seven zero", "turn it up to 70", "Please speak loud"],
    90: ["volume up two notches"],
    15: ["volume fifteen"],
}
RATES = {
    400: ["speed up by 100", "faster by a hundred", "speed four hundred"],
    250: ["speed two fifty", "speed two five zero", "slow down by 50", "lower the speed by 50"],
    150: ["speed a hundred and fifty", "rate one fifty", "put the speed at a hundred and fifty"],
    100: ["speed min", "as slow as you can"],
    450: ["speed max"],
    205: ["speed two oh five"],
    275: ["speak slow"],
}


@pytest.mark.parametrize(
    ("words", "volume", "rate"),
    [
        *((words, volume, 300) for volume, ways in VOLUMES.items() for words in ways),
        *((words, 50, rate) for rate, ways in RATES.items() for words in ways),
    ],
)
def test_an_amount_is_understood(words, volume, rate):
    player = in_battle(volume=50, rate=300)
    player.type(words)
    assert (player.table.settings.volume, player.table.settings.rate) == (volume, rate)


@pytest.mark.parametrize("words", ["volume 5", "volume 500", "speed fifty", "speed five fifty"])
def test_one_that_is_out_of_range_is_refused(words):
    player = in_battle()
    before = player.table.settings
    assert ("can be from" in player.type(words), player.table.settings) == (True, before)
