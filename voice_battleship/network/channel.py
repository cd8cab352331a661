"""Everything that passes between us and one friend, over all the relays."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import msgspec

from ..distant.news import Log, Mail, Mismatch, News, Presence
from .frames import MOST_BYTES, VERSION, Frame, Seal
from .keys import Key
from .letters import Letter, Outbox, Tray
from .lookout import Lookout
from .relays import Address, Link, Relay, connected, flush
from .timing import Timing

_ROOM_FOR_LETTERS = MOST_BYTES - 450  # the rest is for the header, the counts and the seal


@dataclass
class _Said:
    """What has been said on one connection. It may all have been lost, if the connection is."""

    letters: set[tuple[int, int]] = field(default_factory=set)  # by game and number
    echo_owed: str = ""
    frame_owed: bool = False  # even with nothing else in it, to say goodbye or that a game is gone


class Channel:
    def __init__(
        self,
        key: Key,
        tray: Tray,
        relays: Sequence[Relay],
        timing: Timing,
        tell: Callable[[News], None],
        on_link_change: Callable[[], None],
    ) -> None:
        self._friend, self._tray, self._timing = key.friend, tray, timing
        self._tell, self._on_link_change = tell, on_link_change
        self._seal, self._outbox, self._session = Seal(key), Outbox(), secrets.token_hex(8)
        self.links = [relay.link(address_of(key), self) for relay in relays]
        self._said = {link: _Said() for link in self.links}
        self._answered_on: set[Link] = set()  # where the friend may think that we are
        self._lookout = Lookout(self.links, timing, key.is_host, self._report_presence)
        self._seen: deque[bytes] = deque(maxlen=1000)  # how the latest frames began
        self._mismatch: Mismatch | None = None
        self._leaving = asyncio.Event()

    def offer(self, logs: Sequence[Log]) -> None:
        if logs != self._outbox.logs:
            before, self._outbox.logs = self._outbox.oldest_game, logs
            for said in self._said.values():
                said.frame_owed |= 0 < before < self._outbox.oldest_game
            self._wake()

    def leave(self) -> None:
        self._leaving.set()

    async def run(self) -> None:
        async with connected(self.links):
            await self._leaving.wait()
            await self._say_goodbye()
        self._lookout.stop()

    def link_changed(self, link: Link) -> None:
        self._said[link] = _Said(frame_owed=self._said[link].frame_owed)
        self._lookout.link_changed(link)
        self._wake()

    def health_changed(self) -> None:
        self._on_link_change()

    def hear(self, link: Link, data: bytes) -> None:
        if data[:16] in self._seen or (frame := self._seal.open(data)) is None:
            return
        self._seen.append(data[:16])
        is_current = self._lookout.hear(link, frame)
        is_asking = link.is_up and bool(frame.ask) and not frame.leaving
        if is_asking:
            self._said[link].echo_owed = frame.ask
        if isinstance(frame, Frame):
            self._outbox.acknowledge(frame.counts, frame.oldest, is_current)
            if is_current or is_asking:
                self._take_back_what_was_lost(link, frame)
            has_dropped_a_game = frame.oldest > self._tray.oldest_game
            has_letters = self._tray.add(frame.letters, self._outbox.logs)
            self._tray.oldest_game = max(self._tray.oldest_game, frame.oldest)
            if has_letters or has_dropped_a_game:
                self._tell(Mail(self._friend))
        elif is_current or frame.version > VERSION:  # an old frame may be from before they updated
            self._report_mismatch(Mismatch(self._friend, mine_is_older=frame.version > VERSION))
        self._wake()

    def next_for(self, link: Link) -> bytes | None:
        """A frame is made only as the link can take it, so a slow relay gets a few full ones."""
        said, is_leaving = self._said[link], self._leaving.is_set()
        if not (said.echo_owed or said.frame_owed or is_leaving or self._lookout.is_worth_using(link)):
            return None
        ask, letters = self._lookout.token_for(link), self._next_letters(said)
        if not (ask or letters or said.echo_owed or said.frame_owed):
            return None
        if letters:
            self._lookout.expect_reply(self._has_unacknowledged)
        oldest, counts = self._outbox.oldest_game, tuple(self._tray.counts(self._outbox.logs))
        frame = Frame(VERSION, self._session, ask, said.echo_owed, is_leaving, oldest, counts, letters)
        if said.echo_owed:
            self._answered_on.add(link)
        said.echo_owed, said.frame_owed = "", False
        return self._seal.close(frame)

    def _next_letters(self, said: _Said) -> tuple[Letter, ...]:
        letters, room = list[Letter](), _ROOM_FOR_LETTERS
        for letter in self._outbox.unacknowledged():
            if (letter.game, letter.number) not in said.letters:
                room -= len(msgspec.json.encode(letter)) + 1
                if room < 0:
                    break
                letters.append(letter)
                said.letters.add((letter.game, letter.number))
        return tuple(letters)

    def _take_back_what_was_lost(self, link: Link, frame: Frame) -> None:
        said, held = self._said[link], {count.game: count.held for count in frame.counts}
        said.letters = {(game, number) for game, number in said.letters if number < held.get(game, 0)}

    def _has_unacknowledged(self) -> bool:
        return any(self._outbox.unacknowledged())

    async def _say_goodbye(self) -> None:
        route = self._lookout.route
        is_on_mailbox = route is not None and not route.is_rationed
        for link, said in self._said.items():
            said.frame_owed |= not link.is_rationed or (link in self._answered_on and not is_on_mailbox)
        # After a very short launch a link is still connecting, and an absent friend needs our counts.
        worth_waiting_for = [
            link
            for link in self.links
            if link.is_up or self._has_unacknowledged() or not (route or link.failures)
        ]
        await flush(worth_waiting_for, self._timing.leave)

    def _report_presence(self, is_here: bool) -> None:
        if not self._leaving.is_set():
            self._tell(Presence(self._friend, is_here))

    def _report_mismatch(self, mismatch: Mismatch) -> None:
        if mismatch != self._mismatch:
            self._mismatch = mismatch
            self._tell(mismatch)

    def _wake(self) -> None:
        for link in self.links:
            link.wake()


def address_of(key: Key) -> Address:
    def name(purpose: str) -> str:
        return key.derive(purpose).hex()[:32]

    topics = name(f"topic for {key.side}"), name(f"topic for {key.other_side}")
    return Address(name("mailbox"), key.side, *topics, is_kept=True)
