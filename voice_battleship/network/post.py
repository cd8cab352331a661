"""The one door to the network. Each call is passed to a thread of its own, so that none has to wait."""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from ..distant.news import Log, News
from .keys import Keyring
from .letters import Tray
from .shut_office import ShutOffice
from .timing import Timing

if TYPE_CHECKING:
    from .office import Office

Job = Callable[["Office | ShutOffice"], None]


class Post:
    """It has no thread and no socket until it has something to do. `on_news` is called on that thread."""

    def __init__(self, keys: Path, on_news: Callable[[News], None], timing: Timing | None = None) -> None:
        self._keyring, self._on_news, self._timing = Keyring(keys), on_news, timing or Timing()
        self._relays = os.environ.get("VOICE_BATTLESHIP_RELAYS")
        self._trays: dict[str, Tray] = {}
        self._jobs: asyncio.Queue[Job | None] = asyncio.Queue()
        self._running: tuple[asyncio.AbstractEventLoop, Thread] | None = None
        self._is_closed = False
        self._lock = Lock()

    def invite(self) -> None:
        self._pass_on(lambda office: office.invite())

    def join(self, code: str) -> None:
        self._pass_on(lambda office: office.join(code))

    def cancel_pairing(self) -> None:
        if self._running:
            self._pass_on(lambda office: office.cancel_pairing())

    def offer(self, logs: Mapping[str, Sequence[Log]]) -> None:
        """Takes all that is wanted: the friends to listen for, and the logs that are on disk for each."""
        copy = {friend: tuple(games) for friend, games in logs.items()}
        if copy or self._running:
            self._pass_on(lambda office: office.offer(copy))

    def letter(self, friend: str, game: int, number: int) -> str | None:
        return self._trays.get(friend, Tray()).get(game, number)

    def newest_game(self, friend: str) -> int:
        return self._trays.get(friend, Tray()).newest_game

    def oldest_game(self, friend: str) -> int:
        return self._trays.get(friend, Tray()).oldest_game

    def knows(self, friend: str) -> bool:
        return self._keyring.get(friend) is not None

    def forget(self, friend: str) -> bool:
        is_gone = self._keyring.remove(friend)
        if is_gone and self._running:
            self._pass_on(lambda office: office.forget(friend))
        return is_gone

    def close(self) -> None:
        """Waits a few seconds at most, for the last letters and the goodbyes to go."""
        with self._lock:
            was_closed, self._is_closed = self._is_closed, True
        if self._running and not was_closed:
            loop, thread = self._running
            loop.call_soon_threadsafe(self._jobs.put_nowait, None)
            thread.join(self._timing.leave + 1)

    def _pass_on(self, job: Job) -> None:
        with self._lock:
            if self._is_closed:
                return
            if self._running is None:
                loop = asyncio.new_event_loop()
                self._running = loop, Thread(target=self._run, args=[loop], name="network", daemon=True)
                self._running[1].start()
            self._running[0].call_soon_threadsafe(self._jobs.put_nowait, job)

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        loop.set_default_executor(_ThreadsThatNeverDelayExit())
        with asyncio.Runner(loop_factory=lambda: loop) as runner:  # it ends any task that is left over
            runner.run(self._serve())

    async def _serve(self) -> None:
        office = self._open_office()
        while job := await self._jobs.get():
            job(office)
        await office.close()

    def _open_office(self) -> "Office | ShutOffice":
        try:
            from .office import Office  # only here, because the ciphers are slow to load
        except ImportError:
            return ShutOffice(self._tell)
        return Office(self._keyring, self._trays, self._relays, self._timing, self._tell)

    def _tell(self, news: News) -> None:
        if not self._is_closed:
            self._on_news(news)


class _ThreadsThatNeverDelayExit(ThreadPoolExecutor):
    """Python waits at exit for the usual ones, so a stalled name lookup would keep the game from ending."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*args, **kwargs))
                except Exception as error:
                    future.set_exception(error)

        Thread(target=run, name="network request", daemon=True).start()
        return future
