from dataclasses import replace

import msgspec
import pytest

from tests.network.meddling import add, held_by, meddling, open_mailbox, put
from tests.network.sides import HASTY, PATIENT, wait_for
from voice_battleship.distant import invitation
from voice_battleship.distant.news import Invited, Log, Paired, PairingFailed, Why
from voice_battleship.network.keys import Keyring
from voice_battleship.network.pairing.messages import Greeting, Guess, Knock, Message
from voice_battleship.network.relays import Address

CODE, WRONG_CODE, OTHER_ROOM = "012345676", "012999941", "777123455"
ROOM = Address("voice-battleship-room-012", "guest", "voice-battleship-room-012", "", is_kept=False)


@pytest.fixture
def codes(monkeypatch):
    """The codes that hosts will make, in order."""
    codes = [CODE]
    assert all(map(invitation.is_valid, [CODE, WRONG_CODE, OTHER_ROOM]))
    monkeypatch.setattr(invitation, "new_code", lambda: codes.pop(0))
    return codes


def pair(host, guest):
    guest.post.join(host.invite())
    friend = host.outcome().friend
    assert (host.outcome(), guest.outcome()) == (Paired(friend, True), Paired(friend, False))
    assert host.post.knows(friend) and guest.post.knows(friend)
    return friend


def said_in(mailbox, kind):
    messages = [msgspec.json.decode(data, type=Message) for data in held_by(mailbox)]
    return [message for message in messages if isinstance(message, kind)]


def test_any_one_relay_in_common_is_enough_to_pair_and_play(launch, mailbox, ntfy):
    both = [mailbox, ntfy]
    cases = [(both, both), (both, [ntfy]), ([ntfy], both), (both, [mailbox]), ([mailbox], both)]
    for number, (hosts, guests) in enumerate(cases):
        ann, bob = launch(f"ann{number}", *hosts, timing=HASTY), launch(f"bob{number}", *guests, timing=HASTY)
        friend = pair(ann, bob)
        ann.post.offer({friend: [Log(1, ("hello",), 0)]})
        bob.post.offer({friend: []})
        assert wait_for(lambda: bob.post.letter(friend, 1, 0)) == "hello"  # noqa: B023


def test_a_relay_that_is_down_does_not_stop_pairing(launch, mailbox, ntfy):
    mailbox.stop()
    pair(launch("ann", mailbox, ntfy), launch("bob", mailbox, ntfy))


def test_a_wrong_code_uses_up_the_one_guess(launch, relay, codes):
    ann, eve = launch("ann", relay), launch("eve", relay)
    ann.invite()
    eve.post.join(WRONG_CODE)
    assert ann.outcome() == eve.outcome() == PairingFailed(Why.WRONG_CODE)
    wait_for(lambda: not relay.connections())
    bob = launch("bob", relay, timing=replace(PATIENT, guest=0.4))
    bob.post.join(CODE)
    assert bob.outcome() == PairingFailed(Why.NO_ANSWER)
    assert not any(side.keys.exists() for side in (ann, bob, eve))


def test_a_second_guess_is_not_weighed_even_while_the_host_lingers(launch, mailbox, codes):
    # Eve stays connected, because a mailbox drops whoever writes just as another is closing.
    with meddling(mailbox, lambda text: []) as deaf, open_mailbox(mailbox, ROOM.mailbox, "guest") as eve:
        ann, bob = launch("ann", mailbox), launch("bob", deaf)
        ann.invite()
        add(eve, msgspec.json.encode(Knock(1, "eve")))
        share = wait_for(lambda: said_in(mailbox, Greeting))[0].share
        add(eve, msgspec.json.encode(Guess("eve", share, b"no point on the curve", b"")))
        assert ann.outcome() == PairingFailed(Why.WRONG_CODE)
        bob.post.join(CODE)
        wait_for(lambda: len([knock for knock in said_in(mailbox, Knock) if not knock.is_host]) > 3)
        assert {greeting.caller for greeting in said_in(mailbox, Greeting)} == {"eve"}


def test_a_room_can_be_used_again(launch, relay, codes):
    codes.append(CODE)
    ann = launch("ann", relay)
    first = pair(ann, launch("bob", relay))
    ann.post.close()
    assert pair(launch("cat", relay), launch("dan", relay)) != first


def test_a_host_leaves_a_room_that_has_a_host(launch, relay, codes):
    codes += [WRONG_CODE, OTHER_ROOM]
    ann, cat = launch("ann", relay), launch("cat", relay, timing=replace(PATIENT, probe=40))
    ann.invite()
    cat.post.invite()
    wait_for(lambda: not codes)
    bob = launch("bob", relay)
    bob.post.join(CODE)
    assert isinstance(ann.outcome(), Paired) and not cat.news


