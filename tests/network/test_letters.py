"""Letters get through, whatever becomes of the players and the relays."""

import signal

import pytest

from tests.network.meddling import meddling, put, shuffling
from tests.network.sides import FRIEND, GUEST, HASTY, HOST, Side, letters_of, wait_for
from voice_battleship.distant.news import Log, Mail, Mismatch
from voice_battleship.network.channel import address_of
from voice_battleship.network.frames import Frame, Header, Seal
from voice_battleship.network.letters import Letter

pytestmark = pytest.mark.usefixtures("friends")


def exchange(ann, bob, count=3):
    for _ in range(count):
        ann.play(f"ann says {len(ann.sent)}")
        bob.wait_for_letters(ann.sent)
        bob.play(f"bob says {len(bob.sent)}")
        ann.wait_for_letters(bob.sent)


def visit(side, *letters, until=lambda: True):
    """A short launch."""
    side.play(*letters)
    wait_for(until)
    side.post.close()
    return side


def test_play_outlasts_a_relay_restarted_and_then_wiped(launch, relay):
    ann, bob = launch("ann", relay).play(), launch("bob", relay).play()
    exchange(ann, bob)
    for mishap in (relay.stop, relay.wipe):
        relay.stop()
        ann.play("written while it was down")
        mishap()
        relay.start()
        exchange(ann, bob)


def test_play_moves_to_ntfy_when_the_mailbox_is_gone_and_back_when_it_returns(launch, mailbox, ntfy):
    ann, bob = launch("ann", mailbox, ntfy).play(), launch("bob", mailbox, ntfy).play()
    exchange(ann, bob)
    assert ntfy.messages() == []
    mailbox.stop()
    exchange(ann, bob)
    mailbox.start()

    def spares_ntfy():
        before = len(ntfy.messages())
        exchange(ann, bob)
        return len(ntfy.messages()) == before

    wait_for(spares_ntfy)


def test_on_ntfy_a_letter_costs_one_message(launch, ntfy):
    ann, bob = launch("ann", ntfy).play(), launch("bob", ntfy).play()
    ann.wait_for_presence(True)
    bob.wait_for_presence(True)
    exchange(ann, bob, 20)
    assert len(ntfy.messages()) <= 40 + 8  # and a few to find each other


def test_the_two_need_never_be_online_together(launch, mailbox, ntfy):
    for turn in range(3):
        for name, expected in ("ann", turn), ("bob", turn + 1):
            side = launch(name, mailbox, ntfy).play()
            side.wait_for_letters(letters_of("bob" if name == "ann" else "ann", expected))
            visit(side, f"{name} says {turn}")
        if turn == 0:
            mailbox.stop()


def test_a_letter_goes_even_if_the_player_quits_at_once(launch, ntfy):
    visit(launch("ann", ntfy), "fire")
    launch("bob", ntfy).play().wait_for_letters(["fire"])


def test_a_letter_left_with_a_mailbox_is_left_with_ntfy_too(launch, mailbox, ntfy):
    ann, bob = launch("ann", mailbox, ntfy).play(), launch("bob", mailbox)
    bob.post.offer({FRIEND: []})  # he hears it, but saves nothing
    ann.wait_for_presence(True)
    visit(ann, "fire")
    bob.post.close()
    launch("bob", ntfy).play().wait_for_letters(["fire"])


def test_a_long_gap_is_filled_though_ntfy_forgot_and_the_two_never_meet(launch, ntfy):
    letters = [f"{number:03}" + '"\x01' * 198 + "." for number in range(10)] + letters_of("ann", 300)
    visit(launch("ann", ntfy), *letters)
    ntfy.wipe()
    visit(launch("bob", ntfy))
    visit(launch("ann", ntfy), until=lambda: len(ntfy.messages()) > 5)
    launch("bob", ntfy).play().wait_for_letters(letters)


def test_a_friend_whose_save_went_back_is_sent_it_all_again(launch, mailbox, tmp_path):
    ann, bob = launch("ann", mailbox).play(), launch("bob", mailbox).play()
    exchange(ann, bob, 10)
    bob.post.close()
    mailbox.wipe()
    (tmp_path / "bob" / "log.json").unlink()
    launch("bob", mailbox).play().wait_for_letters(ann.sent)


