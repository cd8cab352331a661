"""The optional sentence encoder, with its real model."""

import shutil

import pytest

from tests.ears import cached_extras
from tests.running_game import run
from voice_battleship.model import EXTRAS, SENTENCE_ENCODER, SENTENCE_VOCABULARY
from voice_battleship.understanding import grammar
from voice_battleship.understanding.sentences.classifier import label_chances
from voice_battleship.understanding.sentences.encoder import DAMAGED, encoder


@pytest.fixture
def installed(tmp_path, monkeypatch):
    for name in (SENTENCE_ENCODER, SENTENCE_VOCABULARY):
        shutil.copy(cached_extras() / EXTRAS[name].name, tmp_path)
    monkeypatch.setenv("VOICE_BATTLESHIP_EXTRAS", str(tmp_path))
    return tmp_path


def test_words_are_cut_into_the_pieces_that_the_model_was_trained_on(installed):
    known = (installed / EXTRAS[SENTENCE_VOCABULARY].name).read_text(encoding="utf-8").split("\n")
    pieces = encoder().pieces(grammar().words("I'm unaffable \N{CJK UNIFIED IDEOGRAPH-9F98}"))
    assert [known[at] for at in pieces] == ["[CLS]", "i", "'", "m", "una", "##ffa", "##ble", "[UNK]", "[SEP]"]


def test_it_knows_words_that_no_example_has(installed, monkeypatch):
    words = grammar().words("please accelerate")
    with_it = label_chances(words)["faster"]
    monkeypatch.delenv("VOICE_BATTLESHIP_EXTRAS")
    assert with_it > 3 * label_chances(words)["faster"]


@pytest.mark.parametrize("name", [SENTENCE_ENCODER, SENTENCE_VOCABULARY])
def test_a_damaged_file_is_told_once_and_the_game_goes_on(installed, name):
    file = installed / EXTRAS[name].name
    file.write_bytes(file.read_bytes()[:-9])
    code, printed, errors = run(["--keyboard", "--silent", "--quick"], b"could you tell me the score\n" * 2)
    assert (code, errors, printed.count(DAMAGED), printed.count("ships afloat")) == (0, "", 1, 2)
