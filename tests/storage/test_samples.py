"""Files that released versions wrote. Every later version must open them, so never edit a sample."""

import json
import shutil
from dataclasses import fields, replace
from datetime import date

import pytest

from tests.player import fleet_from, squares
from tests.storage.games import COLUMNS, GUEST, NEW, ROWS, SAMPLES, change_household, keep, latest, one_more
from voice_battleship.catalogue.settings import Detail, Earcons, Settings
from voice_battleship.people.household import Household
from voice_battleship.people.records import Aim, Medal, Record, Stay, Tally, Try
from voice_battleship.people.saved_game import SavedGame
from voice_battleship.rules import (
    Direction,
    Fleet,
    Game,
    Level,
    Mode,
    Move,
    Result,
    Row,
    Ruleset,
    Ship,
    Shot,
    Side,
    Square,
)
from voice_battleship.storage import records_format, save_format, voiceprints_format
from voice_battleship.storage.notation import write_fleet

PLAYER, PLAYER2, COMPUTER = Side


def misses(names):
    return tuple(Shot(square, Result.MISS) for square in squares(names))


def hit(name, ship, result=Result.HIT):
    return (Shot(Square.parse(name), result, ship),)


GAMES = {
    "classic": replace(
        NEW,
        seed=42,
        hand_placed=True,
        corrections=1,
        moves=(
            Move(COMPUTER, hit("A1", Ship.CARRIER)),
            Move(PLAYER, hit("F10", Ship.DESTROYER)),
            Move(PLAYER, hit("G10", Ship.DESTROYER, Result.SUNK)),
            Move(COMPUTER, misses("J1")),
        ),
    ),
    "placing": Game(
        Mode.of(two_players=True),
        {PLAYER: fleet_from("A1 C1", Direction.ACROSS), PLAYER2: Fleet()},
        started=False,
        hand_placed=True,
    ),
    "own-board-salvo": Game(
        Mode.of(salvo=True, own_board=True),
        {COMPUTER: COLUMNS},
        seed=-7,
        first=COMPUTER,
        moves=(Move(COMPUTER, misses("B7") + hit("D4", Ship.CRUISER), waiting=squares("A1 E5 J10")),),
    ),
    "two-players-salvo": Game(
        Mode.of(salvo=True, two_players=True),
        {PLAYER: ROWS, PLAYER2: COLUMNS},
        first=PLAYER2,
        moves=(Move(PLAYER2, misses("J1 J2 J3 J4") + hit("D2", Ship.SUBMARINE)),),
        resigned=PLAYER,
    ),
}
GAMES_2 = {
    "placing": replace(GAMES["placing"], fleets={PLAYER: ROWS, PLAYER2: Fleet()}),
    "salvo": replace(NEW, mode=Mode.of(salvo=True), aimed=squares("A1 J10 C3")),
    "own-board": Game(
        Mode.of(own_board=True),
        {COMPUTER: COLUMNS},
        moves=(
            Move(PLAYER, misses("A1")),
            Move(COMPUTER, hit("H1", Ship.CRUISER)),
            Move(PLAYER, misses("A2")),
            Move(COMPUTER, (), waiting=squares("B9")),
        ),
        correctable=PLAYER,
        last_answer=Square.parse("H1"),
        disputed=hit("B9", Ship.CRUISER),
    ),
}
GAMES_3 = {
    "two-boards": Game(
        Mode.of(own_board=True, two_players=True),
        {},
        rules=replace(Ruleset.of_size(6), touch=False, again_on_hit=True, name_hits=False, handicap=PLAYER2),
        names=("José", "李明"),
        moves=(Move(PLAYER, hit("A1", None)), Move(PLAYER, (), waiting=squares("B2"))),
        correctable=PLAYER,
        caller=PLAYER,
        disputed=hit("B2", None),
    ),
    "daily": replace(GAMES["classic"], level=Level.EASY, daily=date(2026, 12, 25), remarks=("first hit",)),
}
GAMES_BY_VERSION = {1: GAMES, 2: GAMES_2, 3: GAMES_3}
NAMELESS = Record(
    played=12,
    won=5,
    fewest_shots={"classic": 41, "salvo": 55},
    last_layouts={10: ROWS},
    habits={"size 10": (COLUMNS, fleet_from("J1", Direction.ACROSS))},
)
JOSE = Record(
    played=6,
    won=3,
    levels={Level.EASY: Tally(3, 3), Level.HARD: Tally(3, 0)},
    streak=-3,
    longest_streak=3,
    stay=Stay(Level.HARD, -3, (Level.NORMAL,)),
    fewest_shots={"classic": 52, "salvo, size 6, no-touch, unnamed-hits, handicap": 14},
    habits={"size 10, no-touch": (fleet_from("A1 C1", Direction.ACROSS),)},
    tries={date(2026, 12, 24): Try(3, True, 52), date(2026, 12, 25): Try(4)},
)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("save-[123]-*.json")), ids=lambda path: path.stem)
def test_a_save_of_any_version_opens_and_is_moved_whole(path, launch, home, warnings):
    _, version, name = path.stem.split("-", 2)
    game = GAMES_BY_VERSION[int(version)][name]
    shutil.copy(path, home / "save.json")
    launch().close()
    store = launch()
    (found,) = store.games(store.household().named(game.names[0]), over=bool(game.winner))
    assert (store.game(found).game, (home / "save.json").exists(), warnings) == (game, False, [])


