"""Each kind of game, from the lobby to the last shot, in each size of window."""

import json
import re

import pytest

from tests.running_game import running_game
from tests.views.board.sight import HIDDEN, words_in_sight
from tests.views.board.support import MINE
from tests.views.board.visitor import Visitor, peek_at_the_save
from voice_battleship.rules import CLASSIC, Side, Square

WINDOWS = [(320, 150, "keyboard"), (640, 400, "mouse"), (390, 720, "touch"), (1280, 720, "keyboard")]


@pytest.fixture(params=WINDOWS, ids=lambda window: "{}x{}-{}".format(*window))
def visitor(request, open_page, tmp_path):
    width, height, hands = request.param
    page = open_page(viewport={"width": width, "height": height}, has_touch=hands == "touch")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    with running_game(tmp_path, "--board --silent --keyboard --level easy --seed 3") as game:
        visitor = Visitor(page, game, hands)
        visitor.frames = frames
        yield visitor


def ship_squares(game, side):
    return [square for ship in game.fleets[side] for square in ship.squares]


def test_a_classic_game(visitor, home, monkeypatch):
    visitor.press("No")
    for square in ("A1", "B1", "C1", "J9", "J8", "E5"):  # the first try at J9 runs off the grid
        visitor.choose(square, "Your fleet")
    visitor.press("Ready")
    secrets = peek_at_the_save(home, monkeypatch)
    hits = ship_squares(secrets, Side.COMPUTER)
    shots = [next(square for square in CLASSIC.squares if square not in hits), *hits]
    for name in ("Hint", "Help", "Help"):
        visitor.press(name)
    for square in shots:
        visitor.choose(square)
    assert visitor.headline == "You win"
    assert visitor.game.shots == list(map(str, shots))

    assert len(visitor.frames) > len(shots)
    for frame in visitor.frames:
        target = json.loads(frame)["grids"][0]
        named = set(re.findall(r"\b[A-J]\d+", json.dumps(target))) - set(target["hinted"])
        assert named <= {str(square) for square in shots[: len(target["pegs"])]}
        assert str(secrets.seed) not in frame
    visitor.press("How did I do?")
    visitor.press("Play again")
    assert visitor.headline == "Choose a game"


def test_a_household_shares_the_page_and_each_finds_their_own_as_it_was(visitor, tmp_path):
    page = visitor.page

    def look():
        return page.evaluate("document.documentElement.dataset.theme"), page.locator(
            ".rules"
        ).first.text_content()

    visitor.type("my name is Sam")
    visitor.press("Yes")
    visitor.choose("A1")
    page.evaluate("document.querySelector('[data-colours=dark]').click()")
    visitor.type("switch player")
    visitor.type("Tom")
    assert (visitor.headline, look()[0]) == ("Tom: choose a game", "light")
    visitor.type("slower")
    visitor.press("Yes")
    visitor.choose("B2")
    visitor.type("two players")
    visitor.type("player two is Sam")
    visitor.press("Yes")
    visitor.choose("C3", "Sam's fleet")
    visitor.type("my games")
    visitor.press("Game 2")
    assert "Your last shot, B2" in " ".join(visitor.game.said[-6:])
    visitor.game.process.kill()

    with running_game(tmp_path, "--board --silent --keyboard") as next_day:
        visitor = Visitor(page, next_day, visitor.hands)
        visitor.press("Switch player", "#lobby")
        visitor.press("Player Sam")
        assert "Your last shot, A1" in " ".join(next_day.said)
        assert (look()[0], "Playing as Sam" in look()[1]) == ("dark", True)


def test_the_lesson_with_its_task_and_the_text_box_in_sight(visitor):
    visitor.press("Lesson", "#lobby")
    for line in ("D4", "undo", "C1", "C2", "help"):
        visitor.page.evaluate("document.querySelector('#exchange').scrollTop = 0")
        assert words_in_sight(visitor.page).endswith(f'Now type "{line}".')
        assert visitor.page.locator("#command").evaluate(HIDDEN) is None
        visitor.type(line)
    visitor.type("C3")
    assert visitor.headline == "Choose a game"
    assert any("that is the lesson" in line for line in visitor.game.said)


