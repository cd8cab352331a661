"""Any two seats make a game, including pairs that no flag or phrase asks for."""

from dataclasses import replace

import pytest

from tests.player import MINE, THEIRS, Player, honest_answer, in_battle, squares
from tests.storage.games import saved
from voice_battleship.dialogue.core.inputs import TheirAnswer, TheirCall
from voice_battleship.rules import IllegalMoveError, Mode, Mover, Result, Seat, Shot, Side, Square
from voice_battleship.rules.seat import COMPUTER, ONE, TWO, YOU
from voice_battleship.storage import save_format

SAM = Seat(Side.PLAYER2, Mover.ELSEWHERE, fleet_known=False, name="Sam")
PAIRS = [
    (replace(first, fleet_known=known), second)
    for known in (True, False)
    for first, second in ((YOU, COMPUTER), (ONE, TWO), (ONE, replace(TWO, fleet_known=False)), (YOU, SAM))
]


def move(player):
    """Makes the next move for whoever is up. The first seat never misses, and the second fires in order."""
    game = player.game
    shooter, chart = game.turn, game.chart(game.turn)
    target = game.fleets.get(game.other(shooter), THEIRS if shooter is Side.PLAYER else MINE)
    ships = [square for ship in target for square in ship.squares if shooter is Side.PLAYER]
    aims = [each for each in dict.fromkeys([*ships, *chart.untried]) if each not in chart.tried]
    if game.up_next.here and game.awaits_answer:
        player.type(honest_answer(target, chart, game.waiting[0]))
    elif game.up_next.here:
        player.type("fire" if game.aimed else " ".join(map(str, aims[: game.shots_due])))
    elif game.awaits_answer:
        for square in game.waiting:
            chart = chart.after(chart.answer(square, target))
        player.do(TheirAnswer(chart.shots[-len(game.waiting) :]))
    else:
        player.do(TheirCall(tuple(aims[: game.shots_due])))


@pytest.mark.parametrize("salvo", [False, True])
@pytest.mark.parametrize("seats", PAIRS)
def test_any_two_seats_play_from_the_lobby_to_a_winner(seats, salvo):
    player = Player().open(Mode(seats, salvo))
    player.type("ready")
    for _ in range(150):
        if not player.game.winner:
            assert (player.expects == "friend") == (player.game.up_next.mover is Mover.ELSEWHERE)
            move(player)
    assert player.game.winner is Side.PLAYER
    assert player.game.chart(seats[1].side).shots


def waiting():
    player = in_battle(Mode((YOU, SAM)))
    assert player.type("D4") == "Waiting for Sam to answer."
    return player


def test_it_waits_for_an_answer_and_then_for_a_shot():
    player = waiting()
    player.do(TheirAnswer((Shot(Square.parse("D4"), Result.MISS),)))
    assert player.reply == "D4: miss. Waiting for Sam to fire."
    player.do(TheirCall(squares("A1")))
    assert (player.shots(Side.PLAYER2), player.expects) == ("A1", "shot")


def test_questions_are_answered_while_it_waits():
    assert "Carrier lies A1 to A5." in waiting().type("where are my ships")


@pytest.mark.parametrize("line", ["E5", "undo", "no, I said E5", "miss", "D4 was a miss", "you pick"])
def test_nobody_here_can_move_for_the_other_side_or_take_a_shot_back(line):
    player = waiting()
    before = player.game
    assert player.type(line)
    assert player.game == before


@pytest.mark.parametrize(
    "sent", [TheirCall(squares("A1")), TheirAnswer((Shot(Square.parse("E5"), Result.MISS),)), TheirAnswer(())]
)
def test_a_move_that_is_not_due_changes_nothing(sent):
    player = waiting()
    before = player.game
    with pytest.raises(IllegalMoveError):
        player.do(sent)
    assert player.game == before


def test_nobody_here_can_change_the_other_side_s_answer():
    player = waiting()
    player.do(TheirAnswer((Shot(Square.parse("D4"), Result.MISS),)))
    player.do(TheirCall(squares("A1")))
    before = player.game
    player.type("D4 was a hit, cruiser")
    assert player.game == before


def test_seats_that_a_save_cannot_describe_are_never_saved_as_others():
    with pytest.raises(ValueError, match="cannot describe"):
        save_format.dump(saved(waiting().game))
