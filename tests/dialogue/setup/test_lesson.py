"""The first lesson. tests/games/lesson.txt shows how it reads."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.babble import any_phrase
from tests.player import Player, in_battle
from voice_battleship.dialogue.core.events import GameEnded, HouseholdChanged, Request
from voice_battleship.dialogue.setup.lesson import RULES, TARGET
from voice_battleship.people.household import Household
from voice_battleship.people.voiceprint import LetterScores
from voice_battleship.rules import Mode, Row
from voice_battleship.understanding import Heard, Source

AS_TOLD = ["teach me", "D4", "undo", "C1", "C2", "help", "C3"]
WON = "You win, and that is the lesson."


def do_as_told(player, give=Player.say):
    """Gives the words that it took to finish."""
    given = []
    while player.table.talk.lesson and len(given) < 10:
        task = player.prompt.line.text
        told = re.search(r'"(.*)"|fire, followed by (\w+)', task)
        words = (told[1] or told[2]) if told else "C3"
        given.append(f"fire {words}" if player.table.needs_fire and words[-1].isdigit() else words)
        give(player, given[-1])
    assert WON in player.reply
    return given


def under_way(mode=None):
    player = in_battle(mode)
    player.type("D4")
    return player


def placing():
    player = Player().open()
    player.type("no", "A1 across")
    return player


def over():
    player = in_battle()
    player.type("give up", "yes")
    return player


SITUATIONS = {
    "lobby": lambda: Player().open(),
    "saved game on offer": lambda: Player().open(saved=under_way().to_save),
    "quick game over a saved one": lambda: Player().open(saved=under_way().to_save, quick=True),
    "placing": placing,
    "battle": under_way,
    "salvo half called": lambda: under_way(Mode.of(salvo=True)),
    "answer due": lambda: under_way(Mode.of(own_board=True)),
    "two players": lambda: under_way(Mode.of(two_players=True)),
    "over": over,
}


def what_is_kept(player):
    table = player.table
    return (
        table.game,
        table.household,
        table.match.layouts,
        table.match.rng.getstate(),
        player.to_save,
        player.prompt.line,
    )


@pytest.mark.parametrize("microphone", [True, False])
def test_it_is_offered_at_the_first_launch_only(microphone):
    first = Player(household=Household(), microphone=microphone).open()
    assert first.reply.count('"teach me"') == 1
    assert "teach me" not in Player(household=first.household, microphone=microphone).open().reply


def test_it_takes_about_two_minutes():
    player, seconds = Player().open(), 0
    for words in AS_TOLD:
        player.say(words)
        seconds += 3 + 60 / 200 * sum(len(line.spoken(nato=True).split()) for line in player.table.lines)
    assert WON in player.reply
    assert 90 < seconds < 130


@pytest.mark.parametrize("ending", [AS_TOLD[1:], ["random shot", "cancel"], ["skip"], ["C2", "give up"]])
@pytest.mark.parametrize("situation", SITUATIONS)
def test_it_leaves_everything_as_it_was(situation, ending):
    player = SITUATIONS[situation]()
    before, to_save = what_is_kept(player), player.to_save
    for words in ["teach me", "A1", "lesson", *ending]:
        player.type(words)
        assert player.to_save == to_save
        assert not any(isinstance(event, HouseholdChanged | GameEnded) for event in player.events)
    assert what_is_kept(player) == before
    assert player.lines[-1] == player.prompt.line.text


def test_quitting_keeps_the_real_game():
    player = under_way()
    game = player.game
    player.type("teach me", "C1", "quit")
    assert (Request.QUIT in player.events, player.to_save) == (True, game)


def test_asking_for_another_game_closes_it_and_loses_nothing():
    player = under_way()
    game = player.game
    assert "Your game is put aside." in player.type("teach me", "new game")
    player.type("previous game")
    assert (player.table.talk.lesson, player.game) == (None, game)
    player = Player().open(saved=game)
    player.type("teach me", "continue")
    assert (player.table.talk.lesson, player.game) == (None, game)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"fire_prefix": True},
        {"screen_reader": True},
        {"size": 7, "again_on_hit": True, "name_hits": False},
    ],
    ids=str,
)
def test_doing_as_told_by_voice_covers_a_shot_undo_help_and_a_sinking(settings):
    player = Player(**settings).open(Mode.of(salvo=True))
    player.say("teach me")
    assert [words.removeprefix("fire ") for words in do_as_told(player)] == AS_TOLD[1:]


def test_strict_mode_leaves_undo_out():
    player = Player(strict=True).open()
    player.say("teach me")
    assert "undo" not in do_as_told(player)
    assert "undo" not in player.reply


def test_with_no_microphone_it_asks_for_typing():
    player = Player(microphone=False).open()
    assert player.type("teach me").endswith('Now type "D4".')
    do_as_told(player, Player.type)


def test_a_screen_reader_cannot_take_it():
    player = Player(screen_reader=True).open()
    for words in AS_TOLD:
        player.type(words)
        for clause in re.split(r"[.,:;?]", player.reply):
            assert player.twin().say(clause) == "", clause


def test_the_page_marks_the_square_and_has_a_button_for_every_step():
    player = Player().open()
    player.type("teach me")
    for label in ("Undo", "Help", "Leave lesson"):
        while player.dialogue.latest.scene.hint:
            player.type(str(player.dialogue.latest.scene.hint))
        player.hear(Heard.phrase(label, player.prompt.choices[label], Source.BOARD))
    assert player.reply.startswith("The lesson is closed.")
    assert "C2: hit, cruiser." in player.transcript


def test_pausing_and_questions_come_back_to_the_task():
    player = Player().open()
    player.type("teach me", "D4")
    for words in (["score"], ["pause", ""], ["repeat"], ["rules", "cancel"], ["shuffle"]):
        assert player.type(*words).count('Now say "undo".') == 1, words


def test_what_was_passed_over_is_told_at_the_end():
    reply = Player().open().type("teach me", "C3", "C2", "C1")
    assert re.search(rf'{WON}.*"undo".*"help"', reply)


def test_the_worst_shot_in_the_world_still_wins():
    water = [str(square) for square in RULES.squares if square not in TARGET.squares]
    assert WON in Player().open().type("teach me", *water, "C1", "C2", "C3")


def test_the_pretended_mishearing_is_not_held_against_the_voice():
    player = Player().open()
    player.say("teach me")
    player.hear(replace(player.dialogue.read("D4", Source.VOICE), letter=LetterScores((0.0,) * len(Row))))
    player.say("undo")
    player.say("C4")
    assert (player.table.voice.examples, player.table.talk.mishearings) == ((), 0)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_said_the_real_game_is_safe(seed):
    player, rng = under_way(), Random(seed)
    game, name = player.game, player.table.match.id
    player.type("teach me")
    for _ in range(150):
        twin = player.twin()
        twin.type(any_phrase(player, rng))
        if kept := twin.home.game(name):
            assert (kept.game.moves, kept.game.fleets) == (game.moves, game.fleets), twin.transcript
        else:
            assert "for good" in player.prompt.line.text, twin.transcript
        player = twin if twin.table.talk.lesson else player
