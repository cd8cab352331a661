"""The natural voice can pronounce whatever the game says."""

import re
from pathlib import Path

import pytest

from scripts.make_lexicon import narrated_words
from voice_battleship.narration import Line
from voice_battleship.narration.common import common_lines
from voice_battleship.narration.people.preferences import NATURAL_WOMAN
from voice_battleship.sound.speech.natural.lexicon import PIECE, lexicon, phonemes
from voice_battleship.sound.speech.natural.symbols import DOUBLED, SYMBOLS, numbered, slowness
from voice_battleship.sound.speech.natural.words import pieces

CURE = "run python scripts/make_lexicon.py"
GAMES = sorted((Path(__file__).parents[2] / "games").glob("*.txt"))


def test_every_word_in_the_narration_is_in_the_lexicon():
    assert {"juliet", "misses", "submarine", "relaxed", "ninety"} <= narrated_words()
    assert narrated_words() - set(lexicon()) == set(), CURE


def test_the_model_knows_every_phoneme_in_the_lexicon():
    forms = [form.replace(DOUBLED, "").replace(PIECE, "") for entry in lexicon().values() for form in entry]
    assert all(form and set(form) <= set(SYMBOLS) for form in forms)


def test_marks_draw_out_their_own_phonemes_and_never_reach_the_model():
    assert numbered("bi+ ~te+n,") == numbered("bi ten,")
    assert len(slowness("bi+ ~te+n,")) == len(numbered("bi ten,"))
    assert slowness("bi+ ~te+n,")[2:-1:2] == [2, 2, 1, 1.25, 2.5, 1.25, 1]


@pytest.mark.parametrize("nato", [True, False])
def test_whole_games_can_be_said(nato):
    texts = [text for game in GAMES for text in game.read_text(encoding="utf-8").splitlines()]
    lines = [Line(re.sub(r"\[.*?\]", "", text)) for text in texts if not text.startswith((">", "#"))]
    assert len(lines) > 200
    spoken = {piece for line in lines + common_lines() for piece in pieces(line.spoken(nato))}
    assert [piece for piece in spoken if phonemes(piece, "natural") is None] == [], CURE


@pytest.mark.parametrize(
    ("sentence", "spoken"),
    [
        ("My shot, Foxtrot 6: hit; sunk.", "my shot, foxtrot six, hit, sunk."),
        ('Did I hear "A-10"?', "did i hear A ten?"),
        ("A ship is in row A, at I-4 or B-2.", "a ship is in row A, at I four or B two."),
        ("Rows are A to J", "rows are A to J."),
        ("0, 215 or 1040 large-print", "zero, two hundred fifteen or one thousand forty large print."),
        ("Run voice-battleship setup --extras.", "run voice battleship setup dash dash extras."),
        ('Say "undo".', "say undo."),
        ("Player 2's turn.", "player two's turn."),
    ],
)
def test_a_sentence_is_cut_at_its_punctuation_and_spelled_out(sentence, spoken):
    assert " ".join(" ".join(piece.words) + piece.ending for piece in pieces(sentence)) == spoken


@pytest.mark.parametrize(("one", "other"), [("the ship", "the echo"), ("a ship", "A-4")])
def test_a_word_is_pronounced_to_suit_its_place(one, other):
    assert len({phonemes(pieces(text)[0], "natural").split()[0] for text in (one, other)}) == 2


def test_a_word_may_have_a_form_for_opening_a_piece():
    call, question = (phonemes(piece, "natural") for piece in pieces("Delta 4. Was that Delta 4?"))
    opening, usual = lexicon()["^delta"].usual, lexicon()["delta"].usual
    assert call.startswith(opening) and usual in question and opening not in question


def test_a_voice_may_have_forms_of_its_own_and_something_around_each_piece():
    (his_miss, his_no), (her_miss, her_no) = (
        [phonemes(piece, voice) for piece in pieces("Miss. No.")] for voice in ("natural", NATURAL_WOMAN)
    )
    assert his_miss not in her_miss
    assert her_no == f", {his_no} "
