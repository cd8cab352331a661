"""Counting and listing in plain English."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from ..rules import Placement, Seat
from ..rules.seat import FRIEND
from ..support.numerals import SMALL

_SMALL = ("no", *SMALL[1:11])
_SPELLED_SQUARE = re.compile(rf"\b([a-j]) ({'|'.join(_SMALL[1:])})\b")
# Not strftime's, which follow the system's language.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def number(amount: int) -> str:
    return _SMALL[amount] if amount < len(_SMALL) else str(amount)


def count(amount: int, thing: str) -> str:
    plural = thing + ("es" if thing.endswith("s") else "s")
    return f"{number(amount)} {thing if amount == 1 else plural}"


def share(part: int, whole: int, thing: str) -> str:
    """Writes "two of five games". Both numbers are words, unless either is large."""
    return f"{'none' if not part else number(part) if whole < len(_SMALL) else part} of {count(whole, thing)}"


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, things)
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(text: str, end: str = ".") -> str:
    """Unlike `str.capitalize`, this leaves the squares in capitals."""
    return text[0].upper() + text[1:] + end


def called(seat: Seat) -> str:
    """A seat's name in the middle of a sentence, where "Your friend" loses its capital."""
    return seat.name.lower() if seat.name == FRIEND.name else seat.name


def in_pieces(sentences: Sequence[str], size: int) -> list[str]:
    return [" ".join(sentences[at : at + size]) for at in range(0, len(sentences), size)]


def with_squares(words: str) -> str:
    """The recogniser's "a four" becomes "A4", which is then spoken clearly."""
    return _SPELLED_SQUARE.sub(lambda found: f"{found[1].upper()}{_SMALL.index(found[2])}", words)


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def day_and_month(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}"


def span(placement: Placement) -> str:
    return f"{placement.start} to {placement.end}"
