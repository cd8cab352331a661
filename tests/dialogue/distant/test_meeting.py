"""Inviting, joining, playing again by name, and forgetting."""

import pytest

from tests.dialogue.distant.machines import (
    CODE,
    FRIEND,
    abandon,
    carry,
    fire,
    just_paired,
    paired,
    play_out,
    settle,
)
from tests.player import Player, in_battle
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.dialogue.core.events import Audited, FriendForgotten, PairingBegun
from voice_battleship.dialogue.core.inputs import Letter
from voice_battleship.distant.news import Connection, Invited, Paired, PairingFailed, Presence, Why
from voice_battleship.rules import Mode, Side
from voice_battleship.storage import save_format

READ_OUT = 'Read this code to your friend. 123 456 751. Say "repeat" to hear it again, or "cancel".'


def begun(player):
    return [each.code for each in player.events if isinstance(each, PairingBegun)]


def inviting():
    player = Player().open()
    player.type("invite a friend", "yes")
    player.do(Invited(CODE))
    return player


@pytest.mark.parametrize("words", ["invite a friend", f"join {CODE}"])
def test_the_network_is_used_only_after_a_yes_and_each_person_is_asked_once(words):
    player = Player().open()
    assert player.type(words).endswith("Is that all right?") and not begun(player)
    assert player.type("no").startswith("Then I stay off the network.") and not begun(player)
    player.type(words, "yes")
    assert begun(player)
    again = player.next_launch().open()
    again.type(words)
    assert begun(again)
    assert again.type("cancel", "switch to Tom", words).endswith("Is that all right?")


def test_the_code_is_read_in_groups_and_again_on_request():
    player = inviting()
    assert (player.reply, player.expects, player.type("repeat")) == (READ_OUT, "friend", READ_OUT)
    assert "One, two, three. Four, five, six. Seven, five, one." in player.events[-1].spoken(nato=True)


@pytest.mark.parametrize("words", ["no", "yes", "D4", "wait", "ready", "new game"])
def test_what_is_said_down_the_phone_does_not_end_the_invitation(words):
    player = inviting()
    assert (player.say(words), player.dialogue.latest.is_pairing, player.game.started) == ("", True, False)


@pytest.mark.parametrize("words", ["what is the code", "say the code again", "spell it"])
def test_the_code_can_be_asked_for(words):
    assert inviting().say(words) == READ_OUT


def test_if_both_invite_one_can_type_the_others_code():
    player = inviting()
    player.say("join a friend")
    assert player.dialogue.latest.is_pairing
    player.type(f"join {CODE}")
    assert begun(player) == [CODE]


def test_cancel_does_and_a_late_friend_then_starts_nothing():
    player = inviting()
    assert player.type("cancel") == "I have stopped looking for your friend. Shall I place your ships?"
    player.do(Paired(FRIEND, is_host=True))
    assert (player.reply, player.household.friends) == ("", ())


@pytest.mark.parametrize("why", Why)
def test_a_failure_is_explained_and_leaves_the_game_in_hand(why):
    player = in_battle()
    player.type("A1", "invite a friend", "yes")
    player.do(PairingFailed(why))
    assert (len(player.lines), player.expects, player.shots()) == (2, "shot", "A1")


@pytest.mark.parametrize(
    "lines",
    [
        ["123456751"],
        ["123-456-751"],
        ["the code is 123 456 751."],
        ["\uff11\uff12\uff13 456 751"],
        ["123", "456", "751"],
        ["one two three four five six", "seven fifty one"],
        ["124", "no", "123", "456 751"],
        ["999", "123 456 751"],
        ["999", "start over", "123", "456 751"],
    ],
    ids=str,
)
def test_a_code_is_taken_as_people_give_it(lines):
    player = Player().open()
    player.type("join", "yes", *lines)
    assert begun(player) == [CODE]


