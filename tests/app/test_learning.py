"""A voice is learned in one launch, and known in the next."""

import pytest

from tests.app.scripted import fired, play, write
from tests.ears import cached_extras
from tests.running_game import run
from tests.storage.games import SAMPLES
from tests.voices import speak


@pytest.mark.parametrize("extras", [False, True])
def test_one_correction_outlasts_the_launch_until_the_voice_is_forgotten(tmp_path, home, monkeypatch, extras):
    if extras:
        monkeypatch.setenv("VOICE_BATTLESHIP_EXTRAS", str(cached_extras()))
    own_j = f"@{write(tmp_path / 'j.wav', speak('G, four', 'slt'))}"
    first = play(tmp_path, own_j, "no, I said J4")[0]
    assert fired(first)[-1] == "J4"
    assert fired(play(tmp_path, own_j)[0]) == ["J4"]
    play(tmp_path, "forget my voice")
    assert list(home.glob("voices/*.json")) == []
    assert "J4" not in fired(play(tmp_path, own_j)[0])


@pytest.mark.parametrize("damage", [('"J"', '"K"'), ("0.0", "nan"), ('"player2"', '"nobody"'), ("{", "")])
def test_a_damaged_file_of_voices_is_set_aside(home, damage):
    home.mkdir()
    (home / "voices.json").write_text((SAMPLES / "voices-1.json").read_text().replace(*damage))
    output = run("--keyboard --silent --quick", b"D4\n")[1]
    assert output.startswith("voices.json is damaged, so it was set aside as voices-damaged-1.json.")
