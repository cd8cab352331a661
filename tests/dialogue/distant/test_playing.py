"""A game between two machines: taking back, courtesies, fair play, and letters that cannot be trusted."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.babble import any_phrase
from tests.dialogue.distant.machines import (
    FRIEND,
    aims,
    carry,
    fire,
    forge,
    just_paired,
    paired,
    play_out,
    record,
    settle,
)
from tests.player import in_battle
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.dialogue.core.events import Audited
from voice_battleship.dialogue.core.inputs import Leaving
from voice_battleship.distant import messages
from voice_battleship.distant.messages import Answer, AskBack, Call, Courtesy, Ready, Saying, Verdict
from voice_battleship.distant.news import Presence
from voice_battleship.rules import Mode, Result, Ship, Side
from voice_battleship.storage import save_format

IGNORED = "Sam's game sent something against the rules. I ignored it, and nothing is lost."
HOUSE_RULES = [
    {},
    {"touch": False},
    {"again_on_hit": True},
    {"name_hits": False},
    {"handicap": Handicap.PLAYER2},
]


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("salvo", [False, True])
def test_every_kind_of_game_ends_with_one_record_and_is_found_fair(salvo, rules):
    ann, sam = paired(Mode.of(salvo), size=7, **rules)
    play_out(sam, ann)
    assert record(ann, as_host=True) == record(sam, as_host=False)
    assert (ann.game.winner, sam.game.winner) == (Side.PLAYER2, Side.PLAYER)
    assert (ann.audits, sam.audits) == ([True], [True])


def test_a_turn_as_it_sounds():
    ann, sam = paired()
    square = aims(ann, sam)[0]
    ship = sam.game.fleets[Side.PLAYER].ship_at(square)
    assert (ann.type(str(square)), ann.expects) == ("Waiting for Sam to answer.", "friend")
    assert carry(ann, sam) == f"Ann, {square}: hit, your {ship}. Your shot."
    assert re.fullmatch(rf"{square}: hit, {ship}\..* Waiting for Sam to fire\.", carry(sam, ann))


def test_no_letter_shows_a_ship_before_the_end():
    ann, sam = paired()
    fire(ann, sam)
    settle(ann, sam)
    assert not any(
        "across" in each or "down" in each or ann.table.letters.salt in each
        for each in ann.table.letters.sent
    )


@pytest.mark.parametrize(
    "question", ["score", "where is my cruiser", "read the board", "have I tried A1", "move list"]
)
def test_questions_are_answered_while_it_waits(question):
    ann, sam = paired()
    fire(ann, sam, well=False)
    settle(ann, sam)
    assert ann.type(question) and ann.dialogue.latest.obeyed.action.is_harmless
    assert ("does not apply" in ann.reply, ann.expects == "shot") == (False, False)


@pytest.mark.parametrize(
    "line", ["shuffle", "you start", "grid size 6", "cruiser A1 down", "undo", "A1 was a miss"]
)
def test_a_sealed_game_cannot_be_changed_from_here(line):
    ann, _ = paired()
    before = ann.game
    ann.type(line)
    assert ann.game == before


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("no", 1)])
def test_taking_a_shot_back_needs_the_friends_yes(answer, left):
    ann, sam = paired()
    square = fire(ann, sam)
    settle(ann, sam)
    assert ann.type("undo").startswith(f"I have asked Sam to let you take back {square}.")
    assert len(ann.game.moves) == 1
    assert carry(ann, sam) == f"Ann asks to take back {square}. Do you allow it?"
    sam.type(answer)
    carry(sam, ann)
    assert (len(ann.game.moves), len(sam.game.moves), sam.expects == "shot") == (left, left, bool(left))


def test_the_square_that_was_meant_is_fired_once_they_agree():
    ann, sam = paired()
    ann.type("D4", "no, I said D8")
    carry(ann, sam)
    sam.type("yes")
    settle(ann, sam)
    assert (ann.shots(), sam.shots(Side.PLAYER2)) == ("D8", "D8")


def test_a_request_waits_for_an_open_question_and_firing_on_refuses_it():
    ann, sam = paired()
    ann.type("D4")
    settle(ann, sam)
    sam.type("give up")
    ann.type("undo")
    assert carry(ann, sam) == ""
    assert sam.type("no").endswith("Ann asks to take back D4. Do you allow it?")
    assert sam.type("A1") == "Waiting for Ann to answer."
    assert carry(sam, ann).startswith("Sam says no, so D4 stands.")


def test_a_pause_is_told_to_the_friend():
    ann, sam = paired()
    sam.type("pause")
    assert carry(sam, ann) == "Sam has paused."


def test_the_end_asks_about_another_game_once_and_after_the_check():
    ann, sam = paired()
    ann.type("give up", "yes")
    assert carry(ann, sam).endswith("and all were true. Shall we play again?")
    assert sam.transcript.count("Shall we play again?") == 1


def test_a_courtesy_is_passed_on_but_not_without_end():
    ann, sam = paired()
    assert ann.type("tell Sam good luck") == 'I sent Sam "good luck".'
    assert carry(ann, sam) == 'Ann says "good luck".'
    assert ann.type(*["nice shot"] * 4).startswith("I can send no more")
    assert [forge(ann, Courtesy(Saying.HELLO)) for _ in range(9)][-2:] == ['Sam says "hello".', IGNORED]


def test_with_nobody_to_tell_back_in_five_minutes_is_a_pause():
    assert in_battle().type("back in five minutes").startswith("Paused.")


def test_undoing_a_setting_never_unsends_a_letter():
    ann, _ = paired()
    ann.type("louder", "good luck")
    sent = ann.table.letters.sent
    ann.type("undo")
    assert ann.table.letters.sent == sent


def test_giving_up_crosses_a_shot_and_both_agree():
    ann, sam = paired()
    fire(ann, sam)
    sam.type("give up", "yes")
    settle(ann, sam)
    assert (ann.game.winner, sam.game.winner, ann.audits, sam.audits) == ("player", "player2", [True], [True])
    assert sam.type("where were your ships").startswith("Their carrier was at")


def test_giving_up_also_crosses_a_shot_being_taken_back():
    ann, sam = paired()
    ann.type("D4", "undo")
    carry(ann, sam)
    sam.type("yes")
    ann.type("give up", "yes")
    settle(ann, sam)
    assert (ann.audits, sam.audits) == ([True], [True])


def test_ships_that_never_come_accuse_nobody_and_are_checked_even_in_the_next_game():
    ann, sam = paired()
    ann.do(Presence(FRIEND, here=False))
    assert "Sam's ships have not come yet, so the game is not checked." in ann.type("give up", "yes")
    assert Audited(None) in ann.events
    ann.do(Leaving())
    assert not ann.events
    ann.type("two players")
    played = ann.home.game(f"{FRIEND}-1").played
    settle(ann, sam)
    assert (ann.audits, ann.game.mode.two_players) == ([True], True)
    assert ann.home.game(f"{FRIEND}-1").played == played


@pytest.mark.parametrize("seed", range(10, 16))
def test_a_friend_who_moves_their_ships_is_caught(seed):
    ann, sam = paired(size=6)
    moved = sam.game.rules.random_fleet(Random(seed))
    sam.table.change_game(fleets={Side.PLAYER: moved})
    play_out(ann, sam)
    assert (ann.audits, sam.audits) == ([False], [True])


def test_so_is_one_false_answer_from_a_fleet_that_is_the_sealed_one():
    ann, sam = paired(size=6)
    fire(ann, sam)
    carry(ann, sam)
    forge(ann, Answer(((Result.MISS, None),)))
    ann.type("give up", "yes")
    settle(ann, sam)
    assert ann.audits == [False]


def test_an_answer_that_cannot_be_true_is_caught_at_once():
    ann, sam = paired()
    fire(ann, sam)
    before = ann.game
    forge(ann, Answer(((Result.SUNK, Ship.CARRIER),)))
    assert (Audited(False) in ann.events, ann.game) == (True, before)


@pytest.mark.parametrize(
    "letter",
    [
        *(Call(("A1",)), Answer(()), Ready("0" * 64), AskBack("A1"), Verdict(True)),
        *(
            "",
            "quit",
            "[]",
            '{"type": "call", "squares": ["K1"]}',
            '{"type": "resign", "say": "hi"}',
            "[" * 400,
            "x" * 401,
        ),
    ],
    ids=lambda letter: str(letter)[:30],
)
def test_a_letter_that_is_bad_or_out_of_turn_loses_nothing(letter):
    ann, sam = paired(size=6)
    before = ann.table.match.saved("normal")
    assert (forge(ann, letter), ann.table.match.saved("normal")) == (IGNORED, before)
    play_out(ann, sam)
    assert ann.audits == [True]


@pytest.mark.parametrize(
    ("change", "reply"),
    [
        ({"version": 2}, "Ann has a newer Battleship. You need to update yours"),
        ({"rules": {"mines": True}}, "Ann has a newer Battleship. You need to update yours"),
        ({"rules": {"size": 99}}, "Ann's game sent something against the rules."),
        ({"rules": {"size": "big"}}, "Ann's game sent something against the rules."),
        ({"rules": {"again_on_hit": True}, "salvo": True}, "Ann's game sent something against the rules."),
    ],
    ids=str,
)
def test_a_game_that_this_one_cannot_play_is_not_begun(change, reply):
    ann, sam = just_paired()
    hello = messages.replace(messages.read(ann.table.letters.sent[0]), **change)
    assert forge(sam, hello).startswith(reply.replace("Ann", "Your friend"))
    assert not sam.game.started


def test_the_host_is_told_if_the_guest_lacks_a_rule():
    ann, sam = just_paired(touch=False)
    hello = messages.replace(messages.read(sam.table.letters.sent[0]), knows=("size",))
    assert "They need to update theirs" in forge(ann, hello)


_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["A1", "J10", "miss", "hit", "carrier", "0" * 64]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["size", "carrier"]), inner),
    max_leaves=6,
)


@st.composite
def near_messages(draw):
    kind = draw(st.sampled_from(messages.Message.__args__))
    fields = {name: draw(_JSON) for name in kind.__struct_fields__}
    return messages.json.dumps({"type": kind.__name__.lower(), **fields})


@given(st.text() | near_messages())
def test_any_letter_leaves_a_game_that_can_be_saved_and_nothing_of_ours_changed(letter):
    ann, sam = paired(size=6)
    fire(ann, sam)
    before = ann.table
    forge(ann, letter)
    saved = ann.home.game(ann.table.match.id)
    assert save_format.load(save_format.dump(saved).encode(), saved.id) == saved
    assert (ann.table.own, ann.game.fleets) == (before.own, before.game.fleets)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_honest_players_say_and_whenever_it_arrives_they_agree(seed):
    rng = Random(seed)
    players = just_paired(Mode.of(salvo=seed % 4 == 3), quick=bool(seed % 2), size=6, **HOUSE_RULES[seed % 5])
    first = players[0].table.match.id
    heard = []
    for _ in range(250):
        player, other = rng.sample(players, 2)
        roll, is_in_hand = rng.random(), player.table.match.id == first
        if roll < 0.4:
            heard.append(carry(other, player, most=rng.choice([1, 1, 9])))
        elif roll < 0.55 and is_in_hand and player.expects == "shot":
            square = rng.choice(player.table.target.untried)
            player.type("fire" if len(player.game.aimed) == player.game.shots_due else str(square))
        elif roll < 0.75:
            player.type(rng.choice(["undo", "yes", "yes", "no", "good luck", "no, I said C3"]))
        elif not is_in_hand:
            player.type("cancel", f"play {player.household.friend(FRIEND).name}")
        elif not {"delete", "forget", "remove", "switch", "name"} & set(
            (line := any_phrase(player, rng)).split()
        ):
            player.type(line)
        saved = player.home.game(first)
        assert save_format.load(save_format.dump(saved).encode(), first) == saved
    assert "against the rules" not in " ".join(heard)
    assert False not in players[0].audits + players[1].audits
