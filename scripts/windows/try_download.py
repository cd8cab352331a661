"""The zip as a player meets it, under Wine. `scripts/check-windows play` runs these tests."""

import json
import os
import re
import select
import shutil
import signal
import subprocess
import tty
import zipfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from tests.app.copies import Copy, assert_one_record, pair, play
from tests.relays import Mailbox, Ntfy
from tests.running_game import PATIENCE, RunningGame
from tests.soundcard import SoundCard, wait_until
from voice_battleship.rules import CLASSIC

ROOT = Path(__file__).parents[2]
D4 = ROOT / "audio_fixtures/synthetic/003-en_US-ljspeech-medium.flac"
TYPED = "--keyboard --silent --seed 1"


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


class Download:
    def __init__(self, folder, scratch):
        self.folder, self.inside = folder, folder / "_internal"
        self.program, self.home = folder / "voice-battleship.exe", scratch / "José"
        self.log, self.printed = scratch / "log.jsonl", ""
        self.env = {name: value for name, value in os.environ.items() if "BATTLESHIP" not in name}
        self.env["VOICE_BATTLESHIP_HOME"] = on_drive_z(self.home)
        self.env["VOICE_BATTLESHIP_RELAYS"] = "none"  # unset would mean the public ones
        self.env["BROWSER"] = "cmd /c rem %s"

    @contextmanager
    def started(self, options, *more, **streams):
        self.log.write_text("")
        command = ["wine", self.program, "--log", on_drive_z(self.log), *options.split(), *more]
        # Under Wine, Python cannot write to a file that Linux opened for it.
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} | streams
        with subprocess.Popen(command, env=self.env, cwd=self.log.parent, **streams) as process:
            try:
                yield RunningGame(process, self.log, Path(os.devnull))
            finally:
                process.kill()

    def run(self, options, *more, typed="", code=0):
        with self.started(options, *more) as game:
            self.printed = game.process.communicate(typed.encode(), 4 * PATIENCE)[0].decode("cp1252")
        assert game.process.returncode == code, self.printed
        return game

    @contextmanager
    def in_a_window(self, options):
        """With a console of its own, as when Enter is pressed on it."""
        keys, console = os.openpty()
        tty.setraw(console)  # or an Enter that came before Wine began to read would be changed
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), console)
        with self.started(options, start_new_session=True, **streams) as game:
            yield game, Window(keys)
        os.close(keys)
        os.close(console)


class WindowsCopy(Copy):
    def __init__(self, download, folder, name, relays, seed):
        super().__init__(folder, name, relays, seed)
        self._download, self.home = download, download.home
        download.env["VOICE_BATTLESHIP_RELAYS"] = relays

    def launch(self, options):
        options = f"--keyboard --silent --name {self.name} --seed {self._seed} {options}"
        self.game = self._running.enter_context(self._download.started(options))
        wait_until(lambda: self.game.events("ready"), PATIENCE)
        return self


class Window:
    def __init__(self, keys):
        self._keys, self._shown = keys, b""

    def press(self, keys):
        os.write(self._keys, keys.encode())

    def shows(self, words):
        while select.select([self._keys], [], [], 0)[0]:
            self._shown += os.read(self._keys, 4096)
        plain = re.sub(r"\x1b\[[?\d;]*\w|\s", "", self._shown.decode(errors="replace"))
        return words.replace(" ", "") in plain


