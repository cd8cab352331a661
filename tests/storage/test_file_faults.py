import os

import pytest

from tests.storage.faults import full_disk, open_home, posix_only, read_only
from tests.storage.games import (
    FIRST,
    SECOND,
    THIRD,
    change_household,
    change_settings,
    keep,
    latest,
    names_in,
    one_more,
    settings_of,
)
from voice_battleship.catalogue.settings import Settings
from voice_battleship.storage import Store

NAMES = ["save.json", "records.json", "settings.toml"]
NOTHING = (None, 0, Settings())


@pytest.fixture
def home(monkeypatch):
    with open_home(monkeypatch) as folder:
        yield folder


def load_all(store):
    store.open()
    return latest(store), store.household().named("").record.played, settings_of(store)


def change_all(store, game, rate):
    is_saved = keep(store, game)
    change_settings(store, rate=rate)
    change_household(store, one_more)
    return is_saved


def aside(name, number=1):
    return name.replace(".", f"-damaged-{number}.")


@pytest.mark.parametrize("name", NAMES[:2])
@pytest.mark.parametrize(
    "data",
    [b"", b'{"version": 1, "mo', b"[]", b'{"version": 1}', b"\xff\xfe\xfd", b"[" * 100_000, b"1" * 100_000],
    ids=["empty", "cut off", "a list", "no fields", "not text", "deeply nested", "a huge number"],
)
def test_a_damaged_file_is_set_aside_whole(name, data, store, home, warnings):
    (home / name).write_bytes(data)
    assert load_all(store) == NOTHING
    assert (home / aside(name)).read_bytes() == data
    assert warnings == [f"{name} is damaged, so it was set aside as {aside(name)}."]


@pytest.mark.parametrize("name", NAMES)
def test_one_damaged_file_never_overwrites_another(name, launch, home):
    for data in [b"one\0\0\0", b"two\0\0\0"]:
        (home / name).write_bytes(data)
        store = launch()
        assert change_all(store, FIRST, 300)
        store.close()
    assert [(home / aside(name, n)).read_bytes() for n in (1, 2)] == [b"one\0\0\0", b"two\0\0\0"]


@pytest.mark.parametrize(("name", "kilobytes"), list(zip(NAMES, [256, 65536, 32], strict=True)))
def test_a_file_over_its_limit_is_refused(name, kilobytes, store, home, warnings):
    with (home / name).open("wb") as file:
        file.truncate(kilobytes * 1024 + 1)
    assert load_all(store) == NOTHING
    assert warnings == [
        f"{name} is over the limit of {kilobytes} kilobytes, so it was set aside as {aside(name)}."
    ]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("make", ["mkdir", pytest.param("mkfifo", marks=posix_only)])
def test_a_folder_or_a_pipe_in_a_files_place_is_set_aside(name, make, store, home, warnings):
    getattr(os, make)(home / name)
    assert load_all(store) == NOTHING
    assert change_all(store, FIRST, 300)
    assert names_in(home) == sorted(["saves", *NAMES[1:], aside(name)])
    assert warnings == [f"{name} is not an ordinary file, so it was set aside as {aside(name)}."]


def test_a_file_in_the_folders_place_gets_one_warning(home, monkeypatch, warnings):
    (home / "file").touch()
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(home / "file"))
    store = Store(warnings.append)
    assert load_all(store) == NOTHING
    assert not change_all(store, FIRST, 300)
    store.delete("game")
    store.close()
    assert len(warnings) == 1


@posix_only
@pytest.mark.parametrize(
    ("fault", "cause"),
    [(lambda _: full_disk(), "the disk is full"), (read_only, "the game's folder is read-only")],
)
def test_a_disk_that_takes_nothing_gets_one_warning_and_saving_resumes(fault, cause, launch, home, warnings):
    earlier = launch()
    change_all(earlier, FIRST, 150)
    earlier.close()
    store = launch()
    with fault(home):
        assert load_all(store) == (FIRST, 1, Settings(rate=150))
        assert not change_all(store, SECOND, 250)
        assert not change_all(store, SECOND, 300)
        assert load_all(store) == (SECOND, 3, Settings(rate=300))
    assert (names_in(home), names_in(home / "saves")) == (
        ["records.json", "saves", "settings.toml"],
        ["game.json"],
    )
    assert keep(store, THIRD)
    store.close()
    assert load_all(launch()) == (THIRD, 3, Settings(rate=300))
    assert warnings == [f"Your game could not be saved, because {cause}. You can still play."]


@posix_only
def test_a_second_fault_is_announced_while_the_first_goes_on(store, home, warnings):
    with read_only(home):
        change_settings(store, rate=300)
    with full_disk():
        keep(store, FIRST)
    assert warnings[:2] == [
        "Your settings could not be saved, because the game's folder is read-only. You can still play.",
        "Your game could not be saved, because the disk is full. You can still play.",
    ]


@posix_only
def test_a_disk_that_fills_up_again_gets_a_new_warning(store, warnings):
    for _ in range(2):
        assert keep(store, FIRST)
        with full_disk():
            keep(store, SECOND)
    assert len(warnings) == 2


@posix_only
@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_file_in_a_read_only_folder_is_just_not_used(name, store, home, warnings):
    (home / name).write_bytes(b"bad\0\0\0")
    with read_only(home):
        assert load_all(store) == NOTHING
    assert names_in(home) == [name]
    assert [warning.endswith("so it was not used.") for warning in warnings] == [True]


@posix_only
@pytest.mark.parametrize("name", NAMES)
def test_a_file_that_cannot_be_read_is_never_replaced(name, store, home, warnings):
    (home / name).symlink_to(name)
    assert load_all(store) == NOTHING
    assert change_all(store, FIRST, 300)
    assert (home / name).is_symlink()
    assert warnings[0] == f"{name} could not be read, so it is left as it is."
