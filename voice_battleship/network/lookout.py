"""Whether a friend is here, and so which relays to use.

Relays keep and replay messages, so only the echo of a fresh token shows that a friend has come.
"""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence

from .frames import Header
from .relays import Link
from .timing import Timing

_REMEMBERED = 64  # tokens, and sessions


class Lookout:
    def __init__(
        self, links: Sequence[Link], timing: Timing, is_host: bool, on_change: Callable[[bool], None]
    ) -> None:
        self._links, self._timing, self._on_change = links, timing, on_change
        # One heartbeat serves both sides, so the guest leaves time for the host's to come.
        self._heartbeat = timing.heartbeat + (0 if is_host else timing.answer)
        self.route: Link | None = None  # where the friend last answered
        self.to_ask: set[Link] = set()
        self._is_here: bool | None = None
        self._is_searching = False
        self._mailboxes_had_their_turn = False
        self._tokens: deque[tuple[str, float]] = deque(maxlen=_REMEMBERED)
        self._present: deque[str] = deque(maxlen=_REMEMBERED)  # sessions, with the latest to answer last
        self._gone: deque[str] = deque(maxlen=_REMEMBERED)
        self._timer: asyncio.TimerHandle | None = None

    def is_worth_using(self, link: Link) -> bool:
        if self.route:
            return link is self.route or (link in self.to_ask and not link.is_rationed)
        if self._mailboxes_had_their_turn or not link.is_rationed:
            return True
        return all(other.is_rationed or other.failures for other in self._links)

    def token_for(self, link: Link) -> str:
        """The `ask` for a frame that is about to go, if one is due."""
        if link not in self.to_ask:
            return ""
        self.to_ask.remove(link)
        token = secrets.token_hex(8)
        self._tokens.append((token, time.time()))  # unlike the monotonic clock, this runs during sleep
        return token

    def link_changed(self, link: Link) -> None:
        if link is self.route:
            self.route = None
            self._search(*self._links)
        elif link.is_up:
            self._try(link)

    def hear(self, link: Link, header: Header) -> bool:
        """Says whether the frame shows that the friend is here now."""
        if header.leaving and header.session not in self._gone:
            self._gone.append(header.session)
            if self._present and self._present[-1] == header.session:
                self._give_up()
        if header.session in self._gone or not link.is_up:
            return False
        if any(token == header.echo and time.time() - at < self._timing.fresh for token, at in self._tokens):
            self._found(link, header.session)
            return True
        if header.session not in self._present or not self.route:
            if header.ask or not self._is_searching:
                self._search(link)
        elif header.ask and link is not self.route:
            self._try(link)
        elif header.ask and not self._is_searching:
            self._put_off_the_heartbeat(link)
        return False

    def expect_reply(self, is_still_owed: Callable[[], bool]) -> None:
        """A rationed relay has no heartbeat, so only a letter that goes unanswered raises a doubt."""

        def check() -> None:
            if self.route and is_still_owed():
                self._search(self.route)

        if self.route and self.route.is_rationed and not self._is_searching:
            self._after(self._timing.silence, check)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _try(self, link: Link) -> None:
        """Asks on a link, if it would be better than what we have."""
        if not self.route:
            self._search(link)
        elif self.route.is_rationed and not link.is_rationed:
            self.to_ask.add(link)

    def _search(self, *links: Link) -> None:
        self.to_ask.update(links)
        if not self._is_searching:
            self._is_searching = True
            self._after(self._timing.answer, self._widen)

    def _widen(self) -> None:
        if self.route:
            self.to_ask.update(link for link in self._links if link is not self.route)
        self.route, self._mailboxes_had_their_turn = None, True
        self._after(self._timing.answer, self._give_up)

    def _give_up(self) -> None:
        self._after(self._timing.look_again, self._look_again)
        self.route, self._is_searching, self._mailboxes_had_their_turn = None, False, True
        self._present.clear()
        self._report(False)

    def _look_again(self) -> None:
        """A friend who arrives will ask for us, but that may be lost."""
        self.to_ask.update(link for link in self._links if not link.is_rationed)
        self._after(self._timing.look_again, self._look_again)

    def _found(self, link: Link, session: str) -> None:
        if session in self._present:
            self._present.remove(session)
        self._present.append(session)
        if link.is_rationed and self.route and not self.route.is_rationed:
            return  # the mailbox stays, until it fails a heartbeat
        self.stop()
        self.route, self._is_searching, self._mailboxes_had_their_turn = link, False, False
        self.to_ask = {other for other in self.to_ask if not other.is_rationed}
        self._put_off_the_heartbeat(link)
        self._report(True)

    def _put_off_the_heartbeat(self, link: Link) -> None:
        if not link.is_rationed:
            self._after(self._heartbeat, lambda: self._search(link))

    def _report(self, is_here: bool) -> None:
        if is_here != self._is_here:
            self._is_here = is_here
            self._on_change(is_here)

    def _after(self, seconds: float, step: Callable[[], None]) -> None:
        def take_step() -> None:
            step()
            for link in self._links:
                link.wake()

        self.stop()
        self._timer = asyncio.get_running_loop().call_later(seconds, take_step)
