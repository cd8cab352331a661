import pytest

from tests.dialogue.distant.machines import carry, forge, paired, play_out, record, settle
from voice_battleship.distant import messages
from voice_battleship.rules import Direction, Result, Ship, Side, Torpedo

MISS = (Result.MISS, None)


def armed():
    return paired(weapons=True)


def test_both_machines_agree_on_every_weapon_and_find_the_game_fair():
    ann, sam = armed()
    for player, line in (
        (ann, "sonar E5"),
        (sam, "torpedo row C"),
        (ann, "torpedo column 4 from the bottom"),
        (sam, "sonar A1"),
    ):
        player.type(line)
        settle(ann, sam)
    play_out(ann, sam)
    assert record(ann, True) == record(sam, False)
    assert [move.weapon for move in ann.game.moves] == [move.weapon for move in sam.game.moves]
    assert sum(bool(move.weapon) for move in ann.game.moves) == 4
    assert (ann.audits, sam.audits) == ([True], [True])


def test_a_false_answer_to_a_sonar_fails_the_check_at_the_end():
    ann, sam = armed()
    ann.type("sonar E5")
    carry(ann, sam)
    forge(ann, messages.Echo(not sam.game.moves[-1].sonar.contact))
    play_out(sam, ann)
    assert ann.audits == [False]


def test_a_weapon_is_taken_back_only_with_the_friends_yes():
    ann, sam = armed()
    ann.type("torpedo row C")
    settle(ann, sam)
    assert "take back torpedo row C" in ann.type("no, I said sonar C3")
    assert "Ann asks to take back torpedo row C." in carry(ann, sam)
    sam.type("yes")
    settle(sam, ann)
    assert [str(move.aim) for player in (ann, sam) for move in player.game.moves] == ["sonar C3"] * 2
    assert ann.game.left(Side.PLAYER, Torpedo) == 1


@pytest.mark.parametrize(
    ("line", "letter"),
    [
        ("sonar E5", messages.Answer((MISS,))),
        ("E5", messages.Echo(True)),
        ("torpedo row E", messages.Answer((MISS,) * 3)),
        ("torpedo row E", messages.Answer((MISS,) * 11)),
        ("torpedo row E", messages.Answer(((Result.HIT, Ship.CRUISER), MISS))),
    ],
)
def test_an_answer_that_does_not_fit_the_call_changes_nothing(line, letter):
    ann, _ = armed()
    ann.type(line)
    before = ann.game
    forge(ann, letter)
    assert ann.game == before


def test_a_weapon_that_the_rules_do_not_give_changes_nothing():
    (_, unarmed), (_, sam) = paired(), armed()
    forge(unarmed, messages.Ping("E5"))
    forge(sam, messages.Launch("E5", Direction.DOWN))
    assert not (unarmed.game.moves or sam.game.moves)
