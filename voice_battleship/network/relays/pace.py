"""Two ways of not asking too much."""

import asyncio
import random
import time
from collections.abc import Iterator


class Allowance:
    """So many at once, and then one in each interval."""

    def __init__(self, burst: int, interval: float) -> None:
        self._burst, self._interval = burst, interval
        self._left, self._counted_at = float(burst), time.monotonic()

    async def wait(self) -> None:
        while True:
            now = time.monotonic()
            self._left = min(self._burst, self._left + (now - self._counted_at) / self._interval)
            self._counted_at = now
            if self._left >= 1:
                return
            await asyncio.sleep((1 - self._left) * self._interval)

    def spend(self) -> None:
        self._left -= 1


def pauses(first: float, longest: float) -> Iterator[float]:
    """Ever longer, and uneven, so that everyone who lost a relay does not come back at the same moment."""
    while True:
        yield first * random.uniform(1, 1.5)
        first = min(2 * first, longest)
