import re
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.player import fleet_from
from tests.running_game import running_game
from tests.soundcard import wait_until
from tests.storage.games import keep
from tests.views.board.sight import words_in_sight
from tests.views.board.support import (
    PATIENCE,
    button,
    cell,
    from_the_menu,
    game_of,
    live,
    press,
    sea,
    trembling,
    type_command,
    visit,
)
from voice_battleship.rules import Side
from voice_battleship.storage import Store


@pytest.mark.parametrize("two_players", [False, True])
def test_the_bytes_sent_are_the_same_wherever_the_hidden_ships_lie(tmp_path, monkeypatch, two_players):
    game = game_of(two_players=two_players)
    hidden = game.mode.sides if two_players else [Side.COMPUTER]
    moved = replace(game, fleets={**game.fleets, **dict.fromkeys(hidden, fleet_from("F1 G1 H1 I1 J1"))})
    transcripts = []
    for number, saved in enumerate((game, moved)):
        monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(tmp_path / f"home-{number}"))
        with closing(Store(pytest.fail)) as store:
            keep(store, saved)
        with (
            running_game(tmp_path, "--board --silent --keyboard --continue") as running,
            live(running.url) as page,
        ):
            transcripts.append([page.recv(PATIENCE)])
            for line in ("B1", "B2", "hint", "my fleet", "where is your carrier", "show the board", "quit"):
                page.send(line)
            transcripts[-1] += list(page)
    assert len(transcripts[0]) > 7
    assert transcripts[0] == transcripts[1]


@pytest.fixture
def playing(page, tmp_path):
    with ExitStack() as stack:

        def start(options):
            game = stack.enter_context(
                running_game(tmp_path, f"--board --silent --keyboard --seed 1 {options}")
            )
            visit(page, game.url)
            return game

        yield start


def test_ships_are_previewed_turned_placed_and_moved(page, playing):
    def mine(square):
        return cell(page, square, "Your fleet")

    playing("")
    button(page, "No").click()
    expect(page.locator("h1")).to_have_text("Place your carrier")
    mine("E9").focus()
    expect(page.locator(".preview .blocked")).to_have_count(2)
    press(page, "F8")
    expect(page.locator(".preview .blocked")).to_have_count(0)
    press(page, "Enter")
    expect(mine("I9")).to_have_accessible_name("I9, carrier")
    mine("A1").click()
    expect(mine("D1")).to_have_accessible_name("D1, battleship")
    press(page, "F8")  # the cruiser, which is in hand, and not the ship under the cursor
    expect(page.locator("#direction")).to_contain_text("Across")

    mine("F9").click()
    expect(page.locator("h1")).to_have_text("Move your carrier")
    expect(mine("F9")).to_be_focused()
    expect(mine("E9")).to_have_accessible_name("E9, carrier, picked up")
    expect(page.locator(".pieces .ghost")).to_have_count(1)
    mine("F10").click()
    expect(page.locator("h1")).to_have_text("Place your cruiser")
    expect(mine("J10")).to_have_accessible_name("J10, carrier")
    for square, ship in (("C3", "cruiser"), ("C5", "submarine"), ("C7", "destroyer")):
        mine(square).click()
        expect(mine(square)).to_have_accessible_name(f"{square}, {ship}")
    mine("B1").focus()
    press(page, "F8")
    expect(mine("A4")).to_have_accessible_name("A4, battleship")
    press(page, "F9")
    expect(page.locator("h1")).to_have_text("Your shot")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_double_press_on_ready_fires_nothing(page, playing, key):
    game = playing("")
    for name in ("No", "Do the rest"):
        button(page, name).click()
    button(page, "Ready").focus()
    with trembling(page):
        press(page, key)
        expect(cell(page, "A1")).to_be_focused()
        with game.replying():
            press(page, f"{key} ArrowDown {key}")
    assert game.shots == ["B1"]


def test_typing_after_undo_loses_no_hidden_ship(page, playing):
    game = playing("--two-players")
    for line in ("no", "A1 across", "B1 across", "C1 across"):
        with game.replying():
            type_command(page, line)
    with game.replying():
        button(page, "Undo").click()
    with game.replying():
        type_command(page, "D1 across")
    assert game.said[-2:] == ["Cruiser placed.", "Player 1, type where your submarine goes, three long."]


def test_a_name_is_typed_in_plain_sight_as_soon_as_it_is_asked_for(page, playing):
    page.set_viewport_size({"width": 320, "height": 150})
    game = playing("--two-players")
    button(page, "My name", "#lobby").click()
    expect(page.get_by_label("Command")).to_be_focused()
    expect(page.get_by_label("Command")).to_have_attribute("type", "text")
    with game.replying():
        type_command(page, "Mary Jo")
    assert game.said[-2].startswith("Hello, Mary Jo.")
    wait_until(lambda: words_in_sight(page).endswith("Shall I place both fleets?"))  # the log comes first


