"""What may be in a player's name, and when two names are one."""

from typing import Literal
from unicodedata import normalize

LONGEST_NAME = 30  # characters
GUEST = "guest"  # what the player with no name is called


def plain_name(written: str) -> str:
    """Removes any character that would steer a terminal or reverse the direction of the text."""
    shown = "".join(letter for letter in written if letter.isprintable() or letter.isspace())
    return normalize("NFC", " ".join(shown.split()))


def fault_in(name: str) -> Literal["too_long", "no_letter", ""]:
    """What keeps a plain name from being given to a player, if anything."""
    return "too_long" if len(name) > LONGEST_NAME else "" if any(map(str.isalnum, name)) else "no_letter"


def name_key(name: str) -> str:
    """Gives a key that is the same for every way of writing one name."""
    # Folding the case can undo the normal form, as with some Greek letters.
    return normalize("NFKC", normalize("NFKC", name).casefold())


def is_same_name(one: str, other: str) -> bool:
    """Two people who have no name do not share one."""
    return bool(one) and name_key(one) == name_key(other)
