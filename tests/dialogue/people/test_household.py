"""Several people on one machine: each has their own, and nobody can lose anybody else's."""

from datetime import date

import pytest

from tests.dialogue.people.test_learning import call
from tests.player import Player, win
from voice_battleship.catalogue import Action
from voice_battleship.catalogue.settings import Settings
from voice_battleship.dialogue.core.events import Request
from voice_battleship.people.home import Home
from voice_battleship.rules import CLASSIC, Mode, Row, Side
from voice_battleship.storage import Store
from voice_battleship.understanding.sentences.examples import read_examples

TWO = Mode.of(two_players=True)


def sam(*lines, **how):
    player = Player(name="Sam", **how).open(quick=True)
    player.type("A1", *lines)
    return player


def names(player):
    return [person.name for person in player.household.people]


@pytest.mark.parametrize(
    "words", ["switch to Alex", "Switch to Alex.", "my name is Alex", "switch player|Alex"]
)
def test_whoever_sits_down_cannot_lose_the_last_persons_game(words):
    player = sam()
    game = player.game
    assert player.type(*words.split("|")).startswith("Sam's game is put aside. Hello, Alex.")
    player.type("continue", "give up", "yes")
    assert [person.record.played for person in player.household.people] == [0, 1]
    player.type("switch to sam")
    assert (player.game.moves, player.game.fleets, player.expects) == (game.moves, game.fleets, "shot")


def test_settings_go_with_the_person_and_devices_stay_with_the_machine():
    player = sam("rate 300", "hard", "headphones on", "no touching", "switch to Tom")
    assert player.table.settings == Settings(name="Tom", headphones=True)
    player.type("rate 120", "switch to Sam")
    assert player.home.settings() == Settings(
        name="Sam", rate=300, level="hard", touch=False, headphones=True
    )
    assert player.next_launch(name="tom", volume=50).table.settings == Settings(
        name="Tom", rate=120, volume=50, headphones=True
    )
    assert player.household.named("Sam").settings.get("volume") is None


def test_a_switch_does_what_a_launch_would_for_the_microphone_the_reader_and_the_board():
    player = sam("push to talk", "screen reader on", "switch to Tom", open_board=True)
    assert player.table.equipment.mic_open
    assert "screen reader off" in player.type("switch to Sam")
    assert (player.table.equipment.mic_open, Request.BIG_BOARD in player.events) == (False, True)


def test_only_with_several_people_does_a_launch_say_who_is_playing():
    player = sam()
    assert player.next_launch().open().reply == "Shall we continue your saved game?"
    player.type("switch to Tom", "switch to Sam")
    assert player.next_launch().open().reply == "Playing as Sam. Shall we continue your saved game?"
    assert player.type("who is playing").startswith("Sam is playing. I also know Tom.")


def test_a_voice_follows_its_person_into_either_seat():
    player = sam()
    call(player, "C7")
    player.say("yes")
    assert player.table.voice.rows == {Row.C}
    player.type("switch to Alex")
    assert player.prompt.listening.voice.rows == set()
    player.type("two players", "player two is Sam", "yes")
    assert player.prompt.listening.voice.rows == set()
    player.type("A1")
    assert player.prompt.listening.voice.rows == {Row.C}


@pytest.mark.parametrize(
    "words",
    [
        "two players|player two is Tom|short game|handicap for Tom",
        "two players|short game|handicap for player two|my name is Tom",
        "short game|handicap for player two|two players|player two is Tom",
        "yes|A1|give up|yes|short game|handicap for player two|two players|player two is Tom",
        "yes|A1|handicap for player two|grid size 6|two players|player two is Tom",
    ],
)
def test_a_handicap_and_a_small_grid_stay_with_that_pair(words):
    player = Player(name="Sam").open()
    player.type(*words.split("|"))
    assert (player.game.rules.size, player.game.rules.handicap) == (6, Side.PLAYER2)
    player.type("player two is Granny")
    assert player.game.rules == CLASSIC
    player.type("one player")
    assert player.game.rules == player.next_launch().open().game.rules == CLASSIC
    tom = player.next_launch(name="Tom").open(TWO)
    assert (tom.game.names, tom.game.rules.size, tom.game.rules.handicap) == (("Tom", "Sam"), 6, Side.PLAYER)


