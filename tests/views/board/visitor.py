"""Someone who plays the real program on the page, and checks what can be seen after every step."""

import math
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.storage.games import latest_on_disk
from tests.views.board.sight import HIDDEN, faults, read_to_the_end
from tests.views.board.support import button, cell, type_command, visit
from voice_battleship.rules import Square


def peek_at_the_save(home, monkeypatch):
    """By way of a copy, because a running game keeps its save to itself."""
    copy = shutil.copytree(home, home.with_name("copy"), ignore=shutil.ignore_patterns("*.lock"))
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(copy))
    return latest_on_disk()


class Visitor:
    def __init__(self, page, game, hands):
        """`hands` is "keyboard", "mouse" or "touch"."""
        self.page, self.game, self.hands = page, game, hands
        self._places, self._last_tap = {}, None
        visit(page, game.url)
        self.look()

    @property
    def headline(self):
        return self.page.locator("h1").text_content()

    def look(self):
        assert (found := faults(self.page)) == [], (found, self.game.said[-3:])
        place = self.page.locator(".talk").bounding_box()
        assert self._places.setdefault("reply", place) == place

    @contextmanager
    def step(self):
        before = len(self.game.said)
        with self.game.replying():
            yield
        reply = " ".join(self.game.said[before:])
        expect(self.page.locator("#said")).to_contain_text(self.game.said[-1])
        self.look()
        assert reply in read_to_the_end(self.page, self._read_on)
        self.look()

    def press(self, name, within="#dock"):
        with self.step():
            self._use(button(self.page, name, within))

    def choose(self, square, title="Enemy fleet"):
        target = cell(self.page, square, title)
        if not target.is_visible():  # the last peg is still on show
            self._use(self.page.locator("[role=gridcell][tabindex='0']:visible"))
            expect(target).to_be_visible()
        place = target.locator("xpath=ancestor::*[@class='porthole']").bounding_box()
        del place["width"]  # which the buttons at its side may take from
        assert self._places.setdefault(title, place) == place
        if self.hands == "keyboard":
            self._tab_to(target.locator("xpath=ancestor::*[@role='grid']").locator("[tabindex='0']"))
            self._steer(Square.parse(str(square)))
        with self.step():
            self._use(target)

    def type(self, line):
        with self.step():
            type_command(self.page, line)

    def _use(self, control):
        if self.hands == "keyboard":
            self._tab_to(control)
            assert control.evaluate(HIDDEN) is None
            self.page.keyboard.press("Enter")
        elif self.hands == "touch":
            self._tap(control)
        else:
            control.click()

    def _tap(self, control):
        box = control.bounding_box()
        place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last_tap and math.dist(place, self._last_tap) < 30:
            self.page.wait_for_timeout(600)  # or the browser would call the two a double tap
        self._last_tap = place
        control.tap()

    def _tab_to(self, control):
        for _ in range(36):
            way = control.evaluate("each => each.compareDocumentPosition(document.activeElement)")
            if not way:
                return
            self.page.keyboard.press("Shift+Tab" if way & 4 else "Tab")
            self.look()
        pytest.fail("Tab does not reach it")

    def _steer(self, goal):
        here = Square.parse(self.page.evaluate("document.activeElement.dataset.square"))
        down, across = goal.row - here.row, goal.column - here.column
        for key, times in (("Down", down), ("Up", -down), ("Right", across), ("Left", -across)):
            for _ in range(times):
                self.page.keyboard.press(f"Arrow{key}")
        self.look()

    def _read_on(self):
        if self.hands == "keyboard":
            self.page.keyboard.press("Shift+ArrowDown")
        else:
            self._use(self.page.locator("#read-on"))
