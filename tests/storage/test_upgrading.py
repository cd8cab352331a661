"""Whole homes that releases d75a13b and 4619107 wrote as they were played. Never edit one."""

import shutil
from dataclasses import replace

import pytest

from tests.storage.faults import open_home, posix_only, read_only
from tests.storage.games import SAMPLES
from tests.storage.mishaps import kept, move_to, play
from voice_battleship.catalogue.settings import Detail, Settings
from voice_battleship.rules import Level, Row
from voice_battleship.storage import save_format

RELEASES = ("d75a13b", "4619107")


def copy_of(release, home):
    return shutil.copytree(SAMPLES / f"home-{release}", home, dirs_exist_ok=True)


def old_games(release):
    games = (
        save_format.load(path.read_bytes(), "old").game
        for path in (SAMPLES / f"home-{release}").glob("save*")
    )
    return sorted(games, key=lambda game: game.seed)


def without_ids(home):
    return replace(home, games=[replace(saved, id="") for saved in home.games])


def test_the_first_releases_home_is_the_guests_and_nothing_new_is_asked(home):
    copy_of("d75a13b", home)
    assert play([]).said.startswith("Shall we continue your saved game?")
    now = kept()
    (guest,) = now.household.people
    assert [(saved.game, saved.players) for saved in now.games] == [(*old_games("d75a13b"), (guest.id,))]
    assert now.settings == Settings(**guest.settings) == Settings(level=Level.HARD, rate=225)
    assert (guest.name, guest.record.played, len(guest.record.habits["size 10"])) == ("", 1, 1)
    assert "Your last shot, C3: miss." in play([], resume=True).said


def test_everything_in_the_last_releases_home_goes_to_the_right_person(home):
    copy_of("4619107", home)
    assert play([]).said.startswith("Playing as Sam.")
    now = kept()
    guest, alex, sam = map(now.person, ("", "Alex", "Sam"))
    assert [saved.game for saved in now.games] == old_games("4619107")
    assert {saved.game.mode.salvo: saved.players for saved in now.games} == {
        True: (sam.id,),
        False: (sam.id, alex.id),
    }
    assert [(each.record.played, list(each.record.habits)) for each in (guest, alex, sam)] == [
        (1, []), (1, ["size 6"]), (2, ["size 10"]),
    ]  # fmt: skip
    assert (len(sam.record.tries), now.household.pair((sam.id, alex.id)).wins) == (1, (0, 1))
    assert {name: voice.rows for name, voice in now.voices.items()} == {
        "": set(),
        "Alex": {Row.B},
        "Sam": {Row.J},
    }
    assert (sam.settings, alex.settings) == ({"level": Level.HARD, "rate": 300, "detail": Detail.BRIEF}, {})
    assert sorted(path.name for path in home.glob("[!.]*")) == [
        "records.json",
        "saves",
        "settings.toml",
        "voices",
    ]


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("mishap", ["killed", pytest.param("full", marks=posix_only)])
def test_an_upgrade_that_is_cut_short_at_any_write_finishes_next_time(
    release, mishap, home, tmp_path, monkeypatch
):
    """That launch also changes player, which must not give the newcomer what has yet to be moved."""
    copy_of(release, home)
    writes, whole = len(play([], settings={"name": "Tom"}).writes), without_ids(kept())
    assert writes >= 4
    for write in range(writes):
        copy_of(release, move_to(tmp_path / str(write), monkeypatch))
        how = {"killed_at": write} if mishap == "killed" else {"full": range(write, 1000)}
        play([], settings={"name": "Tom"}, **how)
        play([], settings={"name": "Tom"})
        assert without_ids(kept()) == whole, write


def test_voices_wait_for_a_settings_file_that_says_whose_they_are(home):
    settings = copy_of("4619107", home) / "settings.toml"
    text = settings.read_text()
    settings.write_bytes(text.replace("Alex", "Zoë").encode("cp1252"))
    assert "Save it as UTF-8." in play([]).said
    settings.write_text(text)
    play([])
    assert kept().voices["Sam"].rows == {Row.J}


@posix_only
def test_an_old_home_that_is_read_only_can_still_be_played(monkeypatch):
    with open_home(monkeypatch) as home:
        play([])  # so that nothing has yet to be imported by a user who may not read it
        shutil.rmtree(home)
        with read_only(copy_of("d75a13b", home)):
            said = play(["D4"], resume=True).said
    assert ("Your last shot, C3: miss." in said, said.count("read-only"), "D4: " in said) == (True, 1, True)
