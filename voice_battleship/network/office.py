"""What the network's thread looks after: a channel for each friend, and any pairing."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import partial

from ..distant import invitation
from ..distant.news import Connection, Invited, Log, News, PairingFailed, Why
from . import pairing
from .channel import Channel
from .keys import Keyring
from .letters import LAST_GAME, Tray
from .relays import choose_relays
from .timing import Timing


class Office:
    def __init__(
        self,
        keyring: Keyring,
        trays: dict[str, Tray],
        relays: str | None,
        timing: Timing,
        tell: Callable[[News], None],
    ) -> None:
        self._keyring, self._trays, self._timing, self._tell = keyring, trays, timing, tell
        self._relays = choose_relays(relays, timing, keyring.folder)
        self._channels: dict[str, Channel] = {}
        self._channel_tasks: set[asyncio.Task[None]] = set()
        self._pairing_tasks: set[asyncio.Task[None]] = set()
        self._undecided: asyncio.Task[None] | None = None  # the pairing whose outcome is still to be told
        self._is_working = True
        self._outage: asyncio.TimerHandle | None = None

    def invite(self) -> None:
        self._pair(pairing.invite)

    def join(self, code: str) -> None:
        if invitation.is_valid(code):
            self._pair(partial(pairing.join, code))
        else:
            self.cancel_pairing()
            self._tell(PairingFailed(Why.WRONG_CODE))

    def cancel_pairing(self) -> None:
        if self._undecided:
            self._undecided.cancel()
            self._undecided = None

    def offer(self, logs: Mapping[str, Sequence[Log]]) -> None:
        for friend in self._channels.keys() - logs.keys():
            self._channels.pop(friend).leave()
        for friend in logs:
            if channel := self._channels.get(friend) or self._open(friend):
                channel.offer(logs[friend])
        self._check_connection()

    def forget(self, friend: str) -> None:
        if channel := self._channels.pop(friend, None):
            channel.offer([Log(LAST_GAME, (), 0)])  # which tells them that every earlier one is gone
            channel.leave()
        self._trays.pop(friend, None)
        self._check_connection()

    async def close(self) -> None:
        self.offer({})
        for task in self._pairing_tasks:
            task.cancel()
        await asyncio.gather(*self._channel_tasks, *self._pairing_tasks, return_exceptions=True)

    def _pair(self, side: Callable[..., Coroutine[None, None, None]]) -> None:
        self.cancel_pairing()
        if not self._relays:
            self._tell(PairingFailed(Why.NO_RELAY))
        elif not self._keyring.is_usable():  # better said now, than once the friend thinks it is done
            self._tell(PairingFailed(Why.NOT_SAVED))
        else:
            work = side(self._keyring, self._relays, self._timing, self._tell_of_pairing)
            self._undecided = _start(work, self._pairing_tasks)

    def _tell_of_pairing(self, news: News) -> None:
        if not isinstance(news, Invited):
            self._undecided = None  # it may stay to see the other side through, and is not to be cancelled
        self._tell(news)

    def _open(self, friend: str) -> Channel | None:
        if (key := self._keyring.get(friend)) is None:
            return None
        tray = self._trays.setdefault(friend, Tray())
        channel = Channel(key, tray, self._relays, self._timing, self._tell, self._check_connection)
        self._channels[friend] = channel
        _start(channel.run(), self._channel_tasks)
        return channel

    def _check_connection(self) -> None:
        is_working = any(link.is_working for channel in self._channels.values() for link in channel.links)
        if self._channels and not is_working:
            wait = self._timing.blip if self._relays else 0
            self._outage = self._outage or asyncio.get_running_loop().call_later(wait, self._report, False)
        elif self._outage:
            self._outage.cancel()
            self._outage = None
        if is_working:
            self._report(True)

    def _report(self, is_working: bool) -> None:
        if is_working != self._is_working:
            self._is_working = is_working
            is_spent = not is_working and any(relay.quota.is_spent for relay in self._relays)
            self._tell(Connection(is_working, is_spent))


def _start(work: Coroutine[None, None, None], tasks: set[asyncio.Task[None]]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    tasks.add(task)
    task.add_done_callback(tasks.discard)
    return task