def test_a_version_4_save_opens():
    saved = save_format.load((SAMPLES / "save-4-layout.json").read_bytes(), "any")
    assert (saved.players, saved.level, saved.played) == (
        (Household().named("Sam").id,),
        Level.HARD,
        date(2026, 12, 31),
    )
    assert (saved.hints(PLAYER), saved.game.started, saved.game.moves) == (1, True, ())
    assert saved.layout.fleets[PLAYER] == fleet_from("A1")


def test_a_version_4_save_is_not_against_a_friend_and_is_written_back_whole():
    saved = save_format.load((SAMPLES / "save-4-layout.json").read_bytes(), "any")
    assert saved.game.mode == saved.layout.mode == Mode()
    assert save_format.load(save_format.dump(saved).encode(), "any") == saved


def test_a_version_5_save_opens():
    game = save_format.load((SAMPLES / "save-5-friend.json").read_bytes(), "any").game
    assert (game.mode, game.seats[1].name, list(game.fleets)) == (Mode.of(friend=True), "Sam", [PLAYER])
    assert game.moves == (Move(PLAYER, hit("D4", Ship.CRUISER)), Move(PLAYER2, hit("A1", Ship.CARRIER)))
    assert game.correctable is PLAYER2


def test_a_version_5_save_against_a_distant_friend_opens():
    saved = save_format.load((SAMPLES / "save-5-distant.json").read_bytes(), "any")
    assert (saved.game.seats[1].name, saved.game.seats[1].distant, saved.game.waiting) == (
        "Sam",
        True,
        squares("D4"),
    )
    assert (len(saved.distant.sent), saved.distant.received, saved.distant.we_ask_back) == (4, 2, "D4")


def test_version_6_saves_open_with_their_weapons_series_and_mission():
    armed, mission = (
        save_format.load((SAMPLES / f"save-6-{name}.json").read_bytes(), "any").game
        for name in ("weapons", "mission")
    )
    assert [str(move.aim) for move in armed.moves] == ["sonar E5", "torpedo row B from the right", "sonar A1"]
    assert (armed.chart(PLAYER).sonars[0].contact, armed.waiting, armed.series) == (
        True,
        squares("A1"),
        (0, 0),
    )
    assert (mission.mission, mission.goal.unopposed, mission.spent(PLAYER)) == ("follow-the-line", True, 1)


def test_no_sample_save_has_gone_missing():
    named = {f"save-{version}-{name}" for version, games in GAMES_BY_VERSION.items() for name in games}
    assert {path.stem for path in SAMPLES.glob("save-*.json")} == {
        *named,
        "save-4-layout",
        "save-5-friend",
        "save-5-distant",
        "save-6-weapons",
        "save-6-mission",
    }


def test_a_version_1_save_with_the_first_fleet_placed_goes_on_with_the_second(launch, home):
    fields = json.loads((SAMPLES / "save-2-placing.json").read_bytes())
    (home / "save.json").write_text(json.dumps({**fields, "version": 1}))
    assert latest(launch()).placer is PLAYER2


@pytest.mark.parametrize(
    ("kind", "newest"),
    [
        ("save", save_format.VERSION),
        ("records", records_format.VERSION),
        ("voices", voiceprints_format.VERSION),
    ],
)
def test_every_version_has_a_sample(kind, newest):
    versions = {json.loads(path.read_bytes())["version"] for path in SAMPLES.glob(f"{kind}-*.json")}
    assert versions == set(range(1, newest + 1))


def test_version_1_records_open(store, home, warnings):
    shutil.copy(SAMPLES / "records-1.json", home / "records.json")
    assert store.household() == Household(welcomed=True, people=(replace(GUEST, settled=NAMELESS),))
    assert warnings == []


