import sys
import tomllib
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.storage.games import change_settings, settings_of
from voice_battleship.catalogue.settings import Earcons, Settings
from voice_battleship.rules import Level
from voice_battleship.storage import settings_format
from voice_battleship.storage.files import DamagedError, LeaveAloneError

TEXT = '# Mine\nrate = 300  # fast\nlevel = "hard"\nscreen_reader = true\nvoice = "José"\n'
MEANT = Settings(rate=300, level=Level.HARD, screen_reader=True, voice="José")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SPELLINGS = {
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "no last line end": TEXT.rstrip(),
    "curly quotes": TEXT.replace(' "', " \u201c").replace('"', "\u201d"),
    "no quotes": TEXT.replace('"', ""),
    "an unclosed quote": TEXT.replace('hard"', "hard"),
    "capitals": TEXT.replace("rate", "Rate").replace("hard", "HARD").replace("true", "True"),
    "yes": TEXT.replace("true", "yes"),
    "on in quotes": TEXT.replace("true", '"on"'),
    "one for true": TEXT.replace("true", "1"),
    "a number in quotes": TEXT.replace("300", '"300"'),
    "a decimal point": TEXT.replace("300", "300.0"),
    "a unit": TEXT.replace("300", "300 wpm"),
    "full-width digits": TEXT.replace("300", "\uff13\uff10\uff10"),
    "a full stop": TEXT.replace("hard", "hard."),
    "colons": TEXT.replace(" =", ":"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "a space in a key": TEXT.replace("_", " "),
    "a hyphen in a key": TEXT.replace("_", "-"),
    "a heading": "[settings]\n" + TEXT,
    "a code fence": f"```toml\n{TEXT}```\n",
    "other kinds of comment": "; one\n// two\n" + TEXT,
    "a key given twice": "rate = 150\n" + TEXT,
    "a key given twice in different cases": "RATE = 150\n" + TEXT,
}
FILES = {name: TEXT.encode(name) for name in ENCODINGS} | {n: text.encode() for n, text in SPELLINGS.items()}


@pytest.fixture
def file(home):
    home.mkdir(exist_ok=True)
    return home / "settings.toml"


def test_with_no_file_the_defaults_apply_and_none_is_written(store, file, warnings):
    assert settings_of(store) == Settings()
    assert not file.exists()
    assert warnings == []


def test_the_first_file_lists_every_setting_under_a_comment(store, file):
    change_settings(store, earcons=Earcons.MONO)
    text = file.read_text(encoding="utf-8")
    assert tomllib.loads(text) == {"version": 1, **asdict(Settings(earcons=Earcons.MONO))}
    assert "a whole number from 100 to 450.\nrate = 200\n" in text
    assert text.count("\n# ") == len(asdict(Settings()))


def test_a_change_keeps_the_rest_of_the_file_as_it_is_now(store, file):
    settings_of(store)
    file.write_bytes((TEXT + "volume = 999\ncolour = 'red'\n").encode())
    change_settings(store, rate=250, nato=False)
    expected = TEXT.replace("300", "250") + "volume = 999\ncolour = 'red'\nnato = false\n"
    assert file.read_text(encoding="utf-8") == expected


def test_two_copies_keep_each_others_changes(launch):
    one, other = launch(), launch()
    change_settings(one, rate=300)
    change_settings(other, volume=50)
    change_settings(one, nato=False)
    assert settings_of(launch()) == Settings(rate=300, volume=50, nato=False)


@pytest.mark.parametrize("way", FILES)
def test_the_file_is_read_and_changed_however_it_was_saved(way, store, file, warnings):
    file.write_bytes(FILES[way])
    assert settings_of(store) == MEANT
    change_settings(store, rate=120, screen_reader=False)
    assert settings_of(store) == Settings(rate=120, level=Level.HARD, voice="José")
    text = file.read_text(encoding="utf-8")
    assert tomllib.loads(text)
    assert "Mine" in text
    assert "fast" in text
    assert warnings == []


@pytest.mark.parametrize(
    "text", [TEXT, "name = \u201cZoë\u201d"], ids=["accents", "short enough to pass for UTF-16"]
)
def test_a_file_that_is_not_unicode_is_left_alone(text, store, file, warnings):
    file.write_bytes(text.encode("cp1252"))
    assert settings_of(store) == Settings()
    change_settings(store, volume=50)
    assert settings_of(store) == Settings(volume=50)
    assert file.read_bytes() == text.encode("cp1252")
    assert warnings == ["settings.toml is not Unicode text, so it is left as it is. Save it as UTF-8."]


def test_earcons_can_be_switched_like_any_other_setting(store, file):
    file.write_text("earcons = false")
    assert settings_of(store).earcons is Earcons.OFF


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("rate = 9000", 'rate cannot be "9000": use a whole number from 100 to 450.'),
        ("rate = 200.5", 'rate cannot be "200.5": use a whole number from 100 to 450.'),
        ("rate =", "rate cannot be empty: use a whole number from 100 to 450."),
        ("level = expert", 'level cannot be "expert": use easy, normal or hard.'),
        ("nato = maybe", 'nato cannot be "maybe": use true or false.'),
        ("microphone = 3", 'microphone cannot be "3": use a name in quotes'),
        (r'voice = "\u001b[2J"', 'voice cannot be "[2J": use a name in quotes'),
        ("levle = 'hard'", 'there is no setting called "levle". Did you mean level?'),
        ("zzz = 1", 'there is no setting called "zzz". The settings are level, strict, rate,'),
        ("version = 'new'", "version should be 1."),
        ("speak faster please", "Line 1 of settings.toml was skipped: it should look like rate = 200."),
        ("a." * 10_000 + "a = 1", "Line 1 of settings.toml was skipped"),
        ("rate = " + "[" * 480, "rate cannot be"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_once_and_the_other_values_still_apply(line, warning, store, file, warnings):
    file.write_text(f"{line}\nvolume = 50\n")
    assert settings_of(store) == settings_of(store) == Settings(volume=50)
    assert len(warnings) == 1
    assert warning in warnings[0]


def test_a_line_that_made_no_sense_is_kept_as_a_comment(store, file):
    file.write_text("speak faster please\n")
    change_settings(store, rate=250)
    assert file.read_text() == "# speak faster please\nrate = 250\n"


def test_a_file_full_of_mistakes_is_not_read_out_in_full(store, file, warnings):
    file.write_text("what\n" * 200)
    settings_of(store)
    assert warnings[5:] == ["In all, settings.toml has 200 problems."]


def test_a_newer_versions_settings_are_used_but_never_touched(store, file, warnings):
    text = "version = 2\nrate = 300\n[future]\nthing = 1\n"
    file.write_text(text)
    assert settings_of(store) == Settings(rate=300)
    change_settings(store, volume=50)
    assert settings_of(store) == Settings(rate=300, volume=50)
    assert file.read_text() == text
    assert warnings == ["settings.toml is from a newer version of the game, so it is left as it is."]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")
def test_a_linked_file_stays_a_link(store, file, tmp_path):
    (real := tmp_path / "dotfile.toml").write_text("rate = 300\n")
    file.symlink_to(real)
    change_settings(store, rate=250)
    assert file.is_symlink()
    assert real.read_text() == "rate = 250\n"


PIECES = ["rate", "Rate", "voice", "a", " = ", "=", "300", "\n", *"\"'[]{}#.,:\\ \t\r\x7f\x85\u2028é", '"""']


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map(lambda p: "".join(p).encode()) | st.binary())
def test_any_file_is_either_refused_or_takes_a_change(data):
    try:
        before = settings_format.load(data)
    except (DamagedError, LeaveAloneError):
        return
    after = settings_format.load(settings_format.edit(before, {"rate": 123}).encode())
    assert after.values.items() >= {**before.values, "rate": 123}.items()
    assert all(problem.isprintable() for problem in before.problems)


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff\u200b"), max_size=60)
)
def test_any_device_name_comes_back_the_same(name):
    text = settings_format.edit(None, {"microphone": name})
    assert settings_format.load(text.encode()).values["microphone"] == name
