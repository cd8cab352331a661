from tests.player import MINE, THEIRS, in_battle, squares
from tests.rules.charts import charted
from voice_battleship.rules import CLASSIC, Mode, Move, Side

SALVO = Mode.of(salvo=True)


def test_squares_come_in_several_breaths_and_go_off_on_fire():
    player = in_battle(SALVO)
    assert player.type("A1, C3, um, D4") == "Aiming at A1, C3, D4. Two more."
    assert player.type("fire") == "Not fired: you have called three of five shots. Two more."
    assert player.type("G7 and G8") == "Aiming at G7, G8. Ready to fire?"
    assert player.shots() == ""
    player.type("fire")
    assert (
        player.lines[0] == "Three hits: cruiser at D4; destroyer at G7 and G8, sunk. Two misses. Four to go."
    )
    assert len(player.shots(Side.COMPUTER).split()) == 4


def test_a_salvo_can_be_changed():
    player = in_battle(SALVO)
    player.type("A1 B2 C3 D4 E5", "change C3 to C4", "scratch the last one", "remove A1", "no, I said D5")
    assert player.type("what have I got so far") == "Aiming at B2, C4, D5. Two more."
    assert player.type("change J1 to J2").startswith("J1 is not in this salvo.")
    assert player.type("clear", "read them back").startswith("No squares called yet.")


def test_bad_squares_are_named_and_the_good_ones_kept():
    player = in_battle(SALVO)
    player.type("A1 A2 A3 A4 A5", "yes", "A1 B1 B1 B2 B3 B4 B5 B6")
    assert player.lines == [
        "You already tried A1: miss. Pick another.",
        "B1 is already in this salvo.",
        "Aiming at B1, B2, B3, B4, B5.",
        "No shot is left for B6.",
        "Ready to fire?",
    ]


def test_a_fired_salvo_stands():
    player = in_battle(SALVO)
    assert "a salvo that was fired stands" in player.type("A1 A2 A3 A4 A5", "fire", "undo")


def test_the_last_salvo_has_only_as_many_shots_as_there_are_squares():
    def all_but(left, fleet, side):
        return Move(side, charted(fleet, [square for square in CLASSIC.squares if square not in left]).shots)

    spared = [ship.start for ship in MINE]
    moves = [all_but(squares("G8 H8"), THEIRS, Side.PLAYER), all_but(spared, MINE, Side.COMPUTER)]
    player = in_battle(SALVO, moves)
    assert player.lines[-1] == "You have two shots."
    assert player.type("how many shots do I get") == "Only two squares are left, so you have two shots."
    assert player.type("you pick", "you pick").endswith("Ready to fire?")
    assert player.type("hint").endswith("all that is left is to send them. Ready to fire?")
    assert "You win in 100 shots, with two hints." in player.type("you pick", "fire")


def test_with_an_own_board_the_computer_asks_about_one_square_at_a_time():
    player = in_battle(Mode.of(salvo=True, own_board=True))
    player.type("B1 B2 B3 B4 B5", "fire", "all misses")
    assert ([shot.result for shot in player.settled], player.expects) == (["miss"] * 5, "shot")
    player.type("A1 A2 A3 A4 A5", "fire")
    called = player.game.waiting
    assert (len(called), player.expects) == (5, f"answer {called[0]}")
    assert player.type("miss") == f"{called[0]}: miss. Next, {called[1]}?"
    player.type(f"only {called[3]}, carrier")
    assert {shot.square: shot.ship for shot in player.settled} == dict.fromkeys(called[1:]) | {
        called[3]: "carrier"
    }


def test_with_two_players_each_calls_a_salvo():
    player = in_battle(Mode.of(salvo=True, two_players=True))
    assert player.type("G7 G8 A1 A2 A3", "fire").endswith("Player 2, four shots.")
