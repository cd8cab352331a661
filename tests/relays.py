"""The two real relays, on loopback.

with Mailbox() as mailbox, Ntfy() as ntfy:
    monkeypatch.setenv("VOICE_BATTLESHIP_RELAYS", setting(mailbox, ntfy))
"""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from tests import quick

NTFY = Path(__file__).resolve().parent.parent / ".cache" / "ntfy" / "bin" / "ntfy"


def setting(*relays):
    """Never empty: on Windows a child process would find it unset, and so use the public relays."""
    return " ".join(relay.url for relay in relays) or "none"


class _Relay:
    def __init__(self):
        quick.needs("relay")
        if sys.platform != "linux":
            pytest.skip("the relays are run only on Linux")
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="relay-"))
        # Bound but never listening, this keeps the port from being given to anyone else during a restart.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind(("127.0.0.1", 0))
        self.port = self._reservation.getsockname()[1]
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._reservation.close()
        shutil.rmtree(self.folder)

    def start(self):
        """On the same port, with whatever it held."""
        if self._process:
            return
        log = self.folder / "log.txt"
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NTFY_")}
        with log.open("ab") as file:
            self._process = subprocess.Popen(
                self._command(),
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
            )
        deadline = time.monotonic() + 60
        while not self._sockets(psutil.CONN_LISTEN):
            assert self._process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    def stop(self):
        """As a crash would."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def wipe(self):
        """Loses all that it held. If it was running, it is restarted."""
        was_running = self._process is not None
        self.stop()
        for file in self.folder.glob("relay.sqlite*"):
            file.unlink()
        if was_running:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, but it answers nothing."""
        process = psutil.Process(self._process.pid)
        process.suspend()
        try:
            yield
        finally:
            process.resume()

    def connections(self):
        return len(self._sockets(psutil.CONN_ESTABLISHED, psutil.CONN_CLOSE_WAIT))

    def everything_on_disk(self):
        return b"".join(file.read_bytes() for file in self.folder.iterdir() if "journal" not in file.name)

    def _sockets(self, *states):
        return [each for each in psutil.Process(self._process.pid).net_connections() if each.status in states]

    def _query(self, sql):
        with closing(sqlite3.connect(self.folder / "relay.sqlite", timeout=30)) as database, database:
            return database.execute(sql).fetchall()


class Mailbox(_Relay):
    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}/v1"

    def messages(self):
        """Each that it holds, as its mailbox and its body."""
        return self._query("SELECT mailbox_id, body FROM messages ORDER BY server_rx")

    def empty(self):
        """Like `wipe`, but without a restart. Nobody may be connected."""
        for table in ("messages", "mailbox_sides", "mailboxes"):
            self._query(f"DELETE FROM {table}")

    def _command(self):
        port = f"--port=tcp:{self.port}:interface=127.0.0.1"
        return [sys.executable, "-m", "twisted", "wormhole-mailbox", port, "--channel-db=relay.sqlite"]


class Ntfy(_Relay):
    """Every player here has the same address, so the limit on requests is lifted unless a test sets one."""

    def __init__(self, burst=100_000, replenish="5s"):
        super().__init__()
        if not NTFY.exists():
            if shutil.which("micromamba"):
                pytest.fail("ntfy has not been fetched: run scripts/test")
            pytest.skip("scripts/test needs micromamba to fetch ntfy")
        self._limits = [
            f"--visitor-request-limit-burst={burst}",
            f"--visitor-request-limit-replenish={replenish}",
        ]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def messages(self):
        """Each that it holds, as its topic and its body."""
        return self._query("SELECT topic, message FROM messages ORDER BY id")

    def _command(self):
        (self.folder / "empty.yml").touch()
        options = ["--config=empty.yml", f"--listen-http=127.0.0.1:{self.port}", "--cache-file=relay.sqlite"]
        return [NTFY, "serve", *options, *self._limits]
