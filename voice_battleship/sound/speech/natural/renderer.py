"""Makes pieces of speech on a thread of its own: those wanted now first, and expected ones when idle."""

import atexit
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path

from ....support.memory import give_back_memory
from ...samples import FloatSamples, evened, levelled, trimmed
from .cache import Cache
from .piper import RATE, Piper

LOUDNESS = 0.11
RECIPE = 2  # goes up with any change to how a piece sounds, so that the cache gives no old ones
TIMEOUT = 60.0  # for one piece


class Renderer:
    """Any thread may call it, and no method but `close` waits. A piece is given by its phonemes."""

    def __init__(self, model: Path, sha256: str, cache: Cache) -> None:
        self._model, self._sha256, self._cache = model, sha256, cache
        self._work = threading.Condition()  # guards the fields below
        self._wanted: dict[str, Future[FloatSamples]] = {}
        self._expected: list[str] = []
        self._in_use = self._closed = False
        self._piper: Piper | None = None
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return self._thread is not None

    @property
    def loaded(self) -> bool:
        return self._piper is not None

    def kept(self, piece: str) -> FloatSamples | None:
        return self._cache.get(self._key(piece))

    def want(self, piece: str) -> Future[FloatSamples]:
        made = Future[FloatSamples]()
        if (samples := self.kept(piece)) is not None:
            made.set_result(samples)
            return made
        with self._work:
            if self._closed:
                raise InterruptedError
            self._wake()
            return self._wanted.setdefault(piece, made)

    def expect(self, pieces: Iterable[str]) -> None:
        """These take the place of any that were expected before, and the model is loaded and stays so.

        With none, the model is let go.
        """
        expected = list(dict.fromkeys(pieces))
        with self._work:
            self._expected = [] if self._closed else expected
            if self._expected:
                self._wake()
                return
            was_loaded, self._in_use, self._piper = self.loaded, False, None
        if was_loaded:
            give_back_memory()

    def close(self) -> None:
        """Waits for the piece in hand, since a thread that is inside onnxruntime as Python ends aborts it."""
        self._closed = True
        self.expect(())
        if thread := self._thread:
            thread.join(TIMEOUT)

    def _wake(self) -> None:
        self._in_use = True
        self._work.notify()
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="natural voice", daemon=True)
            self._thread.start()
            atexit.register(self.close)

    def _run(self) -> None:
        while True:
            with self._work:
                if not (self._wanted or self._expected):
                    atexit.unregister(self.close)
                    self._thread = None
                    return
                piece = next(iter(self._wanted)) if self._wanted else self._expected.pop(0)
                made = self._wanted.get(piece)
            if made:
                self._make_now(piece, made)
            else:
                self._make_ahead(piece)
            if not (self._wanted or self._expected):  # the model too, if it was let go meanwhile
                give_back_memory()

    def _make_now(self, piece: str, made: Future[FloatSamples]) -> None:
        try:
            if (samples := self.kept(piece)) is None:  # it may have been made ahead meanwhile
                samples = self._render(piece)
                self._cache.put(self._key(piece), samples)
            made.set_result(samples)
        except Exception as error:  # whoever waits for the piece deals with it
            made.set_exception(error)
        with self._work:
            del self._wanted[piece]

    def _make_ahead(self, piece: str) -> None:
        try:
            self._load()  # even if every piece is kept, so that a new sentence never waits for it
            began = time.monotonic()
            kept = self.kept(piece) is not None or self._cache.put(self._key(piece), self._render(piece))
        except Exception:  # it will happen again, and be told, when a piece is wanted
            kept = False
        with self._work:
            if kept:  # resting as long as it worked leaves time for hearing
                self._work.wait_for(lambda: self._wanted or not self._expected, time.monotonic() - began)
            else:
                self._expected.clear()  # the rest would fail too

    def _render(self, piece: str) -> FloatSamples:
        if self._closed:
            raise InterruptedError
        return trimmed(levelled(evened(self._load().speak(piece), RATE), RATE, LOUDNESS), RATE)

    def _load(self) -> Piper:
        piper = self._piper or Piper(self._model, self._sha256)
        with self._work:
            self._piper = piper if self._in_use else None
        return piper

    def _key(self, piece: str) -> str:
        return f"{self._sha256} {RECIPE} {piece}"
