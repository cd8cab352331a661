"""The side that is told the code."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from ...distant.news import News, PairingFailed, Why
from ..frames import VERSION
from ..keys import Key, Keyring
from ..relays import Link, Relay, connected, flush
from ..timing import Timing
from .messages import Greeting, Guess, Knock, Message, Thanks, Verdict
from .room import Room


class _Guest(Room):
    side = "guest"
    _guess: Guess | None = None
    _key: Key | None = None

    def link_changed(self, link: Link) -> None:
        super().link_changed(link)
        self.call(link)

    def call(self, *links: Link) -> None:
        self._say(Thanks(self._name) if self.outcome else self._guess or Knock(VERSION, self._name), *links)

    def _take(self, link: Link, message: Message) -> None:
        if self.outcome or message.caller != self._name:
            return
        # Only the first greeting is answered, so a false host gets one guess too.
        if isinstance(message, Greeting) and not self._guess:
            self._check_version(message.version)
            if not self.outcome:
                self._key = self._key_from(message.share)
                proof = self._key.derive("proof from guest") if self._key else b""
                self._guess = Guess(self._name, message.share, self._share, proof)
            self.call(link)
        elif isinstance(message, Verdict) and self._guess:
            if message.is_saved:
                self._conclude(self._key, message.proof)
            else:
                self.outcome = PairingFailed(Why.NO_ANSWER)
            self.call(link)


async def join(
    code: str, keyring: Keyring, relays: Sequence[Relay], timing: Timing, tell: Callable[[News], None]
) -> None:
    room = _Guest(code, keyring, relays, timing)
    async with connected(room.links):
        if await room.reach_a_relay():
            with suppress(TimeoutError):
                async with asyncio.timeout(timing.guest):
                    pause = timing.knock
                    while not await room.until(lambda: room.outcome, pause):
                        room.call(*room.links)
                        pause = min(2 * pause, 8 * timing.knock)
        tell(room.settle())
        await flush([link for link in room.links if link.is_up], timing.leave)