@pytest.fixture(scope="module", autouse=True)
def services():
    """Keeps Wine running between tests. Started afresh, its services would hold a test's pipes open."""
    with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL):
        yield


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped") / "José's games"
    with zipfile.ZipFile(ROOT / "dist/voice-battleship-windows.zip") as zipped:
        zipped.extractall(folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def download(unzipped, tmp_path):
    return Download(unzipped, tmp_path)


@pytest.fixture
def card(download):
    with SoundCard() as card:
        download.env |= card.variables
        yield card


@contextmanager
def set_aside(path):
    hidden = path.rename(path.with_name(".aside"))
    try:
        yield
    finally:
        hidden.replace(path)


def test_it_knows_its_version_and_carries_the_licences(download):
    download.run("--version")
    assert re.fullmatch(r"voice-battleship \d[\d.]+\r\n", download.printed)
    licensed = {file.parent.name for file in download.folder.glob("licences/*/*.txt") if file.stat().st_size}
    licensed = {re.sub(r"-\d.*", "", name) for name in licensed}
    assert {"voice-battleship", "python", "openssl", "vosk", "numpy", "pyttsx3", "speech-model"} <= licensed
    assert {"cryptography", "spake2"} <= licensed
    texts = {file.name for file in download.folder.glob("licences/onnxruntime-*/*")}
    assert {"onnxruntime-LICENSE.txt", "onnxruntime-ThirdPartyNotices.txt"} <= texts
    assert not list(download.folder.rglob("*asio*"))


@pytest.mark.parametrize(
    ("library", "licence", "holders"),
    [
        ("libportaudio64bit.dll", "portaudio/LICENSE.txt", ["Ross Bencina and Phil Burk"]),
        ("libwinpthread-1.dll", "winpthreads/COPYING.txt", ["mingw-w64 project", "Lockless Inc."]),
    ],
)
def test_a_library_whose_wheel_has_no_licence_comes_with_its_own(unzipped, library, licence, holders):
    assert list(unzipped.rglob(library))
    text = (unzipped / "licences" / licence).read_text()
    assert all(words in text for words in [*holders, "Permission is hereby granted"])


def test_the_readme_leads_past_both_of_the_ways_that_windows_blocks_it(unzipped):
    readme = (unzipped / "README.txt").read_text()
    assert all(button in readme for button in ('"Run anyway"', '"Smart App Control settings"'))


def test_a_typed_game_is_played_to_its_end(download):
    game = download.run(f"{TYPED} --quick", typed="".join(f"{square}\r\n" for square in CLASSIC.squares))
    assert len(game.events("over")) == 1
    assert game.shots[:3] == ["A1", "A2", "A3"]


def test_it_plays_a_friend_on_linux_to_the_end_over_each_relay_in_turn(download, tmp_path):
    with Mailbox() as mailbox, Ntfy() as ntfy:
        relays = f"{mailbox.url} {ntfy.url}"
        with (
            Copy(tmp_path, "Ann", relays, seed=1) as linux,
            WindowsCopy(download, tmp_path, "Sam", relays, seed=2) as windows,
        ):
            pair(linux, windows)
            mailbox.stop()
            play(linux, windows, shots=4)
            mailbox.start()
            ntfy.stop()
            play(linux, windows)
            assert_one_record(linux, windows)
            printed = windows.game.process.communicate(b"quit\n", PATIENCE)[0].decode("cp1252")
            assert windows.game.process.returncode == 0 and "Traceback" not in printed, printed


def test_a_recording_is_heard_with_the_model_that_it_came_with(download):
    download.run("hear --json", on_drive_z(D4))
    assert [(each["action"], each["square"]) for each in json.loads(download.printed)["heard"]] == [
        ("fire", "D4")
    ]


def test_a_save_under_an_accented_name_is_continued(download):
    assert download.run(f"{TYPED} --quick", typed="D4\n").shots == ["D4"]
    assert any(download.home.glob("saves/*.json"))
    assert download.run(f"{TYPED} --continue", typed="D4\nE5\n").shots == ["E5"]


def test_it_talks_through_the_frozen_child_and_listens_while_its_input_is_an_idle_pipe(download, card):
    drivers = download.inside / "pyttsx3/drivers/__init__.py"
    with set_aside(drivers), card.record() as recording:
        shutil.copy(ROOT / "tests/sound/speech/sapi_stand_in.py", drivers)
        with download.started("--quick --rate 450") as game:
            wait_until(lambda: game.events("ready"), PATIENCE)
            with game.replying():
                card.play(D4)
    assert game.shots == ["D4"]
    assert "no working voice" not in " ".join(game.said)
    spectrum = np.abs(np.fft.rfft(recording.samples[:, 0]))
    assert spectrum.argmax() * recording.RATE / len(recording.samples) == pytest.approx(500, abs=5)  # its hum


def test_the_natural_voice_speaks_and_the_doctor_finds_that_everything_works(download, card):
    download.env["VOICE_BATTLESHIP_EXTRAS"] = on_drive_z(ROOT / ".cache/extras")
    with card.record() as recording:
        download.run("doctor")
    assert "The voice works. It comes from Piper." in download.printed
    assert recording.seconds_of_sound() > 0.6


def test_without_the_model_it_offers_the_download_or_names_its_own_command(download):
    with set_aside(download.inside / "voice_battleship/models/speech"):
        download.run("hear", on_drive_z(D4), code=1)
        assert f'run "{on_drive_z(download.program)}" setup' in download.printed
        with download.in_a_window("--silent --quick") as (game, window):
            wait_until(lambda: window.shows("Shall I download it?"), PATIENCE)
            window.press("no\rD4\r")
            wait_until(lambda: window.shows("D4:") and game.shots == ["D4"], PATIENCE)
            window.press("\x1b[C ")  # the right arrow, and Space
            wait_until(lambda: game.shots == ["D4", "D5"], PATIENCE)


def test_ctrl_c_with_the_board_open_saves_and_leaves_quietly(download):
    with download.in_a_window(f"{TYPED} --quick --board") as (game, window):
        wait_until(lambda: window.shows("Its address is"), PATIENCE)
        game.process.send_signal(signal.SIGINT)  # which Wine turns into Ctrl-C
        wait_until(lambda: window.shows("Goodbye") and game.process.poll() is not None, PATIENCE)
        assert game.process.returncode == 0
        assert not window.shows("Traceback")


def test_the_shortcut_is_added_and_a_window_of_its_own_waits_to_be_read(download):
    with download.in_a_window("setup --shortcut") as (game, window):
        wait_until(lambda: window.shows("Press Enter to close this window."), PATIENCE)
        assert game.process.poll() is None
        window.press("\r")
        assert game.process.wait(PATIENCE) == 0
    [link] = Path(os.environ["WINEPREFIX"], "drive_c/users").glob(
        "*/AppData/**/Programs/Voice Battleship.lnk"
    )
    contents = link.read_bytes()
    link.unlink()
    assert all(words.encode("utf-16-le") in contents for words in ("--own-window", "José's games"))
