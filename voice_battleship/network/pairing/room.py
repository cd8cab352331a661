"""What the host and the guest have in common."""

import asyncio
import hmac
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from spake2 import SPAKE2_A, SPAKE2_B

from ...distant import invitation
from ...distant.news import Paired, PairingFailed, Why
from ..frames import VERSION
from ..keys import Key, Keyring
from ..relays import Address, Link, Relay
from ..timing import Timing
from ..untrusted import parse
from .messages import Message

_APP = b"voice-battleship"
_MOST_MESSAGES = 40  # on one relay, however often a stranger knocks


class Room:
    """One side's visit to the room that a code names, on every relay at once."""

    side: str

    def __init__(self, code: str, keyring: Keyring, relays: Sequence[Relay], timing: Timing) -> None:
        self._keyring, self._timing, self._name = keyring, timing, secrets.token_hex(8)
        room = f"voice-battleship-room-{invitation.room(code)}"
        self.links = [
            relay.link(Address(room, self.side, room, room, is_kept=False), self) for relay in relays
        ]
        self._queues = {link: deque[Message](maxlen=4) for link in self.links}
        self._may_send = dict.fromkeys(self.links, _MOST_MESSAGES)
        self._changed = asyncio.Event()
        spake = SPAKE2_A if self.side == "host" else SPAKE2_B
        self._spake = spake(invitation.secret(code).encode(), idA=_APP, idB=room.encode())
        self._share: bytes = self._spake.start()
        self.outcome: Paired | PairingFailed | None = None

    def link_changed(self, link: Link) -> None:
        self._changed.set()

    def health_changed(self) -> None:
        self._changed.set()

    def hear(self, link: Link, data: bytes) -> None:
        if link.is_up and (message := parse(data, Message)):
            self._take(link, message)
            self._changed.set()

    def next_for(self, link: Link) -> bytes | None:
        return msgspec.json.encode(self._queues[link].popleft()) if self._queues[link] else None

    async def reach_a_relay(self) -> bool:
        await self.until(lambda: self.is_reachable() or all(link.failures > 1 for link in self.links))
        return self.is_reachable()

    async def until(self, is_so: Callable[[], object], seconds: float | None = None) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not is_so():
                    self._changed.clear()
                    await self._changed.wait()
        return bool(is_so())

    def settle(self) -> Paired | PairingFailed:
        """Ends the wait. With no outcome yet, there will never be one."""
        if self.outcome is None:
            self.outcome = PairingFailed(Why.NO_ANSWER if self.is_reachable() else Why.NO_RELAY)
        return self.outcome

    def _take(self, link: Link, message: Message) -> None:
        raise NotImplementedError

    def is_reachable(self) -> bool:
        return any(link.is_working for link in self.links)

    def _say(self, message: Message, *links: Link) -> None:
        for link in links:
            if link.is_up and self._may_send[link]:
                self._may_send[link] -= 1
                self._queues[link].append(message)
                link.wake()

    def _key_from(self, share: bytes) -> Key | None:
        try:
            return Key(self._spake.finish(share), is_host=self.side == "host")
        except Exception:  # spake2 has no one error for a share that is no point on its curve
            return None

    def _conclude(self, key: Key | None, proof: bytes) -> None:
        if key is None or not hmac.compare_digest(proof, key.derive(f"proof from {key.other_side}")):
            self.outcome = PairingFailed(Why.WRONG_CODE)
        elif self._keyring.add(key):
            self.outcome = Paired(key.friend, key.is_host)
        else:
            self.outcome = PairingFailed(Why.NOT_SAVED)

    def _check_version(self, theirs: int) -> None:
        if theirs != VERSION:
            self.outcome = PairingFailed(Why.UPDATE_MINE if theirs > VERSION else Why.UPDATE_THEIRS)
