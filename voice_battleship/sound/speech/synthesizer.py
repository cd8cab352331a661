"""Text to samples, from the first engine that works, with recent sentences remembered."""

import io
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from threading import Lock

from .. import errors
from ..lookup import find_name
from ..samples import FloatSamples, tightened, trimmed
from ..stretch import stretched
from ..style import Style
from .engine import Engine, UnsayableError
from .engines import engines_for
from .plain import plain

CACHE_BYTES = 12_000_000  # over two minutes of speech
# An engine that fails twice running is left alone for a while, or every sentence would wait for it.
TRIES = 2
REST_SECONDS = 120.0
# Engines linger at commas and colons. This is the most they may, as a share of the time for one word.
LONGEST_PAUSE = 0.36
# An engine's rate may be this many words a minute out. It is under half of one "faster".
NEAR_ENOUGH = 10
NO_HURRY = 60.0  # seconds


@dataclass(frozen=True)
class Speech:
    samples: FloatSamples
    rate: int
    engine: str


class Synthesizer:
    """Its methods block. No process is started until one of them needs it."""

    def __init__(self, on_trouble: Callable[[str], None], engines: Sequence[Engine] = ()) -> None:
        """`engines` are tried in order, and are this system's unless given."""
        self._on_trouble = on_trouble
        self._lock = Lock()
        self._engines = engines or engines_for()
        self._usual = [engine for engine in self._engines if not engine.optional]
        self._failures: dict[Engine, list[float]] = {engine: [] for engine in self._engines}
        self._cache: OrderedDict[tuple[str, int, str], Speech] = OrderedDict()
        self._voices = self._engines[0].habits.voices  # if these are known, listing them need not wait
        self._reported: set[str] = set()

    def voices(self) -> list[str]:
        if not self._voices:
            with self._lock:
                self._list_voices()
        return [*(voice.name for voice in self._voices if voice.offered), *self._optional_voices()]

    def clauses(self, sentence: str, style: Style) -> list[str]:
        """The parts in which the chosen voice would have it asked for. This one does not block."""
        chosen = self._optional_engine(style.voice)
        return chosen.clauses(sentence) if chosen and self._worth_trying(chosen) else [sentence]

    def prepare(self, sentences: Sequence[str], style: Style) -> None:
        """Tells the engine of the chosen voice, if it is an optional one, what is often said."""
        chosen = self._optional_engine(style.voice)
        self._rest_all_but(chosen)
        if chosen:
            chosen.prepare(sentences)

    def speak(self, sentence: str, style: Style, in_seconds: float = NO_HURRY) -> Speech | None:
        """None if no engine works, which is reported once. One that would be late is passed over."""
        key = (sentence, style.rate, style.voice)
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key]
            if chosen := self._optional_engine(style.voice):
                self._rest_all_but(chosen)  # there is memory for one model at a time
                speech = self._synthesize([chosen], sentence, style.rate, style.voice, in_seconds)
                if speech is None:  # a fallback is not cached, so the chosen voice says it next time
                    return self._stand_in(chosen, sentence, style)
            else:
                spare = list(self._optional_voices().values())  # for a system that has no voice
                voice = self._choose_voice(style.voice)
                speech = self._synthesize([*self._usual, *spare], sentence, style.rate, voice)
                if speech is None and any(map(self._worth_trying, spare)):
                    return None  # it is only this sentence that cannot be said
            if speech is None:
                self._report_once(str(errors.no_voice()))
                return None
            self._cache[key] = speech
            while sum(kept.samples.nbytes for kept in self._cache.values()) > CACHE_BYTES:
                self._cache.popitem(last=False)
            return speech

    def close(self) -> None:
        self._on_trouble = lambda trouble: None  # a sentence cut short by closing is no fault
        for engine in self._engines:
            engine.close()

    def _rest_all_but(self, chosen: Engine | None) -> None:
        for engine in self._engines:
            if engine is not chosen:
                engine.prepare(())

    def _stand_in(self, chosen: Engine, sentence: str, style: Style) -> Speech | None:
        """The usual voice or, on a system that has none, the chosen one however late."""
        speech = self._synthesize([*self._usual, chosen], sentence, style.rate, self._choose_voice(""))
        if speech is None and not self._worth_trying(chosen):
            self._report_once(str(errors.no_voice()))
        return speech

    def _synthesize(
        self, engines: Sequence[Engine], sentence: str, rate: int, voice: str, in_seconds: float = NO_HURRY
    ) -> Speech | None:
        for engine in filter(self._worth_trying, engines):
            text, capped = engine.habits.respelled(plain(sentence)), min(rate, engine.habits.fastest)
            try:
                if not engine.ready_within(text, in_seconds):
                    continue
                speech = _spoken(engine, text, capped, voice)
            except UnsayableError:
                continue
            except errors.SoundError as error:
                self._report_once(str(error))
                self._note_failure(engine)
            except (OSError, ValueError, MemoryError):
                self._note_failure(engine)
            else:
                self._failures[engine].clear()
                return speech
        return None

    def _worth_trying(self, engine: Engine) -> bool:
        failures = self._failures[engine]
        return len(failures) < TRIES or time.monotonic() - failures[-1] > REST_SECONDS

    def _note_failure(self, engine: Engine) -> None:
        engine.child.stop()
        self._failures[engine].append(time.monotonic())

    def _optional_voices(self) -> dict[str, Engine]:
        return {voice.name: each for each in self._engines if each.optional for voice in each.voices()}

    def _optional_engine(self, wanted: str) -> Engine | None:
        """Only a whole name counts, since part of one might be meant for one of the system's voices."""
        return self._optional_voices().get(wanted.strip().casefold())

    def _list_voices(self) -> None:
        """The system's voices are those of the first engine that has any."""
        for engine in self._usual:
            if not self._voices and self._worth_trying(engine):
                try:
                    self._voices = engine.voices()
                except (OSError, ValueError):
                    self._note_failure(engine)

    def _choose_voice(self, wanted: str) -> str:
        self._list_voices()
        names = [voice.name for voice in self._voices]
        offered = [voice.name for voice in self._voices if voice.offered]
        if name := find_name(wanted, offered) or find_name(wanted, names):
            return name
        if wanted:
            cure = "".join(engine.how_to_get(wanted) for engine in self._engines)
            self._report_once(cure or f"I have no voice called {wanted}, so I am using the usual one.")
        return names[0] if names else ""

    def _report_once(self, trouble: str) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._on_trouble(trouble)


def _spoken(engine: Engine, text: str, rate: int, voice: str) -> Speech:
    nearest = engine.habits.nearest(rate)
    speech = _decode(engine.speak(text, nearest, voice), engine.name, LONGEST_PAUSE * 60 / nearest)
    if abs(rate - nearest) < NEAR_ENOUGH:
        return speech
    return replace(speech, samples=stretched(speech.samples, speech.rate, rate / nearest))


def _decode(file: bytes, engine: str, longest_pause: float) -> Speech:
    import soundfile  # slow to load, and not needed for earcons

    try:
        frames, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise ValueError("not a sound file") from error
    samples = trimmed(frames.mean(axis=1), rate)
    if not len(samples):
        raise ValueError("nothing but silence")
    return Speech(tightened(samples, int(longest_pause * rate)), rate, engine)


def check_voice(style: Style, optional: Sequence[Engine] = ()) -> str:
    """The name of the engine that really produced speech."""
    synthesizer = Synthesizer(lambda trouble: None, [*engines_for(), *optional])
    try:
        speech = synthesizer.speak("Testing the voice.", style)
    finally:
        synthesizer.close()
    if speech is None:
        raise errors.no_voice()
    return speech.engine
