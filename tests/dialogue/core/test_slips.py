"""One step aside never costs a game."""

import pytest

from tests.dialogue.real_boards import asked_about, called
from tests.player import MINE, Player, fleet, in_battle, win, with_record
from tests.rules.charts import charted
from voice_battleship.dialogue import ModelMissing
from voice_battleship.dialogue.core.events import DownloadAnswered
from voice_battleship.people.household import Household
from voice_battleship.people.records import Record
from voice_battleship.rules import CLASSIC, Fleet, Game, Mode, Ruleset, Ship, Side

FOUR = ("no", "A1 across", "C1 across", "E1 across", "G1 across")
TWO = Mode.of(two_players=True)


@pytest.mark.parametrize("question", ["give up", "delete this game"])
@pytest.mark.parametrize("aside", [["rules"], ["tips"], ["settings"], ["rules", "stop"], ["rules", "faster"]])
def test_a_yes_during_a_read_out_does_not_answer_the_question_before_it(question, aside):
    player = in_battle()
    player.type("A1", question, *aside, "yes")
    assert (player.shots(), player.game.winner) == ("A1", None)


def test_the_question_is_asked_again_when_the_read_out_ends():
    player = in_battle()
    assert player.type("give up", "rules", "yes", "more", "yes").endswith("Do you want to give up?")
    assert player.type("yes").startswith("I win.")


@pytest.mark.parametrize(
    ("words", "shots"),
    [
        (["D4, not D8"], "C6 D4"), (["not D8, D4"], "C6 D4"), (["D4, not C6"], "D4"), (["D, not C"], "D6"),
        (["D, not B", "4"], "C6 D4"), (["4, not 8", "D"], "C6 D4"),
    ],
)  # fmt: skip
def test_a_correction_replaces_the_last_shot_only_if_that_is_the_one_it_names(words, shots):
    player = in_battle()
    player.type("C6", *words)
    assert player.shots() == shots


def test_a_correction_in_a_salvo_changes_the_square_that_it_names():
    player = in_battle(Mode.of(salvo=True))
    assert player.type("A1 B2", "C3, not A1", "D4, not D8", "read them back").startswith(
        "Aiming at C3, B2, D4."
    )


@pytest.mark.parametrize(
    "slip",
    [
        ["random"],
        ["quick game"],
        ["own board"],
        ["two players"],
        ["you start", "random"],
    ],
)
def test_ships_placed_by_hand_come_back_by_undo(slip):
    player = Player().open()
    player.type(*FOUR)
    placed = player.game.fleets[Side.PLAYER]
    assert "Where is your destroyer" in player.type(*slip, "undo")
    assert (player.game.fleets[Side.PLAYER], player.game.mode, player.game.moves) == (placed, Mode(), ())


def test_a_cleared_salvo_comes_back_by_undo():
    assert (
        in_battle(Mode.of(salvo=True)).type("A1 A2 A3", "clear", "undo")
        == "Taken back. Aiming at A1, A2, A3. Two more."
    )


@pytest.mark.parametrize("mode", [Mode(), Mode.of(salvo=True), Mode.of(own_board=True), TWO], ids=str)
@pytest.mark.parametrize(
    "way_in", ["do the rest", "random", "quick game", "I'll do it", "you start", "new game"]
)
def test_every_way_into_a_new_game_says_once_that_the_saved_one_is_put_aside(saved, mode, way_in):
    player = Player().open(mode, saved=saved)
    player.type("help", way_in, "ready", "A1", "A2 A3 A4 A5", "fire")
    assert (
        " ".join(player.transcript[: player.transcript.index("> ready")]).count("Your game is put aside.")
        == 1
    )
    player.type("previous game")
    assert player.game == saved


def test_ships_that_were_left_for_another_kind_of_game_are_in_the_previous_game():
    player = Player().open()
    player.type(*FOUR)
    placed = player.game.fleets[Side.PLAYER]
    assert "Where is your destroyer" in player.type("own board", "ready", "previous game")
    assert player.game.fleets[Side.PLAYER] == placed


