import pytest

from tests.ears import shared_ears, tell
from tests.player import in_battle
from tests.voices import speak
from voice_battleship.catalogue import Action
from voice_battleship.understanding.typed_names import first_names, letter_words


def aloud(player, *lines):
    for line in lines:
        now = player.prompt.listening
        question = {"asking": now.asking, "naming": now.naming, "spelling": now.spelling}
        for heard in shared_ears().hear(speak(line), state=now.state, **question):
            player.hear(heard)
    return player.reply


def test_the_model_knows_every_name_and_every_word_around_one():
    words = {*first_names(), *(part for word in letter_words() for part in word.split("-"))}
    assert [word for word in words if not shared_ears().recogniser.knows(word)] == []


def test_a_listed_name_is_read_back_and_kept():
    player = in_battle()
    assert aloud(player, "my name is Priya") == 'Is your name "Priya"?'
    assert aloud(player, "yes", "what's my name").startswith("Your name is Priya.")


def test_a_name_that_is_also_a_row_answers_the_question():
    assert aloud(in_battle(), "change my name", "Charlie") == 'Is your name "Charlie"?'


def test_an_unlisted_name_is_spelled_and_fires_nothing():
    player = in_battle()
    assert aloud(player, "my name is Thaddeus").startswith("Spell your name")
    aloud(player, "tango hotel", "alpha delta", "done")
    assert player.game.names == ("Thad", "")
    aloud(player, "spell my name", "delta four")
    assert not player.game.moves


@pytest.mark.parametrize("question", ["change my name", "spell my name"])
def test_a_spoken_cancel_leaves_the_question(question):
    player = in_battle()
    player.type(question)
    aloud(player, "cancel")
    assert (player.table.talk.question, player.game.names) == (None, ("", ""))


@pytest.mark.parametrize("talk", ["call me later", "what is the name of that film"])
def test_other_talk_gives_no_name(talk):
    assert Action.NAME not in [
        each.command and each.command.action for each in shared_ears().hear(speak(talk))
    ]


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize(
    ("words", "name"),
    [("I would like you to call me Mary", "Mary"), ("I'm Peter and this is Lucy", "Peter")],
)
def test_a_name_is_heard_inside_a_sentence(ears, words, name, voice):
    assert tell(in_battle(), ears, speak(words, voice)) == f'Is your name "{name}"?'
