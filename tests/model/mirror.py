"""A download server on loopback."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.model.tiny import model_files, zipped
from voice_battleship.model import Source

GOOD = zipped(model_files() | {"vosk-model/padding": bytes(990_000)})


class Mirror(BaseHTTPRequestHandler):
    """The path says how to behave."""

    def do_GET(self):
        way = self.path.strip("/")
        self.server.asked.append(way)
        if way == "missing":
            self.send_error(404)
        elif way == "moved":
            self.send_response(302)
            self.send_header("Location", "/good")
            self.end_headers()
        elif way != "hang-up":
            body = {"tampered": zipped(model_files()), "huge": GOOD * 3}.get(way, GOOD)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body[:1000] if way in ("cut", "stalled") else body)
            if way == "stalled":
                self.server.finished.wait()

    def log_message(self, *_):
        pass


@contextmanager
def serving(tls=None, handler=Mirror):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.asked, server.finished = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.finished.set()
            server.shutdown()


def serving_folder(folder):
    return serving(handler=partial(SimpleHTTPRequestHandler, directory=folder))


def source(server, *ways, scheme="http"):
    addresses = tuple(f"{scheme}://127.0.0.1:{server.server_port}/{way}" for way in ways)
    return Source("tiny", addresses, hashlib.sha256(GOOD).hexdigest(), megabytes=1, licence="none")
