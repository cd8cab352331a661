from dataclasses import replace

import pytest

from tests.player import MINE, THEIRS, squares
from voice_battleship.rules import (
    Chart,
    Direction,
    Game,
    Goal,
    IllegalMoveError,
    Mode,
    Result,
    Row,
    Ruleset,
    Ship,
    Shot,
    Side,
    Sonar,
    Square,
    Torpedo,
)

ARMED = Ruleset(weapons=True)
ALONE = Game(Mode(), {Side.PLAYER: MINE, Side.COMPUTER: THEIRS}, rules=ARMED, goal=Goal(unopposed=True))
DUEL = replace(ALONE, goal=Goal())
at = Square.parse


def settled(game):
    return " ".join(f"{shot.square}{'!' * shot.is_hit}" for shot in game.moves[-1].shots)


def test_a_sonar_has_contact_exactly_when_a_ship_is_within_one_step():
    ships = [square for placement in THEIRS for square in placement.squares]
    for centre in ARMED.squares:
        near = any(abs(centre.row - s.row) <= 1 and abs(centre.column - s.column) <= 1 for s in ships)
        chart = ALONE.use(Sonar(centre)).chart(Side.PLAYER)
        assert (chart.sonars, chart.shots) == ((Sonar(centre, near),), ())


def test_a_torpedo_passes_what_was_tried_and_stops_at_the_first_new_hit():
    game = ALONE.fire(squares("D2")).fire(squares("D4"))
    assert settled(game.use(Torpedo.along(Row.D, ARMED))) == "D1 D3 D5!"
    assert settled(game.use(Torpedo.along(Row.D, ARMED, from_far_end=True))) == "D10!"
    assert settled(game.use(Torpedo.along(8, ARMED, from_far_end=True))) == "J8 I8 H8 G8!"
    assert settled(game.use(Torpedo.along(9, ARMED))) == "A9 B9 C9 D9 E9 F9 G9 H9 I9 J9"


def test_the_far_end_is_that_of_the_grid_in_play():
    assert Torpedo.along(Row.B, Ruleset.of_size(6), from_far_end=True) == Torpedo(at("B6"), Direction.LEFT)


@pytest.mark.parametrize(
    "rules", [ARMED, replace(ARMED, again_on_hit=True), replace(ARMED, handicap=Side.PLAYER)]
)
@pytest.mark.parametrize("weapon", [Sonar(at("D4")), Torpedo.along(Row.D, ARMED)], ids=str)
def test_a_weapon_takes_the_whole_turn_and_counts_as_one_shot(rules, weapon):
    game = replace(DUEL, rules=rules).use(weapon)
    assert (game.turn, game.goes_again, game.spent(Side.PLAYER)) == (Side.COMPUTER, False, 1)
    assert game.fire(squares("J10")).turn is Side.PLAYER


def test_what_cannot_be_used_is_refused():
    spent = ALONE.use(Sonar(at("A1"))).use(Sonar(at("A1"))).use(Torpedo.along(9, ARMED))
    small = replace(ALONE, rules=replace(ARMED, size=6))
    tried = ALONE
    for row in Row:
        tried = tried.fire([Square(row, 9)])
    for game, weapon in (
        (spent, Sonar(at("E5"))),
        (spent, Torpedo.along(1, ARMED)),
        (replace(ALONE, rules=Ruleset()), Sonar(at("E5"))),
        (small, Sonar(at("G1"))),
        (ALONE, Torpedo(at("E5"), Direction.ACROSS)),
        (tried, Torpedo.along(9, ARMED)),
    ):
        with pytest.raises(IllegalMoveError):
            game.use(weapon)
    assert spent.take_back(Side.PLAYER).weapons_left(Side.PLAYER) == (Torpedo,)


def test_a_sonar_that_the_pegs_contradict_is_not_heeded():
    chart = Chart(rules=ARMED, sonars=(Sonar(at("A1"), False), Sonar(at("J10"), True)))
    assert chart.clear == set(squares("A1 A2 B1 B2"))
    assert not chart.after(Shot(at("A1"), Result.HIT, Ship.CRUISER)).clear
    for square in squares("I9 I10 J9"):
        assert chart.contact_at(square)
        chart = chart.after(Shot(square, Result.MISS))
    assert not chart.contacts  # no ship fits in J10 alone


def test_a_false_sonar_does_not_agree_with_the_fleet():
    assert Chart(rules=ARMED, sonars=(Sonar(at("E5"), True),)).agrees_with(THEIRS)
    assert not Chart(rules=ARMED, sonars=(Sonar(at("E5"), False),)).agrees_with(THEIRS)


def test_a_goal_is_met_by_its_ship_even_with_the_last_shot():
    game = replace(ALONE, goal=Goal(Ship.DESTROYER, shots=2, unopposed=True)).fire(squares("G7"))
    assert (game.winner, game.shots_allowed) == (None, 1)
    assert game.fire(squares("G8")).winner is Side.PLAYER
    assert game.fire(squares("G9")).winner is Side.COMPUTER