@pytest.mark.parametrize("code", ["123456752", "213456751", "1234567510"])
def test_a_wrong_digit_is_caught_before_any_relay_hears_of_it(code):
    player = Player().open()
    assert player.type("join", "yes", code).endswith("Please give all nine again.") and not begun(player)


def test_the_hosts_rules_are_read_to_the_guest_and_do_not_stay_with_them():
    ann, sam = just_paired(Mode.of(salvo=True), quick=False, size=8, touch=False, handicap=Handicap.PLAYER2)
    assert carry(ann, sam) == (
        "Salvo game. You are playing Ann. The grid is 8 by 8, with four ships. "
        "Ships may not touch, even at a corner. You get one more shot each turn. Ann chose those rules. "
        "Ann fires first. Shall I place your ships?"
    )
    assert sam.table.own.size == 10


def test_nobody_fires_until_both_fleets_are_sealed():
    ann, sam = paired(quick=False)
    assert ann.type("yes") == "Your ships are placed. Waiting for Sam to place their ships."
    assert (ann.type("D4"), ann.game.moves) == ("Nothing fired. Waiting for Sam to place their ships.", ())
    sam.type("yes")
    assert carry(sam, ann) == "Sam is ready. Your shot."


def test_a_rematch_needs_no_code_keeps_the_rules_and_the_score_and_the_other_starts():
    ann, sam = paired(size=6)
    play_out(ann, sam)
    assert sam.type("yes") == "Waiting for Ann to join."
    assert carry(sam, ann) == 'Sam has begun a new game. To join it, say "play Sam".'
    ann.type("play Sam")
    settle(ann, sam)
    assert (sam.expects, ann.game.rules.size) == ("shot", 6)
    play_out(ann, sam)
    assert ann.type("my record").startswith("You lead Sam, two games to none.") and not ann.record.played
    assert sam.type("my record").startswith("You trail Ann, no games to two.")


def test_two_who_begin_at_once_agree_on_the_rules():
    ann, sam = paired(size=6)
    play_out(ann, sam)
    ann.type("grid size 7", "play Sam")
    sam.type("grid size 8", "play Ann")
    settle(ann, sam)
    assert (ann.game.rules.size, sam.game.rules.size, sam.expects) == (8, 8, "shot")


def test_a_friend_who_has_not_heard_of_a_rematch_still_gets_its_rules():
    ann, sam = paired(size=6)
    play_out(ann, sam)
    ann.type("yes")
    sam.type("one player", "play Ann")
    settle(ann, sam)
    assert (ann.game.rules.size, sam.game.rules.size) == (6, 6)


def test_a_game_is_not_deleted_from_under_the_friend():
    ann, _ = paired()
    assert ann.type("delete this game").startswith("Your friend is still in that game.")


@pytest.mark.parametrize(
    "words", ["is my friend there", "where is Sam", "am I connected", "who am I playing"]
)
def test_it_can_be_asked_whether_the_friend_is_there(words):
    ann, _ = paired()
    ann.do(Presence(FRIEND, here=False))
    assert ann.type(words).startswith("You are playing Sam, who is away.")


def test_a_game_put_aside_says_when_a_move_is_waiting():
    ann, sam = paired()
    fire(ann, sam, well=False)
    assert "put aside" in sam.type("new game") and not sam.table.match.distant
    assert carry(ann, sam) == 'Ann has a move waiting for you. To go to that game, say "play Ann".'
    sam.type("play Ann")
    assert carry(ann, sam).endswith("miss. Your shot.")


def test_it_says_when_the_days_messages_are_used_up():
    ann, _ = paired()
    ann.do(Connection(working=False, is_spent=True))
    assert "no more messages from here today" in ann.reply


def test_it_says_when_the_friend_is_away_or_back_but_not_twice():
    ann, _ = paired()
    said = [(ann.do(Presence(FRIEND, here)), ann.reply)[1] for here in (True, False, False, True)]
    assert said == ["", "Sam is away.", "", "Sam is back."]


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("", "Friend"),
        ("\x1b[2J\u202eSam\n", "[2JSam"),
        ("quit", "quit"),
        ("\U0001f600" * 30, "Friend"),
        ("x" * 30, "x" * 27),
    ],
)
def test_a_friends_name_stays_text(given, name):
    ann, _ = paired(guest=given)
    assert (ann.game.seats[1].name, ann.expects) == (name, "shot")


