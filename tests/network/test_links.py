"""Which relays are reached, how, and how often."""

import ipaddress
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from types import SimpleNamespace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests import quick
from tests.network.meddling import behind_tls, serving
from tests.network.sides import HASTY, PATIENT, wait_for
from tests.relays import Ntfy
from voice_battleship.distant.news import Connection, PairingFailed, Why
from voice_battleship.network.relays import choice, choose_relays, pace, quota
from voice_battleship.network.relays.ntfy import BURST, NtfyLink
from voice_battleship.storage import files

pytestmark = pytest.mark.usefixtures("friends")


def test_only_an_unset_list_means_the_public_relays(tmp_path):
    def urls(setting):
        return [relay.url for relay in choose_relays(setting, PATIENT, tmp_path)]  # it connects to nothing

    assert "https://ntfy.sh" in urls(None)
    assert urls("none") == urls("") == urls(" ") == urls("example.test ftp://example.test") == []
    assert urls("ws://a.test/v1  https://b.test ws://a.test/v1") == ["ws://a.test/v1", "https://b.test"]


@pytest.mark.parametrize("after_a_launch", [False, True])
def test_a_process_that_a_test_starts_has_no_relays(launch, after_a_launch, tmp_path):
    if after_a_launch:
        launch("ann")
    show = "import os; print(os.environ['VOICE_BATTLESHIP_RELAYS'])"
    setting = subprocess.check_output([sys.executable, "-c", show], text=True)
    assert choose_relays(setting, PATIENT, tmp_path) == []


def test_nothing_starts_until_a_friend_is_wanted(launch):
    before = set(threading.enumerate())
    post = launch("ann").post
    post.offer({})
    post.cancel_pairing()
    assert not post.knows("0" * 12) and post.letter("0" * 12, 1, 0) is None
    assert set(threading.enumerate()) <= before


def test_importing_loads_no_cipher():
    quick.needs("time for another process")
    code = "import sys, voice_battleship.network; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "voice_battleship.network.post" in loaded
    assert not {"spake2", "cryptography", "websockets"} & set(loaded)


def test_ciphers_that_cannot_be_loaded_are_like_having_no_relay(launch, ntfy, monkeypatch):
    monkeypatch.setitem(sys.modules, "voice_battleship.network.office", None)
    ann = launch("ann", ntfy).play().play()
    ann.post.invite()
    ann.outcome()
    assert ann.news == [Connection(False), PairingFailed(Why.NO_RELAY)]


def test_a_proxy_is_not_used_for_loopback(launch, relay, monkeypatch):
    with Ntfy() as dead:
        dead.stop()
        for name in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
            monkeypatch.setenv(name, dead.url)
        monkeypatch.setenv("no_proxy", "")
        launch("ann", relay).play("fire")
        launch("bob", relay).play().wait_for_letters(["fire"])


def self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test relay")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    here = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate, pem = (
        builder.add_extension(here, False).sign(key, hashes.SHA256()),
        serialization.Encoding.PEM,
    )
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(private + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


def test_tls_needs_a_certificate_that_the_system_trusts(launch, relay, tmp_path, monkeypatch):
    with behind_tls(relay, self_signed(tmp_path / "relay.pem")) as secure:
        wary = launch("cat", secure)
        wary.post.invite()
        assert wary.outcome() == PairingFailed(Why.NO_RELAY)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "relay.pem"))
        ann = launch("ann", secure).play("fire")
        launch("bob", relay).play().wait_for_letters(["fire"])
        ann.post.close()


def test_a_redirect_is_not_followed(launch, mailbox):
    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = mailbox.url
        return response

    with serving(None, process_request=redirect) as relay:
        cat = launch("cat", relay)
        cat.post.invite()
        assert wait_for(lambda: cat.news) == [PairingFailed(Why.NO_RELAY)]


def test_a_relay_that_talks_nonsense_is_outlived(launch, ntfy):
    lines = [
        "",
        "[]",
        b"\xff",
        '{"type": 1}',
        '{"type": "pong"}',
        '{"type": "message", "body": 7}',
        "x" * 99_999,
    ]
    visits = []

    def babble(player):
        visits.append(player)
        for line in lines:
            player.send(line)

    with serving(babble) as relay:
        launch("ann", relay, ntfy, timing=HASTY).play("fire")
        wait_for(lambda: len(visits) > 2)
        launch("bob", ntfy).play().wait_for_letters(["fire"])


def test_when_ntfy_refuses_it_is_told_and_the_letter_goes_later(launch, monkeypatch):
    statuses, publish = [], NtfyLink._publish
    monkeypatch.setattr(NtfyLink, "_publish", lambda *all: statuses.append(publish(*all)) or statuses[-1])
    with Ntfy(burst=2, replenish="1h") as ntfy:
        ann = launch("ann", ntfy, timing=HASTY).play()
        wait_for(lambda: statuses)
        ann.play("fire")
        wait_for(lambda: 429 in statuses and ann.told(Connection)[-1:] == [Connection(False)])
        ntfy.stop()
        ntfy.start()  # with a new allowance
        wait_for(lambda: len(ntfy.messages()) > 1 and ann.told(Connection)[-1:] == [Connection(True)])


