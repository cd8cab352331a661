"""Any two seats make a game, including pairs that no flag or phrase asks for."""

from dataclasses import replace

import pytest

from tests.player import MINE, THEIRS, Player, honest_answer, in_battle
from tests.storage.games import saved
from voice_battleship.rules import Mode, Side
from voice_battleship.rules.seat import COMPUTER, ONE, TWO, YOU
from voice_battleship.storage import save_format

PAIRS = [
    (replace(first, fleet_known=known), second)
    for known in (True, False)
    for first, second in ((YOU, COMPUTER), (ONE, TWO), (ONE, replace(TWO, fleet_known=False)))
]


def move(player):
    """Makes the next move for whoever is up. The first seat never misses, and the second fires in order."""
    game = player.game
    shooter, chart = game.turn, game.chart(game.turn)
    target = game.fleets.get(game.other(shooter), THEIRS if shooter is Side.PLAYER else MINE)
    ships = [square for ship in target for square in ship.squares if shooter is Side.PLAYER]
    aims = [each for each in dict.fromkeys([*ships, *chart.untried]) if each not in chart.tried]
    if game.awaits_answer:
        player.type(honest_answer(target, chart, game.waiting[0]))
    else:
        player.type("fire" if game.aimed else " ".join(map(str, aims[: game.shots_due])))


@pytest.mark.parametrize("salvo", [False, True])
@pytest.mark.parametrize("seats", PAIRS)
def test_any_two_seats_play_from_the_lobby_to_a_winner(seats, salvo):
    player = Player().open(Mode(seats, salvo))
    player.type("ready")
    for _ in range(150):
        if not player.game.winner:
            move(player)
    assert player.game.winner is Side.PLAYER
    assert player.game.chart(seats[1].side).shots


def test_seats_that_a_save_cannot_describe_are_never_saved_as_others():
    with pytest.raises(ValueError, match="cannot describe"):
        save_format.dump(saved(in_battle(Mode((ONE, replace(TWO, fleet_known=False)))).game))
