"""The next step, answers in place of offers, and no more words than a player can use."""

import pytest

from tests.dialogue.real_boards import asked_about
from tests.player import Player, in_battle
from voice_battleship.dialogue import Launch
from voice_battleship.people.household import Household
from voice_battleship.rules import Mode


@pytest.mark.usefixtures("either_reader")
@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Ooh, I got one! What should I do now?", "I suggest "),
        ("is there a ship at F2?", "F2 is untried."),
        ("is there a ship at E5", "E5 is untried. It is next to your hit at D5."),
        ("Have I won yet?", "You have five ships afloat, and I have five. "),
        ("am I getting better", "There are too few games to tell."),
        ("where do I tend to put my ships", "I know none of your habits."),
        ("how many hints did I use", "You have had no hints in this game."),
        ("can I play someone over the internet", "For a friend at another machine, say"),
        ("is there a leaderboard", "I have no ranks or leaderboard."),
        ("mark B9", "I cannot mark a square"),
        ("delete all my appointments", "Sorry, I cannot do that."),
    ],
)
def test_a_question_gets_an_answer_and_no_offer(words, answer):
    player = in_battle()
    assert player.type("D5", words).startswith(answer)
    assert (player.shots(), player.prompt.guess) == ("D5", False)


def test_a_square_where_no_ship_fits_is_said_to_be_empty():
    assert (
        in_battle().type("A2", "B1", "have I tried A1") == "A1 is untried. No ship that is left can be there."
    )


def test_the_score_says_who_leads():
    player = Player(5).open(quick=True)
    assert player.type("A1", "score").endswith("It is level.")
    assert player.type("E5", "score").endswith("You lead by one hit.")
    assert player.type("give up", "yes", "score").endswith("I won. Shall we play again?")


def test_you_pick_fires_at_the_hint_and_counts_as_one():
    player = in_battle()
    player.type("D5")
    twin = player.twin()
    assert player.type("you pick") == twin.type("hint", "yes") + " When I pick, it counts as a hint."
    assert player.type("how many hints have I used") == "You have had one hint in this game."
    assert player.type("random shot", "how many hints have I used") == "You have had one hint in this game."


def test_the_advice_alone_plays_a_whole_game():
    player = Player(size=6).open()
    player.type("no")
    while player.table.ship_to_place:
        assert "touches no other ship" in player.type("what should I do now")
        player.type("okay")
    assert player.type("hint").startswith("Your ships are all placed")
    player.type("ready")
    for _ in range(36):
        if not player.game.winner:
            player.type("what should I do now", "yes")
    assert player.type("hint").startswith('Ask "how did I do"')


def test_at_a_call_the_next_step_is_to_look():
    assert asked_about("B7").type("what should I do now").startswith("Find B7 on your board.")


def test_a_beginner_is_offered_the_lesson():
    player = Player().open()
    assert player.type("I have never played before").endswith("Would you like it?")
    assert player.twin().type("no").endswith("Shall I place your ships?")
    assert player.type("yes").startswith("This is a lesson.")


def test_the_board_is_read_without_saying_what_is_untried_on_every_row():
    assert in_battle().type("A1", "D4", "read the board") == (
        "Row A: 1, miss. Row D: 4, hit cruiser. Everything else is untried."
    )


@pytest.mark.parametrize("extras", [0, 303])
def test_a_first_launch_comes_to_its_first_choice_in_42_words(extras):
    player = Player(household=Household())
    player.do(Launch(extras_megabytes=extras))
    said = f"{player.reply} {player.say('Delta 4')}"
    assert player.lines[-1].startswith("Shall I")
    assert len(said.split()) <= 42


@pytest.mark.parametrize("choice", ["yes", "no", "own board"])
def test_a_newcomer_hears_how_the_grid_runs_once_when_it_is_needed(choice):
    player = Player(household=Household()).open()
    assert "Rows are" not in player.type("skip")
    assert "Rows are A to J" in player.type(choice)
    assert "Rows are" not in player.type("new game") + player.type("yes")


def test_only_someone_who_types_hears_that_typing_is_hidden_and_only_once():
    player = Player().open(Mode.of(two_players=True))
    spoken = [player.reply, *map(player.say, ("a short game", "score", "salvo"))]
    typed = [player.type(words) for words in ("no touching", "classic", "no")]
    assert ["Typing is hidden" in reply for reply in (*spoken, *typed)] == [False] * 5 + [True, False]


@pytest.mark.parametrize("start", ["campaign", "quick game"])
@pytest.mark.parametrize(("reply", "shots"), [("yes", 1), ("no", 0)])
def test_the_reply_to_a_first_hint_is_about_it_though_a_game_was_just_put_aside(start, reply, shots):
    player = in_battle()
    player.type("A1", start)
    new_game = player.table.match.id
    player.type("give me a hint", reply)
    assert (player.table.match.id, len(player.shots().split())) == (new_game, shots)
