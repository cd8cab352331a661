"""A line has one printed form and one spoken form: "D4" is printed, and "Delta 4" is said."""

import re
from dataclasses import dataclass, field, replace

from ..people.records import Trend
from ..rules import Row, Square

_ALPHABET = (
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu"
)
CODE_WORDS = {word[0]: word for word in _ALPHABET.split()}
NATO = {row: CODE_WORDS[row.name.lower()].capitalize() for row in Row}

_SQUARE = re.compile(r"\b([A-J])(10|[1-9])\b")
_ROW = re.compile(r"(?<=\b[Rr]ow )[A-J]\b")


@dataclass(frozen=True)
class Line:
    text: str
    earcons: tuple[str, ...] = ()  # played before the words
    square: Square | None = None  # sets the earcons' pitch and side
    speech: str = ""  # only where the rules of `spoken` would give the wrong words
    aloud: bool = False  # spoken even where a screen reader does the talking
    asks: bool = False  # it says what the game is waiting for
    hint: Square | None = None  # that it suggests
    disputed: tuple[Square, ...] = ()  # that it asks the player to check
    trend: Trend | None = None  # that it tells of
    names: tuple[str, ...] = field(default=(), compare=False)  # of players, which are said as written

    @property
    def names_a_square(self) -> bool:
        return _SQUARE.search(self.text) is not None

    def spoken(self, nato: bool) -> str:
        if self.speech:
            return self.speech
        names = "|".join(map(re.escape, sorted(filter(None, self.names), key=len, reverse=True)))
        # A player may be called D4, but the D4 of "D4: miss" is still the square.
        pieces = re.split(rf"(?<!\w)(?<![Rr]ow )({names})(?![\w:])", self.text) if names else [self.text]
        return "".join(
            piece if at % 2 else _with_squares_said(piece, nato) for at, piece in enumerate(pieces)
        )


def _with_squares_said(text: str, nato: bool) -> str:
    if nato:
        text = _SQUARE.sub(lambda found: f"{NATO[Row[found[1]]]} {found[2]}", text)
        return _ROW.sub(lambda found: NATO[Row[found[0]]], text)
    # Without the hyphen, synthesizers read the A of "A 4" as the article.
    return _SQUARE.sub(r"\1-\2", text)


NOT_CAUGHT = Line("", ("not_understood",))
YOUR_TURN = Line("", ("your_turn",))


def puzzled(text: str) -> Line:
    return Line(text, ("not_understood",))


def asking(line: Line | str) -> Line:
    return replace(line, asks=True) if isinstance(line, Line) else Line(line, asks=True)


def about_rows(text: str, last: Row, earcons: tuple[str, ...] = ()) -> Line:
    """A line that gives the span of the rows where it has "{}"."""
    return Line(text.format(f"A to {last.name}"), earcons, speech=text.format(f"Alpha to {NATO[last]}"))


def invites_a_reply(event: object) -> bool:
    """Whether this is a line after which the player is expected to speak."""
    return isinstance(event, Line) and (event.asks or event == YOUR_TURN)
