"""Ways to stand between a player and a real relay, and to put things into one."""

import base64
import http.client
import json
import random
import socket
from contextlib import contextmanager, suppress
from selectors import EVENT_READ, DefaultSelector
from threading import Thread
from types import SimpleNamespace

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.relays import Mailbox


def put(relay, address, *bodies):
    """Adds messages where the owner of `address` will hear them. Text goes in as it is, without encoding."""
    if isinstance(relay, Mailbox):
        with open_mailbox(relay, address.mailbox, address.side) as socket:
            add(socket, *bodies)
        return
    for body in bodies:
        connection = http.client.HTTPConnection("127.0.0.1", relay.port)
        text = body.encode() if isinstance(body, str) else base64.b64encode(body)
        connection.request("POST", f"/{address.our_topic}", text)
        assert connection.getresponse().status == 200
        connection.close()


def add(socket, *bodies):
    for body in bodies:
        text = body if isinstance(body, str) else body.hex()
        socket.send(json.dumps({"type": "add", "phase": "0", "body": text}))
    _wait_until_done(socket)


def held_by(relay):
    decode = bytes.fromhex if isinstance(relay, Mailbox) else base64.b64decode
    return [decode(body) for _, body in relay.messages()]


@contextmanager
def open_mailbox(relay, name, side):
    with connect(relay.url, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"type": "bind", "appid": "voice-battleship", "side": side}))
        socket.send(json.dumps({"type": "open", "mailbox": name}))
        _wait_until_done(socket)
        yield socket


def _wait_until_done(socket):
    socket.send(json.dumps({"type": "ping", "ping": 1}))
    while json.loads(socket.recv(40))["type"] != "pong":
        pass


@contextmanager
def serving(handler, **options):
    with serve(handler, "127.0.0.1", 0, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"ws://127.0.0.1:{server.socket.getsockname()[1]}/v1")


def meddling(mailbox, change):
    """A way to the mailbox on which `change` turns each message for the player into a list of them."""

    def handler(player):
        def pass_down():
            with suppress(ConnectionClosed):
                for text in relay:
                    for each in change(text) if json.loads(text)["type"] == "message" else [text]:
                        player.send(each)

        with connect(mailbox.url, proxy=None) as relay, suppress(ConnectionClosed):
            Thread(target=pass_down, daemon=True).start()
            for text in player:
                relay.send(text)

    return serving(handler)


def shuffling(seed):
    """Holds messages back, doubles them, loses them, and brings back old ones."""
    chance, past = random.Random(seed), []

    def change(text):
        past.append(text)
        out = [text] * chance.choice([0, 1, 1, 1, 2, 2]) + chance.choices(past, k=chance.randrange(3))
        chance.shuffle(out)
        return out

    return change


@contextmanager
def behind_tls(relay, context):
    def accept():
        with suppress(OSError):
            while True:
                Thread(target=pass_through, args=[listener.accept()[0]], daemon=True).start()

    def pass_through(plain):
        with (
            suppress(OSError),
            plain,
            context.wrap_socket(plain, server_side=True) as player,
            socket.create_connection(("127.0.0.1", relay.port)) as inner,
            DefaultSelector() as selector,
        ):
            selector.register(player, EVENT_READ, inner)
            selector.register(inner, EVENT_READ, player)
            while data := (ready := selector.select()[0][0]).fileobj.recv(65536):
                ready.data.sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        url = relay.url.replace("://", "s://").replace(f":{relay.port}", f":{listener.getsockname()[1]}")
        yield SimpleNamespace(url=url)
        listener.shutdown(socket.SHUT_RDWR)
