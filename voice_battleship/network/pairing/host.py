"""The side that makes the code, and allows it one guess."""

from collections.abc import Callable, Sequence

from ...distant import invitation
from ...distant.news import Invited, News, Paired, PairingFailed, Why
from ..frames import VERSION
from ..keys import Keyring
from ..relays import Link, Relay, connected, flush
from ..timing import Timing
from .messages import Greeting, Guess, Knock, Message, Thanks, Verdict
from .room import Room

_MOST_ROOMS = 5


class _Host(Room):
    side = "host"
    is_open = False  # the code has been given out
    is_thanked = False
    _has_rival = False
    _last_word: Greeting | Verdict | None = None

    def is_taken(self) -> bool:
        return self._has_rival or any(link.is_crowded for link in self.links)

    def link_changed(self, link: Link) -> None:
        super().link_changed(link)
        if not self.is_open:
            self._say(Knock(VERSION, self._name, is_host=True), link)

    def _take(self, link: Link, message: Message) -> None:
        if self.outcome:
            self._repeat_last_word(link, message)
        elif message.caller == self._name:
            self._has_rival |= isinstance(message, Greeting)
        elif isinstance(message, Knock):
            greeting = Greeting(VERSION, message.caller, self._share)
            self._say(greeting, link)
            if self.is_open and not message.is_host:
                self._last_word = greeting
                self._check_version(message.version)
        elif isinstance(message, Guess) and self.is_open and message.host_share == self._share:
            self._conclude(key := self._key_from(message.share), message.proof)
            if key and isinstance(self.outcome, Paired):
                self._last_word = Verdict(message.caller, key.derive("proof from host"))
            else:
                self._last_word = Verdict(
                    message.caller, is_saved=self.outcome != PairingFailed(Why.NOT_SAVED)
                )
            self._say(self._last_word, link)

    def _repeat_last_word(self, link: Link, message: Message) -> None:
        """The code has had its one guess, so nothing is weighed any more."""
        if self._last_word and message.caller == self._last_word.caller:
            self.is_thanked |= isinstance(message, Thanks)
            if isinstance(message, Guess if isinstance(self._last_word, Verdict) else Knock):
                self._say(self._last_word, link)


async def invite(
    keyring: Keyring, relays: Sequence[Relay], timing: Timing, tell: Callable[[News], None]
) -> None:
    for _ in range(_MOST_ROOMS):
        code = invitation.new_code()
        room = _Host(code, keyring, relays, timing)
        async with connected(room.links):
            if not (await room.reach_a_relay() or room.is_taken()):
                break
            if not await room.until(room.is_taken, timing.probe):
                if not room.is_reachable():  # it listens, but has refused our knock
                    break
                room.is_open = True
                tell(Invited(code))
                await _wait_for_guest(room, timing, tell)
                return
    tell(PairingFailed(Why.NO_RELAY))


async def _wait_for_guest(room: _Host, timing: Timing, tell: Callable[[News], None]) -> None:
    was_visited = await room.until(lambda: room.outcome, timing.host)
    outcome = room.settle()
    await flush([link for link in room.links if link.is_up], timing.leave)
    tell(outcome)
    if was_visited:
        await room.until(lambda: room.is_thanked, timing.linger)
