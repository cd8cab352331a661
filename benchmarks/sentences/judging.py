"""Types a sentence into one game and the plain command into its twin, and compares the replies."""

import csv
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from voice_battleship.dialogue import Dialogue, Equipment, Launch
from voice_battleship.dialogue.core.events import (
    Event,
    GameEnded,
    Request,
    ShotSettled,
    ShotTakenBack,
    SonarAnswered,
)
from voice_battleship.hearing import HearingPipeline
from voice_battleship.hearing.signal.sound_files import blocks
from voice_battleship.narration import Line
from voice_battleship.people.home import Home
from voice_battleship.people.household import Household
from voice_battleship.prompt import Expects
from voice_battleship.rules import Mode
from voice_battleship.understanding import Heard

OWN_SENTENCES = Path(__file__).with_name("sentences.tsv")
FLAGS = ("--quick", "--salvo", "--own-board", "--two-players")
NOTHING = "-"
MOVES = (ShotSettled, SonarAnswered, ShotTakenBack, GameEnded)

Reply = list[str | Request]  # what is said, and what the app is asked to do


class Outcome(StrEnum):
    RIGHT = auto()
    ASKED = auto()  # about the right command, or about a remark
    MISSED = auto()  # it was not understood, but no harm was done
    WRONG = auto()


@dataclass(frozen=True)
class Sentence:
    """A row of the file, whose first line names these columns. Any others are ignored."""

    flags: str  # of the launch
    before: str  # lines that are typed first, with | between them
    said: str
    means: str  # the plain command, or NOTHING for a remark

    @classmethod
    def from_row(cls, row: dict[str, str]) -> "Sentence":
        if missing := [name for name in ("flags", "before", "said", "means") if row.get(name) is None]:
            raise ValueError(f"a row has no {missing[0]!r} column")
        if unknown := [flag for flag in row["flags"].split() if flag not in FLAGS]:
            raise ValueError(f"{unknown[0]} is not one of {', '.join(FLAGS)}")
        return cls(row["flags"], row["before"], row["said"], row["means"])

    @property
    def is_remark(self) -> bool:
        return self.means == NOTHING


def read_sentences(path: Path) -> list[Sentence]:
    with path.open(encoding="utf-8", newline="") as file:
        lines = (line for line in file if not line.startswith("#"))
        return [
            Sentence.from_row(row) for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


class Game:
    """A seeded game, played up to the moment of the sentence by someone who has had the welcome."""

    def __init__(self, sentence: Sentence, microphone: bool = False) -> None:
        quick, salvo, own_board, two_players = (flag in sentence.flags.split() for flag in FLAGS)
        self._home = Home(household=Household(welcomed=True))
        self._dialogue = Dialogue(self._home, 1, Equipment(microphone=microphone))
        self._events: list[Event] = []  # since the moment of the sentence
        self._dialogue.respond(Launch(Mode.of(salvo, own_board, two_players), quick))
        for line in sentence.before.split("|"):
            if line:
                self.type(line)
        self._before, self._kept, self._events = self._dialogue.latest, self._home.labels(), []

    def type(self, line: str) -> Reply:
        return self._respond(self._dialogue.read(line))

    def play(self, recording: Path, pipeline: HearingPipeline) -> Reply:
        """Plays it to the game, as `--recordings` does."""
        pipeline.reset()
        heard = (
            each
            for block in blocks(recording)
            for each in pipeline.feed(block, self._dialogue.latest.prompt.listening)
        )
        return [part for each in heard for part in self._respond(each)]

    def _respond(self, heard: Heard) -> Reply:
        reply: Reply = []
        for event in self._dialogue.respond(heard).events:
            self._events.append(event)
            if isinstance(event, Line) and event.text:
                reply.append(event.text)
            elif isinstance(event, Request) and event is not Request.SILENCE:
                reply.append(event)
        return reply

    def obeys(self, line: str) -> bool:
        self.type(line)
        return self._dialogue.latest.obeyed is not None

    @property
    def has_acted(self) -> bool:
        """It did something that the player would have to put right."""
        before, now = self._before, self._dialogue.latest
        return (
            any(isinstance(event, MOVES) for event in self._events)
            or Request.QUIT in self._events
            or now.prompt.expects is Expects.WAKE
            or (self._home.labels(), now.settings) != (self._kept, before.settings)
        )

    @property
    def is_checking(self) -> bool:
        prompt = self._dialogue.latest.prompt
        return prompt.guess or prompt.expects is Expects.CONFIRM


def judge(sentence: Sentence, spoken: tuple[Path, HearingPipeline] | None = None) -> tuple[Outcome, Reply]:
    """What came of the sentence, and the reply that it got. It is typed unless it is `spoken`."""
    expected = None if sentence.is_remark else Game(sentence, bool(spoken)).type(sentence.means)
    game = Game(sentence, bool(spoken))
    reply = game.play(*spoken) if spoken else game.type(sentence.said)
    if reply == expected:
        return Outcome.RIGHT, reply
    if game.has_acted:
        return Outcome.WRONG, reply
    if sentence.is_remark:
        return Outcome.ASKED if game.is_checking else Outcome.RIGHT, reply
    return Outcome.ASKED if game.is_checking and game.type("yes") == expected else Outcome.MISSED, reply
