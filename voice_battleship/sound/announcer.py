"""Earcons and words, played in order through one speaker."""

import threading
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ..support.pcm import HEARING_RATE, Int16Samples
from .devices.connection import Connection
from .devices.playlist import Clip, Playlist, ready, silence
from .devices.portaudio import Kind
from .earcons import Earcon
from .samples import panned, resampled, stop_resampling_at_exit
from .speech.engine import Engine
from .speech.engines import engines_for
from .speech.sentences import sentences
from .speech.synthesizer import Synthesizer
from .style import Style

# Pauses, as a share of the time that one word takes.
PAUSE_AFTER_SENTENCE = 0.5
PAUSE_AFTER_CLAUSE = 0.28
PAUSE_AFTER_EARCON = 0.1
MOST_PREPARED = 300
LONGEST_WAIT = 1.5  # seconds of silence, before a slow voice gives way to a quick one


class Announcer:
    """No method but `voices` waits. Both callbacks may come from any thread, and should return at once."""

    def __init__(
        self,
        device: str,
        on_finished: Callable[[], None],
        on_trouble: Callable[[str], None],
        wait_for_device: bool = False,
        optional: Sequence[Engine] = (),
    ) -> None:
        """A speaker that will not open raises SoundError, unless `wait_for_device` is set."""
        stop_resampling_at_exit()
        self._device = device
        self._on_trouble = on_trouble
        self._playlist = Playlist(on_finished)
        self._synthesizer = Synthesizer(on_trouble, [*engines_for(), *optional])
        self._has_spoken = False
        self._work = threading.Condition()  # guards the fields below
        self._wanted: deque[tuple[str, Style, Clip]] = deque()
        self._expected: deque[tuple[str, Style]] = deque(maxlen=MOST_PREPARED)
        self._common: tuple[Sequence[str], Style] | None = None
        self._pause = 0.0  # owed before the next cue
        self._has_speaker = True
        self._closed = False
        self._connection = Connection(
            Kind.SPEAKER,
            device,
            self._playlist.fill,
            busy=lambda: self.talking,
            on_change=self._on_change,
            wait_for_device=wait_for_device,
        )
        threading.Thread(target=self._synthesize, name="synthesis", daemon=True).start()
        if missing := self._connection.missing:
            on_trouble(str(missing))
        else:
            self._name_any_stand_in()

    @property
    def missing(self) -> bool:
        """The speaker has not worked yet, and is being waited for."""
        return self._connection.missing is not None

    @property
    def talking(self) -> bool:
        """True from `say` until the last sample has left the speaker, when `on_finished` is called."""
        return self._playlist.talking

    def say(self, cues: Sequence[Earcon | str], style: Style) -> None:
        """Play these after whatever is playing already."""
        pieces: list[Earcon | str] = []
        for cue in cues:
            pieces += sentences(cue) if isinstance(cue, str) else [cue]
        with self._work:
            if self._closed or self.missing or not self._has_speaker:
                # Start and finish at once, so that `on_finished` is still called.
                self._playlist.add([])
                self._playlist.abandon()
                return
            if not self.talking:
                self._pause = 0
            self._playlist.add([clip for piece in pieces for clip in self._clips(piece, style)])
            self._connection.wake()
            self._work.notify()

    def prepare(self, texts: Sequence[str], style: Style) -> None:
        """Synthesise these when there is nothing more urgent, so that they are ready when said."""
        with self._work:
            for sentence in sentences("\n".join(texts)):
                self._expected.extend((clause, style) for clause in self._clauses(sentence, style))
            self._work.notify()

    def rehearse(self, texts: Sequence[str], style: Style) -> None:
        """Lists what is often said, so that a slow voice can prepare it in the background."""
        with self._work:
            self._common = texts, style
            self._work.notify()

    def stop(self) -> None:
        with self._work:
            self._wanted.clear()
            self._pause = 0
            self._playlist.fade_out()

    def played(self) -> Int16Samples:
        """The last few seconds that were played, in the microphone's format, for removing their echo."""
        sound = resampled(self._playlist.played(), self._connection.rate, HEARING_RATE)
        return (sound * 32767).astype(np.int16)

    def voices(self) -> list[str]:
        return self._synthesizer.voices()

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        self.stop()
        self._synthesizer.close()
        self._connection.close()
        self._playlist.abandon()

    def _clips(self, piece: Earcon | str, style: Style) -> list[Clip]:
        """The pause comes first, because one at the end would keep the player waiting to speak."""
        if isinstance(piece, Earcon):
            sound = piece.samples(self._connection.rate, style.stereo) * style.gain
            return [self._owed_pause(style, then=PAUSE_AFTER_EARCON), ready(sound)]
        clips = []
        for clause in self._clauses(piece, style):
            clips += [self._owed_pause(style, then=PAUSE_AFTER_CLAUSE), Clip()]
            self._wanted.append((clause, style, clips[-1]))
        self._pause = PAUSE_AFTER_SENTENCE
        return clips

    def _owed_pause(self, style: Style, then: float) -> Clip:
        words, self._pause = self._pause, then
        return ready(silence(round(words * 60 / style.rate * self._connection.rate)))

    def _clauses(self, sentence: str, style: Style) -> list[str]:
        """Another voice may stand in for the very first sentence, and should then say all of it."""
        is_first = not (self._has_spoken or self._wanted)
        return [sentence] if is_first else self._synthesizer.clauses(sentence, style)

    def _synthesize(self) -> None:
        Earcon("hit").samples(self._connection.rate, stereo=True)  # the first is slow, as numpy warms up
        while job := self._next_job():
            try:
                job()
            except Exception:  # were this thread to end, the game would wait for ever
                traceback.print_exc()

    def _next_job(self) -> Callable[[], object] | None:
        with self._work:
            self._work.wait_for(lambda: self._closed or self._wanted or self._expected or self._common)
            if self._closed:
                return None
            if self._wanted:
                return partial(self._fill, *self._wanted.popleft())
            if self._common and not self._expected:
                (texts, style), self._common = self._common, None
                return lambda: self._synthesizer.prepare(sentences("\n".join(texts)), style)
            return partial(self._synthesizer.speak, *self._expected.popleft(), LONGEST_WAIT)

    def _fill(self, sentence: str, style: Style, clip: Clip) -> None:
        samples, rate = silence(0), self._connection.rate
        # The first words tell the player that the game has started, so they wait for nothing.
        in_seconds = LONGEST_WAIT + self._playlist.frames_ready() / rate if self._has_spoken else 0
        self._has_spoken = True
        try:
            if speech := self._synthesizer.speak(sentence, style, in_seconds):
                samples = panned(resampled(speech.samples, speech.rate, rate) * style.gain)
        finally:
            clip.set_result(samples)

    def _name_any_stand_in(self) -> None:
        if self._connection.fell_back:
            self._on_trouble(f"No single speaker matches {self._device}, so I am using the usual one.")

    def _on_change(self, working: bool) -> None:
        with self._work:
            self._has_speaker = working
            if not working:
                self._wanted.clear()
                self._playlist.abandon()
        if working and self._connection.was_missing:
            self._on_trouble("The speaker works now.")
            self._name_any_stand_in()
        elif working:
            self._on_trouble("The speaker is back.")
        else:
            self._on_trouble("The speaker has stopped working, so I can only print until it is back.")
