"""What passes between the ears and the dialogue."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from ..catalogue import Action, Command, State
from ..catalogue.settings import Pace
from ..people.voiceprint import LetterScores, Voiceprint
from ..rules import CLASSIC, Row, Ruleset, Square


@dataclass(frozen=True)
class Listening:
    state: State
    asking: bool = False  # a question is open, so "yes" or "no" is likely
    half: bool = False  # it is about which square, so a lone row or column is likely
    final: bool = False  # a yes to it would lose something for good
    naming: bool = False  # it asks for a name
    spelling: bool = False  # letter by letter
    choosing: bool = False  # it asks for one from a list
    saying: str = ""  # what the loudspeaker is saying, while the state is TALKING
    voice: Voiceprint = field(default_factory=Voiceprint)  # of whoever's turn it is
    likely: frozenset[Square] = frozenset()  # by what both players know, such as those beside a wounded ship
    tried: frozenset[Square] = frozenset()
    names: tuple[str, ...] = ()  # of two players
    last_named: int = 0  # which of them "he" or "she" would be, from 1
    people: tuple[str, ...] = ()  # the names of everyone who plays here
    friends: tuple[tuple[str, str], ...] = ()  # the id and the name of each of the player's distant friends
    code: str | None = None  # if it asks for a friend's code, the digits so far
    rules: Ruleset = CLASSIC
    pace: Pace = Pace.NORMAL


class Source(StrEnum):
    VOICE = auto()
    KEYBOARD = auto()
    BOARD = auto()


# The recogniser's scores are no true chances. So a close call gets these, which are too low to act on.
CLOSE_CALL, RUNNER_UP = 0.45, 0.35


@dataclass(frozen=True)
class Guess:
    """One thing that the player may mean."""

    chance: float
    command: Command | None  # None for talk that asks nothing of the game
    question: str = ""  # names the act, in case the game has to ask first
    hedged: bool = False  # the words also ask, doubt or refuse, so they are no plain order
    partial: bool = False  # the words go on to a second order, which this leaves out
    after_no: str = ""  # how to ask for the other thing that the words may mean


@dataclass(frozen=True)
class Heard:
    """Speech, a typed line, a key or a button."""

    text: str
    guesses: tuple[Guess, ...] = ()  # likeliest first; none for words that mean nothing
    source: Source = Source.VOICE
    exact: bool = False  # the words are a phrase of the grammar, and not a sentence
    letter: LetterScores | None = None  # if it names one square by its letter
    indistinct: bool = False  # a child, or someone under the game's last words, could not be made out
    clear_call: bool = field(default=False, compare=False)  # its squares are in code words, and beyond doubt
    runs_on: bool = field(default=False, compare=False)  # it began hard on the heels of the speech before

    @classmethod
    def phrase(cls, text: str, command: Command | None, source: Source = Source.VOICE) -> "Heard":
        """Makes an input with one certain guess."""
        return cls(text, (Guess(1, command),) if command else (), source, exact=command is not None)

    @property
    def command(self) -> Command | None:
        """What the exact phrase stands for."""
        return self.guesses[0].command if self.exact else None

    @property
    def for_the_game(self) -> float:
        """The chance that the words ask anything of the game."""
        return 1 if self.exact else sum(guess.chance for guess in self.guesses if guess.command)

    @property
    def sure(self) -> bool:
        return not self.exact or self.guesses[0].chance > CLOSE_CALL

    def doubted(self, rival: Command | None = None) -> "Heard":
        """Marks it as a close call. A rival is kept only if both are calls, which are offered in turn."""
        if not self.guesses or not (self.sure or rival):
            return self
        best = replace(self.guesses[0], chance=min(self.guesses[0].chance, CLOSE_CALL))
        are_calls = all(
            is_aimed_weapon(each) or (each and each.action in (Action.FIRE, Action.CORRECT) and each.squares)
            for each in (best.command, rival)
        )
        return replace(self, guesses=(best, Guess(RUNNER_UP, rival)) if are_calls else (best,))

    def in_this_voice(self, voice: Voiceprint, rules: Ruleset, lasting: bool) -> "Heard":
        """Doubts it if this player may have meant another letter. For a `lasting` act, any chance counts."""
        command = self.guesses[0].command if self.guesses else None
        if (
            self.source is not Source.VOICE
            or not command
            or command.action.is_harmless
            or command.squares[1:]
        ):
            return self
        row = command.square.row if command.squares else command.row
        # A letter with no number has no scores, so nothing rules out what it may hide.
        if row is None or not (self.letter or (command.row and row.name.lower() in self.text.split())):
            return self
        others = [self.letter and voice.doubt(self.letter, row)]
        others += voice.hidden_by(row, self.letter) if lasting else []
        other = next((each for each in others if each and each <= rules.size), None)
        if other is None:
            return (
                self.doubted() if lasting and self.letter and voice.is_liker_talk(self.letter, row) else self
            )
        return self.doubted(with_row(command, other))


def is_weapon(command: Command | None) -> bool:
    return command is not None and command.action in (Action.SONAR, Action.TORPEDO)


def is_aimed_weapon(command: Command | None) -> bool:
    return bool(command and is_weapon(command) and (command.squares or command.row or command.column))


def with_row(command: Command, row: Row) -> Command:
    squares = tuple(Square(row, each.column) for each in command.squares)
    return replace(command, squares=squares) if squares else replace(command, row=row)


def is_beyond(command: Command | None, rules: Ruleset) -> bool:
    """Whether it names a square, row or column that the largest grid has, and this one lacks."""
    return command is not None and not command.is_within(rules)
