"""Ordinary sentences about weapons, the campaign, best of three and medals."""

import pytest

from tests.player import Player
from voice_battleship.catalogue import Action, State
from voice_battleship.rules import Mode, Ruleset
from voice_battleship.understanding import Listening, grammar
from voice_battleship.understanding.reading import read

pytestmark = pytest.mark.usefixtures("either_reader")

ARMED = Listening(State.SHOT, rules=Ruleset(weapons=True))


@pytest.mark.parametrize(
    ("sentence", "phrase"),
    [
        ("let's ping around E5", "sonar E5"),
        ("scan around E5", "sonar E5"),
        ("use a sonar on E5, sorry, E6", "sonar E6"),
        ("can you use the sonar", "sonar"),
        ("put a sonar on that square", "sonar there"),
        ("sorry, I meant to ping D4", "no, I said sonar D4"),
        ("let's ping around K5", "sonar K5"),
        ("let's send my torpedo down column 4", "torpedo column 4"),
        ("I'll torpedo the third row going left", "torpedo row C from the right"),
        ("let's send a torpedo up column 2", "torpedo column 2 from the bottom"),
        ("I want to use my one torpedo right now", "torpedo"),
        ("let's send a torpedo down column 12", "torpedo column 12"),
        ("the sonar found something, so fire at E5", "E5"),
        ("have I still got a torpedo", "my weapons"),
        ("what did my sonar find", "my weapons"),
        ("let's do the next mission", "next mission"),
        ("let's do the third mission", "mission 3"),
        ("take me to mission one", "mission 1"),
        ("let me try that mission again", "try the mission again"),
        ("what do I have to do here", "briefing"),
        ("make it best of three", "best of three"),
        ("have I won any medals", "my medals"),
        ("have I improved", "am I getting better"),
    ],
)
def test_a_sentence_means_its_phrase(sentence, phrase):
    best = read(sentence, ARMED).guesses[0]
    assert (best.command, best.hedged) == (grammar().parse(phrase, State.SHOT), False)


@pytest.mark.parametrize(
    "sentence",
    [
        "should I use my sonar on E5?",
        "sonar E5?",
        "is a sonar at E5 any good",
        "don't torpedo row E",
        "don't use the sonar on E5",
        "torpedo row E, no, wait",
        "I might ping E5 later",
        "what would a torpedo in column 4 do",
        "I should have torpedoed row E",
        "don't start the next mission",
    ],
)
def test_a_question_a_refusal_or_talk_changes_nothing(sentence):
    player = Player(weapons=True).open(quick=True)
    before = player.table.game
    player.type(sentence)
    assert player.table.game == before


@pytest.mark.parametrize("weapons", [False, True])
@pytest.mark.parametrize("sentence", ["E5 is the one for my sonar", "try E5, sonar", "hit E5 with a ping"])
def test_a_call_that_names_a_sonar_is_never_a_plain_shot(sentence, weapons):
    player = Player(weapons=weapons).open(quick=True)
    player.type(sentence)
    assert not player.table.target.shots


def test_without_weapons_a_torpedo_is_a_shot_and_a_scan_a_question():
    player = Player().open(quick=True)
    assert player.twin().type("let's put a torpedo on C5") == player.twin().type("C5")
    assert player.twin().type("scan around C5") == player.twin().type("what's around C5")


@pytest.mark.parametrize("weapon", ["sonar E5", "torpedo row E"])
def test_a_weapon_can_follow_an_answer(weapon):
    player = Player(weapons=True).open(Mode.of(False, True, False), quick=True)
    for line in ("A1", "all misses", "A2"):  # the computer opens with its torpedo
        player.type(line)
    twin = player.twin()
    player.type(f"miss, {weapon}")
    twin.type("miss")
    twin.type(weapon)
    assert any(move.weapon for move in twin.table.game.moves if move.by is twin.table.me.side)
    assert player.table.game == twin.table.game


@pytest.mark.parametrize(
    ("words", "kind"), [("play again", "again"), ("try again", "again"), ("new game", "")]
)
def test_after_a_game_again_is_told_from_a_new_game(words, kind):
    assert grammar().parse(words, State.OVER) == Action.NEW_GAME.command(kind=kind)
