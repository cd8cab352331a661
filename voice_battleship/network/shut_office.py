"""What answers for the office when the ciphers cannot be loaded, as when Windows blocks their library."""

from collections.abc import Callable, Mapping, Sequence

from ..distant.news import Connection, Log, News, PairingFailed, Why


class ShutOffice:
    def __init__(self, tell: Callable[[News], None]) -> None:
        self._tell, self._has_told = tell, False

    def invite(self) -> None:
        self._tell(PairingFailed(Why.NO_RELAY))

    def join(self, code: str) -> None:
        self._tell(PairingFailed(Why.NO_RELAY))

    def offer(self, logs: Mapping[str, Sequence[Log]]) -> None:
        if logs and not self._has_told:
            self._has_told = True
            self._tell(Connection(working=False))

    def cancel_pairing(self) -> None:
        """There is never one to cancel."""

    def forget(self, friend: str) -> None:
        """Nothing is held of anyone."""

    async def close(self) -> None:
        """Nothing is open."""
