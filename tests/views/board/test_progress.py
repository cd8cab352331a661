"""The chart of the player's aim, and how a mission or a best of three stands."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.player import Player, win, with_record
from tests.views.board.sight import faults
from tests.views.board.support import BATTLE, button, cell, press
from tests.views.board.test_every_window import WINDOWS
from tests.views.board.test_legibility import THEMES, violations
from voice_battleship.campaign import MISSIONS
from voice_battleship.people.records import Aim, Record
from voice_battleship.rules import Level
from voice_battleship.views.board.picture import picture

HISTORY = tuple(Aim("classic", Level.NORMAL, hits > 15, hits, 50) for hits in (10, 11, 12, 16, 20, 15))
RECORD = Record(played=6, history=HISTORY, missions={each.id: 9 for each in MISSIONS})


def scene_of(*lines):
    player = Player(household=with_record(RECORD)).open(quick=True)
    player.type(*lines)
    return replace(player.dialogue.latest.scene, exchange=1, said=tuple(player.lines))


@pytest.mark.parametrize(("theme", "window"), list(zip(THEMES, WINDOWS, strict=False)))
def test_the_chart_has_a_text_form_and_gives_the_grids_back(page, table, theme, window):
    page.set_viewport_size({"width": window[0], "height": window[1]})
    table.open(page, BATTLE)
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
    table.board.show(scene_of("am I getting better"))
    chart = page.get_by_role("region", name="Shots that hit, in classic games at normal")
    expect(chart).to_be_focused()
    expect(chart.get_by_role("img")).to_have_accessible_name(
        "A bar for each game. Earlier: 22%. Lately: 34%. The table follows."
    )
    assert chart.get_by_role("row").nth(5).inner_text().split("\t") == ["5", "40%", "20 of 50", "Won"]
    heights = [bar.bounding_box()["height"] for bar in chart.locator(".plot .bar").all()]
    assert [height / heights[4] for height in heights] == pytest.approx(
        [g.hits / 20 for g in HISTORY], abs=0.05
    )
    assert (chart.locator(".plot .won").count(), faults(page), violations(page)) == (2, [], [])
    press(page, "Escape")
    expect(page.locator("[role=gridcell]:focus")).to_be_visible()


def test_the_chart_goes_with_its_button_or_the_next_reply(page, table):
    scene = scene_of("am I getting better")
    table.open(page, scene)
    button(page, "Close chart", "#progress").click()
    table.board.show(replace(scene, listening=True))
    expect(page.locator("#activity")).to_contain_text("Listening")
    expect(cell(page, "A1")).to_be_visible()
    table.board.show(replace(scene, exchange=2))
    expect(cell(page, "A1")).to_be_hidden()
    table.board.show(replace(BATTLE, exchange=3))
    expect(page.locator("[role=gridcell]:focus")).to_be_visible()


def test_a_mission_shows_its_title_its_goal_and_the_shots_left():
    mission = next(each for each in MISSIONS if each.goal.ship and each.goal.shots)
    shown, left = picture(scene_of(f"mission {mission.number}", "A1")), mission.goal.shots - 1
    assert shown["headline"] == ("", f"Your shot: {left} left")
    assert shown["rules"][:2] == [
        f"Mission {mission.number}: {mission.title}",
        f"Against {mission.captain.name}",
    ]
    assert shown["rules"][2].startswith(f"You have to sink the {mission.goal.ship}, and have")


def test_a_best_of_three_shows_how_it_stands():
    player = Player().open(quick=True)
    player.type("best of three")
    win(player)
    assert "Best of three. You lead one game to none." in picture(player.dialogue.latest.scene)["rules"]


@pytest.mark.parametrize(("width", "height"), [(320, 200), *(window[:2] for window in WINDOWS)])
def test_every_mission_fits_the_window_with_all_its_buttons(page, table, width, height):
    page.set_viewport_size({"width": width, "height": height})
    table.open(page, BATTLE)
    for mission in MISSIONS:
        table.board.show(replace(scene_of(f"mission {mission.number}"), exchange=mission.number))
        expect(page.locator(".rules").first).to_contain_text(mission.title)
        assert faults(page) == [], mission.title
