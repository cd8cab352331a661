"""What teaches the game a player's letters. tests/hearing shows what the lessons do for real sound."""

from dataclasses import replace

import pytest

from tests.player import in_battle, squares
from voice_battleship.people.voiceprint import FURTHEST, LetterScores
from voice_battleship.rules import Mode, Row, Side
from voice_battleship.understanding import Source


def sounding_like(letter):
    return LetterScores(tuple(0.0 if row.name == letter else FURTHEST for row in Row))


def call(player, words, sure=True):
    heard = player.dialogue.read(words, Source.VOICE)
    return player.hear(
        replace(heard if sure else heard.doubted(), letter=sounding_like(heard.command.square.row.name))
    )


def asked_for(player):
    return player.reply.split()[-1].rstrip(".")


def lessons(player, side=Side.PLAYER):
    return [
        f"{each.scores.leader.name} is {each.row.name}"
        for each in player.table.voiceprint(player.table.person(side)).examples
    ]


@pytest.mark.parametrize(
    ("sure", "then", "learned"),
    [
        (True, [], ["G is G"]),
        (True, ["no, I said J4"], ["G is J"]),
        (True, ["J, not G"], ["G is J"]),
        (True, ["undo", "J4"], ["G is J"]),
        (True, ["undo"], []),
        (True, ["no, I said G5"], ["G is G"]),
        (True, ["no, I said J9"], []),
        (True, ["no, I said H4"], []),
        (True, ["A4", "no, I said J4"], ["G is G"]),
        (True, ["one to the right", "no, I said J5"], ["G is G"]),
        (False, [], []),
        (False, ["yes"], ["G is G"]),
        (False, ["J4"], ["G is J"]),
        (False, ["no", "J4"], ["G is J"]),
        (False, ["no, I said J4"], ["G is J"]),
        (False, ["cancel"], []),
    ],
)
def test_each_call_teaches_what_it_proves_to_be_and_a_change_of_mind_nothing(sure, then, learned):
    player = in_battle()
    call(player, "G4", sure)
    player.type(*then)
    assert lessons(player) == learned
    assert player.prompt.listening.voice == player.table.voice


def test_a_correction_in_a_salvo_or_of_a_tried_square_teaches_too():
    salvo, classic = in_battle(Mode.of(salvo=True)), in_battle()
    classic.type("G4")
    for player in (salvo, classic):
        call(player, "G4")
        player.type("no, I said J4")
        assert lessons(player) == ["G is J"]


def test_a_correction_that_is_misheard_in_the_same_way_gets_the_likeliest_other_letter():
    player = in_battle()
    call(player, "I4")
    assert call(player, "no, I said I4") == "Is A4 instead of your last shot at I4?"
    player.say("yes")
    assert (player.shots(), lessons(player)) == ("A4", ["I is A"])


def test_learning_is_offered_once_after_a_second_mishearing():
    player = in_battle()
    replies = [(call(player, f"B{n}"), player.type(f"no, E{n}"))[1] for n in range(1, 5)]
    assert ['"learn my voice"' in reply for reply in replies] == [False, True, False, False]


def test_learn_my_voice_takes_one_square_from_each_row_and_names_those_that_sound_alike():
    player = in_battle()
    assert player.say("learn my voice").endswith("Row A. Say A5.")
    for letter in "ABCDEFGHIG":
        reply = call(player, f"{letter}{asked_for(player)[1:]}", sure=letter != "C")
    assert reply.endswith("use a code word: Golf for G and Juliet for J. Your shot.")
    assert (len(lessons(player)), player.shots()) == (10, "")


def test_a_row_that_goes_unheard_is_tried_once_more_and_cancel_keeps_what_was_learned():
    player = in_battle()
    player.say("learn my voice")
    call(player, "A5")
    assert player.say("the weather is fine") == "Just the letter and the number. Row B. Say B2."
    assert player.say("bravo two") == "Row C. Say C8."
    assert (player.say("cancel"), lessons(player)) == ("All right. Your shot.", ["A is A"])


def test_with_no_microphone_there_is_nothing_to_learn():
    assert in_battle(microphone=False).type("learn my voice").startswith("I need a microphone")


def test_two_players_each_have_their_own_and_each_forgets_only_their_own():
    player = in_battle(Mode.of(two_players=True))
    call(player, "G4")
    player.type("no, I said J4")
    assert player.prompt.listening.voice.examples == ()
    call(player, "B4")
    assert (lessons(player), lessons(player, Side.PLAYER2)) == (["G is J"], ["B is B"])
    player.type("forget my voice")
    assert (lessons(player), lessons(player, Side.PLAYER2)) == ([], ["B is B"])
    player.type("undo")
    assert (lessons(player), player.shots(Side.PLAYER2)) == (["G is J"], "B4")


def test_the_listener_is_told_the_pace_and_only_what_both_players_know():
    player = in_battle()
    player.type("relaxed pace", "C4", "D4")
    listening = player.prompt.listening
    assert (listening.pace, listening.tried) == ("relaxed", set(squares("C4 D4")))
    assert listening.likely == set(squares("E4 D3 D5"))
