import signal
from dataclasses import replace
from unittest.mock import Mock

import pytest

from tests.network.meddling import held_by, put
from tests.network.sides import FRIEND, GUEST, HASTY, HOST, wait_for
from voice_battleship.distant.news import Connection, Mismatch, Presence
from voice_battleship.network import Timing, lookout
from voice_battleship.network.channel import address_of
from voice_battleship.network.frames import Frame, Header, Seal
from voice_battleship.network.letters import Letter

pytestmark = pytest.mark.usefixtures("friends")
HERE, AWAY = Presence(FRIEND, True), Presence(FRIEND, False)


def test_each_arrival_and_goodbye_is_told_once(launch, relay):
    ann = launch("ann", relay).play()
    for _ in range(2):
        bob = launch("bob", relay).play()
        ann.wait_for_presence(True)
        bob.wait_for_presence(True)
        bob.post.close()
        ann.wait_for_presence(False)
    assert ann.told(Presence) == [HERE, AWAY, HERE, AWAY]


def test_a_relay_that_restarts_is_not_worth_a_word_and_the_goodbye_still_comes(launch, relay):
    ann, bob = launch("ann", relay).play(), launch("bob", relay).play()
    ann.wait_for_presence(True)
    relay.stop()
    relay.start()
    bob.play("still here")
    ann.wait_for_letters(bob.sent)
    assert ann.told(Presence | Connection) == [HERE]
    bob.post.close()
    ann.wait_for_presence(False)


def test_heartbeats_notice_a_sleep_a_waking_and_a_kill(launch, spawn, mailbox):
    ann, bob = launch("ann", mailbox, timing=HASTY).play(), spawn("bob", mailbox)
    for signal_, here in (0, True), (signal.SIGSTOP, False), (signal.SIGCONT, True), (signal.SIGKILL, False):
        bob.send_signal(signal_)
        ann.wait_for_presence(here)


def test_on_ntfy_a_kill_is_noticed_once_a_letter_goes_unanswered(launch, spawn, ntfy):
    ann, bob = launch("ann", ntfy, timing=HASTY).play(), spawn("bob", ntfy)
    ann.wait_for_presence(True)
    bob.kill()
    bob.wait()
    ann.play("fire")
    ann.wait_for_presence(False)


def test_a_silent_friend_is_looked_for_on_ntfy(launch, mailbox, ntfy):
    ann = launch("ann", mailbox, ntfy, timing=HASTY).play("fire")
    ann.wait_for_presence(False)
    wait_for(lambda: any(Seal(GUEST).open(data).letters for data in held_by(ntfy)))


def test_old_frames_never_look_like_presence(launch, relay):
    ann, bob = launch("ann", relay).play(), launch("bob", relay).play()
    ann.wait_for_presence(True)
    wait_for(lambda: any(frame and frame.echo for frame in map(Seal(HOST).open, held_by(relay))))
    old = held_by(relay)  # with no goodbye among them
    bob.post.close()
    ann.post.close()
    relay.wipe()
    put(relay, address_of(HOST), *old[::2])
    ann = launch("ann", relay, timing=HASTY).play()
    ann.wait_for_presence(False)
    put(relay, address_of(HOST), *old, Seal(GUEST).close(Frame(1, "x", letters=(Letter(1, 0, "end"),))))
    ann.wait_for_letters(["end"])
    assert ann.told(Presence) == [AWAY]


def test_an_old_goodbye_does_not_send_a_friend_away(launch, ntfy):
    ann, bob = launch("ann", ntfy).play(), launch("bob", ntfy).play()
    ann.wait_for_presence(True)
    put(ntfy, address_of(HOST), Seal(GUEST).close(Frame(1, "yesterday's", leaving=True)))
    bob.play("still here")
    ann.wait_for_letters(bob.sent)
    assert ann.told(Presence) == [HERE]


def test_an_older_friend_who_answers_must_update(launch, ntfy):
    ann = launch("ann", ntfy).play()
    ask = Seal(GUEST).open(wait_for(lambda: held_by(ntfy))[0]).ask
    put(ntfy, address_of(HOST), Seal(GUEST).close(Header(0, "old", echo=ask)))
    assert wait_for(lambda: ann.told(Mismatch)) == [Mismatch(FRIEND, mine_is_older=False)]


def test_losing_every_relay_and_finding_one_are_each_told_once(launch, ntfy):
    ntfy.stop()
    ann = launch("ann", ntfy, timing=HASTY).play()
    wait_for(lambda: ann.told(Connection))
    ntfy.start()
    wait_for(lambda: len(ann.told(Connection)) > 1)
    assert ann.told(Connection) == [Connection(False), Connection(True)]


def test_having_no_relays_is_no_connection(launch):
    ann = launch("ann").play()
    assert wait_for(lambda: ann.news) == [Connection(False)]


def test_a_relay_that_hangs_without_closing_is_noticed(launch, ntfy):
    ann = launch("ann", ntfy, timing=replace(HASTY, quiet=0.1, connect=1, leave=0.3)).play()
    wait_for(ntfy.messages)
    with ntfy.frozen():
        wait_for(lambda: ann.told(Connection)[-1:] == [Connection(False)])
    wait_for(lambda: ann.told(Connection)[-1] == Connection(True))


def test_a_guest_sends_no_heartbeat_until_the_hosts_stop(monkeypatch):
    timers, told, link = [], [], Mock(is_rationed=False, is_up=True)
    loop = Mock(call_later=lambda seconds, step: timers.append((now + seconds, step)) or Mock())
    monkeypatch.setattr(lookout, "asyncio", Mock(get_running_loop=lambda: loop))
    now, timing = 0, Timing()
    guest = lookout.Lookout([link], timing, False, told.append)
    guest.link_changed(link)
    guest.hear(link, Header(1, "host's", echo=guest.token_for(link)))
    for _ in range(5):
        now += timing.heartbeat
        assert timers[-1][0] > now
        guest.hear(link, Header(1, "host's", ask="still there?"))
    assert not guest.token_for(link)
    timers[-1][1]()
    assert guest.token_for(link)
    for _ in range(2):
        timers[-1][1]()
    assert told == [True, False]
