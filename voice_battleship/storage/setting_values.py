"""Which values each setting allows, and the ways that people write them."""

import re
import unicodedata
from enum import StrEnum

from ..catalogue.settings import ABOUT, NAMES, Earcons
from ..people.player_names import LONGEST_NAME, fault_in, plain_name

_YES = {"true", "yes", "on", "y", "1"}
_NO = {"false", "no", "off", "n", "0"}


def plain_key(key: str) -> str:
    """Reads "Screen reader" and "screen-reader" as screen_reader."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def allowed(key: str) -> str:
    default = ABOUT[key].default
    if numbers := ABOUT[key].allowed:
        return f"a whole number from {numbers[0]} to {numbers[-1]}"
    if isinstance(default, bool):
        return "true or false"
    if isinstance(default, StrEnum):
        *others, last = type(default)
        return f"{', '.join(others)} or {last}"
    if key in NAMES:
        return f"a name of up to {LONGEST_NAME} characters in quotes, or empty quotes for none"
    return "a name in quotes, or empty quotes for the system's choice"


def understand(key: str, written: object) -> object:
    """The value that the person meant, or None if the setting does not allow it."""
    default = ABOUT[key].default
    word = _word(written)
    if numbers := ABOUT[key].allowed:
        number = whole_number(written)
        return number if number in numbers else None
    if isinstance(default, bool):
        return word in _YES if word in _YES | _NO else None
    if key == "earcons" and word in _YES | _NO:
        return Earcons.STEREO if word in _YES else Earcons.OFF
    if isinstance(default, StrEnum):
        return next((choice for choice in type(default) if choice == word), None)
    if key in NAMES and isinstance(written, str):
        # One with no letter is kept, since it may be empty, or someone may already have games under it.
        return None if fault_in(name := plain_name(written)) == "too_long" else name
    is_name = isinstance(written, str) and not any(unicodedata.category(c) == "Cc" for c in written)
    return written if is_name else None


def whole_number(written: object) -> int | None:
    match = re.fullmatch(r"(\d{1,9})(?:[.,]0)? ?(?:%|wpm)?", _word(written))
    return int(match[1]) if match else None


def _word(written: object) -> str:
    return unicodedata.normalize("NFKC", str(written)).strip().removesuffix(".").lower()