def test_rules_that_a_player_has_played_by_stay_theirs():
    player = Player(name="Sam").open()
    player.type("short game", "yes", "A1", "handicap", "two players", "one player")
    assert (player.game.rules.size, player.game.rules.handicap) == (6, None)


def test_whoever_takes_my_seat_is_told_whose_game_is_put_aside():
    player = sam("two players", "player two is Tom", "yes", "B2", "player one is Dad")
    assert player.reply.startswith("The game between Sam and Tom is put aside.")
    assert "You two also have an unfinished game." in player.type("player one is Sam")
    assert "including any with Sam" in player.type("remove Tom")


def test_among_several_people_a_new_name_takes_only_the_guests_game_in_hand():
    player = sam("switch to Tom", "switch to guest", "B2", "new game", "C3", "my name is Zoe")
    assert (player.shots(), len(player.home.games(player.table.player))) == ("C3", 1)
    player.type("switch to guest")
    assert player.shots() == "B2"


@pytest.mark.parametrize("words", ["switch to typing", "switch player|D4", "my name is guest"])
def test_a_slip_adds_no_player(words):
    assert set(names(sam(*words.split("|")))) <= {"Sam", ""}


def test_without_a_settings_file_the_last_players_own_settings_apply():
    household = sam("rate 300", "screen reader on").household
    later = Player(home=Home(None, household))
    assert later.table.settings == later.home.settings() == Settings(name="Sam", rate=300, screen_reader=True)


def test_a_name_that_is_given_in_the_lesson_owns_the_game_that_follows():
    player = Player().open(quick=True)
    player.type("give up", "yes", "yes", "A1", "teach me", "my name is Zoe", "no", "give up", "yes")
    assert [(person.name, person.record.played) for person in player.household.people] == [
        ("", 1),
        ("Zoe", 1),
    ]


def test_nobody_is_renamed_to_guest_and_trying_leaves_the_player_as_they_are():
    player = sam("switch to Tom", "rename Sam to guest")
    assert (names(player), player.table.player.name) == (["Sam", "Tom"], "Tom")


def test_a_new_rival_does_not_take_over_the_last_ones_game():
    player = sam("two players", "player two is Tom", "yes", "B2", "player two is Alex")
    assert (player.game.names, player.game.moves, "put aside" in player.reply) == (("Sam", "Alex"), (), True)
    assert "Sam against Tom." in player.type("switch to Tom", "continue")


def test_a_new_name_keeps_everything_and_cannot_be_someone_elses():
    player = sam("give up", "yes", "yes", "B2", "switch to Tom", "switch to Sam")
    assert player.type("change my name to tom").startswith("Tom is already a player here.")
    player.type("change my name to Samantha", "rename Tom to Thomas")
    assert (names(player), player.record.played, player.shots()) == (["Samantha", "Thomas"], 1, "B2")
    assert player.next_launch().open(resume=True).shots() == "B2"


@pytest.mark.parametrize(
    "words", ["remove Sam", "remove player|1", "delete player Sam", "switch to Sam|remove me"]
)
def test_removing_a_player_names_what_goes_and_leaves_the_rest(words):
    player = sam("give up", "yes", "yes")
    call(player, "C7")
    player.type("yes", "switch to Tom", "C3")
    gone = player.household.named("Sam")
    assert player.type(*words.split("|")) == (
        "Removing Sam deletes their two games, their record, their learned voice and their settings, "
        "for good. Do you want to remove Sam?"
    )
    refusing = player.twin()
    refusing.type("no")
    assert names(refusing) == ["Sam", "Tom"]
    player.type("yes", "undo")
    assert (names(player), player.home.settings().name, player.home.voiceprint(gone.id).examples) == (
        ["Tom"],
        "Tom",
        (),
    )
    assert (len(player.home.labels()), player.home.labels(over=True)) == (1, {})


