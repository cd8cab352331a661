"""What has been said and asked. The next launch forgets all of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...catalogue import Command
from ...narration import Line
from ...narration.setup.lesson import Step
from ...people.household import Household
from ...people.voiceprint import Call
from ...prompt import Answers, Prompt
from ...rules import Aim, Direction, Fleet, Game, Ship, Square
from ...understanding import Heard
from .events import VoiceLearned
from .match import Match

if TYPE_CHECKING:
    from .table import Table


@dataclass(frozen=True)
class Cursor:
    since: object  # the point in the game at which it started
    square: Square
    parked: Square  # where it is on the other grid
    on_own_grid: bool
    way: Direction = Direction.ACROSS  # that the next ship will lie
    moved: bool = False  # so the player has heard where it is
    offered: bool = False  # it has not moved, but Space has just read its square


@dataclass(frozen=True)
class Lesson:
    put_aside: Match  # the player's own
    replies: tuple[Square, ...]  # the computer's shots, in order
    step: Step = Step.FIRST_SHOT
    task: Line = field(default_factory=lambda: Line(""))  # said in place of "Your shot"
    explained: frozenset[Step] = frozenset()
    practised: frozenset[Step] = frozenset()


@dataclass(frozen=True)
class Pairing:
    """The game is looking for a new friend's machine."""

    joining: bool
    code: str = ""  # to read to them, once a relay is listening


@dataclass(frozen=True)
class Topic:
    """What was just talked about, which "there", "it", "again" and a bare "yes" refer to."""

    done: Command | None = None  # the last thing that the game did or told
    offer: Command | None = None  # that its last reply suggested, without asking
    square: Square | None = None
    ship: Ship | None = None
    setting: str = ""
    seat: int = 0  # of a person, from 1


@dataclass(frozen=True)
class Change:
    """Something that "undo" can take back, for as long as the game stays as it left it."""

    before: "Table"
    game: Game
    question: Prompt | None
    household: Household  # as it left it
    lessons: tuple[VoiceLearned, ...]


@dataclass(slots=True)
class Conversation:
    quick: bool = False  # new games skip the questions
    level_is_chosen: bool = False  # since the launch, so it holds for the game that the launch goes on with
    extras_megabytes: int = 0  # of optional models, to offer after the welcome
    asleep: bool = False
    reminded: bool = False  # how to wake it, in this pause
    owes_the_grid: bool = False  # a newcomer has yet to hear which way the rows and columns run
    has_typed: bool = False
    knows_typing_is_hidden: bool = False
    located: Fleet = field(default_factory=Fleet)  # ships on an own board, told in order to find a slip
    lesson: Lesson | None = None  # while there is one, the match is the lesson's
    cursor: Cursor | None = None
    # Distant friends.
    pairing: Pairing | None = None
    away: frozenset[str] = frozenset()
    invitations: Mapping[str, int] = field(default_factory=dict)  # the new game that each has begun
    instead: tuple[Square, Aim] | None = (
        None  # a shot that they are asked to forgive, and the one that was meant
    )
    unchecked: str = ""  # the game that the player has been told could not be checked
    # What the next words may answer.
    question: Prompt | None = None  # asked on top of what the game is waiting for anyway
    follow_ups: Answers = field(default_factory=dict)  # answers to the last reply alone
    topic: Topic = Topic()
    second_wish: Heard | None = None  # that waits for the answer to a question about the first
    changes: tuple[Change, ...] = ()  # that "undo" can take back, oldest first
    call: Call | None = None  # the last spoken square, to learn from once it is known what was meant
    # How well the player is being understood.
    failures: int = 0  # in a row
    helped: int = 0  # requests for help in a row
    misses: int = 0  # times that the game has spoken up about speech that it missed, since one succeeded
    overheard: int = 0  # remarks that were for someone else, likewise
    mishearings: int = 0  # of letters
    missed_speech: bool = False  # something was said since the last shot, and not understood
    just_obeyed: bool = False  # the last words heard were acted on
    # What has been said.
    last_heard: str = ""
    last_said: tuple[Line, ...] = ()  # what "repeat" gives
    on_screen: tuple[str, ...] = ()  # the very last reply, which a screen reader may still be reading
    history: tuple[tuple[Line, ...], ...] = ()  # earlier replies, oldest first
    looking_back: int = 0  # how far into them the player has gone
    remarked: tuple[str, ...] = ()  # in any game since the launch, oldest first