def test_no_more_is_sent_than_ntfy_allows_in_a_burst(launch):
    with Ntfy(burst=60) as ntfy:
        ann = launch("ann", ntfy, timing=replace(PATIENT, ration=3600, leave=0.5)).play()
        for number in range(BURST - 1):
            ann.play("fire")
            wait_for(lambda: len(ntfy.messages()) > number)  # noqa: B023
            if len(ntfy.messages()) == BURST - 1:
                break
        ann.play("one too many")
        ann.post.close()
        assert len(ntfy.messages()) == BURST - 1  # listening took the other


def test_the_days_messages_are_counted_across_launches_and_the_rest_go_tomorrow(launch, ntfy, monkeypatch):
    monkeypatch.setitem(choice.EACH_DAY, f"127.0.0.1:{ntfy.port}", 3)
    monkeypatch.setattr(quota, "today", lambda: date(2030, 1, 1))
    timing = replace(HASTY, longest_refused=0.1, leave=0.2)
    for number in range(3):
        ann = launch("ann", ntfy, timing=timing).play("fire")
        wait_for(lambda: len(ntfy.messages()) > number)  # noqa: B023
        ann.post.close()
    ann = launch("ann", ntfy, timing=timing).play("one too many")
    wait_for(lambda: Connection(False, is_spent=True) in ann.news)
    assert len(ntfy.messages()) == 3
    monkeypatch.setattr(quota, "today", lambda: date(2030, 1, 2))
    launch("bob", ntfy).play().wait_for_letters(ann.sent)


def test_no_code_is_given_if_the_only_relay_takes_no_more(launch, ntfy, monkeypatch):
    monkeypatch.setitem(choice.EACH_DAY, f"127.0.0.1:{ntfy.port}", 0)
    cat = launch("cat", ntfy, timing=replace(PATIENT, probe=2))
    cat.post.invite()
    assert wait_for(lambda: cat.news) == [PairingFailed(Why.NO_RELAY)]


@pytest.mark.parametrize("file", ["missing", "damaged", "a folder"])
def test_only_the_public_ntfy_has_a_limit_for_the_day_and_it_holds_without_its_file(tmp_path, file):
    path = tmp_path / "messages-today.json"
    {"missing": path.exists, "damaged": lambda: path.write_text("{"), "a folder": path.mkdir}[file]()
    own, public = choose_relays(
        "https://a.test https://ntfy.sh/", PATIENT, tmp_path
    )  # it connects to nothing
    for _ in range(250):
        public.quota.spend()
    assert (own.quota.is_spent, public.quota.is_spent) == (False, True)


def test_pauses_grow_to_a_limit_and_are_uneven():
    pauses = list(islice(pace.pauses(1, 8), 20))
    assert all(
        least <= pause <= 1.5 * least for pause, least in zip(pauses, [1, 2, 4] + [8] * 17, strict=True)
    )
    assert len(set(pauses)) == 20


def test_a_refusal_is_waited_out_for_longer_than_a_fault():
    backoff = pace.Backoff(replace(PATIENT, retry=1, longest_retry=1, refused=100, longest_refused=100))
    assert [backoff.after(status) >= 100 for status in (0, 502, 429, 403)] == [False, False, True, True]


def test_an_allowance_gives_a_burst_and_then_one_in_each_interval(monkeypatch):
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pace, "asyncio", SimpleNamespace(sleep=sleep))
    allowance = pace.Allowance(3, 4)

    def take():
        with pytest.raises(StopIteration):  # it ends in one step, since nothing in it really waits
            allowance.wait().send(None)
        allowance.spend()
        return clock.now

    assert [take() for _ in range(5)] == [0, 0, 0, 4, 8]
    clock.now = 1000
    assert [take() for _ in range(4)] == [1000, 1000, 1000, 1004]


def test_copies_that_send_at_once_count_every_message(tmp_path):
    copies = [quota.Quota(tmp_path / "messages-today.json", 12) for _ in range(4)]
    with ThreadPoolExecutor(len(copies)) as pool:
        list(pool.map(lambda copy: [copy.spend() for _ in range(3)], copies))
    assert quota.Quota(tmp_path / "messages-today.json", 12).is_spent


def test_a_copy_that_cannot_get_the_lock_counts_for_itself_and_writes_nothing(tmp_path):
    path = tmp_path / "messages-today.json"
    copy, lock = quota.Quota(path, 1), files.lock(path, 1)
    copy.spend()
    lock.release()
    assert (copy.is_spent, path.exists()) == (True, False)
