"""Whole games between two real processes, through the real relays, while things go wrong."""

import json
import signal
import stat

import pytest

from tests.app.copies import Copy, assert_one_record, pair, play
from tests.relays import Mailbox, Ntfy
from tests.running_game import NO_NETWORK, run
from tests.soundcard import wait_until
from voice_battleship.distant import invitation


@pytest.fixture
def mailbox():
    with Mailbox() as relay:
        yield relay


@pytest.fixture
def ntfy():
    with Ntfy() as relay:
        yield relay


@pytest.fixture
def copies(tmp_path, mailbox, ntfy):
    relays = f"{mailbox.url} {ntfy.url}"
    with Copy(tmp_path, "Ann", relays, seed=1) as ann, Copy(tmp_path, "Sam", relays, seed=2) as sam:
        yield ann, sam


def test_a_game_outlives_each_side_being_killed_or_asleep_and_gives_nothing_away(copies, mailbox, ntfy):
    ann, sam = copies
    pair(ann, sam)
    for victim in (sam, ann):
        play(ann, sam, shots=3)
        victim.kill()  # with a letter on its way
        victim.launch("--continue")
    wait_until(lambda: ann.has_the_turn, 90)
    sam.game.process.send_signal(signal.SIGSTOP)
    ann.fire()
    sam.game.process.send_signal(signal.SIGCONT)
    play(ann, sam)
    assert_one_record(ann, sam)
    keys = ann.home / "keys.json"
    (secret,) = (each["secret"] for each in json.loads(keys.read_text())["friends"].values())
    assert stat.S_IMODE(keys.stat().st_mode) == 0o600
    elsewhere = [file for file in ann.home.parent.rglob("*") if file.is_file() and file != keys]
    assert not any(secret.encode() in file.read_bytes() for file in elsewhere)
    seen = mailbox.everything_on_disk() + ntfy.everything_on_disk()
    assert not any(word in seen for word in (b"cruiser", b"cruiser".hex().encode(), ann.code.encode()))


def test_a_game_outlives_a_relay_restarted_wiped_and_gone_for_good(copies, mailbox, ntfy):
    ann, sam = copies
    pair(ann, sam)
    for mishap in (lambda: (mailbox.stop(), mailbox.start()), mailbox.wipe, ntfy.wipe, mailbox.stop):
        play(ann, sam, shots=3)
        mishap()
    play(ann, sam)
    assert_one_record(ann, sam)


def test_two_who_are_never_online_together_play_on_and_a_game_put_aside_tells_of_its_move(copies):
    ann, sam = copies
    pair(ann, sam)
    sam.quit()
    wait_until(lambda: "Sam is away." in ann.said)
    ann.fire()
    ann.quit()
    sam.launch("--quick")
    wait_until(lambda: any(line.startswith("Ann has a move waiting") for line in sam.said))
    sam.game.type("play Ann")
    sam.fire()
    sam.quit()
    for each in (ann, sam, ann):
        each.launch("--continue").fire()
        each.quit()
    play(ann.launch("--continue"), sam.launch("--continue"))
    assert_one_record(ann, sam)


def test_a_rematch_by_name_and_then_a_friend_forgotten(copies):
    ann, sam = copies
    pair(ann, sam)
    ann.game.type("give up")
    ann.game.type("yes")
    play(ann, sam)
    for each in (ann, sam):
        each.quit()
    assert run("--keyboard --silent --quick", b"A1\n", ann.env, NO_NETWORK)[0] == 0
    for each, other in ((ann, sam), (sam, ann)):
        each.launch("--quick").game.type(f"play {other.name}")
    wait_until(lambda: sam.has_the_turn and "Sam fires first." in ann.said, 60)
    ann.game.type("forget Sam")
    ann.game.type("yes")
    assert json.loads((ann.home / "keys.json").read_text())["friends"] == {}


@pytest.mark.parametrize("is_there", [True, False])
def test_a_friend_who_is_forgotten_in_a_battle_does_not_wait_for_ever(copies, mailbox, is_there):
    ann, sam = copies
    pair(ann, sam)
    wait_until(lambda: "Ann is ready." in sam.said)
    if not is_there:
        sam.quit()
    ann.game.type("forget Sam")
    ann.game.type("yes")
    if not is_there:
        ann.quit()
        mailbox.stop()
        sam.launch("--continue")
    assert wait_until(lambda: sam.events("audit"))[0]["fair"] is None
    assert "Ann has left this game for good." in sam.said and sam.events("over")[0]["winner"] == "player"


def test_nor_does_one_whose_game_is_deleted_before_it_begins_and_the_two_can_play_again(copies):
    ann, sam = copies
    sam.launch(f"--join {ann.launch('--invite').code} --quick")
    wait_until(lambda: "Sam is ready." in ann.said)
    ann.game.type("delete this game")
    ann.game.type("yes")
    wait_until(lambda: "Ann has left this game for good." in sam.said)
    sam.game.type("delete this game")
    sam.game.type("yes")
    sam.game.type("play Ann")
    wait_until(lambda: any(line.startswith("Sam has begun a new game") for line in ann.said))
    ann.game.type("play Sam")
    wait_until(lambda: "Sam fires first." in ann.said)
    assert "Sam has left this game for good." not in ann.said


def test_a_lost_key_is_mentioned_however_the_game_is_reopened(copies):
    ann, sam = copies
    pair(ann, sam)
    ann.quit()
    (ann.home / "keys.json").unlink()
    ann.launch("").game.type("yes")
    wait_until(lambda: any(line.startswith("I have lost the key for Sam") for line in ann.said))


def test_a_wrong_code_ends_the_invitation(copies):
    ann, sam = copies
    code = ann.launch("--invite").code
    others = (f"{code[:3]}{number:06}" for number in range(10**6))
    sam.launch(f"--join {next(each for each in others if invitation.is_valid(each) and each != code)}")
    wait_until(lambda: all(any("did not match" in line for line in each.said) for each in copies))
    assert not (ann.home / "keys.json").exists()


def test_no_socket_is_opened_for_a_player_who_says_no(monkeypatch):
    monkeypatch.setenv("VOICE_BATTLESHIP_RELAYS", "ws://127.0.0.1:9/v1")
    typed = b"invite a friend\nno\njoin 123456751\nno\nmy friends\nA1\n"
    code, output, _ = run("--keyboard --silent --quick", typed, prelude=NO_NETWORK)
    assert (code, output.count("I stay off the network")) == (0, 2)
