import pytest

from tests.player import Player, in_battle
from voice_battleship.people.household import Household
from voice_battleship.rules import Mode, Side


def test_the_first_launch_checks_the_microphone_and_fires_nothing():
    player = Player(household=Household()).open()
    assert player.say("delta four").startswith("I hear you well.")
    assert (player.shots(), player.expects, player.household.welcomed) == ("", "placement", True)


@pytest.mark.parametrize("line", ["skip", ""])
def test_the_introduction_can_be_skipped(line):
    assert Player(household=Household()).open().type(line) == "Classic game. Shall I place your ships?"


def test_there_is_no_microphone_check_without_a_microphone():
    assert Player(household=Household(), microphone=False).open().expects == "placement"


@pytest.mark.parametrize(
    ("words", "mode"),
    [
        (["salvo"], Mode.of(salvo=True)),
        (["own board", "salvo"], Mode.of(salvo=True, own_board=True)),
        (["own board", "two players"], Mode.of(two_players=True)),
        (["salvo", "two players", "classic", "one player"], Mode()),
    ],
)
def test_the_kind_of_game_is_chosen_by_voice(words, mode):
    player = Player().open()
    for each in [*words, "ready"]:
        player.say(each)
    assert (player.game.mode, player.expects) == (mode, "shot")


def test_a_saved_game_is_offered_and_continues_with_a_recap(saved):
    player = Player().open(saved=saved)
    assert player.reply == "Shall we continue your saved game?"
    assert "Your last shot, D4: hit, cruiser." in player.say("yes")
    player.say("D5")
    assert player.shots() == "D4 D5"


def test_a_continued_game_plays_as_it_would_have(saved):
    unbroken, continued = in_battle(), Player(seed=99).open(saved=saved, resume=True)
    unbroken.type("D4", "A1", "A2")
    continued.type("A1", "A2")
    assert continued.game == unbroken.game


def test_a_quick_launch_puts_the_saved_game_aside(saved):
    player = Player().open(saved=saved, quick=True)
    assert player.reply.startswith('Your game is put aside. "Previous game" goes back to it.')
    player.type("A1", "previous game")
    assert player.game == saved


def test_continuing_with_nothing_saved_says_so():
    assert Player().open(resume=True).reply.startswith("There is no saved game.")


def test_the_seed_settles_the_fleets_and_the_computers_shots():
    def played(seed):
        player = Player(seed).open(quick=True)
        player.type("A1", "hint", "A2", "A3")
        return player.game.fleets, player.shots(Side.COMPUTER)

    assert played(5) == played(5) != played(6)


@pytest.mark.parametrize("microphone", [False, True])
@pytest.mark.parametrize(("answer", "chosen"), [("yes", True), ("no", False), ("cancel", False)])
def test_a_first_launch_offers_to_leave_the_talking_to_a_running_screen_reader(microphone, answer, chosen):
    player = Player(household=Household(), microphone=microphone).open(screen_reader_running=True)
    assert player.lines[-1] == "A screen reader is running. Shall I leave the talking to it?"
    player.type(answer)
    assert player.table.settings.screen_reader is chosen
    assert player.lines[-1] == player.prompt.line.text
    assert player.type("skip", "yes").endswith("Your shot.")


def test_later_launches_do_not_offer_it_again():
    assert "screen reader" not in Player().open(screen_reader_running=True).reply
