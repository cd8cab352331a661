import pytest

from tests.player import Player, in_battle
from voice_battleship.app.voice import spoken
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.dialogue.core.events import Request, SettingsChanged
from voice_battleship.narration import Line
from voice_battleship.narration.people.naming import HOW_TO_GIVE
from voice_battleship.rules import Mode
from voice_battleship.storage import settings_format

TWO = Mode.of(two_players=True)


def all_settings(player):
    pieces = [player.type("settings")]
    while player.prompt.unread:
        pieces.append(player.type("more"))
    return " ".join(pieces)


def names(player):
    assert player.table.settings.names == player.game.names
    return player.game.names


@pytest.mark.parametrize(
    "name", ["José", "李明", "محمد", "O'Neil", "Mary Ann", "sam", "Um Kulthum", "x" * 30]
)
@pytest.mark.parametrize("lines", [["my name is {}"], ["Call me {}, please."], ["change my name", "{}"]])
def test_a_typed_name_is_kept_as_written(name, lines):
    player = in_battle()
    assert player.type(*(line.format(name) for line in lines)) == f"Hello, {name}. Your shot."
    assert names(player) == (name, "")
    assert SettingsChanged({"name": name}) in player.events


@pytest.mark.parametrize("name", ["D4", "quit", "{0}", "%s", "<b>x</b>", "stereo", "[[slnc 9000]]"])
def test_a_name_never_acts_as_anything_else(name):
    player = in_battle(TWO)
    player.type(f"my name is {name}")
    assert Request.QUIT not in player.events
    assert not player.game.moves
    assert f"Your name is {name}." in all_settings(player)
    player.type("A1", "D4")
    assert "D4: " in player.reply
    assert name in player.lines[-1]
    said = " ".join(spoken([each for each in player.events if isinstance(each, Line)], player.table.settings))
    assert said.count("Delta 4") == 1


def test_control_characters_and_overrides_are_dropped():
    player = in_battle()
    player.type("my name is \x1b[31mS\u202ea\x07m\u2066")
    assert names(player) == ("Sam", "")


@pytest.mark.parametrize(("name", "why"), [("x" * 31, "up to 30 characters"), ("***", "a letter or a digit")])
def test_a_bad_name_is_refused_and_asked_for_again_only_if_it_was_asked_for(name, why):
    player = in_battle()
    assert why in player.type(f"my name is {name}")
    assert player.expects == "shot"
    assert why in player.type("change my name", name)
    player.type("Sam")
    assert names(player) == ("Sam", "")


@pytest.mark.parametrize("line", ["call me later", "my name is not important", "player two is cheating"])
def test_an_ordinary_sentence_costs_neither_a_name_nor_the_next_shot(line):
    player = Player(name="Sam").open(quick=True)
    player.type(line, "D4")
    assert (names(player), player.shots()) == (("Sam", ""), "D4")


def test_a_spoken_name_counts_only_after_a_yes():
    player = in_battle()
    for _ in range(2):
        assert player.say("my name is Sam") == 'Is your name "Sam"?'
    assert names(player) == ("", "")
    player.say("yes")
    assert names(player) == ("Sam", "")


def test_a_no_leads_to_spelling_where_a_no_takes_the_last_letters_back():
    player = in_battle()
    for words in ("my name is Joe", "no", "j o", "b", "no", "hyphen alpha double n"):
        player.say(words)
    assert player.reply.startswith("J, O, hyphen, A, N, N.")
    player.say("done")
    assert (names(player), player.shots()) == (("Jo-Ann", ""), "")


@pytest.mark.parametrize("way_out", ["cancel", "never mind", "undo", "wait", "go back"])
@pytest.mark.parametrize(
    "lines",
    [["my name is"], ["spell my name"], ["spell my name", "s a"], ["call me later"], ["forget my name"]],
)
def test_every_question_can_be_left(lines, way_out):
    player = Player(name="Sam", second_name="Alex").open(TWO)
    player.type(*lines)
    assert player.table.talk.question
    player.type(way_out)
    assert (player.table.talk.question, names(player)) == (None, ("Sam", "Alex"))


def test_help_and_quit_are_not_taken_for_names():
    player = in_battle()
    assert player.type("change my name", "help").endswith("What is your name?")
    player.type("quit")
    assert Request.QUIT in player.events


