"""The manual's pages, and the examples in them."""

import re
from pathlib import Path

from scripts.write_reference import PAGE as REFERENCE

ROOT = Path(__file__).parents[2]
_NOT_OURS = ("build", "dist", "models")  # these may hold other people's pages
_FOLDERS = [each for each in ROOT.glob("[a-z]*") if each.is_dir() and each.name not in _NOT_OURS]
PAGES = sorted([*ROOT.glob("*.md"), *(page for folder in _FOLDERS for page in folder.rglob("*.md"))])
WRITTEN = [page for page in PAGES if page != REFERENCE]
_BLOCK = re.compile(r"^```(\w*) ?(.*)\n((?s:.*?))^```$", re.M)


def name(page):
    return page.relative_to(ROOT).as_posix()


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    """All but the examples that stand by themselves, as one line."""
    return " ".join(_BLOCK.sub("", text(page)).split())


def blocks(language=None, pages=WRITTEN):
    """Each example in this language, with whatever follows the language on its first line."""
    found = (block.groups() for page in pages for block in _BLOCK.finditer(text(page)))
    return [(how, body) for its, how, body in found if language in (its, None)]
