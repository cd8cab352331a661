"""What passes between the ears and the dialogue."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from ..rules import CLASSIC, Ruleset, Square
from ..settings import Pace
from ..voiceprint import LetterScores, Voiceprint
from .command import Command


class State(StrEnum):
    """What the game is waiting for. Each state has its own grammar."""

    SETUP = auto()
    SHOT = auto()
    SALVO = auto()
    ANSWER = auto()
    OVER = auto()
    ASLEEP = auto()
    TALKING = auto()


AIMING = (State.SHOT, State.SALVO)
BATTLE = (*AIMING, State.ANSWER)
AWAKE = (State.SETUP, *BATTLE, State.OVER)


@dataclass(frozen=True)
class Listening:
    state: State
    asking: bool = False  # a question is open, so "yes" or "no" is likely
    half: bool = False  # it is about which square, so a lone row or column is likely
    naming: bool = False  # it asks for a name
    spelling: bool = False  # letter by letter
    saying: str = ""  # what the loudspeaker is saying, while the state is TALKING
    voice: Voiceprint = field(default_factory=Voiceprint)  # of whoever's turn it is
    likely: frozenset[Square] = frozenset()  # by what both players know, such as those beside a wounded ship
    tried: frozenset[Square] = frozenset()
    rules: Ruleset = CLASSIC
    pace: Pace = Pace.NORMAL


class Source(StrEnum):
    VOICE = auto()
    KEYBOARD = auto()
    BOARD = auto()


@dataclass(frozen=True)
class Guess:
    """One thing that a sentence may mean."""

    chance: float
    command: Command | None  # None for talk that asks nothing of the game
    question: str = ""  # names the act, in case the game has to ask first


@dataclass(frozen=True)
class Heard:
    text: str
    command: Command | None  # None for other talk, or a line that is not understood
    source: Source = Source.VOICE
    sure: bool = True  # if not, the game asks before it acts
    rival: Command | None = None  # the second-best reading, when it was close
    guesses: tuple[Guess, ...] = ()  # likeliest first, where the words are no exact command
    letter: LetterScores | None = None  # to learn from, if it names one square by its letter
    drowned: bool = False  # someone spoke under the game's last words, and could not be made out
    runs_on: bool = field(default=False, compare=False)  # it began hard on the heels of the speech before


def is_beyond(command: Command | None, rules: Ruleset) -> bool:
    """It names a square, row or column that the largest grid has, and this one lacks."""
    return command is not None and command.within(rules) != command
