"""Playing the missions."""

from dataclasses import replace

import pytest

from tests.app.scripted import logged
from tests.player import Player, in_battle, win, with_record
from tests.running_game import run
from voice_battleship.campaign import MISSIONS
from voice_battleship.people.records import Record
from voice_battleship.rules import CLASSIC, Goal, Level, Mode, Ship, Side

IDS = [mission.id for mission in MISSIONS]


def at(mission, seed=1, **settings):
    """A player who has won those before it, and has launched the campaign."""
    record = Record(missions=dict.fromkeys(IDS[: IDS.index(mission)], 30))
    return Player(seed, with_record(record), **settings).open(campaign=True)


def miss(player):
    theirs = player.game.fleets[Side.COMPUTER]
    return player.type(str(next(at for at in player.table.target.untried if not theirs.ship_at(at))))


def test_the_whole_campaign_by_saying_yes_between_missions():
    player = Player().open(campaign=True)
    for mission in MISSIONS:
        assert f"Mission {mission.number}: {mission.title}. {mission.briefing}" in player.reply
        assert (player.game.rules, player.game.goal) == (mission.rules, mission.goal)
        assert player.expects == ("placement" if mission.placing else "shot")
        player.type(*["yes"] * mission.placing)
        ending = win(player)
        assert player.game.winner is Side.PLAYER
        player.type("yes")
    assert "You have won all 12, and the campaign is yours." in ending
    assert list(player.record.missions) == IDS
    assert (player.game.mission, player.game.rules, player.record.played) == ("", CLASSIC, 0)
    assert "You have won all 12 missions." in player.next_launch().open(campaign=True).reply


@pytest.mark.parametrize("seed", range(15))
def test_a_beginner_who_follows_the_hints_wins_the_first(seed):
    player = Player(seed, level=Level.HARD).open(campaign=True)
    player.type(*["you start"] * (seed % 2))
    while not player.game.winner:
        player.type("hint", "yes")
    assert player.reply.endswith("Mission 1 of 12 is won. Shall we go on to mission 2?")


def test_hints_keep_to_the_briefing():
    player = at("along-the-coast")
    while not player.game.winner:
        player.type("hint", "yes")
    assert all({each.row, each.column} & {1, 7} for each in player.table.target.tried)


def test_shots_left_are_told_now_and_then_and_a_loss_can_be_tried_again_at_once():
    player = at("the-carrier")
    fleet, replies = player.game.fleets[Side.COMPUTER], [miss(player) for _ in range(12)]
    counted = [
        12 - shot for shot, reply in enumerate(replies, 1) if "shots left" in reply or "last shot" in reply
    ]
    assert counted == [10, 5, 3, 1]
    assert "Out of shots. The mission is lost. My carrier was at" in player.reply
    assert "battleship" not in player.reply
    assert not player.table.incoming.shots
    assert next(iter(player.prompt.choices)) == "Try again"
    assert player.type("yes").endswith("You have 12 shots left.")
    assert (player.game.mission, player.game.moves) == ("the-carrier", ())
    assert player.game.fleets[Side.COMPUTER] != fleet


def test_the_carrier_alone_wins_even_with_the_last_shot():
    player = at("the-carrier")
    for _ in range(7):
        miss(player)
    player.type(*map(str, player.game.fleets[Side.COMPUTER].find(Ship.CARRIER).squares))
    assert "You sank the carrier in 12 shots." in player.reply
    assert next(iter(player.prompt.choices)) == "Next mission"


def test_a_sonar_counts_as_a_shot():
    player = at("silent-running")
    player.type("sonar C3")
    assert "You sank the submarine in four shots." in win(player)
    assert player.record.missions["silent-running"] == 4


def test_giving_up_a_mission_without_an_opponent():
    player = at("the-net")
    assert player.type("you start").startswith("Only you fire in this mission.")
    assert player.type("give up", "yes").startswith("The mission is lost. My destroyer was at")
    assert "the-net" not in player.record.missions


