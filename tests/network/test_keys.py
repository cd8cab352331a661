import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.network.sides import FRIEND, GUEST, HOST, SECRET
from tests.storage.faults import full_disk, posix_only
from voice_battleship.network import Post, keys
from voice_battleship.network.keys import Key, Keyring

OTHER = Key(bytes(32), is_host=False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not made yet" / "keys.json"


def test_a_file_of_the_first_format_can_be_read(tmp_path):
    secret = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="
    text = '{"version": 1, "friends": {"fa7ea84b3b3c": {"secret": "%s", "is_host": true}}}' % secret  # noqa: UP031
    (tmp_path / "keys.json").write_text(text)
    assert Keyring(tmp_path / "keys.json").get(FRIEND) == HOST


@posix_only
def test_only_the_user_can_read_the_file_from_the_moment_it_is_made(path, monkeypatch):
    modes, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(os.fstat(file).st_mode) or fsync(file))
    before = os.umask(0)
    try:
        assert Keyring(path).add(HOST)
    finally:
        os.umask(before)
    assert stat.S_IMODE(modes[0]) == stat.S_IMODE(path.stat().st_mode) == 0o600


def test_forgetting_removes_that_key_alone(path):
    assert Keyring(path).add(HOST) and Keyring(path).add(OTHER)
    post = Post(path, print)
    assert post.forget(FRIEND) and post.forget(FRIEND)
    assert (post.knows(FRIEND), post.knows(OTHER.friend)) == (False, True)
    assert FRIEND not in path.read_text()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        '{"version": 2, "friends": {}}',
        '{"version": 1, "friends": {"a": {"secret": "AA==", "is_host": true}}}',
    ],
)
def test_a_damaged_or_newer_file_is_left_alone(tmp_path, text):
    (path := tmp_path / "keys.json").write_text(text)
    post = Post(path, print)
    assert not (Keyring(path).add(HOST) or post.forget(FRIEND) or post.knows(FRIEND))
    assert path.read_text() == text


@posix_only
def test_a_full_disk_loses_no_key(path):
    assert Keyring(path).add(HOST)
    with full_disk():
        results = Keyring(path).add(OTHER), Post(path, print).forget(FRIEND)
    assert results == (False, False) and Keyring(path).get(FRIEND) == HOST
    assert not list(path.parent.glob("*draft"))


def test_copies_that_write_at_once_lose_no_key(path, monkeypatch):
    monkeypatch.setattr(keys, "_LOCK_SECONDS", 60)
    many = [Key(bytes([number] * 32), is_host=True) for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda key: Keyring(path).add(key), many))
    assert [Keyring(path).get(key.friend) for key in many] == many


def test_one_file_cannot_hold_both_sides(path):
    assert Keyring(path).add(HOST) and not Keyring(path).add(GUEST)
    assert Keyring(path).get(FRIEND) == HOST


def test_a_key_does_not_show_itself():
    assert repr(Key(SECRET, is_host=True)) == "Key(is_host=True)"
