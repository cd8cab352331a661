import json
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import quick
from tests.babble import MODES, babble
from tests.player import Player
from tests.views.board.support import (
    ANSWERING,
    BATTLE,
    OVER,
    PLACING,
    SHOTS,
    game_of,
    scene_after,
    setting_up,
)
from voice_battleship.narration import guidance
from voice_battleship.rules import CLASSIC, Game, Mode, Ship, Side
from voice_battleship.understanding import Heard, Source
from voice_battleship.views.board.controls import pressed
from voice_battleship.views.board.picture import picture

TWO = game_of(SHOTS, two_players=True)
OWN_BOARD = game_of("A1 B7", own_board=True)


def ships_shown(scene):
    return [[ship["ship"] for ship in grid["ships"]] for grid in picture(scene)["grids"]]


def labels(scene):
    return [button["label"] for button in picture(scene)["buttons"]]


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.integers(0, 200), st.booleans(), st.booleans())
def test_the_picture_is_the_same_wherever_the_hidden_ships_lie(seed, turns, salvo, two_players):
    rng, mode = Random(seed), Mode.of(salvo=salvo, two_players=two_players)
    game = Game(mode, {side: CLASSIC.random_fleet(rng) for side in mode.sides}, seed)
    for _ in range(turns):
        after = game.fire(rng.sample(game.chart(game.turn).untried, game.shots_due))
        if after.winner and not two_players:
            break
        game = after
        if game.winner:
            break
    hidden = mode.sides if two_players else [Side.COMPUTER]
    moved = replace(
        game, seed=seed + 1, fleets={**game.fleets, **{side: CLASSIC.random_fleet(rng) for side in hidden}}
    )
    assert game.without_secrets() == moved.without_secrets()
    assert picture(replace(BATTLE, game=game.without_secrets()))["grids"][0]["pegs"].keys() == {
        str(square) for square in game.chart(Side.PLAYER).tried
    }
    if game.seat(game.turn).person:  # or the computer would fire as the game is continued
        assert picture(scene_after(game)) == picture(scene_after(moved))


def test_the_player_sees_their_own_ships_and_only_the_enemy_s_wrecks():
    assert ships_shown(BATTLE) == [["destroyer"], list(Ship)]


def test_the_computer_s_ships_are_shown_once_the_game_is_over():
    assert ships_shown(scene_after(game_of(SHOTS), "give up", "yes"))[0] == list(Ship)


def test_two_players_see_only_wrecks_even_at_the_end():
    assert ships_shown(scene_after(TWO, "give up", "yes")) == [["destroyer"], ["destroyer"]]


def test_nothing_typed_in_secret_is_sent():
    typing = scene_after(replace(TWO, moves=(), started=False), "carrier H7", heard="H7")
    assert "H7" not in json.dumps(picture(typing))


def test_on_an_own_board_the_button_of_a_ship_with_one_square_left_sinks_it():
    scene = scene_after(OWN_BOARD, "hit destroyer", "A2", "hit")
    assert scene.prompt.choices["Destroyer"].result == "sunk"
    assert scene.prompt.choices["Cruiser"].result == "hit"
    assert ships_shown(scene) == [[], []]


@pytest.mark.parametrize(
    ("game", "lines", "offered"),
    [
        (game_of(SHOTS), ["delete this game"], True),
        (game_of(SHOTS), ["delete this game", "score"], True),
        (game_of(SHOTS), ["delete this game", "big board"], True),
        (game_of(SHOTS), ["undo?"], True),
        (game_of(SHOTS), ["give up", "yes"], False),
        (game_of(SHOTS), ["give up", "yes", "new game", "faster"], True),
        (game_of(SHOTS), ["delete this game", "yes"], True),
        (game_of(SHOTS), ["delete this game", "rules"], False),
        (game_of(SHOTS), ["A2 A3"], False),
        (OWN_BOARD, ["repeat"], False),
        (OWN_BOARD, ["hit"], False),
        (setting_up("A1"), ["C1"], False),
    ],
)
def test_yes_and_no_are_offered_only_where_they_would_be_an_answer(game, lines, offered):
    assert (labels(scene_after(game, *lines)) == ["Yes", "No"]) == offered


@pytest.mark.parametrize("mode", quick.sample(MODES, every=4), ids=str)
def test_every_button_gives_a_command_that_does_something_just_then(mode):
    player, tried = Player(3).open(mode), set()
    for _ in babble(player, 3, 150):
        scene = player.dialogue.latest.scene
        shown = picture(scene)
        assert shown["buttons"]
        on_the_menu = [each for section in shown["menu"] for each in section["buttons"] if each["enabled"]]
        for button in (*shown["buttons"], *on_the_menu):
            when = scene.prompt.line if button in shown["buttons"] else scene.prompt.listening.state
            if (when, button["label"]) not in tried:
                tried.add((when, button["label"]))
                label, command = pressed(scene, json.loads(json.dumps(button["command"])))
                twin = player.twin()
                reply = twin.hear(Heard.phrase(label, command, Source.BOARD))
                assert twin.events, label
                assert player.prompt.guess or guidance.NOT_NOW.text not in reply, label


def test_after_a_game_each_button_says_what_it_does():
    assert labels(OVER) == ["Play again", "How did I do?", "Campaign", "Best of three", "Quit"]


def test_a_switch_on_the_menu_turns_off_again():
    def switch(scene):
        (button,) = picture(scene)["menu"][-1]["buttons"]
        return button["chosen"], button["command"]["value"]

    assert switch(BATTLE) == (False, True)
    assert switch(scene_after(game_of(), "always open the board")) == (True, False)


def test_a_hint_is_marked_until_the_talk_moves_on():
    def hinted(*lines):
        return [grid["hinted"] for grid in picture(scene_after(game_of(SHOTS), *lines))["grids"]]

    player = Player().open(saved=game_of(SHOTS), resume=True)
    (square,) = re.findall(r"[A-J]\d+", player.type("hint"))
    assert hinted("hint") == hinted("hint", "repeat") == [[square], []]
    assert hinted("hint", "J1") == [[], []]


@pytest.mark.parametrize(
    ("scene", "headline"),
    [
        (BATTLE, "Your shot"),
        (PLACING, "Place your cruiser"),
        (scene_after(game_of(), "new game"), "Choose a game"),
        (scene_after(replace(TWO, moves=(), started=False), "clear"), "Player 1: type your carrier"),
        (scene_after(replace(TWO, moves=(), started=False), "ready"), "Player 2: ready?"),
        (scene_after(game_of(salvo=True), "A1 B2"), "Your salvo: 2 of 5"),
        (ANSWERING, "Answer for B7"),
        (scene_after(OWN_BOARD, "pause"), "Paused"),
        (scene_after(game_of("A1", two_players=True)), "Player 2's shot"),
        (scene_after(TWO, "give up", "yes"), "Player 2 wins"),
        (scene_after(game_of(SHOTS), "give up", "yes"), "The computer wins"),
    ],
)
def test_the_headline_says_whose_turn_it_is(scene, headline):
    assert "".join(picture(scene)["headline"]) == headline
