"""The review cursor and the function keys."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests import quick
from tests.babble import MODES, babble
from tests.player import MINE, THEIRS, Player, in_battle, next_words, squares
from voice_battleship.dialogue import Key
from voice_battleship.dialogue.core.events import Request
from voice_battleship.narration.keys import IN_A_TERMINAL
from voice_battleship.rules import Fleet, Game, Mode, Ruleset, Ship, Side

ARROWS = ("up", "down", "left", "right")


def named(text):
    return re.findall(r"\b[A-J](?:10|[1-9])\b", text)


def placing(mode=None):
    player = Player().open(mode)
    player.type("no")
    return player


def test_the_cursor_starts_at_the_last_shot_and_space_fires_as_typing_would():
    player = in_battle()
    player.type("D4")
    assert [player.press(key) for key in ("up", "right", "down", "left", "right")] == [
        "C4, untried.",
        "C5, untried.",
        "D5, untried.",
        "D4, hit cruiser.",
        "D5, untried.",
    ]
    assert player.twin().type("D5") == player.press("space")
    player.press("down down")
    player.type("H8")
    assert (player.press("left"), player.shots()) == ("H7, untried.", "D4 D5 H8")


def test_each_square_has_its_own_placed_sound():
    player = in_battle()
    player.type("G7", "G8", "D4", "D3")
    for keys, square, sound in [
        ("up", "C3", "untried"),
        ("down", "D3", "miss"),
        ("right", "D4", "hit"),
        ("down down down right right right", "G7", "sunk"),
        ("tab page_down home", "J1", "ship"),
    ]:
        player.press(keys)
        assert (player.events[0].earcons, str(player.events[0].square)) == ((sound,), square)


@pytest.mark.parametrize(("size", "far"), [(10, "J10"), (6, "F6")])
def test_the_cursor_stops_at_the_edges_and_still_names_the_square(size, far):
    rules = Ruleset(size, (Ship.DESTROYER,))
    fleets = {side: rules.random_fleet(Random(1)) for side in Mode().sides}
    player = Player().open(saved=Game(Mode(), fleets, rules=rules), resume=True)
    assert player.press("up") == "A1, untried. Top edge."
    assert player.press("left") == "A1, untried. Left edge."
    assert player.press("end page_down") == f"{far}, untried."
    assert player.press("right") == f"{far}, untried. Right edge."
    assert player.press("down") == f"{far}, untried. Bottom edge."
    assert player.press("home page_up") == "A1, untried."


def test_a_stray_space_before_a_typed_line_changes_nothing():
    player = in_battle()
    for line in ("score", "D4"):
        assert player.press("space") == "A1, untried. To choose it, press Space again."
        player.type(line)
    assert player.press("space space") == "D4, hit cruiser. The arrows move to another square."
    assert player.type("undo").startswith("D4 taken back.")
    player.press("space space")
    assert player.shots() == "A1"


def test_tab_changes_grid_and_each_keeps_its_place():
    player = in_battle()
    player.type("D4")
    assert named(player.press("right tab")) == [player.shots(Side.COMPUTER)]
    assert player.reply.startswith("Your grid.")
    assert player.press("page_down home") == "J1, your submarine."
    assert player.press("end") == "J10, open water."
    assert player.press("space") == "That is your own grid. Tab goes back to the other."
    assert (player.press("tab"), player.shots()) == ("Enemy grid. D5, untried.", "D4")


def test_a_key_goes_round_the_hits_on_wounded_ships():
    player = in_battle()
    assert player.press("f7") == "No ship on this grid is wounded."
    player.type("D4", "G7", "G8", "D5", "J3", "A1")
    assert [named(player.press("f7"))[0] for _ in range(4)] == ["J3", "D4", "D5", "J3"]


def test_space_builds_a_salvo_and_a_key_fires_it():
    player = in_battle(Mode.of(salvo=True))
    assert player.press("right space") == "Aiming at A2. Four more."
    assert player.press("right left") == "A2, in your salvo."
    assert player.press("space") == "A2 removed. You have five shots."
    assert player.press("f9").startswith("Not fired")
    assert player.press("down space " * 5).endswith("Ready to fire? Function key 9 fires the salvo.")
    assert player.press("down space").startswith("No shot is left for G2.")
    player.press("f9")
    assert (player.shots(), player.press("down")) == ("B2 C2 D2 E2 F2", "G2, untried.")


def test_a_fleet_is_placed_by_keys_alone():
    player = placing()
    assert player.press("down") == (
        "B1, untried. Space puts the carrier here, going across, and function key 8 turns it."
    )
    assert player.press("space").startswith("Carrier placed from B1 to B5.")
    assert player.press("space").startswith("Your carrier is already on B1.")
    assert player.press("right") == "B2, your carrier."
    assert player.press("page_down f8") == "The battleship will go down from J2."
    assert player.press("space").startswith("The battleship would run off the bottom.")
    assert player.press("tab") == "Until the battle starts there is only your grid. J2, open water."
    assert player.press("up up up " + "right space " * 4).endswith("Function key 9 starts the battle.")
    assert player.press("f8").startswith("Destroyer placed from G6 to G7.")
    assert player.press("space").startswith('Say "ready"')
    player.press("f9")
    assert (player.expects, player.press("right")) == ("shot", "A2, untried.")
    assert player.press("f8") == "There is no ship to turn just now."


def test_space_places_the_ship_that_is_being_asked_for():
    player = placing()
    player.type("destroyer")
    assert player.press("down space").startswith("Destroyer placed from B1 to B2.")
    player.type("keys")
    assert player.press("down space").startswith("Carrier placed from C1 to C5.")


def test_space_is_no_answer_to_a_question():
    player = Player().open()
    assert player.press("down space") == "Shall I place your ships?"
    assert not player.game.took_effort


def test_a_question_stays_open_and_unrepeated_while_the_cursor_moves():
    player = in_battle()
    player.say("B5", sure=False)
    assert (player.press("down"), player.expects) == ("B1, untried.", "confirm B5")
    firing = player.twin()
    firing.press("space")
    player.type("yes")
    assert (player.shots(), firing.shots(), firing.expects) == ("B5", "B1", "shot")


def test_with_shots_confirmed_space_asks_and_a_second_space_fires():
    player = in_battle(confirm_shots=True)
    assert player.press("down space") == "Shall I fire at B1?"
    assert player.press("down space") == "Shall I fire at C1?"
    player.press("space")
    assert player.shots() == "C1"


def test_a_paused_game_can_be_looked_at_and_space_only_wakes_it():
    player = in_battle()
    player.type("pause")
    assert (player.press("down"), player.expects) == ("B1, untried.", "wake")
    assert (player.press("space"), player.shots()) == ("Your shot.", "")


def test_after_the_game_the_cursor_finds_the_ships_that_survived():
    player = in_battle()
    assert player.press("end") == "A10, untried."
    player.type("give up", "yes")
    assert player.press("down") == "B10, my battleship."
    assert player.press("space") == "The game is over. Shall we play again?"


def test_with_an_own_board_the_call_is_answered_before_space_fires():
    player = in_battle(Mode.of(own_board=True))
    player.press("down space")
    asked, spelled = player.expects, player.type("spell it")
    assert player.press("down space").startswith("That shot needs its answer first.")
    assert (player.expects, player.shots(), player.type("spell it")) == (asked, "B1", spelled)
    player.type(next_words(player))
    player.press("space")
    assert player.shots() == "B1 C1"


def test_each_of_two_players_starts_at_their_own_last_shot():
    player = in_battle(Mode.of(two_players=True))
    player.type("D4", "H8")
    assert player.press("right") == "D5, untried."
    assert player.press("space up") == "G8, untried."
    assert player.press("tab") == "Player 2's grid. D5, hit cruiser."


@pytest.mark.parametrize("started", [False, True])
def test_nothing_that_keys_say_depends_on_a_secret_fleet(started):
    def tour(one, two):
        game = Game(Mode.of(two_players=True), {Side.PLAYER: one, Side.PLAYER2: two}, started=started)
        player = Player().open(saved=game, resume=True)
        for _ in range(2):
            player.press("tab page_up " + "home " + ("right " * 9 + "home down ") * 10 + "f7 f8")
        return player.transcript, player.events

    assert tour(MINE, THEIRS) == tour(THEIRS, MINE)


def test_a_secret_fleet_cannot_be_placed_aloud():
    player = placing(Mode.of(two_players=True))
    assert player.press("down").endswith("so type where your ships go.")
    assert player.dialogue.latest.heard == "(hidden)"
    player.press("f8 space space")
    assert player.game.fleets[Side.PLAYER] == Fleet()


@pytest.mark.parametrize(
    ("key", "words"), [("f1", "help"), ("f2", "repeat"), ("f3", "score"), ("f4", "whose turn")]
)
def test_a_function_key_gets_the_same_reply_as_its_words(key, words):
    player = in_battle()
    player.type("D4", "give up")
    assert player.twin().type(words) == player.press(key)


def test_repeat_gives_the_result_that_an_arrow_cut_short():
    player = in_battle()
    result = player.type("D4")
    assert player.press("down down f2") == result


def test_keys_go_back_and_forward_through_the_messages():
    player = in_battle()
    first, second = player.type("D4"), player.type("score")
    assert [player.press(keys) for keys in ("down f5", "f5", "f5", "f5", "f6", "f6", "f6")] == [
        second,
        first,
        "Classic game.",
        "There is no earlier message.",
        first,
        second,
        "There is no later message.",
    ]
    player.press("f5")
    assert player.type("E5") == player.press("f5")


def test_an_old_question_is_never_heard_in_place_of_the_open_one():
    player = in_battle()
    player.type("D4", "delete this game", "no", "give up")
    for _ in range(5):
        assert re.findall(r"[^.?]*\?", player.press("f5")) == [" Do you want to give up?"]


def test_help_names_the_list_of_keys_and_no_key_is_spoken_as_a_square():
    player = in_battle()
    assert '"keys"' in player.type("help")
    told = " ".join(player.type(line) for line in ("keys", "more", "more"))
    assert all(piece in told for piece in IN_A_TERMINAL)
    assert not named(told)


def test_in_screen_reader_mode_the_board_is_summed_up_and_not_drawn():
    player = in_battle(screen_reader=True)
    player.table.match.game = replace(player.game, first=Side.COMPUTER).fire(squares("A1"))
    player.type("G7", "G8", "D4", "show the board")
    assert Request.GRIDS not in player.events
    assert "You have hit the cruiser at D4. You have sunk the destroyer." in player.reply
    assert "Your carrier is " in player.reply
    player.type("screen reader off", "show the board")
    assert Request.GRIDS in player.events


@pytest.mark.parametrize("mode", quick.sample(MODES, every=4), ids=str)
def test_whatever_has_happened_every_key_is_answered_and_an_arrow_only_looks(mode):
    player, rng = Player(3).open(mode), Random(3)
    for _ in babble(player, 3, 200):
        # Once the cursor has named another square, a yes no longer takes up a hint.
        before = (player.game, player.prompt.line, player.prompt.answers, player.table.talk.question)
        assert len(named(player.press(rng.choice(ARROWS)))) == 1
        assert (player.game, player.prompt.line, player.prompt.answers, player.table.talk.question) == before
        assert player.press(rng.choice([*Key, *[Key.SPACE] * 5]).name)
