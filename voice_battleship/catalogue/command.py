"""An action with its details. Each action belongs to one family, which has only the details that it needs."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self

from ..rules import Direction, Result, Row, Ruleset, Ship, Sonar, Square, Torpedo, Weapon

if TYPE_CHECKING:
    from .actions import Action

Offset = tuple[int, int]  # down and across, from a square or from the middle of the grid


@dataclass(frozen=True)
class Command:
    """The plainest family, whose details all the others share. Two commands that mean the same are equal."""

    action: "Action"
    squares: tuple[Square, ...] = ()
    row: Row | None = None  # named without a column
    column: int | None = None  # named without a row
    kind: str = ""  # which game, or which thing to explain
    refers: Literal["", "square", "ship", "line", "setting"] = ""  # it means the one just talked about
    prefixed: bool = field(default=False, compare=False)  # it began with "fire" or "answer"
    confirmed: bool = field(default=False, compare=False)  # the player has been asked, and said yes

    def __post_init__(self) -> None:
        if type(self) is not self.action.family:
            raise TypeError(f"{self.action} belongs to the family {self.action.family.__name__}")

    @property
    def square(self) -> Square:
        return self.squares[0]

    def with_details(self, **details: Any) -> "Command":
        """As `replace`, but for details read from words, which may even name another action."""
        details = vars(self) | details
        action: Action = details.pop("action")
        return action.command(**details)

    def completed_by(self, said: "Command") -> Self:
        """This command, with those of its details that were just said."""
        own = vars(self).keys() - {"action"}
        return replace(
            self, **{name: detail for name, detail in vars(said).items() if detail and name in own}
        )

    def is_within(self, rules: Ruleset) -> bool:
        """The grammar knows the largest grid, so that a call beyond a smaller one is never rounded."""
        return all(map(rules.holds, self.squares)) and max(self.row or 0, self.column or 0) <= rules.size


@dataclass(frozen=True)
class Firing(Command):
    """A shot or a weapon, half of one, a step towards one, or a correction."""

    kind: Literal[
        "",
        "misheard",
        "friend",
        "shot",
        "hit",
        "first_hit",
        "that",
        "line",
        "other_end",
        "beside",
        "beside_a_hit",
        "region",
    ] = ""
    offset: Offset | None = None
    corrects: bool = False  # the step or the weapon is meant in place of the last shot
    about: Square | None = None  # the square that the question being answered was about
    instead: Weapon | None = None  # that a correction asks for
    not_row: Row | None = field(default=None, compare=False)  # the D of "D4, not D8"
    not_column: int | None = field(default=None, compare=False)  # and its 8

    def weapon(self, rules: Ruleset) -> Weapon | None:
        """The weapon that it uses, if it says both which and where."""
        if self.action == Sonar.name and self.squares:
            return Sonar(self.square)
        if self.action == Torpedo.name and (line := self.row or self.column):
            return Torpedo.along(line, rules, self.kind == "other_end")
        return None

    def may_correct(self, square: Square) -> bool:
        """Whether that is the square which it says is wrong, if it says."""
        return self.not_row in (None, square.row) and self.not_column in (None, square.column)

    def corrected(self, misheard: Square) -> Square:
        """The square meant by "no, D6", or by "D, not B" or "no, five", which change only half."""
        if self.squares:
            return self.square
        return Square(self.row or misheard.row, self.column or misheard.column)


@dataclass(frozen=True)
class Placing(Command):
    kind: Literal["", "beside", "region"] = ""
    ship: Ship | None = None
    direction: Direction | None = None
    it: bool = False  # the ship meant is the one that was placed last
    offset: Offset | None = None
    beside: Ship | None = None  # the ship to place this one by

    def completed_by(self, said: Command) -> Self:
        """Placing another ship starts afresh."""
        if isinstance(said, type(self)) and self.ship and said.ship not in (None, self.ship):
            return said
        return super().completed_by(said)


@dataclass(frozen=True)
class Answering(Command):
    """What a shot at an own board found."""

    kind: Literal["", "earlier"] = ""
    result: Result | None = None
    ship: Ship | None = None
    length: int | None = None  # of a ship that was not named
    unsure: bool = False  # the player cannot name the ship
    about: Square | None = None  # the call that is being answered
    choice: int | None = None  # whose board it is on: the first seat's or the second's


@dataclass(frozen=True)
class Asking(Command):
    ship: Ship | None = None
    count: int | None = None  # of shots to read out


@dataclass(frozen=True)
class Adjusting(Command):
    """It is about a setting or a house rule."""

    setting: str = ""
    value: str | int | bool | None = None  # to set it to, or with a step, how far to move it
    step: int | None = None  # the way to move it: 1 or -1


@dataclass(frozen=True)
class Naming(Command):
    kind: Literal["", "tell", "keep", "forget", "forget_both", "asked", "spell", "letters", "mine"] = ""
    purpose: Literal["", "change", "switch", "remove"] = ""  # with none, it says who is in a seat
    value: str = ""  # the name, or some letters of it
    choice: int | None = None  # whose it is: the first seat's or the second's
    whose: str = ""  # or else the present name of the person to rename
    unsure: bool = False  # the words may be no name
    spelled: tuple[str, ...] = ()  # the letters so far, in the runs that they were given in


@dataclass(frozen=True)
class Joining(Command):
    digits: str = ""  # of a friend's code, or of a part of it
    so_far: str = ""  # those that were given before


@dataclass(frozen=True)
class Befriending(Command):
    friend: str = ""  # their id


@dataclass(frozen=True)
class Choosing(Command):
    kind: Literal["", "me", "other", "this", "to_delete"] = ""
    choice: int = 0  # from 1: of two squares, of the two seats, or in a list, whose last is also -1
    words: tuple[str, ...] = ()  # that describe a game
    line: str = field(default="", compare=False)  # that they came from, which may be a command if none fits
    game: str = ""  # the id of the game that a question has named
