"""Each command declares what is at stake, and is held to it."""

import pytest

from tests.dialogue.points import POINTS, at, kept, phrases
from tests.player import Player, in_battle, squares
from voice_battleship.catalogue import Action, Command, Stake
from voice_battleship.dialogue.core.deciding import SURE
from voice_battleship.rules import Mode
from voice_battleship.understanding import Guess, Heard, Source


def test_every_command_declares_a_stake_and_every_stake_a_threshold():
    assert {action.stake for action in Action} == set(Stake) == set(SURE)
    with pytest.raises(TypeError, match="stake"):
        Action.__new_member__(Action, "undeclared")


def outcomes(point, stake):
    player = at(point)
    for text, _ in phrases(player, each=3):
        twin = player.twin()
        twin.type(text)
        if twin.table.exchange.stake is stake:
            yield text, player, twin


@pytest.mark.parametrize("point", POINTS)
def test_whatever_only_tells_changes_nothing(point):
    found = {text: kept(after) == kept(before) for text, before, after in outcomes(point, Stake.TELLS)}
    assert len(found) > 50
    assert [text for text, is_the_same in found.items() if not is_the_same] == []


@pytest.mark.parametrize("point", POINTS)
def test_whatever_can_be_undone_really_can_and_both_are_announced(point):
    undone = 0
    for text, before, after in outcomes(point, Stake.UNDOABLE):
        if kept(after) != kept(before):
            assert after.reply, text
            assert after.type("undo"), text
            assert kept(after) == kept(before), text
            undone += 1
    assert undone > 30


@pytest.mark.parametrize(("words", "question"), [("give up", "give up?"), ("delete this game", "for good?")])
def test_whatever_is_final_is_asked_about_by_name_and_only_once(words, question):
    player = in_battle()
    player.type("A1")
    before, command = player.game, player.dialogue.read(words).command
    asked = player.hear(Heard("words", (Guess(0.6, command, "That?"),), Source.KEYBOARD))
    assert (command.action.stake, asked.endswith(question), player.game) == (Stake.FINAL, True, before)
    player.type("yes")
    assert player.game != before


def test_a_doubtful_yes_gets_the_question_itself_again():
    player = in_battle()
    player.type("A1", "give up")
    reply = player.hear(Heard("words", (Guess(0.6, Command(Action.YES), "Was that a yes?"),)))
    assert (reply, player.game.winner) == ("I need a plain yes or no. Do you want to give up?", None)


def test_undo_goes_back_through_changes_and_then_to_the_shot():
    player = in_battle()
    player.type("A1", "my name is Sam", "faster", "score", "volume 80")
    assert [player.type("undo").removesuffix(" Your shot.") for _ in range(4)] == [
        "That had changed nothing.",
        "Taken back. The rate is 200 words a minute.",
        'Taken back. I have no name for you. Say "my name is", and your name.',
        "A1 taken back. My shot stands.",
    ]


def test_a_shot_can_be_taken_back_past_a_setting_and_ends_that_settings_undo():
    player = in_battle()
    player.type("A1", "faster", "take back my last shot")
    assert (player.shots(), player.table.settings.rate) == ("", 225)
    player.type("A2", "undo")
    assert (player.shots(), player.table.settings.rate) == ("", 225)


def test_forgotten_habits_come_back_in_the_stored_records_too():
    player = at("lobby")
    before = stored = player.household
    for words in ("forget my habits", "undo"):
        player.type(words)
        for change in (event.change for event in player.events if hasattr(event, "change")):
            stored = change(stored)
        assert bool(stored.named("Sam").record.habits) == (words == "undo")
    assert (stored.named("Sam"), player.lines[1]) == (before.named("Sam"), "I remember your habits again.")


def test_a_guess_lapses_once_it_is_overtaken_but_a_shot_outlasts_a_setting():
    player = in_battle()
    assert player.type("softer?") == "Shall I speak more softly?"
    assert player.type("volume 100") == "The volume is 100."
    assert player.type("D4?", "slower").endswith("Fire at D4?")


@pytest.mark.parametrize("words", ["I didn't say D4, I said C3", "I said C3, not D4", "take back D4"])
@pytest.mark.parametrize("give", [Player.type, Player.say])
@pytest.mark.parametrize("mode", [Mode(), Mode.of(two_players=True)], ids=str)
def test_no_shot_is_taken_back_by_a_sentence_about_another(mode, give, words):
    player = in_battle(mode)
    player.type("B2", "D4", "B3", "A1", "C2")
    before = player.game
    assert (give(player, words)[:24], player.game) == ("D4 is too old to change.", before)


def test_nor_when_that_sentence_comes_in_two_halves():
    player = in_battle()
    player.type("D4", "A1", "I didn't say D4", "I said C3")
    assert player.shots() == "D4 A1"


@pytest.mark.parametrize(
    "words", ["sorry, five turns ago I said miss and it was a hit", "I said miss but it was a hit"]
)
def test_an_earlier_answer_is_never_given_to_the_open_call(words):
    player = at("answering")
    before, earlier = player.game, player.game.last_answer or player.table.incoming.shots[0].square
    assert player.type(words) == player.type("yes") == "Which square was that?"
    assert player.game == before
    player.type(str(earlier), "cruiser")
    assert (player.table.incoming.tried[earlier].ship, player.game.waiting) == ("cruiser", before.waiting)


@pytest.mark.parametrize("words", ["handicap for Alex", "Give Alex an extra shot each turn"])
def test_a_handicap_goes_to_the_player_who_is_named(words):
    player = Player().open(Mode.of(two_players=True))
    player.type("my name is Sam", "my name is Alex")
    assert player.twin().type(f"{words}?") == "Give Alex one more shot each turn?"
    assert player.type(words).startswith("Alex gets one more shot")


@pytest.mark.parametrize("words", ["I want to play on my own now", "No thanks. I want to play on my own now"])
def test_on_my_own_is_not_my_own_board(words):
    player = in_battle(Mode.of(two_players=True))
    player.type("give up", "yes", words)
    assert player.game.mode == Mode()


@pytest.mark.parametrize(
    "words",
    [
        "cruiser A1 across, submarine C1 across",
        "cruiser A1 to A3 destroyer C1 to C2",
        "put the cruiser on A1 going across and the sub on C1 going down",
        "A1 across for the cruiser, then C1 down for the submarine",
    ],
)
def test_two_ships_in_one_sentence_are_never_blended(words):
    player = Player().open()
    player.type("no", words)
    first, second = sorted(player.table.shown_fleet, key=lambda each: each.start)
    assert (first.ship, first.squares, second.start) == ("cruiser", squares("A1 A2 A3"), *squares("C1"))
    assert second.ship.value[:3] in words


@pytest.mark.parametrize("figure", ["1e5", "1E5", "2d6", "1.5e3", "3e-4"])
def test_a_figure_is_not_a_square(figure):
    player = in_battle()
    assert (player.type(figure)[:20], player.shots()) == ("I did not understand", "")