def test_records_that_five_games_left_open_whole_and_stay_whole(store, launch, home, warnings):
    """The game itself wrote this file, over classic, Salvo and own-board games."""
    old = json.loads(shutil.copy(SAMPLES / "records-1-played.json", home / "records.json").read_bytes())
    change_household(store, lambda household: household)
    assert json.loads((home / "records.json").read_bytes())["version"] == records_format.VERSION
    household = launch().household()
    record = household.named("").record
    assert (household.welcomed, record.played, record.won, warnings) == (True, 5, 2, [])
    assert record.fewest_shots == {"classic": 23, "salvo": 20}
    assert write_fleet(record.last_layouts[10]) == old["last_layout"]
    assert list(map(write_fleet, record.habits_for(NEW))) == old["habits"] != []


def test_version_2_records_open_and_are_written_back_whole(store, home, warnings):
    """Its unsettled game, a loss with a layout, is added to José's record."""
    shutil.copy(SAMPLES / "records-2.json", home / "records.json")
    household = store.household()
    jose, li = household.named("José"), household.named("李明")
    assert (household.named("").record, jose.not_the_guest) == (NAMELESS, True)
    assert jose.record == replace(
        JOSE,
        played=7,
        levels={**JOSE.levels, Level.NORMAL: Tally(1, 0)},
        streak=-4,
        stay=Stay(Level.NORMAL, -1),
        habits={**JOSE.habits, "size 10": (COLUMNS,)},
    )
    assert household.pair((li.id, jose.id)).wins == (1, 3)
    assert (records_format.load(records_format.dump(household).encode()), warnings) == (household, [])


def test_version_3_records_open():
    household = records_format.load((SAMPLES / "records-3.json").read_bytes())
    sam, alex = household.named("Sam"), household.named("Alex")
    assert (household.playing, sam.record.played, sam.settings["rate"]) == (sam.id, 2, 300)
    assert (alex.record.habits, list(alex.forgotten[0].habits)) == ({}, ["size 6"])
    pair = household.pair((alex.id, sam.id))
    assert (pair.wins, pair.rules["handicap"]) == ((2, 0), "player")


def test_version_3_records_have_no_friends_and_have_not_agreed_to_use_the_network():
    household = records_format.load((SAMPLES / "records-3.json").read_bytes())
    assert (household.friends, any(each.may_connect for each in household.people)) == ((), False)
    assert records_format.load(records_format.dump(household).encode()) == household


def test_version_4_records_open():
    household = records_format.load((SAMPLES / "records-4.json").read_bytes())
    ann = household.named("Ann")
    (sam,) = household.friends_of(ann)
    assert (ann.may_connect, sam.name, sam.games, household.pair((ann.id, sam.id)).wins) == (
        True,
        "Sam",
        1,
        (1, 0),
    )


def test_version_5_records_open():
    record = records_format.load((SAMPLES / "records-5.json").read_bytes()).named("Ann").record
    assert (record.played, record.missions, record.medal_run) == (2, {"first": 17}, 2)
    assert record.medals == (Medal.VICTOR, Medal.SHARPSHOOTER, Medal.ADMIRAL, Medal.GUARDIAN)
    assert record.history == (
        Aim("classic", Level.HARD, True, 17, 20),
        Aim("classic", Level.NORMAL, True, 17, 47),
    )


def test_voices_of_each_version_open():
    by_seat = voiceprints_format.load_by_seat((SAMPLES / "voices-1.json").read_bytes())
    for voice in (by_seat[PLAYER], voiceprints_format.load((SAMPLES / "voices-2.json").read_bytes())):
        assert [(each.row, each.scores.leader, each.corrected) for each in voice.examples] == [
            (Row.J, Row.G, True)
        ]
        assert voiceprints_format.load(voiceprints_format.dump(voice).encode()) == voice


def test_version_1_settings_open(store, home, warnings):
    shutil.copy(SAMPLES / "settings-1.toml", home / "settings.toml")
    assert store.settings() == Settings(
        level=Level.HARD,
        strict=True,
        rate=320,
        volume=65,
        voice="José",
        detail=Detail.BRIEF,
        nato=False,
        earcons=Earcons.MONO,
        screen_reader=True,
        headphones=True,
        confirm_shots=True,
        fire_prefix=True,
        push_to_talk=True,
        microphone="USB Audio: #2 (hw:1,0)",
        speaker="Zoë's headset",
    )
    assert warnings == []


def test_the_formats_write_every_field_there_is(store, home):
    """Fails when a field is added to the game or the records, and forgotten here."""
    keep(store, NEW)
    change_household(store, one_more)
    written = [json.loads((home / name).read_bytes()).keys() for name in ("saves/game.json", "records.json")]
    of_game, of_saved, of_household = (
        {each.name for each in fields(kind)} for kind in (Game, SavedGame, Household)
    )
    assert written[0] == {"version", "over", "playing_at", *of_game, *of_saved} - {"id", "game"}
    assert written[1] == {"version", *of_household}
