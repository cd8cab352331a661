"""The whole program with the natural voice, on a real audio path."""

import os

import psutil
import pytest

from tests.ears import cached_extras
from tests.model.mirror import serving_folder
from tests.natural import is_kept, natural
from tests.running_game import PATIENCE, run, running_game
from tests.soundcard import SoundCard, needs_pulseaudio, wait_until

QUICK = "--quick --seed 1"
# With no voice of the system's, whatever is heard is the natural one, however busy the machine.
ONLY_NATURAL = "from voice_battleship.sound import announcer; announcer.engines_for = list"


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setenv("VOICE_BATTLESHIP_EXTRAS", str(cached_extras()))


@pytest.fixture
def chosen(installed):
    assert "The voice is natural." in run("--keyboard --silent --quick", b"natural voice\n")[1]


def test_without_the_model_the_game_says_how_to_get_it(home, monkeypatch):
    monkeypatch.delenv("VOICE_BATTLESHIP_EXTRAS", raising=False)
    assert "setup --extras" in run("--keyboard --silent --quick", b"natural voice\n")[1]
    assert not (home / "settings.toml").exists()


def test_next_voice_comes_to_both(installed):
    printed = run("--keyboard --silent --quick", b"next voice\nnext voice\n")[1]
    assert "The voice is natural." in printed and "The voice is natural woman." in printed


@needs_pulseaudio
@pytest.mark.parametrize("fault", ["missing", "broken"])
def test_without_onnxruntime_it_says_so_once_and_the_system_speaks(chosen, tmp_path, fault):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    missing, broken = "sys.modules['onnxruntime'] = None", f"sys.path.insert(0, {str(tmp_path)!r})"
    prelude = f"import sys; {missing if fault == 'missing' else broken}"
    with (
        SoundCard() as card,
        card.record() as recording,
        running_game(tmp_path, f"{QUICK} --keyboard --rate 450", card.env, prelude) as game,
    ):
        for line in ("D4", "E5", "default voice", "natural voice"):
            game.type(line)
    assert game.said.count("The natural voice cannot run on this computer, so I am using the usual one.") == 1
    assert "The voice is natural." not in game.said
    assert recording.seconds_of_sound() > 2


@needs_pulseaudio
def test_accepting_the_first_offer_downloads_it_and_chooses_it(tmp_path, home, monkeypatch):
    monkeypatch.delenv("VOICE_BATTLESHIP_EXTRAS", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    keys, terminal = os.openpty()
    with serving_folder(cached_extras()) as hub:
        prelude = f"""
from voice_battleship.model import EXTRAS
for extra in EXTRAS.values():
    vars(extra)["addresses"] = ["http://127.0.0.1:{hub.server_port}/" + extra.name]
"""
        with running_game(tmp_path, "--silent --recordings", prelude=prelude, stdin=terminal) as game:
            for line in (b"skip\n", b"yes\n"):
                with game.replying():
                    os.write(keys, line)
    os.close(keys)
    os.close(terminal)
    assert game.said[-2:] == [
        'This is the natural voice. To go back, say "default voice".',
        "Shall I place your ships?",
    ]
    assert 'voice = "natural"' in (home / "settings.toml").read_text()


@needs_pulseaudio
def test_on_loudspeakers_it_never_obeys_itself(chosen, tmp_path):
    with SoundCard() as card:
        loudspeakers = card.env | {"PULSE_SINK": "room"}
        with running_game(tmp_path, QUICK, loudspeakers, ONLY_NATURAL) as game:
            for line in ("D4", "confirm every shot", "G7"):  # the last reply is a square, and asks for a yes
                game.type(line)
            game.type("no")
            heard = [event["text"] for event in game.events("heard") if event["source"] == "voice"]
    assert (heard, game.shots) == ([], ["D4"])
    assert "Shall I fire at G7?" in game.said
    assert game.output.read_text().splitlines() == game.said


@needs_pulseaudio
def test_from_a_cold_cache_it_speaks_and_gets_ready_and_a_kill_leaves_no_child(chosen, tmp_path, home):
    with (
        SoundCard() as card,
        card.record() as recording,
        running_game(tmp_path, f"{QUICK} --keyboard --rate 450", card.env) as game,
    ):
        engine = natural(home / "cache" / "speech")
        wait_until(lambda: is_kept(engine, "My shot,"), 4 * PATIENCE)
        children = psutil.Process(game.process.pid).children()
    assert recording.seconds_of_sound() > 0.5
    assert children
    wait_until(
        lambda: not any(each.is_running() and each.status() != "zombie" for each in children), PATIENCE
    )
