"""Until it has heard a letter from this player, the game asks about the letters that hide it."""

from dataclasses import replace

import pytest

from tests.player import Player, in_battle
from voice_battleship.narration.people.learning import WILL_ASK_LESS
from voice_battleship.people.voiceprint import FURTHEST, LetterScores
from voice_battleship.rules import Mode, Row
from voice_battleship.storage import voiceprints_format
from voice_battleship.understanding import Source


def call(player, words, heard_as, everyday=-FURTHEST, **behind):
    """Each other letter trails by as much as can be, unless it is named."""
    scores = tuple(0.0 if row.name == heard_as else behind.get(row.name, FURTHEST) for row in Row)
    letter = LetterScores(scores, everyday=everyday)
    return player.hear(replace(player.dialogue.read(words, Source.VOICE), letter=letter))


@pytest.mark.parametrize(("heard", "hidden"), ["AH", "AE", "BD", "EA", "GJ", "IA"])
def test_it_asks_and_a_no_brings_up_the_hidden_letter(heard, hidden):
    player = in_battle()
    assert call(player, f"{heard}4", heard, **{hidden: 3}) == f"Was that {heard}4?"
    assert player.say("no") == f"Was that {hidden}4?"
    player.say("yes")
    assert player.shots() == f"{hidden}4"


def test_code_words_typing_other_letters_and_overwhelming_evidence_fire_at_once():
    player = in_battle()
    player.say("golf one"), player.type("g2"), call(player, "C3", "C", E=3), call(player, "G4", "G")
    assert player.shots() == "G1 G2 C3 G4"


def test_a_confirmed_letter_fires_when_it_is_said_the_same_way_but_not_when_it_may_be_the_hidden_one():
    player = in_battle()
    call(player, "G1", "G", J=5.5)
    player.say("yes")
    assert call(player.twin(), "G2", "G", J=5).startswith("G2: ")
    assert call(player, "G2", "G", J=2) == "Was that G2?"


def test_the_questions_stop_once_the_hidden_letter_has_been_heard():
    player = in_battle()
    call(player, "J1", "J")
    assert call(player, "G2", "G", J=4).startswith("G2: ")


@pytest.mark.parametrize("again", ["G4", "no, G4", "no, I said G4"])
def test_saying_it_again_is_no_yes_while_the_letter_is_in_doubt(again):
    player = in_battle()
    call(player, "G4", "G", J=4)
    assert (call(player, again, "G", J=4), player.shots()) == ("Was that J4?", "")


def test_a_shot_in_a_sentence_or_after_an_answer_is_checked_too_and_teaches():
    player = in_battle(Mode.of(own_board=True))
    player.type("A1")
    assert call(player, "miss, G4", "G", J=4) == 'Did I hear "miss, G4"?'
    player.say("yes")
    assert (player.shots(), player.prompt.listening.voice.rows) == ("A1 G4", {Row.G})
    assert call(in_battle(), "Could I have G4 please", "G", J=4) == "Was that G4?"


def test_what_is_read_back_or_can_be_undone_is_not_asked_about():
    assert call(in_battle(Mode.of(salvo=True)), "G4", "G", J=4).startswith("Aiming at G4.")
    assert call(Player().open(), "G4 across", "G", J=4).startswith("Carrier placed")
    assert call(Player(size=8).open(quick=True), "G4", "G", J=4).startswith("G4: ")  # there is no J


def test_it_says_once_and_after_the_result_that_the_questions_will_stop():
    player, replies = in_battle(), []
    for square, hidden in (("G4", "J"), ("B5", "D"), ("A6", "H")):
        call(player, square, square[0], **{hidden: 4})
        player.say("yes")
        replies.append(player.lines)
    assert [WILL_ASK_LESS in lines for lines in replies] == [False, True, False]
    assert (replies[1][0], replies[1][-1]) == ("B5: miss.", WILL_ASK_LESS)


def test_learn_my_voice_ends_them_at_a_stroke():
    player = in_battle()
    player.say("learn my voice")
    for _ in Row:
        square = player.reply.split()[-1].rstrip(".")
        call(player, square, square[0])
    for square, hidden in (("G4", "J"), ("B5", "D"), ("A6", "H"), ("E2", "A")):
        assert call(player, square, square[0], **{hidden: 5}).startswith(f"{square}: ")


def test_learn_my_voice_learns_nothing_from_another_square():
    player = in_battle()
    player.say("learn my voice")
    assert call(player, "D4", "D", B=2, E=2) == "That sounded like another square. Row A. Say A5."
    while "Say" in player.reply:
        call(player, "D4", "D", B=2, E=2)
    assert player.prompt.listening.voice.rows == {Row.D}


def test_a_square_that_is_liker_talk_is_asked_about_unless_this_player_always_says_it_so():
    player = in_battle()
    assert call(player, "H6", "H", everyday=2) == "Was that H6?"
    player.say("yes")
    assert call(player.twin(), "H7", "H", everyday=2).startswith("H7: ")
    assert call(player, "H7", "H", everyday=4) == "Was that H7?"
    voices = player.table.voice
    assert voiceprints_format.load(voiceprints_format.dump(voices).encode()) == voices
