"""The program on a real audio path, spoken to by a synthetic voice."""

import signal
import subprocess
import time

import pytest
import soundfile

from tests.running_game import NO_NETWORK, PATIENCE, run, running_game
from tests.soundcard import SoundCard, needs_pulseaudio, wait_until
from tests.voices import RATE, speak

pytestmark = needs_pulseaudio

QUICK = "--quick --seed 1 --rate 450"


@pytest.fixture
def card():
    with SoundCard() as card:
        yield card


@pytest.fixture
def say(card, tmp_path):
    def play(words, game=None):
        """Given the game, it waits for the reply."""
        soundfile.write(tmp_path / "words.wav", speak(words), RATE)
        before = len(game.events("ready")) if game else 0
        card.play(tmp_path / "words.wav")
        wait_until(lambda: not game or len(game.events("ready")) > before)

    return play


def no_devices(card):
    card.unplug()
    card.set_devices("pcm.default { type pulse }")


def heard(game):
    return [event["text"] for event in game.events("heard")]


def test_a_game_is_played_aloud_with_no_keyboard_no_network_and_no_sound_kept(tmp_path, home, card, say):
    with (
        running_game(tmp_path, QUICK, card.env, NO_NETWORK, stdin=subprocess.DEVNULL) as game,
        card.record() as recording,
    ):
        for words in ("delta four", "golf seven", "no, I said golf nine", "quit"):
            say(words, game)
        say("yes")
        assert game.process.wait(PATIENCE) == 0
    assert (game.shots, game.events("undo")) == (["D4", "G7", "G9"], [{"event": "undo", "square": "G7"}])
    assert recording.seconds_of_sound() > 3
    assert game.output.read_text().splitlines() == game.said
    assert {file.suffix for file in home.rglob("*.*") if file.is_file()} <= {".json", ".toml", ".lock"}


def test_the_guard_against_the_network_works():
    reach_out = NO_NETWORK + "import socket; socket.getaddrinfo('127.0.0.1', 1)"
    assert run("--help", prelude=reach_out)[0] == 99


def test_over_the_game_a_square_is_ignored_and_stop_is_obeyed(tmp_path, card, say):
    with running_game(tmp_path, "--quick --rate 100", card.env, until="say") as game:
        game.send("help")
        wait_until(lambda: len(game.said) > 3)
        say("delta four")
        time.sleep(1)
        say("stop", game)
        assert (heard(game), game.shots) == (["help", "stop"], [])


def test_after_the_speaker_has_rested_its_echo_is_ignored_and_stop_is_obeyed(tmp_path, card, say):
    loudspeakers = card.env | {"PULSE_SINK": "room"}
    with running_game(tmp_path, "--quick --seed 1", loudspeakers) as game:
        time.sleep(2)
        say("delta four", game)
        time.sleep(2)
        game.send("help")
        time.sleep(3)
        say("stop", game)
        assert (heard(game), game.shots) == (["delta four", "help", "stop"], ["D4"])


def test_with_headphones_any_command_can_be_spoken_over_the_game(tmp_path, card, say):
    with running_game(tmp_path, "--quick --rate 100 --headphones", card.env, until="say") as game:
        game.send("help")
        wait_until(lambda: len(game.said) > 3)
        say("delta four")
        assert wait_until(lambda: game.shots) == ["D4"]


def test_enter_cuts_the_speech_short(tmp_path, card):
    with (
        card.record() as recording,
        running_game(tmp_path, "--quick --keyboard", card.env, until="say") as game,
    ):
        game.send("help")
        wait_until(recording.seconds_of_sound)
        game.send("")
        wait_until(lambda: len(game.events("ready")) == 3)
    assert recording.seconds_of_sound() < 5  # all of it takes over ten


def test_push_to_talk_hears_only_between_two_enters(tmp_path, card, say):
    with running_game(tmp_path, QUICK, card.env) as game:
        game.type("push to talk")
        say("golf seven")
        game.type("")
        say("delta four")
        game.send("")
        assert wait_until(lambda: game.shots) == ["D4"]


def test_asleep_only_the_wake_phrase_is_heard(tmp_path, card, say):
    with running_game(tmp_path, QUICK, card.env) as game:
        say("pause the game", game)
        say("delta four")
        time.sleep(2)
        say("battleship wake up", game)
        say("golf seven", game)
    assert [event["expects"] for event in game.events("ready")] == ["shot", "wake", "shot", "shot"]
    assert game.shots == ["G7"]