@pytest.mark.parametrize("quick", [False, True])
def test_two_people_give_their_names_one_after_the_other(quick):
    player = Player().open(TWO, quick=quick)
    player.type("my name is Sam", "my name is Alex")
    assert names(player) == ("Sam", "Alex")
    assert "Player 1 is Sam. Player 2 is Alex." in player.type("what's my name")
    assert "player" not in player.type("ready", "D4").lower()


def test_with_both_seats_named_the_lobby_asks_whose_name_it_is():
    player = Player(name="Sam", second_name="Alex").open(TWO)
    assert player.type("my name is Jo") == "Is that for player 1, Sam? Say no for player 2, Alex."
    player.type("no")
    assert names(player) == ("Sam", "Jo")


@pytest.mark.parametrize(
    "line", ["player two is SAM", "player 2's name is \uff33am", "player one is Player 2"]
)
def test_two_players_cannot_have_one_name(line):
    player = Player(name="Sam").open(TWO)
    assert "two players cannot have one name" in player.type(line)
    assert names(player) == ("Sam", "")


def test_the_usual_second_player_can_play_alone():
    player = Player(name="Sam", second_name="Alex").open()
    player.type("my name is Alex")
    assert names(player) == ("Alex", "Sam")


@pytest.mark.parametrize("line", ["my name is Jo", "my name is Alex", "forget my name", "forget our names"])
def test_undo_takes_back_the_name_and_then_the_shot(line):
    player = Player(name="Sam", second_name="Alex").open(quick=True)
    player.type("D4", line)
    assert names(player) != ("Sam", "Alex")
    player.type("undo")
    assert (names(player), player.shots()) == (("Sam", "Alex"), "D4")
    player.type("undo")
    assert player.shots() == ""


def test_a_name_can_be_given_while_placing_in_secret_but_a_square_is_not_one():
    player = Player().open(TWO)
    assert "Sam, type where your carrier goes" in player.type("no", "my name is Sam")
    assert "A1" not in player.type("change my name", "A1 across")
    assert (names(player), player.dialogue.latest.heard) == (("Sam", ""), "(hidden)")


def test_two_nameless_players_are_told_once_how_to_give_names():
    player = Player().open(TWO)
    player.type("salvo", "yes", "new game", "yes")
    assert player.transcript.count(HOW_TO_GIVE) == 1
    assert HOW_TO_GIVE not in Player(name="Sam").open(TWO).transcript + Player().open().transcript


def test_a_name_given_before_continuing_reaches_the_saved_game():
    earlier = in_battle()
    earlier.type("D4")
    player = Player().open(saved=earlier.to_save)
    player.type("my name is Sam", "yes")
    assert (names(player), player.shots()) == (("Sam", ""), "D4")


def test_the_settings_read_well_without_names():
    reply = all_settings(in_battle())
    assert "You have given no name." in reply
    assert "second player" not in reply


@pytest.mark.parametrize(
    ("toml", "values", "problem"),
    [
        ('name = " Jose\\u0301\\u202e\\u0007 "', {"name": "José"}, ""),
        (f'name = "{"x" * 31}"', {}, "up to 30 characters"),
        ('name = "Sam"\nsecond_name = "SAM"', {"name": "Sam"}, "cannot have one name"),
    ],
)
def test_names_in_the_settings_file_are_held_to_the_same_rules(toml, values, problem):
    file = settings_format.load(toml.encode())
    assert file.values == values
    assert [problem in each for each in file.problems] == [True] * bool(problem)


def test_a_sentence_that_only_opens_like_a_naming_is_left_to_be_understood():
    player = Player().open(Mode.of(two_players=True))
    assert "only six" not in player.type("player two is only six, so she should get an extra shot")
    assert (names(player), player.table.settings.handicap) == (("", ""), Handicap.PLAYER2)


@pytest.mark.parametrize("line", ["I'm Tom", "Hi, I am Tom.", "I\u2019m Tom"])
def test_an_introduction_is_taken_when_typed_and_read_back_when_spoken(line):
    player = in_battle()
    assert player.twin().type(line) == "Hello, Tom. Your shot."
    assert player.say(line) == 'Is your name "Tom"?'
    assert player.type("yes") == "Hello, Tom. Your shot."


@pytest.mark.parametrize("line", ["I'm ready", "I'm lost", "it's Charlie", "Tom", "I'm playing Tom"])
def test_other_words_are_no_introduction(line):
    assert "name" not in in_battle().type(line)


def test_one_player_can_introduce_the_other():
    player = Player().open(TWO)
    player.type("her name is Zoltána")
    assert player.game.names == ("", "Zoltána")
