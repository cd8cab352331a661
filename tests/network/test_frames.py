"""The readers, fed anything."""

import json

import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from hypothesis import given
from hypothesis import strategies as st

from tests.network.sides import GUEST, HOST
from voice_battleship.distant.news import Log
from voice_battleship.network.frames import Frame, Header, Seal
from voice_battleship.network.keys import Key
from voice_battleship.network.letters import Count, Letter, Outbox, Tray
from voice_battleship.network.pairing.messages import Message
from voice_battleship.network.untrusted import parse

FRAME = Frame(1, "session", "ask", "echo", True, 1, (Count(1, 2, 3),), (Letter(1, 0, "B2"),))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=8,
)
numbers = st.integers(-1, 3) | st.integers(1998, 2001) | st.integers()
rows = st.lists(st.tuples(numbers, numbers, numbers | st.text()), max_size=3)


def from_a_false_friend(plain):
    return bytes(12) + ChaCha20Poly1305(GUEST.derive("frames from guest")).encrypt(bytes(12), plain, None)


def test_only_the_friend_can_open_a_frame():
    sealed = Seal(GUEST).close(FRAME)
    assert Seal(HOST).open(sealed) == FRAME
    assert Seal(GUEST).open(sealed) is None
    assert Seal(Key(bytes(32), is_host=True)).open(sealed) is None


def test_no_launch_repeats_a_nonce():
    assert len({Seal(HOST).close(FRAME)[:12] for _ in range(200)}) == 200


def test_any_changed_or_missing_byte_is_noticed():
    sealed = Seal(GUEST).close(FRAME)
    for at in range(len(sealed)):
        assert Seal(HOST).open(sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :]) is None
        assert Seal(HOST).open(sealed[:at]) is None


@given(st.binary())
def test_any_bytes_are_refused(data):
    assert Seal(HOST).open(data) is None
    assert Seal(HOST).open(from_a_false_friend(data)) is None
    assert parse(data, Message) is None


@given(st.dictionaries(st.sampled_from(Frame.__struct_fields__), values | rows, max_size=2))
def test_whatever_a_friend_seals_is_refused_or_within_the_limits(fields):
    frame = Seal(HOST).open(from_a_false_friend(json.dumps({"version": 1, "session": "s"} | fields).encode()))
    if isinstance(frame, Frame):
        assert all(len(token) <= 32 for token in (frame.session, frame.ask, frame.echo))
        assert all(game > 0 and 0 <= number < 2000 and text.isascii() for game, number, text in frame.letters)
        assert all(0 <= saved <= 2000 for _, saved, _ in frame.counts)
    else:
        assert frame is None or frame.version != 1


@pytest.mark.parametrize(
    "rest",
    [
        b'"letters": [[0, 0, "x"]]',
        b'"letters": [[1, 2000, "x"]]',
        b'"letters": [[1, 0, "\\u00e9"]]',
        b'"letters": [[1, 0, "\xff"]]',
        b'"counts": [[1, -1, 0]]',
        b'"unknown": ' + b"[" * 2900,
        b'"unknown": "' + b"x" * 3000 + b'"',
    ],
    ids=range(7),
)
def test_a_frame_beyond_a_limit_is_refused(rest):
    assert Seal(HOST).open(from_a_false_friend(b'{"version": 1, "session": "s"}')) == Frame(1, "s")
    assert Seal(HOST).open(from_a_false_friend(b'{"version": 1, "session": "s", ' + rest + b"}")) is None


def test_the_header_of_any_version_can_be_read():
    plain = b'{"version": 7, "session": "s", "letters": "quite different now"}'
    assert Seal(HOST).open(from_a_false_friend(plain)) == Header(7, "s")


def test_a_flood_of_games_is_not_kept_and_does_not_push_out_a_real_one():
    tray, logs = Tray(), [Log(1, (), 0)]
    for game in range(1, 500):
        tray.add([Letter(game, 0, "x")], logs)
    assert [game for game in range(500) if tray.get(game, 0)] == [1, 497, 498, 499]


def test_only_a_letter_that_is_new_and_unsaved_is_mail():
    tray, logs = Tray(), [Log(1, (), 1)]
    letters = [Letter(1, 0, "saved"), Letter(1, 1, "first"), Letter(1, 1, "changed")]
    assert [tray.add([letter], logs) for letter in letters] == [False, True, False]
    assert tray.get(1, 1) == "first" and list(tray.counts(logs)) == [Count(1, 1, 2)]


def test_what_is_sent_follows_the_friends_count():
    outbox = Outbox()
    outbox.logs = [Log(1, ("x",) * 20, 0)]

    def first_after(saved, is_current):
        outbox.acknowledge([Count(1, saved, saved)], 1, is_current)
        return next(outbox.unacknowledged()).number

    assert next(outbox.unacknowledged()).number == 14
    assert [first_after(9, False), first_after(3, False), first_after(3, True)] == [9, 9, 3]
    outbox.acknowledge([Count(2, 0, 0)], 2, True)
    assert not list(outbox.unacknowledged())