def test_screen_reader_mode_speaks_its_way_out_and_then_plays_only_earcons(tmp_path, card):
    with running_game(tmp_path, "--quick --keyboard --rate 450", card.env) as game:
        with card.record() as way_out:
            game.type("screen reader on")
        with card.record() as words:
            game.type("help")
        with card.record() as shot:
            game.type("D4")
    assert (way_out.seconds_of_sound() > 0.5, words.seconds_of_sound()) == (True, 0)
    assert 0 < shot.seconds_of_sound() < 1.5


def test_a_sound_card_that_vanishes_and_returns_loses_nothing(tmp_path, card, say):
    with running_game(tmp_path, QUICK, card.env) as game:
        card.unplug()
        wait_until(lambda: sum("has stopped working" in line for line in game.said) == 2)
        game.type("D4")
        card.plug_in()
        wait_until(lambda: sum(line.endswith(" is back.") and "until" not in line for line in game.said) == 2)
        game.type("")
        time.sleep(1)  # a square that begins just as the game is cut short may be asked about
        say("golf seven", game)
    assert game.shots == ["D4", "G7"]
    assert game.output.read_text().splitlines() == game.said


def test_what_is_said_while_the_game_is_stopped_is_dropped_and_it_then_keeps_up(tmp_path, card, say):
    with running_game(tmp_path, QUICK, card.env) as game:
        game.process.send_signal(signal.SIGSTOP)
        say("delta four")
        time.sleep(12)
        say("echo five")
        time.sleep(0.5)
        game.process.send_signal(signal.SIGCONT)
        with card.record() as recording:
            time.sleep(0.5)
            say("golf seven", game)
    assert (heard(game), game.shots) == (["golf seven"], ["G7"])
    assert recording.seconds_of_sound() > 0.5


def test_with_no_devices_each_is_named_and_the_keyboard_plays(card):
    no_devices(card)
    code, output, errors = run("--quick", b"D4\n", card.env)
    assert (code, errors) == (0, "")
    for words in ("cannot find a speaker", "cannot find a microphone", "You can play by keyboard.", "D4: "):
        assert words in output


@pytest.mark.parametrize("names", ["", "--microphone headset --speaker headset"])
def test_devices_that_first_come_after_the_launch_are_picked_up(names, tmp_path, card, say):
    no_devices(card)
    with running_game(tmp_path, f"{QUICK} {names}", card.env) as game:
        game.type("D4")
        card.plug_in()
        wait_until(lambda: {"The microphone works now.", "The speaker works now."} <= set(game.said))
        game.type("score")
        with card.record() as recording:
            say("golf seven", game)
    assert (game.shots, recording.seconds_of_sound() > 0.5) == (["D4", "G7"], True)
    assert sum("cannot find" in line for line in game.said) == 2
    assert sum("using the usual one" in line for line in game.said) == (2 if names else 0)
    assert game.output.read_text().splitlines() == game.said


def test_a_microphone_reopened_while_it_is_down_is_picked_up(tmp_path, card, say):
    with running_game(tmp_path, f"{QUICK} --silent", card.env) as game:
        game.type("microphone off")
        card.unplug()  # "Unpaced" remains, and must not be taken in its place
        game.type("")
        wait_until(lambda: any("cannot find a microphone" in line for line in game.said))
        card.plug_in()
        wait_until(lambda: "The microphone works now." in game.said)
        say("golf seven", game)
    assert game.shots == ["G7"]


def test_with_push_to_talk_a_late_microphone_waits_for_enter(tmp_path, card, say):
    no_devices(card)
    assert run("--quick --silent", b"push to talk\n", card.env)[0] == 0
    with running_game(tmp_path, f"{QUICK} --silent", card.env) as game:
        card.plug_in()
        wait_until(lambda: "The microphone is off. Press Enter to open it." in game.said)
        say("golf seven")
        game.type("")
        say("delta four")
        game.send("")
        assert wait_until(lambda: game.shots) == ["D4"]


def test_while_a_microphone_is_awaited_the_end_of_input_saves_and_exits(card, home):
    no_devices(card)
    code, output, errors = run("--quick", b"D4\n", card.env)
    assert (code, errors, "saved" in output, any(home.glob("saves/*.json"))) == (0, "", True, True)


def test_the_doctor_passes_a_good_machine_and_lists_its_devices(card):
    code, output, errors = run("--rate 450 doctor", env=card.env)
    assert (code, errors, output.splitlines()[-1]) == (0, "", "Everything works.")
    assert "Desk Microphone" in output


def test_the_doctor_names_each_fault_and_its_cure(card, tmp_path):
    options = ["--rate", 450, "doctor", "--microphone", "muted", "--model", tmp_path]
    code, output, _ = run(options, env=card.env)
    assert code == 1
    assert "The model does not work. The folder" in output
    assert "The microphone does not work. The microphone gives only silence, so please" in output
    assert "The speaker works." in output
