from playwright.sync_api import expect

from tests.running_game import running_game
from tests.views.board.support import live, visit


def test_a_name_that_looks_like_markup_is_shown_as_text(page, tmp_path):
    with running_game(tmp_path, "--board --silent --keyboard --quick --two-players") as game:
        visit(page, game.url)
        with live(game.url) as other_page:
            other_page.send("my name is <marquee>x</marquee>")
            expect(page.locator("body")).to_contain_text("Hello, <marquee>x</marquee>.")
            expect(page.locator("body")).to_contain_text("<marquee>x</marquee>'s fleet")
        assert page.locator("marquee").count() == 0
