"""Magic Wormhole's mailbox: quick and unrationed, but it forgets soon after the last listener leaves."""

import json

import msgspec
from websockets.asyncio.client import ClientConnection

from ..untrusted import parse
from .link import Link

_APP = "voice-battleship"


class _Said(msgspec.Struct):
    type: str
    body: str = ""
    error: str = ""


class MailboxLink(Link):
    """It never sends "close": once each side had done so, the relay would strand whoever was listening."""

    async def _listening_url(self) -> str:
        return self._url

    async def _catch_up(self, socket: ClientConnection) -> None:
        await socket.send(_command("bind", appid=_APP, side=self._address.side))
        await socket.send(_command("open", mailbox=self._address.mailbox))
        await socket.send(_command("ping", ping=0))  # it is answered after the backlog
        while self._take(await self._read(socket)) != "pong":
            pass

    def _take(self, text: str | bytes) -> str:
        said: _Said = parse(text, _Said) or _Said("nonsense")
        if said.type == "error":
            self.is_crowded = said.error == "crowded"
            raise ConnectionError("the mailbox refused")
        if said.type == "message":
            try:
                data = bytes.fromhex(said.body)
            except ValueError:
                return "nonsense"
            self._owner.hear(self, data)
        return said.type

    async def _send_next(self, socket: ClientConnection) -> bool:
        if data := self._owner.next_for(self):
            await socket.send(_command("add", phase="0", body=data.hex()))
        return bool(data)


def _command(kind: str, **details: str | int) -> bytes:
    return json.dumps({"type": kind, **details}).encode()