@pytest.mark.parametrize(
    "words", ["shuffle", "carrier F5 across", "turn it", "same as last time", "I'll do it", "salvo", "undo"]
)
def test_once_two_players_have_placed_nobody_can_reopen_a_fleet(words):
    player = Player().open(TWO)
    player.type(*FOUR, "I1 across", "ready", *FOUR[1:], "J1 across", "ready")
    fleets = player.game.fleets
    player.type(words, "carrier B5 across", "shuffle")
    assert (player.game.fleets, player.game.started) == (fleets, True)


def test_two_players_with_random_fleets_can_still_place_both_by_hand():
    player = Player().open(TWO, quick=True)
    assert player.type("we'll place them").endswith("Player 1, type where your carrier goes, five long.")
    assert set(player.game.fleets.values()) == {Fleet()}


def test_a_half_called_salvo_and_the_right_to_undo_are_saved():
    salvo, classic = in_battle(Mode.of(salvo=True)), in_battle()
    salvo.type("A1 A2 A3 A4")
    classic.type("A1")
    assert (
        Player().open(saved=salvo.to_save, resume=True).reply.endswith("Aiming at A1, A2, A3, A4. One more.")
    )
    assert Player().open(saved=classic.to_save, resume=True).type("undo").startswith("A1 taken back.")


@pytest.fixture
def beaten():
    *earlier, last = (square for ship in MINE for square in ship.squares)
    player = called(last, charted(MINE, earlier))
    player.type("sunk")
    assert player.game.winner is Side.COMPUTER
    return player


def test_a_wrong_last_answer_can_be_amended_and_the_loss_is_struck_from_the_record(beaten):
    assert (beaten.record.played, "was at" in beaten.reply) == (1, False)
    assert beaten.dialogue.latest.scene.game.fleets[Side.COMPUTER] == Fleet()
    square = beaten.game.last_answer
    assert beaten.type("undo") == f"Is my shot at {square} a hit or a miss?"
    assert beaten.twin().type("sunk").endswith("Shall we play again?")
    assert beaten.type("miss") == f"{square} is now: miss. So the game goes on. Your shot."
    assert (beaten.record, beaten.to_save) == (Record(), beaten.game)


def test_once_the_computer_has_shown_its_ships_the_loss_stands(beaten):
    assert "was at" in beaten.type("where were your ships")
    assert beaten.type("undo").startswith("The game is over.")


def test_a_player_who_cannot_name_the_ship_is_asked_its_length():
    player = asked_about("B7")
    assert (
        player.type("hit", "I don't know") == "Then count its squares. Is it five, four, three or two long?"
    )
    assert player.twin().type("four").startswith("B7: hit, your battleship.")
    assert player.type("three").startswith("They are the same length, so call this one the cruiser")
    assert player.shots(Side.COMPUTER) == "B7"


def test_no_straight_after_placing_takes_that_ship_back_and_no_other():
    player = Player().open()
    assert player.type("no", "A1 across", "C1 across", "no, that's wrong").startswith(
        "The battleship is taken"
    )
    player.type("no", "H9 down", "no")
    assert player.game.fleets[Side.PLAYER] == fleet(carrier="A1 across")


@pytest.mark.parametrize(("corrections", "best"), [(3, {"classic": 17}), (4, {})])
def test_a_game_with_more_than_three_corrections_sets_no_best(corrections, best):
    player = in_battle()
    player.type(*["A1", "undo"] * corrections)
    win(player)
    assert (player.record.won, player.record.fewest_shots) == (
        1,
        best,
    )
    assert ("sets no personal best" in player.reply) == (not best)


def test_strict_off_does_not_reach_back_to_a_shot_already_fired():
    player = in_battle(strict=True)
    player.type("A1", "strict off", "undo", "no, I said A2")
    assert player.shots() == "A1"


@pytest.mark.parametrize(("between", "shots"), [("score", ""), ("faster", ""), ("pause", ""), ("what", "B7")])
def test_half_a_square_lapses_after_another_command(between, shots):
    player = in_battle()
    player.type("b", between, "", "7")
    assert player.shots() == shots