def test_a_friend_can_be_given_another_name():
    ann, _ = paired(guest="")
    ann.type("player two is Gran", "new game", "play Gran")
    assert (ann.household.friend(FRIEND).name, ann.table.match.id) == ("Gran", f"{FRIEND}-1")


def test_a_friend_is_one_persons():
    ann, _ = paired()
    assert ann.type("switch to Tom", "my friends").startswith("You have no distant friends yet.")


@pytest.mark.parametrize("lines", [["forget Sam"], ["forget a friend", "1"], ["remove Ann"]], ids=str)
def test_a_friend_is_forgotten_only_after_a_yes(lines):
    ann, _ = paired()
    ann.type(*lines)
    assert ann.household.friends
    ann.type("yes")
    assert FriendForgotten(FRIEND) in ann.events
    assert (ann.household.friends, ann.home.labels(), ann.game.seats[1].side) == ((), {}, Side.COMPUTER)


@pytest.mark.parametrize("lines", [[], ["A1"], ["A1", "undo"]], ids=str)
def test_a_friend_who_leaves_a_battle_for_good_has_given_up_and_is_not_accused(lines):
    ann, _ = paired()
    for line in lines:
        ann.type(line)
    assert abandon(ann).startswith("Sam has left this game for good.")
    assert ann.reply.endswith("the game is not checked. Shall we play again?") and Audited(None) in ann.events
    saved = ann.home.game(ann.table.match.id)
    assert save_format.load(save_format.dump(saved).encode(), saved.id).game.winner is Side.PLAYER
    assert abandon(ann) == ""


def test_before_the_battle_nobody_wins_and_nothing_is_deleted_unasked():
    ann, _ = paired(quick=False)
    assert abandon(ann) == 'Sam has left this game for good. To clear it away, say "delete this game".'
    assert ann.home.labels() and not ann.game.winner
    assert ann.type("delete this game", "yes") and not ann.home.labels()


def test_a_game_put_aside_says_when_the_friend_has_left_it():
    ann, _ = paired()
    ann.type("new game")
    assert abandon(ann) == 'Sam has left your game. To go to it, say "play Sam".'


def paired_again():
    """Ann has won a game against Sam, and now has a new key for someone who gives that name."""
    ann, sam = paired(size=6)
    play_out(ann, sam)
    ann.type("invite a friend")
    ann.do(Paired("f" * 12, is_host=True))
    ann.do(Letter("f" * 12, 1, 0, sam.table.letters.sent[0]))
    assert "so this one is Sam 2. If they are the same person" in ann.reply
    return ann


def names_and_wins(player):
    household = player.household
    return {each.name: household.pair((each.owner, each.id)).wins[0] for each in household.friends}


def test_a_friend_who_pairs_again_gets_the_name_and_the_score_only_after_a_yes():
    ann = paired_again()
    assert ann.type("forget Sam").startswith("Is Sam 2 the same person as Sam?")
    assert names_and_wins(ann) == {"Sam": 1, "Sam 2": 0}
    assert ann.type("yes").startswith("Sam 2 is now Sam.") and FriendForgotten(FRIEND) in ann.events
    assert (names_and_wins(ann), ann.game.seats[1].name) == ({"Sam": 1}, "Sam")


@pytest.mark.parametrize(("answer", "left"), [("yes", {"Sam 2": 0}), ("no", {"Sam": 1, "Sam 2": 0})])
def test_someone_else_of_that_name_gets_neither(answer, left):
    ann = paired_again()
    assert ann.type("forget Sam", "no").startswith("Do you want me to forget Sam for good")
    ann.type(answer)
    assert names_and_wins(ann) == left
