from collections import Counter
from random import Random

import pytest

from tests.player import MINE, fleet, squares
from voice_battleship.rules import (
    CLASSIC,
    Direction,
    Fleet,
    OffGridError,
    OverlapError,
    Placement,
    Result,
    Row,
    Ship,
    Shot,
    Square,
)


def test_letters_are_rows():
    corner = Square.parse("A1")
    assert (str(corner.step(0, 1)), str(corner.step(1, 0))) == ("A2", "B1")
    assert CLASSIC.neighbours(corner) == squares("B1 A2")


def test_every_square_reads_back_from_its_name():
    assert [Square.parse(str(square)).index for square in CLASSIC.squares] == list(range(100))


@pytest.mark.parametrize("name", ["K1", "A0", "A11", "a1", "1A", "", "A1\n"])
def test_other_names_are_refused(name):
    with pytest.raises(ValueError, match="not a square"):
        Square.parse(name)


def test_there_is_no_eleventh_column():
    with pytest.raises(ValueError, match="no column 11"):
        Square(Row.A, 11)


def test_the_ships_have_their_lengths_and_ways_to_lie():
    assert [(ship.length, len(CLASSIC.placements(ship))) for ship in Ship] == [
        (5, 120), (4, 140), (3, 160), (3, 160), (2, 180),
    ]  # fmt: skip


def test_a_ship_placed_upwards_is_the_same_as_one_placed_downwards():
    up = Placement.at(Ship.DESTROYER, Square.parse("J10"), Direction.UP)
    assert (up.squares, up.direction) == (squares("I10 J10"), Direction.DOWN)


@pytest.mark.parametrize("where", ["A7 across", "G1 down", "D1 up", "A4 left"])
def test_a_ship_cannot_run_off_the_grid(where):
    with pytest.raises(OffGridError):
        fleet(carrier=where)


def test_ships_may_touch_but_not_overlap():
    assert len(CLASSIC.missing(fleet(carrier="A1 across", cruiser="B1 across"))) == 3
    with pytest.raises(OverlapError, match="carrier is already on A3"):
        fleet(carrier="A1 across", cruiser="A3 down")


def test_a_ship_can_move_onto_its_own_squares():
    moved = MINE.place(Placement.at(Ship.CARRIER, Square.parse("A2"), Direction.ACROSS))
    assert moved.ship_at(Square.parse("A1")) is None
    assert not CLASSIC.missing(moved)


def test_a_random_fleet_keeps_the_ships_already_placed():
    kept = fleet(cruiser="C3 down")
    full = CLASSIC.random_fleet(Random(1), kept)
    assert not CLASSIC.missing(full)
    assert full.find(Ship.CRUISER) == kept.find(Ship.CRUISER)


def test_random_fleets_reach_every_placement_and_favour_no_direction():
    rng = Random(1)
    drawn = [CLASSIC.random_fleet(rng, Fleet()).find(Ship.DESTROYER) for _ in range(3000)]
    assert set(drawn) == set(CLASSIC.placements(Ship.DESTROYER))
    assert Counter(each.direction for each in drawn)[Direction.DOWN] == pytest.approx(1500, abs=100)


@pytest.mark.parametrize(("result", "ship"), [(Result.SUNK, None), (Result.MISS, Ship.CARRIER)])
def test_every_sinking_names_a_ship_and_no_miss_does(result, ship):
    with pytest.raises(ValueError, match="names a ship"):
        Shot(CLASSIC.squares[0], result, ship)