def test_player_two_can_choose_to_fire_second(page, playing):
    game = playing("--two-players")
    for line in ("no", "player two starts", "do the rest", "ready", "do the rest"):
        game.type(line)
    expect(page.locator("h1")).to_have_text("Player 2: ready?")
    from_the_menu(page, "Fire second")
    expect(page.locator("h1")).to_have_text("Player 1's shot")


def test_the_lobby_starts_the_daily_challenge_whose_rules_are_not_the_next_game_s(page, playing):
    game = playing("")
    for name in ("No touching", "Daily challenge"):
        with game.replying():
            button(page, name, "#lobby").click()
    expect(page.locator("#lobby legend").last).to_have_text("House rules for the next game")
    button(page, "Start", "#lobby").click()
    rules = page.locator(".rules:visible li")
    expect(rules).to_have_text(["Daily challenge", "Standard rules"])
    game.type("new game")
    expect(page.locator("#lobby legend").last).to_have_text("House rules")
    button(page, "Start", "#lobby").click()
    expect(rules).to_have_text(["Classic", "No touching"])
    game.type("A1")
    with game.replying():
        from_the_menu(page, "Standard rules")
    expect(page.locator("summary", has_text="House rules")).to_have_text("House rules for the next game")
    press(page, "ArrowDown")
    expect(rules).to_have_text(["Classic", "No touching"])


def test_a_line_that_is_too_long_is_refused_and_not_cut_short(page, playing):
    game = playing("--quick")
    page.locator("#command").focus()
    page.keyboard.insert_text(f"D4{' ' * 600}is not it")
    with game.replying():
        press(page, "Enter")
    assert "over 500 characters" in game.said[-2]
    assert game.shots == []


def test_enter_on_a_grid_wakes_a_paused_game_and_fires_nothing(page, playing):
    game = playing("--quick")
    from_the_menu(page, "Pause")
    expect(page.locator("h1")).to_have_text("Paused")
    cell(page, "D4").press("Enter")
    expect(page.locator("h1")).to_have_text("Your shot")
    assert game.shots == []
    game.process.kill()
    expect(page.get_by_role("alert")).to_contain_text("has probably closed")


def test_a_hint_is_marked_under_the_cursor_and_so_is_the_computer_s_shot(page, playing):
    game = playing("--quick")
    with game.replying():
        button(page, "Hint").click()
    (square,) = re.findall(r"[A-J]\d+", game.said[-1])
    expect(sea(page, "Enemy fleet").locator(".readout")).to_have_text(f"{square} hint")
    expect(page.locator(".pieces .hinted")).to_have_count(1)
    press(page, "Control+Home")
    button(page, "Hint").click()
    expect(cell(page, square)).to_be_focused()
    with game.replying():
        press(page, "Enter")
    assert game.shots == [square]
    reply = game.events("shot")[-1]["square"]
    expect(cell(page, reply, "Your fleet")).to_have_accessible_name(re.compile("last shot"))
    expect(sea(page, "Your fleet").locator(".pieces .latest")).to_have_count(1)
    expect(page.locator(".pieces .hinted")).to_have_count(0)


def test_squares_in_dispute_are_marked_and_a_peg_is_amended_where_it_lies(page, playing):
    game = playing("--quick --own-board")
    calls = []
    for square, answer in (("A1", "Miss"), ("A2", "Hit Destroyer"), ("A3", "Miss")):
        with game.replying():
            cell(page, square).click()
        calls.append(game.events("ready")[-1]["square"])
        for name in answer.split():
            with game.replying():
                button(page, name).click()
    first, second = (cell(page, square, "Your fleet") for square in calls[:2])

    first.click()
    for name in ("Hit", "Destroyer"):
        with game.replying():
            button(page, name).click()
    from_the_menu(page, "Score")
    expect(page.locator("#heard")).to_have_text("You: Score")
    expect(first).to_have_accessible_name(f"{calls[0]}, miss, in question, please check")
    expect(second).to_have_accessible_name(f"{calls[1]}, hit, destroyer, please check")

    second.click()
    with game.replying():
        button(page, "Miss").click()
    expect(first).to_have_accessible_name(f"{calls[0]}, hit, destroyer")
    expect(second).to_have_accessible_name(f"{calls[1]}, miss")
    expect(page.locator(".pieces .disputed")).to_have_count(0)


def test_the_board_can_open_at_every_launch(page, playing, tmp_path):
    game = playing("--quick")
    with game.replying():
        from_the_menu(page, "Open this board")
    from_the_menu(page, "Quit")
    expect(page.get_by_role("alert")).to_contain_text("The game has closed.")
    assert game.process.wait(PATIENCE) == 0
    for boards in (1, 0):
        with running_game(tmp_path, "--silent --keyboard") as game:
            assert len(game.events("board")) == boards
            game.type("stop opening the board")
