"""A whole game in each mode, from synthetic speech through the real recogniser."""

import re
from dataclasses import replace

import numpy as np
import pytest

from tests.player import Player, next_words
from tests.voices import NUMBERS, quiet, speak
from voice_battleship.narration import NATO
from voice_battleship.rules import Mode, Row, Ruleset, Side

PLACING = [
    "I'll do it",
    "carrier A1 across",
    "G9 down",
    "from C3 to E3",
    "J1 across",
    "destroyer at E6 going right",
    "ready",
]


def aloud(text):
    return re.sub(r"\b([A-J])(\d+)", lambda at: f"{NATO[Row[at[1]]]} {NUMBERS[int(at[2]) - 1]}", text)


def tell(player, ears, text):
    """As a person would: answers any "was that...?" truthfully, and repeats what goes unheard."""
    meant = player.dialogue.read(text).command
    for voice in ("slt", "rms", "awb"):
        sound = np.concatenate([quiet(0.5), speak(aloud(text), voice), quiet(2)])
        for heard in ears.feed(sound, player.prompt.listening):
            assert not (heard.sure and heard.command and heard.command != meant), (text, heard.text)
            player.hear(heard)
            if heard.command and not heard.sure:
                tell(player, ears, "that's right" if heard.command == meant else "never mind")
            if meant in (heard.command, player.dialogue.latest.obeyed):
                return
    pytest.fail(f"no voice could make {text!r} heard")


@pytest.mark.parametrize(
    ("mode", "opening"),
    [
        (Mode(), PLACING),
        (Mode.of(salvo=True), ["salvo", "you place them"]),
        (Mode.of(own_board=True), ["my own board", "you start"]),
        (Mode.of(salvo=True, own_board=True), ["salvo", "my own board", "ready"]),
        (Mode.of(two_players=True), ["two players", "yes"]),
        (Mode.of(salvo=True, two_players=True), ["two players", "salvo", "yes"]),
        (Mode.of(friend=True), ["play a friend", "yes"]),
    ],
    ids=["classic", "salvo", "own board", "own board salvo", "two players", "two players salvo", "friend"],
)
def test_a_whole_game_is_played_by_voice_alone(ears, mode, opening):
    ears.listener.reset()
    player = Player().open()
    for text in opening:
        tell(player, ears, text)
    for _ in range(60):
        if not player.game.winner:
            tell(player, ears, next_words(player))
    assert (player.game.mode, player.game.winner) == (mode, Side.PLAYER)
    assert player.lines[-1] == "Shall we play again?"


def test_a_household_changes_players_and_games_by_voice_alone(ears):
    ears.listener.reset()
    player = Player(name="Sam").open()
    said = [
        "yes",
        "A1",
        "switch to Emma",
        "yes",
        "slower",
        "yes",
        "B2",
        "two players",
        "player two is Sam",
        "yes",
    ]
    for text in [*said, "yes", "C3", "my games", "game two"]:
        tell(player, ears, text)
    assert (player.game.names, player.shots(), player.table.settings.rate) == (("Emma", "Sam"), "B2", 175)
    player = player.next_launch().open()
    tell(player, ears, "switch to Sam")
    assert (player.shots(), player.table.settings.rate) == ("A1", 200)


def test_a_short_game_under_house_rules_is_played_by_voice_alone(ears):
    ears.listener.reset()
    player = Player().open()
    for text in ["a short game", "no touching", "another shot after a hit", "yes"]:
        tell(player, ears, text)
    water = next(at for at in player.game.rules.squares if not player.game.fleets[Side.COMPUTER].ship_at(at))
    tell(player, ears, str(water))
    for _ in range(8):
        tell(player, ears, next_words(player))
    assert player.game.rules == replace(Ruleset.of_size(6), touch=False, again_on_hit=True)
    assert (player.game.winner, player.transcript.count("Go again.")) == (Side.PLAYER, 7)
