"""Any state can be played by voice with no sound card."""

import pytest
import soundfile

from tests.app.scripted import fired, play, write
from tests.voices import RATE, quiet, speak


@pytest.fixture
def said(tmp_path):
    def line(*phrases):
        sounds = [sound for words in phrases for sound in (speak(words), quiet(1))]
        return f"@{write(tmp_path / f'{phrases[0]} {len(phrases)}.wav', *sounds)}"

    return line


def test_each_recording_is_heard_as_speech_and_gets_one_ready(tmp_path, said):
    soundfile.write(tmp_path / "quiet.wav", quiet(1), RATE)
    lines = [said("delta four"), f"@{tmp_path}/quiet.wav", "E5", said("golf seven", "hotel two")]
    events, readies, output = play(tmp_path, *lines)
    assert (fired(events), len(readies)) == (["D4", "E5", "G7", "H2"], 5)
    assert [event["source"] for event in events if event["event"] == "heard"] == [
        "voice",
        "keyboard",
        "voice",
        "voice",
    ]
    assert output.endswith("Your game is saved.\nGoodbye for now.\n")


def test_a_question_about_what_was_meant_is_marked_as_a_guess(tmp_path, said):
    _, readies, _ = play(tmp_path, said("goodbye"), "no", "give up")
    assert readies[1:] == [
        {"event": "ready", "expects": "other", "guess": True},
        {"event": "ready", "expects": "shot"},
        {"event": "ready", "expects": "other"},
    ]


def test_the_game_behaves_as_if_it_had_a_microphone(tmp_path, said):
    lines = [said("delta four"), "yes", "mic off", said("golf seven"), "", said("hotel two")]
    events, _, output = play(tmp_path, *lines, options="--recordings --silent")
    assert ("I hear you well." in output, fired(events)) == (True, ["H2"])


def test_a_file_that_cannot_be_read_is_named_and_play_goes_on(tmp_path):
    events, readies, output = play(tmp_path, f"@{tmp_path}/absent.wav", "@", "@a\0b", "D4")
    assert "Cannot read absent.wav: no such file or directory." in output
    assert (fired(events), len(readies), output.count("Cannot read")) == (["D4"], 5, 3)


def test_without_the_flag_such_a_line_is_only_text(tmp_path, said):
    assert fired(play(tmp_path, said("delta four"), options="--keyboard --silent --quick")[0]) == []