def test_a_host_leaves_a_room_that_the_mailbox_calls_crowded(launch, mailbox, codes):
    codes.append(OTHER_ROOM)
    with open_mailbox(mailbox, ROOM.mailbox, "one"), open_mailbox(mailbox, ROOM.mailbox, "two"):
        assert launch("ann", mailbox).invite() == OTHER_ROOM


def test_pairing_outlasts_a_wiped_relay(launch, relay):
    ann, bob = launch("ann", relay), launch("bob", relay)
    code = ann.invite()
    relay.wipe()
    bob.post.join(code)
    assert ann.outcome().friend == bob.outcome().friend


def test_pairing_outlasts_the_loss_of_each_message_once(launch, mailbox):
    def losing():
        seen = set()

        def change(text):
            body = msgspec.json.decode(text)["body"]
            return [text, text] if body in seen else seen.add(body) or []

        return meddling(mailbox, change)

    with losing() as way:
        timing = replace(PATIENT, knock=0.1)
        pair(launch("ann", mailbox), launch("bob", way, timing=timing))


def test_nonsense_in_the_room_spoils_nothing(launch, relay, codes):
    ann, bob = launch("ann", relay), launch("bob", relay)
    ann.invite()
    stale = msgspec.json.encode(Guess("eve", b"an earlier host's", b"B" * 33, b"x"))
    put(relay, ROOM, "é!", b"\xff", b"[" * 2000, b'{"type": "Knock"}', stale)
    bob.post.join(CODE)
    assert ann.outcome().friend == bob.outcome().friend


@pytest.mark.parametrize(("version", "why"), [(2, Why.UPDATE_MINE), (0, Why.UPDATE_THEIRS)])
def test_each_side_learns_who_must_update(launch, mailbox, codes, version, why):
    ann, bob = launch("ann", mailbox), launch("bob", mailbox)
    ann.invite()
    put(mailbox, ROOM, msgspec.json.encode(Knock(version, "other")))
    assert ann.outcome() == PairingFailed(why)
    assert wait_for(lambda: said_in(mailbox, Greeting))[0].version == 1
    bob.post.join(CODE)
    knock = wait_for(lambda: said_in(mailbox, Knock)[2:])[0]
    put(mailbox, ROOM, msgspec.json.encode(Greeting(version, knock.caller, b"")))
    assert bob.outcome() == PairingFailed(why)


def test_with_no_relay_no_code_is_given_out(launch, ntfy):
    ntfy.stop()
    for side in launch("ann"), launch("ann", ntfy):
        side.post.invite()
        side.outcome()
        assert side.news == [PairingFailed(Why.NO_RELAY)]
    for side in launch("bob"), launch("bob", ntfy):
        side.post.join(CODE)
        assert side.outcome() == PairingFailed(Why.NO_RELAY)


def test_an_invitation_runs_out(launch, ntfy):
    ann = launch("ann", ntfy, timing=replace(PATIENT, host=0.05))
    ann.invite()
    assert ann.outcome() == PairingFailed(Why.NO_ANSWER)
    wait_for(lambda: not ntfy.connections())


def test_cancelling_closes_the_room_in_silence(launch, mailbox):
    ann = launch("ann", mailbox)
    code = ann.invite()
    assert mailbox.connections() == 1
    ann.post.cancel_pairing()
    wait_for(lambda: not mailbox.connections())
    assert ann.news == [Invited(code)]


def test_a_key_that_cannot_be_saved_pairs_neither_side(launch, ntfy):
    ann, bob = launch("ann", ntfy), launch("bob", ntfy)
    code = ann.invite()
    ann.keys.write_text("damaged meanwhile")
    bob.post.join(code)
    assert (ann.outcome(), bob.outcome()) == (PairingFailed(Why.NOT_SAVED), PairingFailed(Why.NO_ANSWER))
    again = launch("ann", ntfy)
    again.post.invite()
    again.outcome()
    assert again.news == [PairingFailed(Why.NOT_SAVED)]


def test_a_relay_holds_nothing_that_it_could_read(launch, relay):
    ann, bob = launch("ann", relay), launch("bob", relay)
    friend = pair(ann, bob)
    ann.post.offer({friend: [Log(1, ("the carrier is at B2",), 0)]})
    bob.post.offer({friend: []})
    wait_for(lambda: bob.post.letter(friend, 1, 0) and relay.messages())
    ann.post.close()
    bob.post.close()
    key, code = Keyring(ann.keys).get(friend), ann.told(Invited)[0].code
    held = b"".join(held_by(relay)) + relay.everything_on_disk()
    as_stored = msgspec.json.encode(key.secret).strip(b'"')
    for secret in (b"carrier", b"session", key.secret, key.secret.hex().encode(), as_stored, friend.encode()):
        assert secret not in held
    assert f'"{code}"'.encode() not in held
