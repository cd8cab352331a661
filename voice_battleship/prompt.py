"""What the game is asking for. The dialogue, the listener, the log and the board page all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from .catalogue import Action, Choosing, Command, Trait
from .narration import Line
from .people.voiceprint import LetterScores
from .rules import Ship, Square
from .understanding.heard import Listening

Answers = Mapping[Action, Command]


class Expects(StrEnum):
    """What kind of reply comes next, as the log names it."""

    SHOT = auto()
    CONFIRM = auto()
    ANSWER = auto()
    PLACEMENT = auto()
    WAKE = auto()
    FRIEND = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Prompt:
    line: Line
    help: str
    listening: Listening
    expects: Expects = Expects.OTHER
    square: Square | None = None  # that it is about
    ship: Ship | None = None  # that it is about
    answers: Answers = field(default_factory=dict)  # what each stands for just now
    any_speech: Command | None = None  # at a check of the voice, what even unclear speech stands for
    options: tuple[Command, ...] = ()  # for "the first one" and "the second one"
    choices: Mapping[str, Command] = field(default_factory=dict)  # to show, each under its label
    after_no: Line | str = ""  # said if it is turned down, and "no" stands for nothing else
    guess: bool = False  # it asks whether the game understood
    offers: bool = False  # it asks nothing, but a yes would take up what was just suggested
    letter: LetterScores | None = None  # of the words that it asks about, to learn from after a yes
    unread: tuple[str, ...] | None = None  # if it offers more of a long read-out, the rest of that
    outlasts: Trait = Trait.ASIDE  # the commands that leave it open
    beneath: "Prompt | None" = None  # a question that is still open underneath

    def meaning(self, said: Command) -> Command | None:
        """What the command stands for as an answer to this, or None if it is no answer."""
        if said.action is Action.PICK and isinstance(said, Choosing) and 0 < said.choice <= len(self.options):
            return self.options[said.choice - 1]
        if said == self.any_speech:
            return self.any_speech
        answer = self.answers.get(said.action)
        return answer and answer.completed_by(said)

    def is_repeated_by(self, said: Command) -> bool:
        """Saying again what it asks about is as good as a yes, unless those words back out of it."""
        return said == self.answers.get(Action.YES) and not said.action.has(Trait.BACKS_OUT)