def test_frames_may_be_doubled_replayed_shuffled_and_lost(launch, mailbox):
    with meddling(mailbox, shuffling(1)) as one, meddling(mailbox, shuffling(2)) as other:
        ann = launch("ann", one, timing=HASTY, turns=15).play()
        bob = launch("bob", other, timing=HASTY, turns=15).play()
        ann.wait_for_letters(letters_of("bob", 15))
        bob.wait_for_letters(letters_of("ann", 15))


def test_two_processes_agree_after_kills_a_sleep_and_a_lost_mailbox(spawn, mailbox, ntfy, tmp_path):
    turns = 80

    def got(name):
        return Side.saved(tmp_path / name)[1]

    def play_on():
        goal = min(len(got("ann")) + 10, turns)
        wait_for(lambda: len(got("ann")) >= goal)

    processes = {name: spawn(name, mailbox, ntfy, turns=turns) for name in ("ann", "bob")}
    for name in processes:
        play_on()
        processes[name].kill()
        processes[name].wait()
        processes[name] = spawn(name, mailbox, ntfy, turns=turns)
    play_on()
    processes["bob"].send_signal(signal.SIGSTOP)
    mailbox.stop()
    processes["bob"].send_signal(signal.SIGCONT)
    wait_for(lambda: len(got("ann")) == len(got("bob")) == turns)
    assert (got("ann"), got("bob")) == (letters_of("bob", turns), letters_of("ann", turns))


def test_a_new_game_is_noticed_and_its_letters_wait_to_be_pulled(launch, mailbox):
    ann, bob = launch("ann", mailbox), launch("bob", mailbox)
    assert bob.post.newest_game(FRIEND) == 0
    bob.post.offer({FRIEND: [Log(1, (), 0)]})
    ann.post.offer({FRIEND: [Log(1, ("last shot",), 0), Log(2, ("rematch?",), 0)]})
    wait_for(lambda: bob.told(Mail))
    bob.post.offer({})
    ann.post.offer({})
    wait_for(lambda: not mailbox.connections())
    assert bob.post.newest_game(FRIEND) == 2
    assert [bob.post.letter(FRIEND, game, 0) for game in (1, 2, 3)] == ["last shot", "rematch?", None]


def test_a_forgotten_friend_is_hung_up_on(launch, ntfy):
    ann, bob = launch("ann", ntfy).play(), launch("bob", ntfy).play()
    exchange(ann, bob, 1)
    assert ann.post.forget(FRIEND) and not ann.post.knows(FRIEND)
    ann.play()
    wait_for(lambda: ntfy.connections() <= 2 and ann.post.letter(FRIEND, 1, 0) is None)
    assert not launch("ann").post.knows(FRIEND)


def test_nonsense_loses_nothing(launch, relay):
    ann, bob = launch("ann", relay).play(), launch("bob", relay).play()
    exchange(ann, bob, 1)
    own = Seal(HOST).close(Frame(1, "x", letters=(Letter(1, 99, "her own, sent back"),)))
    too_long = Seal(GUEST).close(Frame(1, "x", letters=(Letter(1, 1, "x" * 401),)))
    put(relay, address_of(HOST), "é!", "abc", b"\0" * 2000, own, too_long)
    exchange(ann, bob)
    assert ann.post.letter(FRIEND, 1, 99) is None


def test_a_newer_friend_is_reported_once_and_an_old_frame_of_an_older_one_never(launch, ntfy):
    frames = [
        Header(0, "old"),
        Header(2, "new"),
        Header(2, "new"),
        Frame(1, "x", letters=(Letter(1, 0, "end"),)),
    ]
    put(ntfy, address_of(HOST), *map(Seal(GUEST).close, frames))
    ann = launch("ann", ntfy).play()
    ann.wait_for_letters(["end"])
    assert ann.told(Mismatch) == [Mismatch(FRIEND, mine_is_older=True)]
