import re
from pathlib import Path

import pytest

from tests.player import Player

ROOT = Path(__file__).parent.parent
PUNCTUATION = str.maketrans("", "", ",?")  # which a link to a heading leaves out
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("[a-z]*/*.md")])


def test_the_readme_shows_real_turns():
    turns = re.findall(r"^You +(.*)\nGame +(.*)$", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)
    player = Player(seed=1).open(quick=True)
    assert len(turns) == 4
    assert [(words, player.say(words)) for words, _ in turns] == turns


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for name, part in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if part:
            text = target.read_text(encoding="utf-8").lower().translate(PUNCTUATION)
            assert f"# {part.replace('-', ' ')}\n" in text, part
