import re
from random import Random

import pytest

from tests.player import MINE, Player, in_battle
from voice_battleship.narration.talk.reports import KEPT_SECRET
from voice_battleship.rules import Mode, Side
from voice_battleship.understanding import Heard, grammar
from voice_battleship.views.grids import grids

TWO = Mode.of(two_players=True)
SQUARE = re.compile(r"\b[A-J]\d")


def test_the_game_always_says_whose_turn_it_is():
    player = in_battle(TWO)
    assert player.type("H4") == "H4: miss. Player 2's turn."
    assert player.type("H4") == "H4: miss. Player 1's turn."


def test_fleets_are_typed_in_secret_and_no_reply_gives_a_square_away():
    player = Player().open(TWO)
    lines = [
        "no",
        "A1 across",
        "H9 down",
        "A2 down",
        "G9",
        "down",
        "what did you hear",
        "C3 to C9",
        "C3 down",
    ]
    lines += ["spell that", "J1 across", "E6 across", "my fleet", "B2", "repeat", "where were we", "ready"]
    for line in lines:
        assert not SQUARE.search(player.type(line)), line
        assert player.table.secret
    assert player.reply == "Player 2, type where your carrier goes, five long."
    assert player.type("undo").startswith("There is nothing to undo.")
    assert player.type("random", "ready") == "Player 1, your shot."
    assert (player.game.fleets[Side.PLAYER], player.table.secret) == (MINE, False)
    assert player.record.last_layouts == {}


def test_what_is_typed_in_secret_is_kept_out_of_the_log():
    dialogue = Player().open(TWO).dialogue
    assert [dialogue.respond(dialogue.read(line)).heard for line in ("A1 across", "A1 acorss", "ready")] == [
        "(hidden)", "(hidden)", "ready",
    ]  # fmt: skip


def test_a_ship_cannot_be_placed_aloud():
    player = Player().open(TWO)
    assert player.say("carrier A1 across").startswith("The other player can hear you.")
    assert player.game.fleets[Side.PLAYER].placements == ()


def test_no_command_answers_differently_for_different_hidden_fleets():
    def everything_said(seed):
        rng, said = Random(0), []
        for phrase in grammar().phrases:
            if phrase.topic in ("asking", "control") and phrase.spoken.options:
                for pattern in phrase.spoken.options:
                    player = Player(seed).open(TWO, quick=True)
                    words = " ".join(pattern.sample(rng))
                    said.append(player.hear(Heard.phrase(words, player.dialogue.read(words).command)))
                    takes_a_hint = player.table.talk.topic.offer  # and a shot's result does differ
                    said += [player.type("no" if takes_a_hint else "yes"), *grids(player.game, 80)]
        return said

    one, other = everything_said(1), everything_said(2)
    assert one == other
    assert any(KEPT_SECRET in reply for reply in one)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("I start", Side.PLAYER2),
        ("you start", Side.PLAYER),
        ("I'll go second/yes", Side.PLAYER),
        ("player one starts", Side.PLAYER),
        ("player two starts", Side.PLAYER2),
    ],
)
def test_i_and_you_go_by_who_is_placing(words, first):
    player = Player().open(Mode.of(two_players=True))
    player.type("no", "do the rest", "ready", "do the rest", *words.split("/"))
    assert (player.game.started, player.game.first) == (True, first)


def test_once_the_fleets_are_placed_you_is_whoever_is_not_to_fire():
    player = Player().open(Mode.of(two_players=True))
    player.type("no", "do the rest", "ready", "do the rest", "ready", "you start")
    assert player.game.turn is Side.PLAYER2