@pytest.mark.parametrize("words", ["new game", "quick game", "classic", "two players", "own board"])
@pytest.mark.parametrize("mission", ["broadside", "torpedo-run"])
def test_a_missions_rules_reach_no_other_game(mission, words):
    player = at(mission)
    settings = player.table.own
    player.type(words)
    game = player.game
    assert (game.mission, game.rules, game.goal, game.mode.salvo) == ("", CLASSIC, Goal(), False)
    assert player.table.own == settings


def test_the_players_rules_and_level_reach_no_mission():
    plain, player = at("torpedo-run"), at("torpedo-run", size=6, touch=False, level=Level.HARD)
    assert "next game" in player.type("grid size 7")
    assert "the captain decides" in player.type("easier")
    for _ in range(5):
        assert miss(player) == miss(plain)
    assert (player.game.rules, player.game.fleets) == (plain.game.rules, plain.game.fleets)


def test_the_game_in_hand_is_put_aside_and_a_mission_begun_is_resumed():
    player = in_battle()
    player.type("D4")
    own = player.game
    assert player.type("campaign").startswith("Your game is put aside.")
    miss(player)
    mission = player.game
    assert "Mission 1: First command, against Cadet Pip" in player.type("my games")
    player.type("previous game")
    assert player.game.moves == own.moves
    later = player.next_launch().open(campaign=True)
    assert "Mission 1: First command." in later.reply
    assert later.game == mission
    assert "Mission 1: First command" in later.next_launch().open().reply


def test_undo_takes_back_starting_a_mission():
    player = in_battle()
    player.type("D4")
    own = player.game
    player.type("campaign", "undo")
    assert player.game == own
    assert len(player.home.games(player.table.player)) == 1


def test_a_won_mission_can_be_replayed_and_a_later_one_is_locked():
    player = at("along-the-coast")
    assert player.type("mission 7").startswith(
        "Mission 7 opens when you have won mission 6. Your next is mission 3."
    )
    assert player.type("mission 13").startswith("The missions go from 1 to 12.")
    assert player.game.mission == "along-the-coast"
    player.type("mission 1")
    assert "A new best for this mission, down from 30." in win(player)
    assert player.type("my missions").startswith("You have won two of the 12 missions. Next is mission 3")
    assert player.type("next mission").startswith("Mission 3:")


def test_progress_belongs_to_the_person():
    player = Player(name="Ann").open(campaign=True)
    win(player)
    assert player.next_launch(name="Bob").open(campaign=True).game.mission == IDS[0]
    assert player.next_launch(name="Ann").open(campaign=True).game.mission == IDS[1]


def test_a_mission_is_one_players_even_from_a_game_for_two():
    player = in_battle(Mode.of(two_players=True))
    player.type("campaign")
    assert (player.game.mode, len(player.table.match.players)) == (Mode(), 1)


def test_the_briefing_tells_both_habits_and_the_page_offers_it():
    player = at("along-the-coast")
    assert "Captain Limpet keeps every ship along the edge, and searches the edge first." in player.type(
        "briefing"
    )
    assert "Briefing" in player.prompt.choices
    assert "the first to sink the whole fleet wins" in in_battle().type("briefing")


def test_the_campaign_ends_a_lesson():
    player = Player().open()
    player.type("teach me", "campaign")
    assert (player.table.talk.lesson, player.game.mission) == (None, IDS[0])


def test_a_save_of_an_unknown_mission_is_played_as_a_plain_game():
    player = Player().open(saved=replace(in_battle().game, mission="gone"), resume=True)
    assert win(player).endswith("Shall we play again?")


def test_the_flag_starts_and_resumes_a_mission(tmp_path):
    options = "--keyboard --silent --campaign --seed 1"
    _, first = logged(tmp_path, b"C3\n", options)
    events, second = logged(tmp_path, b"", options)
    assert MISSIONS[0].briefing in first
    assert "Your last shot, C3" in second
    assert {"event": "ready", "expects": "shot"} in events
    code, _, errors = run(["--campaign", "--salvo"], b"")
    assert code == 2
    assert "--campaign cannot go with" in errors


def test_hints_seek_the_carrier_and_leave_a_wounded_battleship():
    player = at("the-carrier")
    player.type(str(player.game.fleets[Side.COMPUTER].find(Ship.BATTLESHIP).squares[1]))
    assert "battleship" not in player.type("hint")