def test_i_did_not_say_anything_backs_out_of_a_question_and_takes_nothing_back():
    player = in_battle()
    for words in ("A1", "mumble", "I said D6", "I didn't say anything"):
        player.say(words)
    assert (player.shots(), player.expects) == ("A1", "shot")


def test_cancel_at_a_question_with_nothing_behind_it_says_how_to_leave():
    reply = Player().open().type("cancel")
    assert reply == 'There is nothing to go back to. To leave the game, say "quit". Shall I place your ships?'


def test_doubtful_speech_at_the_microphone_check_is_asked_about_unless_it_is_a_square():
    player = Player(household=Household()).open()
    assert player.say("screen reader", sure=False) == 'Did I hear "screen reader"?'
    assert "microphone" in player.say("no")
    assert player.say("B4", sure=False).startswith("The microphone works, though I heard B4.")
    assert not player.table.settings.screen_reader


def test_doubtful_speech_while_two_players_place_is_asked_about_unless_it_would_name_a_square():
    player = Player().open(TWO)
    assert player.twin().say("do the rest", sure=False) == 'Did I hear "do the rest"?'
    assert player.say("A1 across", sure=False).startswith("The other player can hear you.")


def test_with_two_players_giving_up_names_who_would_lose():
    assert in_battle(TWO).type("A1", "give up") == "Player 1 would win. Player 2, do you want to give up?"


@pytest.mark.parametrize("line", ["wake up", "resume", "I'm back", "D4"])
def test_any_typed_line_wakes_the_game_and_fires_nothing(line):
    player = in_battle()
    assert (player.type("pause", line), player.shots()) == ("Your shot.", "")


def test_a_fault_in_the_computers_move_rolls_the_whole_turn_back(monkeypatch):
    player, unbroken = in_battle(), in_battle()
    with monkeypatch.context() as patch:
        patch.setattr("voice_battleship.dialogue.battle.turns.choose_shots", None)
        with pytest.raises(TypeError):
            player.type("you pick")
    assert player.type("you pick") == unbroken.type("you pick")


@pytest.mark.parametrize("words", ["move it to D4", "turn it"])
def test_on_an_empty_grid_there_is_no_ship_to_move(words):
    assert Player().open().type("no", words).startswith("No ships are placed yet.")


@pytest.mark.parametrize(
    ("won", "played", "told"),
    [
        (1, 1, "You have played one game, and won it."),
        (0, 1, "You have played one game, and lost it."),
        (0, 3, "You have won none of three games."),
        (2, 3, "You have won two of three games."),
        (5, 12, "You have won 5 of 12 games."),
    ],
)
def test_the_record_is_in_good_english(won, played, told):
    assert in_battle(household=with_record(Record(played=played, won=won))).type("my record") == told


@pytest.mark.parametrize(
    ("words", "agreed"), [(["D4", "yes"], True), (["no"], False), (["rules", "cancel"], False)]
)
def test_the_download_question_stays_until_it_is_answered(words, agreed):
    player = Player()
    player.do(ModelMissing(41))
    player.type(*words)
    assert player.events == [DownloadAnswered(agreed)]


def test_the_dialogue_follows_the_rules_that_the_game_is_given():
    rules = Ruleset(6, CLASSIC.ships[2:])
    game = Game(Mode(), dict.fromkeys(Mode().sides, Fleet()), started=False, rules=rules)
    player = Player().open(saved=game, resume=True)
    assert player.prompt.ship is Ship.CRUISER
    assert player.type("A5 across").endswith("start at column 4 or before.")
    assert player.type("random", "G1") == "That is off the board. Rows are A to F, and columns 1 to 6."
    win(player)
    assert "You win in eight shots." in player.lines


def test_a_refused_move_before_the_first_shot_leaves_the_battle_on():
    player = in_battle()
    assert player.type("carrier C3 across").startswith("Your cruiser is already on C3.")
    assert (player.expects, player.game.started) == ("shot", True)
