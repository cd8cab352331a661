"""On the page Enter fires, so the game must not tell a player there to press it for anything else."""

import pytest
from playwright.sync_api import expect

from tests.running_game import running_game
from tests.views.board.support import from_the_menu, type_command, visit


def after_a_key(game, page, key):
    with game.replying():
        page.keyboard.press(key)
    return game.said[-1]


def test_the_key_that_is_named_opens_the_microphone_and_fires_nothing(page, tmp_path):
    with running_game(tmp_path, "--board --silent --recordings --quick") as game:
        visit(page, game.url)
        with game.replying():
            from_the_menu(page, "Mic off")
        assert "press full stop on the big board" in game.said[-1]
        expect(page.locator("#said")).to_have_text("The microphone is off. Press full stop to open it.")
        assert after_a_key(game, page, ".") == "Listening."
        with game.replying():
            from_the_menu(page, "Push to talk")
        assert game.said[-1] == "On the big board, use the full stop key instead."
        expect(page.locator("#said")).not_to_contain_text("Enter")
        assert [after_a_key(game, page, ".") for _ in range(2)] == ["Listening.", "Not listening."]
    assert not game.shots


@pytest.mark.parametrize(("flag", "key"), [("--board", "Escape"), ("", "Enter")])
def test_the_welcome_names_the_key_that_stops_the_talking(tmp_path, flag, key):
    with running_game(tmp_path, f"--silent --keyboard {flag}") as game:
        assert f"{key} cuts me short" in " ".join(game.said)


def test_the_keys_of_the_page_come_first_once_it_is_open(tmp_path):
    with running_game(tmp_path, "--silent --keyboard --quick") as game:
        game.type("keys")
        assert game.said[-2].startswith("On an empty line")
        game.type("big board")
        game.type("keys")
        assert game.said[-2].startswith("On the big board")
        game.type("more")
        game.type("more")
        assert game.said[-2].startswith("On an empty line")


def test_the_page_never_lists_the_keys_of_the_terminal(page, tmp_path):
    with running_game(tmp_path, "--board --silent --keyboard --quick") as game:
        visit(page, game.url)
        for line in ("keys", "more"):
            with game.replying():
                type_command(page, line)
        assert game.said[-1].startswith("On the big board")
        for line in ("keys", "more", "more"):
            game.type(line)
        assert "Tab changes grid" in game.said[-2]
        expect(page.locator("#said")).to_contain_text("The terminal has its own keys.")
