"""Gathers frames of sound into one utterance, and knows how long it has been quiet."""

import numpy as np

from ...support.pcm import Int16Samples
from ..tuning import Tuning
from .children import as_an_adult
from .frames import frames
from .loudness import Room, peak, standardise


class Utterance:
    def __init__(self, room: Room, tuning: Tuning) -> None:
        self._room, self._tuning = room, tuning
        self._shortest_frames = frames(tuning.shortest_sound_seconds)
        self._lead_in_frames = frames(tuning.lead_in_seconds)
        self._lead_out_frames = frames(tuning.lead_out_seconds)
        self._look_back_frames = frames(tuning.look_back_seconds)
        self._shortest_talk_frames = frames(tuning.shortest_talk_seconds)
        self._frames: list[Int16Samples] = []
        self._levels: list[float] = []
        self._background = 0.0  # the level of a radio, say, that the speaker is talking over
        self.voice = 0.0  # the level of its loudest sounds
        self.begun = False
        self.quiet = 0  # frames since the last loud one

    def __len__(self) -> int:
        return len(self._frames)

    def add(self, frame: Int16Samples, level: float) -> None:
        self._frames.append(frame)
        self._levels.append(level)
        if level > self.voice or not self.begun:
            self.voice = peak(self._levels, self._shortest_frames)
        if self.begun:
            self.quiet = 0 if level > self._threshold else self.quiet + 1
        elif self.voice > self._room.noise + self._tuning.above_noise_db:
            self.begun, self.quiet = True, len(self) - 1 - self._above(self._threshold)[-1]
        else:
            self.keep_last(self._look_back_frames)

    def keep_last(self, count: int) -> None:
        del self._frames[:-count], self._levels[:-count]

    def drop_background(self) -> bool:
        """If a much louder voice has just cut in on other talk, keeps only that voice."""
        if self._levels[-1] < self.voice:
            return False
        earlier = self._levels[: -self._lead_in_frames]
        background = max(peak(earlier, self._shortest_frames), self._room.chatter)
        if self.voice < background + self._tuning.nearer_voice_db:
            return False
        if not self._room.chatter:
            threshold = self._room.threshold(background)
            if sum(level > threshold for level in earlier) < self._shortest_talk_frames:
                return False
        self._room.overhear(background)
        self._background = background
        self.keep_last(self._lead_in_frames)
        return True

    def samples(self) -> Int16Samples:
        """The speech with a little quiet on each side, ready for the recogniser."""
        first = min(self._above(self._threshold), default=0)
        start = max(0, first - self._lead_in_frames)
        end = max(first + 1, len(self) - self.quiet + self._lead_out_frames)
        speech = standardise(np.concatenate(self._frames[start:end]), self.voice, self._tuning)
        return as_an_adult(speech, self._tuning)

    @property
    def _threshold(self) -> float:
        return max(self._room.threshold(self.voice), self._background)

    def _above(self, threshold: float) -> list[int]:
        return [at for at, level in enumerate(self._levels) if level >= threshold]
