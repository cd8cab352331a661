"""ntfy: it holds a message for hours, but allows only so many."""

import asyncio
import base64
from contextlib import suppress
from http import HTTPStatus

import msgspec
import requests
from urllib3.exceptions import HTTPError
from websockets.asyncio.client import ClientConnection

from ...model.request import TrustingTheSystem
from ..timing import Timing
from ..untrusted import parse
from .link import Address, Link, Owner, is_loopback
from .pace import Allowance, Backoff
from .quota import Quota

BURST = 55  # ntfy allows 60 requests, and an earlier launch may have used a few
_MOST_REPLY_BYTES = 16 * 1024


class _Said(msgspec.Struct):
    event: str
    message: str = ""


class NtfyLink(Link):
    is_rationed = True

    def __init__(
        self, url: str, address: Address, owner: Owner, timing: Timing, ration: Allowance, quota: Quota
    ) -> None:
        super().__init__(url, address, owner, timing)
        self._ration, self._quota = ration, quota
        self._session = requests.Session()
        self._session.mount("https://", TrustingTheSystem())

    async def run(self) -> None:
        with self._session:
            await super().run()

    async def _listening_url(self) -> str:
        await self._ration.wait()
        since = "?since=all" if self._address.is_kept else ""
        return f"ws{self._url.removeprefix('http')}/{self._address.our_topic}/ws{since}"

    async def _catch_up(self, socket: ClientConnection) -> None:
        self._ration.spend()  # listening counts as a request
        while self._take(await self._read(socket)) != "open":
            pass
        with suppress(TimeoutError):
            while self._address.is_kept:
                async with asyncio.timeout(self._timing.backlog):
                    text = await self._read(socket)
                self._take(text)

    def _take(self, text: str | bytes) -> str:
        said: _Said = parse(text, _Said) or _Said("nonsense")
        if said.event == "message":
            try:
                data = base64.b64decode(said.message)
            except ValueError:
                return "nonsense"
            self._owner.hear(self, data)
        return said.event

    async def _send_next(self, socket: ClientConnection) -> bool:
        await self._ration.wait()
        if not (data := self._owner.next_for(self)):
            return False
        backoff = Backoff(self._timing)
        while True:
            self._ration.spend()
            status = await asyncio.to_thread(self._publish, data)
            self._is_refused = status != HTTPStatus.OK
            self._owner.health_changed()
            if not self._is_refused:
                return True
            await asyncio.sleep(backoff.after(status))
            await self._ration.wait()

    def _publish(self, data: bytes) -> int:
        """Gives the status of the answer, or 0 if there was none."""
        if self._quota.is_spent:
            return HTTPStatus.TOO_MANY_REQUESTS  # as it would be, so the relay is spared the asking
        self._session.trust_env = not is_loopback(self._url)  # which is where a proxy would come from
        headers = {"Firebase": "no"} | ({} if self._address.is_kept else {"Cache": "no"})
        try:
            with self._session.post(
                f"{self._url}/{self._address.their_topic}",
                base64.b64encode(data),
                headers=headers,
                timeout=self._timing.connect,
                allow_redirects=False,
                stream=True,
            ) as response:
                response.raw.read(_MOST_REPLY_BYTES)  # read to its end, the connection can be used again
                if response.status_code == HTTPStatus.OK:
                    self._quota.spend()
                return response.status_code
        except (OSError, HTTPError):
            return 0
