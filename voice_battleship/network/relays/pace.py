"""Two ways of not asking too much."""

import asyncio
import random
import time
from collections.abc import Iterator
from http import HTTPStatus

from ..timing import Timing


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


class Backoff:
    def __init__(self, timing: Timing) -> None:
        self._after_faults = pauses(timing.retry, timing.longest_retry)
        self._after_refusals = pauses(timing.refused, timing.longest_refused)

    def after(self, status: int) -> float:
        """How long to wait after an answer with this status, which is 0 if there was none."""
        is_refusal = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        return next(self._after_refusals if is_refusal else self._after_faults)


def pauses(first: float, longest: float) -> Iterator[float]:
    """Ever longer, and uneven, so that everyone who lost a relay does not come back at the same moment."""
    while True:
        yield first * random.uniform(1, 1.5)
        first = min(2 * first, longest)