def test_a_switch_that_was_not_meant_is_undone_without_a_trace():
    player = sam("rate 300")
    game = player.game
    assert "Your name is Sam." in player.type("switch to Tmo", "undo")
    assert (names(player), player.game, player.home.settings().rate) == (["Sam"], game, 300)
    assert len(player.home.labels()) == 1


def test_a_spoken_name_is_checked_only_if_it_would_add_a_player():
    player = sam("switch to Tom")
    assert player.say("switch to Pam") == 'I know nobody called "Pam". Shall I add a new player?'
    assert player.say("no") == "Who is playing? 1: Sam. Say a name or a number."
    assert "Hello, Sam." in player.say("one")
    assert "Hello, Tom." in player.say("switch to Tom")


@pytest.mark.parametrize(
    "name", ["Mum", "Little Bear", "李明", "O'Brien", "Will", "Player 7", "../../etc", "Mary Jane"]
)
def test_any_name_can_be_switched_to(name):
    player = sam(f"switch to {name}")
    assert (player.table.player.name, player.table.player.id.isalnum()) == (name, True)


def test_no_other_wish_to_switch_is_taken_for_a_name():
    player = sam()
    others = [
        text for text, label in read_examples() if "switch" in text.lower() and label != "switch_player"
    ]
    commands = {text: player.dialogue.read(text).command for text in [*others, "switch to Spanish"]}
    assert len(commands) > 100
    assert [
        text for text, each in commands.items() if each and each.action is Action.NAME and not each.unsure
    ] == []


def test_the_guest_keeps_their_own_game():
    guest = Player().open(quick=True)
    guest.type("A1")
    tom = guest.next_launch(name="Tom").open()
    assert tom.reply.startswith("Playing as Tom. Classic game.")
    tom.type("switch to guest")
    assert tom.shots() == "A1"


@pytest.mark.parametrize(("name", "rate", "shots"), [("Sam", 300, "A1"), ("Zoe", 120, "")])
def test_a_name_that_is_typed_into_the_settings_file_is_a_switch(name, rate, shots):
    player = sam("rate 300", "switch to Tom", "rate 120")
    player.home.change_settings(Settings(name=name, rate=120, volume=30), {})
    later = player.next_launch().open(resume=True)
    assert (later.table.settings.rate, later.table.settings.volume, later.shots()) == (rate, 30, shots)
    assert later.household.named("Tom").settings == {"rate": 120}


@pytest.mark.parametrize("ending", [[], ["give up", "yes"]])
@pytest.mark.parametrize(
    "words", ["my name is Alex|no", "my name is Alex|my name is Bea", "change my name to Alex"]
)
def test_a_second_try_at_the_daily_challenge_is_practice_under_any_name(ending, words):
    player = Player(today=date(2026, 12, 25)).open(quick=True)
    player.type("daily challenge", "A1", *ending, *words.split("|"), "cancel")
    if player.game.daily and not player.game.winner:
        player.type("delete this game", "yes")
    assert "This one is practice" in player.type("daily challenge")
    assert "That was practice" in win(player)


def test_two_copies_merge_what_they_learn_and_only_the_first_daily_try_counts():
    one, other = (Player(seed, home=Store(pytest.fail), flags={"name": "Sam"}).open() for seed in (1, 2))
    for copy in (one, other):
        copy.type("skip", "daily challenge")
    for copy, square in ((one, "C7"), (other, "F2")):
        copy.type("yes")
        call(copy, square)
        copy.say("yes")
        copy.home.write()
        copy.home.write_voices()
    one.type("no, I said C8")
    one.home.write_voices()
    assert one.table.voice.rows == other.home.voiceprint(other.table.playing).rows == {Row.C, Row.F}
    assert ("That was practice" in win(other), "personal best" in other.reply) == (True, False)
    assert ("That is your result" in win(one), one.record.played) == (True, 1)
    for copy in (one, other):
        copy.home.close()
