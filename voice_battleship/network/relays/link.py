"""A connection to one place on one relay, which is made again whenever it is lost."""

import asyncio
import ipaddress
import logging
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus

from ..timing import Timing
from .pace import Allowance, Backoff

_MOST_BYTES = 16 * 1024  # in one message from a relay
_BURST, _EACH_SECOND = 2000, 200  # how fast messages are read; a mailbox replays hours of them at once


@dataclass(frozen=True, repr=False)
class Address:
    mailbox: str
    side: str  # a mailbox admits two, and refuses a third
    our_topic: str
    their_topic: str
    is_kept: bool  # whether ntfy should hold messages for someone who is away


class Owner(Protocol):
    def link_changed(self, link: "Link") -> None:
        """It has come up, or gone down, or failed again."""

    def health_changed(self) -> None:
        """Some link's `is_working` may have changed."""

    def hear(self, link: "Link", data: bytes) -> None:
        """What comes before the link is up is the relay's backlog."""

    def next_for(self, link: "Link") -> bytes | None:
        """The next thing to send, if any. After None, it is not asked until the link is woken."""


class Link(ABC):
    is_rationed = False

    def __init__(self, url: str, address: Address, owner: Owner, timing: Timing) -> None:
        self._url, self._address, self._owner, self._timing = url, address, owner, timing
        self.is_wanted = True
        self.is_up = False
        self.is_crowded = False
        self.failures = 0  # since it was last up
        self._is_refused = False
        self._reading = Allowance(_BURST, 1 / _EACH_SECOND)
        self._woken, self._hurried, self._idle = asyncio.Event(), asyncio.Event(), asyncio.Event()

    @property
    def is_working(self) -> bool:
        return self.is_up and not self._is_refused

    def wake(self) -> None:
        self._woken.set()

    async def flush(self) -> None:
        """Waits until all is sent, or until one more try at connecting has failed."""
        self._idle.clear()
        self._woken.set()
        self._hurried.set()
        await self._idle.wait()

    async def run(self) -> None:
        backoff = Backoff(self._timing)
        while self.is_wanted:
            began, status = time.monotonic(), 0
            try:
                await self._talk()
            except InvalidStatus as error:
                status = error.response.status_code
            except Exception:
                pass  # whatever else a relay or the network does, the cure is to connect again
            # A relay that takes connections only to drop them earns no fresh start.
            if self.is_up and time.monotonic() - began > self._timing.longest_retry:
                backoff = Backoff(self._timing)
            if self.is_wanted:
                self._set_up(False)
                await self._rest(backoff.after(status))

    async def _rest(self, seconds: float) -> None:
        self._idle.set()
        self._hurried.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._hurried.wait()

    async def _talk(self) -> None:
        async with self._connect(await self._listening_url()) as socket, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(self._timing.connect + self._timing.longest_retry):
                await self._catch_up(socket)
            self._set_up(True)
            tasks.create_task(self._keep_sending(socket))
            while True:
                self._take(await self._read(socket))

    def _connect(self, url: str) -> connect:
        silent = logging.Logger(__name__, logging.CRITICAL + 1)  # or faults would be printed over the game
        return _ConnectWithoutRedirects(
            url,
            ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if url.startswith("wss") else None,
            proxy=None if is_loopback(url) else True,
            open_timeout=self._timing.connect,
            close_timeout=self._timing.leave / 3,
            max_size=_MOST_BYTES,
            compression=None,
            ping_interval=None,  # `_read` pings, and only a relay that is quiet
            logger=silent,
        )

    async def _read(self, socket: ClientConnection) -> str | bytes:
        await self._reading.wait()
        self._reading.spend()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._timing.quiet):
                    return await socket.recv()
            async with asyncio.timeout(self._timing.connect):
                pong = await socket.ping()
                await pong

    async def _keep_sending(self, socket: ClientConnection) -> None:
        while True:
            self._woken.clear()
            if not await self._send_next(socket):
                self._idle.set()
                await self._woken.wait()

    def _set_up(self, is_up: bool) -> None:
        self.is_up, self.failures = is_up, 0 if is_up else self.failures + 1
        self._owner.link_changed(self)
        self._owner.health_changed()

    @abstractmethod
    async def _listening_url(self) -> str: ...

    @abstractmethod
    async def _catch_up(self, socket: ClientConnection) -> None:
        """Starts listening, and reads whatever the relay has kept."""

    @abstractmethod
    def _take(self, text: str | bytes) -> str:
        """Passes on any message in what the relay has said, and gives the kind of thing that it was."""

    @abstractmethod
    async def _send_next(self, socket: ClientConnection) -> bool:
        """False if the owner has nothing to send."""


class _ConnectWithoutRedirects(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # a relay may not send us to some other machine


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@asynccontextmanager
async def connected(links: Sequence[Link]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(link.run()) for link in links]
    try:
        yield
    finally:
        for link, task in zip(links, tasks, strict=True):
            link.is_wanted = False  # as well, since closing a socket can raise an error in place of this
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def flush(links: Sequence[Link], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await asyncio.gather(*(link.flush() for link in links))