def test_salvo(visitor, home, monkeypatch):
    visitor.press("Salvo", "#lobby")
    visitor.press("Yes")
    hits = ship_squares(peek_at_the_save(home, monkeypatch), Side.COMPUTER)
    misses = [square for square in CLASSIC.squares if square not in hits]
    for square in (misses[-1], hits[0], misses[-1], *hits[1:], *misses):  # the third takes the first out
        visitor.choose(square)
        if re.search(r"(\d) of \1", visitor.headline):
            visitor.press("Fire salvo")
        if visitor.game.events("over"):
            break
    assert visitor.headline == "You win"


def test_an_own_board(visitor, home, monkeypatch):
    visitor.press("Own board", "#lobby")
    visitor.press("Ready")
    hits = ship_squares(peek_at_the_save(home, monkeypatch), Side.COMPUTER)
    for square in hits:
        visitor.choose(square)
        if call := visitor.game.events("ready")[-1].get("square"):
            ship = MINE.ship_at(Square.parse(call))
            for name in ("Hit", ship.capitalize()) if ship else ("Miss",):
                visitor.press(name)
    assert visitor.headline == "You win"
    assert any(shot["ship"] for shot in visitor.game.events("shot") if shot["by"] == "computer")


def test_two_players(visitor, home, monkeypatch):
    visitor.press("Two players", "#lobby")
    visitor.press("No")
    for name, start in (("Player 1", "H3"), ("Player 2", "J3")):
        assert visitor.headline == f"{name}: type your carrier"
        assert visitor.page.get_by_placeholder("Like A1 across").evaluate(HIDDEN) is None
        visitor.type(f"{start} across")
        visitor.press("Do the rest")
        visitor.press("Ready")
    assert not re.search(r"[HJ]3", "".join(visitor.frames))
    secrets = peek_at_the_save(home, monkeypatch)
    for one, two in zip(ship_squares(secrets, Side.PLAYER2), ship_squares(secrets, Side.PLAYER), strict=True):
        visitor.choose(one, "Player 2's fleet")
        if not visitor.game.events("over"):
            visitor.choose(two, "Player 1's fleet")
    assert visitor.headline == "Player 1 wins"


@pytest.mark.parametrize("visitor", [WINDOWS[0], WINDOWS[-1]], indirect=True, ids=str)
def test_two_real_boards_under_house_rules(visitor):
    for name in ("Two real boards", "6 by 6", "No touching", "Again on a hit", "Names only when sunk"):
        visitor.press(name, "#lobby")
    visitor.press("Ready")
    visitor.choose("F6", "Player 2's fleet")
    visitor.press("Miss")
    for ship in ("A1 A2", "C1 C2 C3", "E1 E2 E3"):
        for square in ship.split():
            visitor.choose(square, "Player 1's fleet")
            visitor.press("Sunk" if ship.endswith(square) else "Hit")
            if square == "C3":  # either ship is three long
                visitor.press("Cruiser")
    assert visitor.headline == "Player 2 wins"
    assert [shot["ship"] for shot in visitor.game.events("shot")][:3] == [None, None, "destroyer"]


@pytest.mark.parametrize("visitor", [WINDOWS[0], WINDOWS[-1]], indirect=True, ids=str)
def test_a_friend_s_answers_and_calls_are_passed_on(visitor):
    for name in ("A friend", "6 by 6"):
        visitor.press(name, "#lobby")
    visitor.press("Yes")
    ships = {"Destroyer": "A1 A2", "Cruiser": "C1 C2 C3", "Submarine": "E1 E2 E3"}
    calls = iter(["F1", "F2", "F3", "F4", "F5", "F6", "B5"])
    for ship, squares in ships.items():
        for square in squares.split():
            visitor.choose(square, "Your friend's fleet")
            visitor.press("Hit")
            visitor.press(ship)
            if call := next(calls, None):
                assert visitor.headline == "Your friend's shot"
                visitor.choose(call, "Your fleet")
    assert visitor.headline == "You win"
    assert [shot["by"] for shot in visitor.game.events("shot")] == ["player", "player2"] * 7 + ["player"]
