"""The manual is short, its links work, and it leaves out nothing that a script relies on."""

import re

import pytest

from scripts import write_reference
from tests.manual.pages import PAGES, REFERENCE, ROOT, WRITTEN, name, text
from voice_battleship.catalogue import Action, Trait
from voice_battleship.cli.flags import make_parser
from voice_battleship.prompt import Expects

SOURCE = "".join(map(text, (ROOT / "voice_battleship").rglob("*.py")))


def test_the_written_pages_come_to_under_12000_words():
    words = {name(page): len(text(page).split()) for page in WRITTEN}
    assert "docs/guide.md" in words
    assert sum(words.values()) < 12_000, words


def test_the_reference_is_up_to_date():
    assert text(REFERENCE) == write_reference.page(), "run scripts/write_reference.py"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_link_leads_somewhere(page):
    for file, part in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if part:
            assert f"# {part.replace('-', ' ')}\n" in re.sub("[,?']", "", text(target).lower()), part


def test_the_readme_lists_every_page():
    assert [page for page in (ROOT / "docs").glob("*.md") if f"({name(page)})" not in text("README.md")] == []


def test_the_code_points_to_no_page_that_has_gone():
    folders = ("voice_battleship", "benchmarks", "scripts")
    files = [ROOT / "pyproject.toml", *(file for each in folders for file in (ROOT / each).rglob("*.py"))]
    named = {page for file in files for page in re.findall(r"docs/[\w-]+\.md", text(file))}
    assert {page for page in named if not (ROOT / page).exists()} == set()


def test_the_reference_has_every_flag():
    flags = set(re.findall(r"--[a-z-]+[a-z]", make_parser().format_usage()))
    assert flags <= set(re.findall(r"--[a-z-]+", text(REFERENCE)))


def test_the_reference_names_every_command_that_hear_can_print():
    unnamed = {action for action in Action if f"`{action}`" not in text(REFERENCE)}
    assert {action for action in unnamed if not action.has(Trait.WORDLESS)} == {Action.MIC_ON}


def test_scripting_has_every_event_and_variable():
    events = re.findall(r'(?:self|log)\.write\(\s*"(\w+)"', SOURCE)
    variables = set(re.findall(r"VOICE_BATTLESHIP_[A-Z_]+", SOURCE))
    variables.remove("VOICE_BATTLESHIP_STARTED_BY")  # private to scripts/play
    assert {"heard", "shot", "board"} <= set(events)
    assert [
        each for each in (*events, *variables, *Expects) if f"`{each}`" not in text("docs/scripting.md")
    ] == []
