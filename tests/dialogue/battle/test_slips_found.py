"""A wrong answer from an own board is found from where a ship lies, however long ago it was given."""

import re
from random import Random

import pytest

from tests import quick
from tests.dialogue.real_boards import OWN_BOARD, TWO_BOARDS, answers, asked_about
from tests.player import Player, fleet, honest_answer, in_battle
from voice_battleship.rules import Mode, Ship, Side

BOARD = fleet(
    carrier="A1 across", battleship="G9 down", cruiser="C5 down", submarine="J1 across", destroyer="F2 across"
)


def play(player, board, slip):
    """Answers truly but for what `slip` gives, and says where a ship lies when asked. Its shots miss."""
    told = set()
    for _ in range(400):
        square = player.prompt.square
        if player.game.winner:
            return
        if asked := re.search(r"where does your (\w+) lie", player.reply):
            place = board.find(Ship(asked[1]))
            player.type(f"{place.start} to {place.end}")
        elif player.prompt.expects == "answer":
            truth = honest_answer(board, player.table.incoming.without(square), square)
            truth = ("yes" if "sunk" in truth else "no") if "Is it sunk" in player.reply else truth
            player.type((square not in told and slip(square)) or truth)
            told.add(square)
        else:
            ships = {at for ship in player.game.fleets[Side.COMPUTER] for at in ship.squares}
            free = sorted(player.table.target.untried, key=ships.__contains__)[: player.game.shots_due]
            player.type(" ".join(map(str, free)), *["fire"] * player.game.mode.salvo)
    pytest.fail(f"the game never ends: {player.transcript[-8:]}")


def test_the_first_call_was_wrongly_a_miss():
    player = Player(3).open(OWN_BOARD, quick=True)
    play(player, BOARD, lambda square: "miss" * (str(square) == "F2"))
    assert answers(player)[0] == "F2 hit destroyer"
    assert "There is the slip: you told me F2 was a miss." in player.transcript
    assert player.game.winner is Side.COMPUTER


@pytest.mark.parametrize("rules", [{}, {"name_hits": False}, {"salvo": True}], ids=str)
@pytest.mark.parametrize("seed", quick.sample(range(12), every=3))
def test_any_one_or_two_slips_are_found(seed, rules):
    rng, settings = Random(seed), {name: value for name, value in rules.items() if name != "salvo"}
    player = Player(seed, size=7, **settings).open(Mode.of("salvo" in rules, own_board=True), quick=True)
    board = player.game.rules.random_fleet(rng)
    lies = ["miss", *(f"hit {ship}" for ship in player.game.rules.ships)]
    slips = {rng.choice(rng.choice(board.placements).squares): rng.choice(lies) for _ in range(1 + seed % 2)}
    play(player, board, slips.get)
    assert all(shot.is_hit == bool(board.ship_at(shot.square)) for shot in player.table.incoming.shots)


@pytest.mark.parametrize(
    "words",
    [
        ["B6 to B8"],
        ["B8 and B6"],
        ["B6 across"],
        ["B6", "across"],
        ["it goes from B6 to B8"],
        ["B6 to B9", "B6 to B8"],
    ],
    ids=str,
)
def test_a_place_can_be_given_in_many_ways(words):
    player = asked_about("B9", "B7 hit cruiser", "B6 miss", "B8 hit cruiser")
    player.type("miss", *words)
    assert answers(player) == ["B7 hit cruiser", "B6 hit cruiser", "B8 sunk cruiser", "B9 miss"]


def test_a_spoken_place_changes_no_answer_before_a_yes():
    player = asked_about("B9", "B7 hit cruiser", "B6 miss", "B8 hit cruiser")
    player.say("miss")
    assert player.say("B6 to B8") == "If your cruiser lies B6 to B8, the slip is at B6. Shall I mend it?"
    assert "B6 miss" in answers(player)
    assert "B6 is now: hit" in player.say("yes")


def test_the_computer_is_shown_no_square_that_it_has_not_tried():
    player = asked_about("B9", "H1 hit cruiser")
    player.type("hit cruiser", "B7 to B9", "miss")
    assert answers(player) == ["H1 miss", "B9 hit cruiser"]
    assert Side.PLAYER not in player.game.fleets


def test_with_a_person_listening_it_never_asks_where_a_ship_lies():
    player = in_battle(TWO_BOARDS)
    reply = player.type("A1", "hit cruiser", "A1", "miss", "J9", "hit cruiser")
    assert reply.endswith("Please check J9 and A1.")


def test_the_answers_are_read_back_a_few_at_a_time():
    player = asked_about("B9", *(f"J{column} miss" for column in range(1, 7)), "A1 hit carrier")
    assert player.type("check my answers").startswith("Your answers, oldest first. J1: miss. J2")
    assert "J6" not in player.reply
    assert player.type("more").startswith("J6: miss. A1: hit, carrier.")
