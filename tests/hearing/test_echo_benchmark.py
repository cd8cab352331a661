"""How the echo benchmark places a recording, and scores what comes of it."""

import numpy as np
import pytest

from benchmarks.hearing.clips import Clip
from benchmarks.hearing.echo import Result, called, result
from tests.ears import commands, trimmed
from tests.voices import quiet, speak
from voice_battleship.catalogue import State
from voice_battleship.understanding import Heard

C3, D3, UNDO = commands("C3", "D3", "undo")
CLIP = Clip(
    "faint and late",
    "square",
    State.SHOT,
    C3,
    np.concatenate([quiet(1), trimmed(speak("C3")), quiet(2)]) // 20,
)


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ([Heard.phrase("c three", C3)], Result.FIRED),
        ([Heard.phrase("d three", D3)], Result.WRONG),
        ([Heard.phrase("undo", UNDO)], Result.WRONG),
        ([Heard.phrase("d three", D3).doubted()], Result.PROMPTED),
        ([Heard("", indistinct=True), Heard("the cat")], Result.PROMPTED),
        ([Heard("the cat")], Result.NOTHING),
        ([], Result.NOTHING),
    ],
)
def test_a_result_is_what_the_game_did(heard, expected):
    assert result(heard, CLIP) is expected


def test_with_no_player_any_shot_is_wrong():
    assert result([Heard.phrase("c three", C3)]) is Result.WRONG


def test_neither_a_recording_s_level_nor_the_quiet_before_it_counts():
    assert [*called([CLIP], -0.5), *called([CLIP], 0.3)] == [Result.PROMPTED, Result.FIRED]
