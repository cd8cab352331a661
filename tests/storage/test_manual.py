"""The manual's page on settings and files says what the code does."""

import re
from pathlib import Path

from voice_battleship.catalogue.settings import Detail, Settings
from voice_battleship.rules import Square

PAGE = (Path(__file__).parents[2] / "docs" / "settings-and-files.md").read_text(encoding="utf-8")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_examples_open(launch, home, warnings):
    (home / "settings.toml").write_text(example("toml"))
    (home / "saves").mkdir()
    (home / "saves" / "example.json").write_text(example("json"))
    store = launch()
    assert store.settings() == Settings(rate=320, detail=Detail.BRIEF)
    assert store.game("example").game.waiting == (Square.parse("B7"),)
    assert warnings == []
