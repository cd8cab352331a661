import json
import logging
from dataclasses import replace
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.views.board.support import BATTLE, PATIENCE, live, meaning
from voice_battleship.views.board import Board


def get(table, path="{home}", **headers):
    url = urlsplit(table.board.url)
    connection = HTTPConnection(url.hostname, url.port, timeout=PATIENCE)
    connection.request("GET", path.format(home=url.path), headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def test_each_board_is_on_loopback_with_its_own_port_and_token(table):
    other = Board(print, print)
    other.close()
    one, two = urlsplit(table.board.url), urlsplit(other.url)
    assert one.hostname == two.hostname == "127.0.0.1"
    assert one.port != two.port
    assert one.path != two.path
    assert len(one.path.strip("/")) >= 32


def test_the_page_may_load_nothing_foreign_and_never_passes_on_its_address(table):
    response = get(table)
    assert response.status == 200
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]


def test_the_server_renews_the_cookies_of_the_page_and_no_others(table):
    cookies = "battleship-text=150; session=secret; battleship-view=a,b; battleship-theme-5ff5=dark"
    renewed = get(table, "{home}remember", Cookie=cookies).headers.get_all("Set-Cookie")
    assert [each.split("; ")[0] for each in renewed] == ["battleship-text=150", "battleship-theme-5ff5=dark"]
    assert all("Max-Age=31536000" in each for each in renewed)


def test_an_address_copied_without_its_last_slash_leads_to_the_page(table):
    assert get(table, urlsplit(table.board.url).path[:-1]).headers["Location"] == table.board.url


@pytest.mark.parametrize("path", ["/", "/main.js", "/wrong/", "/wrong/live", "/%C3%A9/", "/x{home}"])
def test_nothing_is_served_without_the_token(table, path):
    assert get(table, path).status == 403


@pytest.mark.parametrize("name", ["missing.js", "../server.py", "..%2Fserver.py"])
def test_only_the_files_of_the_page_are_served(table, name):
    assert get(table, "{home}" + name).status == 404


@pytest.mark.parametrize("headers", [{"Host": "example.test"}, {"Origin": "http://example.test"}])
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(table, headers):
    assert get(table, **headers).status == 403


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1", "null", None])
def test_only_the_page_itself_may_open_the_live_connection(table, origin):
    with pytest.raises(InvalidStatus, match="403"), live(table.board.url, origin=origin):
        pass


def test_an_oversized_request_is_refused_quietly(table, capfd, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(logging.root, "handlers", [])  # pytest's own would catch what the game would print
        assert get(table, **{f"Padding-{n}": "x" * 4000 for n in range(5)}).status == 431
        table.board.close()
    assert capfd.readouterr() == ("", "")


def test_an_oversized_line_never_reaches_the_game(table):
    with live(table.board.url) as page:
        page.send("x" * 3000)
        with pytest.raises(ConnectionClosedError, match="too big"):
            page.recv(PATIENCE)
    assert table.sent.empty()


def test_the_game_gets_one_printable_line_for_each_message(table):
    with live(table.board.url) as page:
        for message in (b"not text", "D4\nquit\x1b[2J", ""):
            page.send(message)
        assert [table.next_sent(), table.next_sent()] == ["D4 quit [2J", ""]


def test_a_press_counts_only_if_it_is_on_offer(table):
    table.board.show(BATTLE)
    refused = [
        {"action": "yes"},
        {"action": "give_up", "confirmed": True},
        {"action": "fire", "squares": 4},
        {},
    ]
    with live(table.board.url) as page:
        page.recv(PATIENCE)
        for message in (*map(json.dumps, refused), '{"action": "fire", "squares": ["D4"]}', "{D4"):
            page.send(message)
        assert [table.next_sent(), table.next_sent()] == [meaning("D4"), "{D4"]


def test_every_page_gets_each_reply_in_order_and_then_hears_of_the_closing(table):
    table.board.show(BATTLE)
    with live(table.board.url) as one, live(table.board.url) as two:
        assert one.recv(PATIENCE) == two.recv(PATIENCE)
        for exchange in (1, 1, 2, 3):
            table.board.show(replace(BATTLE, exchange=exchange))
        table.board.close()
        for page in (one, two):
            assert [json.loads(message)["exchange"] for message in page] == [1, 2, 3]
            assert page.close_code == 1001


def test_a_stalled_page_holds_up_neither_the_game_nor_other_pages_nor_the_closing(table):
    with live(table.board.url, max_queue=1, close_timeout=0), live(table.board.url) as healthy:
        for exchange in range(100):  # far more than the stalled page's buffers can take
            table.board.show(replace(BATTLE, exchange=exchange, said=("x" * 200_000,)))
            assert json.loads(healthy.recv(PATIENCE))["exchange"] == exchange
        table.board.close()
        assert list(healthy) == []


def test_a_closed_board_can_still_be_shown_a_scene_and_closed_again(table):
    table.board.close()
    table.board.show(BATTLE)
    table.board.close()
    with pytest.raises(ConnectionRefusedError):
        get(table)
