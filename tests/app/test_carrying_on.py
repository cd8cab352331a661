"""However the program ends, the game goes on at the next launch."""

import signal
import sys

import psutil
import pytest

from tests.running_game import PATIENCE, run, running_game
from tests.soundcard import SoundCard, needs_pulseaudio, wait_until
from tests.storage.games import latest_on_disk
from voice_battleship.rules import CLASSIC, Side

TYPED = "--keyboard --silent"
# Background jobs ignore Ctrl-C, those under nohup a hang-up too, and the game would inherit that.
AS_IN_A_TERMINAL = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
"""


def saved_shots():
    return [str(shot.square) for shot in latest_on_disk().chart(Side.PLAYER).shots]


@pytest.mark.parametrize(
    ("mode", "moves", "expects"),
    [
        ("", "D4", "shot"),
        ("--salvo", "D4 A1 A2 A3 A4\nfire", "shot"),
        ("--own-board", "D4", "answer"),
        ("--two-players", "D4", "shot"),
    ],
)
def test_the_end_of_input_saves_and_the_game_continues(tmp_path, mode, moves, expects):
    code, output, _ = run(f"{TYPED} --quick {mode}", moves.encode())
    assert (code, output.splitlines()[-2]) == (0, "Your game is saved.")
    assert saved_shots()[0] == "D4"
    with running_game(tmp_path, f"{TYPED} --continue") as game:
        assert game.events("ready")[0]["expects"] == expects
        assert any("ships afloat" in line for line in game.said)


def test_a_plain_launch_offers_the_saved_game():
    run(f"{TYPED} --quick", b"D4\n")
    output = run(TYPED, b"yes\nhave I tried D4?\n")[1]
    assert output.startswith("Shall we continue your saved game?")
    assert "D4 was a" in output


@pytest.mark.parametrize("after", [1, 4, 11])
def test_a_kill_in_mid_play_loses_no_shot_that_was_announced(tmp_path, after):
    with running_game(tmp_path, f"{TYPED} --quick --level easy --seed 1") as game:
        game.send("\n".join(map(str, CLASSIC.squares[:25])))
        wait_until(lambda: len(game.shots) >= after)
    assert saved_shots()[: len(game.shots)] == game.shots


@needs_pulseaudio
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_game_cleanly_with_no_child_left(tmp_path, name):
    with SoundCard() as card, running_game(tmp_path, "--quick", card.env, AS_IN_A_TERMINAL) as game:
        game.send("D4")
        wait_until(lambda: "My shot" in game.output.read_text())
        children = psutil.Process(game.process.pid).children(recursive=True)
        game.process.send_signal(getattr(signal, name))
        assert game.process.wait(PATIENCE) == 0
    assert children
    assert not any(child.is_running() for child in children)
    assert game.output.read_text().splitlines() == game.said
    assert saved_shots() == ["D4"]


def test_a_damaged_save_is_mentioned_and_a_new_game_starts(home):
    home.mkdir()
    (home / "save.json").write_text('{"version": 1, "mo')
    code, output, _ = run(f"{TYPED} --continue", b"random\nD4\n")
    assert code == 0
    assert output.startswith("save.json is damaged, so it was set aside as save-damaged-1.json.")
    assert saved_shots() == ["D4"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_gets_one_warning_and_play_goes_on():
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    code, output, _ = run(f"{TYPED} --quick", b"A1\nA2\nA3\n", prelude=full)
    assert (code, output.count("the disk is full"), output.count("My shot")) == (0, 1, 3)
    assert "Your game could not be saved.\n" in output


def test_a_half_called_salvo_outlives_a_kill(tmp_path):
    with running_game(tmp_path, f"{TYPED} --quick --salvo") as game:
        game.type("A1 A2 A3 A4")
    assert "Aiming at A1, A2, A3, A4.\nOne more." in run(f"{TYPED} --continue")[1]


def test_a_second_copy_says_that_the_saved_game_is_open_elsewhere(tmp_path):
    with running_game(tmp_path, f"{TYPED} --quick") as game:
        game.type("D4")
        assert run(f"{TYPED} --continue")[1].startswith("Your saved game is open in another copy")


def test_two_copies_each_find_every_game_or_say_that_it_is_open_elsewhere(tmp_path):
    with running_game(tmp_path, f"{TYPED} --quick") as game:
        game.type("D4")
        output = run(f"{TYPED} --quick --salvo", b"A1 A2 A3 A4 A5\nfire\nmy games\n2\nremove me\n")[1]
        assert "after one shot. It is open in another copy." in output
        assert "That game is open in another copy" in output
        assert "games is open in another copy" in output
        game.type("previous game")
        assert "Salvo game." in game.said
        assert "Your last shot, D4" in run(f"{TYPED} --continue")[1]


def test_undo_never_goes_back_into_a_game_that_another_copy_has_played_on(tmp_path):
    with running_game(tmp_path, f"{TYPED} --quick") as game:
        game.type("D4")
        game.type("two players")
        run(f"{TYPED} --continue", b"E5\n")
        game.type("undo")
        game.type("F6")
    assert saved_shots() == ["D4", "E5", "F6"]


def test_a_name_is_given_by_a_flag_and_never_names_a_file(home):
    run([*TYPED.split(), "--quick", "--name", "../Zoë", "--rate", "300"], b"D4\n")
    assert run(f"{TYPED} --name Tom", b"what is the rate\n")[1].count("Playing as Tom.") == 1
    assert 'name = "Tom"' in (home / "settings.toml").read_text(encoding="utf-8")
    assert "Your last shot, D4" in run([*TYPED.split(), "--continue", "--name", "../zoë"])[1]
    assert [path for path in home.parent.rglob("*") if "zo" in path.name.lower()] == []
    assert run(f"{TYPED} --name {'x' * 31}")[0] == 2


def test_asked_to_save_the_game_tells_the_truth(home, monkeypatch):
    assert "Your game is saved. I save it after every move." in run(f"{TYPED} --quick", b"save the game\n")[1]
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(home / "records.json" / "under a file"))
    output = run(f"{TYPED} --quick", b"save the game\n")[1]
    assert ("could not be saved. I will try again" in output, "is saved" in output) == (True, False)
