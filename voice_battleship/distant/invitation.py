"""The nine digits that one friend reads to the other: three of room, four secret, and two of check."""

import secrets

DIGITS = 9
_ROOM, _SECRET = 3, 4
_PRIME = 97  # no wrong digit, and no swap of two neighbours, changes a number by a multiple of this


def new_code() -> str:
    number = secrets.randbelow(10 ** (_ROOM + _SECRET))
    return _checked(f"{number:0{_ROOM + _SECRET}}")


def is_valid(code: str) -> bool:
    return len(code) == DIGITS and code.isascii() and code.isdigit() and code == _checked(code[:-2])


def room(code: str) -> str:
    """Where the two meet. A relay sees this part."""
    return code[:_ROOM]


def secret(code: str) -> str:
    """What proves each to the other. It never leaves the machine, and nor do the check digits."""
    return code[_ROOM : _ROOM + _SECRET]


def _checked(digits: str) -> str:
    """Adds the two digits that leave the whole number a remainder of 1, as in a bank account's number."""
    return f"{digits}{_PRIME + 1 - int(digits) * 100 % _PRIME:02}"
