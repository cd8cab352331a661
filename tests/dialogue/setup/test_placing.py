import pytest

from tests.player import MINE, Player, fleet, in_battle
from voice_battleship.people.household import Household
from voice_battleship.rules import CLASSIC, Fleet, Mode, Side

ALL_OF_MINE = ("A1 across", "G9 to J9", "C3 down", "J3 to J1", "E7 going left")


def placing(**how):
    player = Player(**how).open()
    player.type("I'll do it")
    return player


def mine(player):
    return player.game.fleets[Side.PLAYER]


def test_ships_are_placed_by_direction_or_by_their_ends():
    player = placing()
    player.type(*ALL_OF_MINE)
    assert (mine(player), player.expects) == (MINE, "placement")
    assert player.type("ready") == "Your shot."


@pytest.mark.parametrize("word", ["yes", "random", "you place them"])
def test_a_random_fleet_is_one_word_away(word):
    player = Player().open()
    player.type(word, "D4")
    assert player.shots() == "D4"


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("H9 down", "The battleship would run off the bottom. Going down, start at row G or above."),
        (
            "C8 across",
            "The battleship would run off the right edge. Going across, start at column 7 or before.",
        ),
        ("C9 up", "The battleship would run off the top. Going up, start at row D or below."),
        ("C3 left", "The battleship would run off the left edge. Going left, start at column 4 or after."),
        ("A4 down", "Your carrier is already on A4. Choose other squares, or move it."),
        ("C1 to D4", "C1 and D4 are not in line. Give two ends in one row or one column."),
        (
            "C1 to C3",
            "C1 to C3 is three squares, but the battleship needs four. Try one end and a direction.",
        ),
        ("K1 across", "That is off the board. Rows are A to J, and columns 1 to 10."),
        (
            "carrier A7 across",
            "The carrier would run off the right edge. Going across, start at column 6 or before.",
        ),
        ("ready", 'Still to place: battleship, cruiser, submarine and destroyer. Or say "do the rest".'),
    ],
)
def test_a_refusal_gives_its_cause_and_a_way_out_and_loses_nothing(words, refusal):
    player = placing()
    assert player.type("A1 across", words) == refusal
    assert mine(player) == fleet(carrier="A1 across")


@pytest.mark.parametrize(
    "words", [("battleship B2", "down"), ("battleship", "B2", "vertical"), ("battleship", "B2 down")]
)
def test_what_is_missing_is_asked_for(words):
    player = placing()
    player.type(*words)
    assert mine(player) == fleet(battleship="B2 down")


def test_a_placed_ship_can_be_turned_and_moved_and_each_change_undone():
    player = placing()
    layouts = [mine(player) for words in ("B2 across", "turn it", "move it to C3 down") if player.type(words)]
    assert layouts == [fleet(carrier=where) for where in ("B2 across", "B2 down", "C3 down")]
    player.type("undo", "undo")
    assert mine(player) == layouts[0]
    player.type("undo")
    assert mine(player) == Fleet()


def test_the_rest_are_placed_around_mine():
    player = placing()
    player.type("A1 across", "do the rest")
    assert not CLASSIC.missing(mine(player))
    assert player.type("read my fleet").startswith("Carrier lies A1 to A5. Battleship lies ")


def test_shuffle_and_start_over():
    player = placing()
    player.type(*ALL_OF_MINE, "shuffle")
    assert mine(player) != MINE
    assert not CLASSIC.missing(mine(player))
    player.type("start over")
    assert mine(player) == Fleet()


def test_the_last_layout_can_be_used_again():
    first = placing()
    assert first.type("same as last time").startswith("I have no earlier layout")
    first.type(*ALL_OF_MINE, "ready")
    second = placing(household=first.household)
    second.type("same as last time")
    assert mine(second) == MINE


def test_a_shot_starts_the_battle_once_the_fleet_is_placed():
    player = placing()
    player.type(*ALL_OF_MINE, "D4")
    assert player.shots() == "D4"


@pytest.mark.parametrize(
    "words", [("you start", "yes"), ("yes", "you start"), ("no", *ALL_OF_MINE, "you go first")]
)
def test_the_player_chooses_who_starts(words):
    player = Player().open()
    player.type(*words)
    assert ([move.by for move in player.game.moves], player.expects) == ([Side.COMPUTER], "shot")


def test_the_set_up_can_be_changed_until_the_first_shot():
    player = Player().open(quick=True)
    before = mine(player)
    player.type("shuffle", "salvo", "ready")
    assert player.game.mode == Mode.of(salvo=True)
    assert mine(player) != before


def test_ships_cannot_be_moved_in_battle():
    player = in_battle()
    assert player.type("D4", "carrier B1 across").startswith("The battle has begun.")
    assert mine(player) == MINE


def test_a_half_placed_fleet_is_saved():
    first = placing()
    first.type("A1 across")
    second = Player(household=Household()).open(saved=first.to_save, resume=True)
    assert second.reply.endswith("Carrier lies A1 to A5. Where is your battleship, four long?")
