"""Sonars and torpedoes, on the page and in the terminal's grids."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.running_game import running_game
from tests.views.board.sight import faults
from tests.views.board.support import button, cell, game_of, scene_after, sea
from tests.views.board.test_every_window import WINDOWS
from tests.views.board.test_legibility import violations
from tests.views.board.visitor import Visitor
from voice_battleship.rules import CLASSIC, Row, Sonar, Square, Torpedo
from voice_battleship.views.board.picture import picture
from voice_battleship.views.grids import grids


def armed(*weapons, **mode):
    game = replace(game_of(**mode), rules=replace(CLASSIC, weapons=True))
    for weapon in weapons:
        game = game.use(Sonar(Square.parse(weapon)) if isinstance(weapon, str) else weapon)
    return game


# Each side has a clear sonar, a contact and a torpedo.
FOUGHT = armed("B8", "A1", "H7", "I9", Torpedo.along(2, CLASSIC), Torpedo.along(Row.E, CLASSIC, True))


def test_each_weapon_has_marks_and_names_of_its_own_on_both_grids(page, table):
    table.open(page, scene_after(FOUGHT))
    names = {
        "Enemy fleet": {
            "A7": "clear by sonar",
            "G6": "near a sonar contact",
            "E2": "miss, in a torpedo's run",
            "F2": "hit, carrier, in a torpedo's run, last shot",
            "G2": "untried",
        },
        "Your fleet": {
            "J10": "clear by sonar",
            "A1": "carrier, near a sonar contact",
            "E4": "miss, in a torpedo's run",
        },
    }
    for title, squares in names.items():
        for square, name in squares.items():
            expect(cell(page, square, title)).to_have_accessible_name(f"{square}, {name}")
    for title, counts in (("Enemy fleet", (9, 9, 1, 6, 1)), ("Your fleet", (9, 4, 1, 8, 1))):
        marks = (
            sea(page, title).locator(f".pieces .{kind}")
            for kind in ("clear", "contact", "area", "wake", "latest")
        )
        assert tuple(each.count() for each in marks) == counts
    assert violations(page) == []


def test_the_terminal_shows_what_sonars_found_and_explains_it_only_then():
    lines = grids(FOUGHT, 80)
    assert lines[2].split() == [*"A.o....---.", *"ASSSSS....."]
    assert lines[3].split() == [*"B.o....---.", *"B??........"]
    assert lines[8].split()[:11] == [*"G.....???.."]
    assert lines[-1] == "- clear by sonar   ? near a sonar contact"
    assert max(map(len, grids(FOUGHT, 31))) <= 31
    assert "sonar" not in "".join(grids(armed(), 80))


def test_a_sonar_at_a_real_board_asks_about_its_whole_block():
    shown = picture(scene_after(armed("B8", "A1", own_board=True)))
    own = shown["grids"][1]
    assert (shown["headline"], own["questioned"]) == (("", "Any ship near A1?"), ["A1", "A2", "B1", "B2"])
    assert (own["areas"], own["pegs"], shown["grids"][0]["action"]) == ([own["questioned"]], {}, None)


@pytest.mark.parametrize(("width", "height", "hands"), WINDOWS)
def test_each_weapon_is_used_with_any_hands_in_any_window(open_page, tmp_path, width, height, hands):
    page = open_page(viewport={"width": width, "height": height}, has_touch=hands == "touch")
    with running_game(
        tmp_path, "--board --silent --keyboard --quick --weapons --level easy --seed 3"
    ) as game:
        visitor = Visitor(page, game, hands)
        visitor.press("Sonar, 2 left")
        assert visitor.headline == "Aim the sonar"
        expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
        expect(page.locator(".preview .area")).to_have_count(1)
        visitor.choose("E5")
        assert (game.events("sonar")[0]["square"], game.shots) == ("E5", [])
        expect(cell(page, "E5")).to_have_accessible_name(re.compile("last sonar"))

        visitor.press("Sonar, 1 left")
        visitor.press("Cancel")
        visitor.press("Torpedo, 1 left")
        visitor.choose("C4")
        assert (game.shots, faults(page)) == ([], [])
        visitor.press("From bottom")
        assert game.shots == [f"{row}4" for row in "JIHGFEDCBA"][: len(game.shots)] != []
        expect(button(page, "Torpedo, 1 left")).to_have_count(0)
