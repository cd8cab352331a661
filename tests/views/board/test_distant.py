"""Playing a distant friend from the page, against a real copy and a real relay."""

import re

from playwright.sync_api import expect

from tests.app.copies import Copy
from tests.relays import Mailbox
from tests.soundcard import wait_until
from tests.views.board.support import button, cell, from_the_menu, type_command, visit


def test_a_friend_is_joined_fired_at_and_forgiven_from_the_page(page, tmp_path):
    with (
        Mailbox() as relay,
        Copy(tmp_path, "Ann", relay.url, 1) as ann,
        Copy(tmp_path, "Sam", relay.url, 2) as sam,
    ):
        ann.launch("--invite --quick --size 6")
        visit(page, sam.launch("--board --quick").game.url)
        from_the_menu(page, "Join")
        button(page, "Yes").click()
        wait_until(lambda: "What is your friend's code? It has nine digits." in sam.said)
        type_command(page, ann.code)
        ann.fire()
        wait_until(lambda: ann.events("shot"))
        ann.game.type("undo")
        expect(page.locator("body")).to_contain_text(re.compile("Ann asks to take back A1"), timeout=30_000)
        button(page, "No").click()
        wait_until(lambda: "Sam says no, so A1 stands." in ann.said)
        cell(page, "B2", "Ann's fleet").click()
        wait_until(lambda: sam.fired == {"B2"})
        from_the_menu(page, "Good luck")
        wait_until(lambda: 'Sam says "good luck".' in ann.said)
