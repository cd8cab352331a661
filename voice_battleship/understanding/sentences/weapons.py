"""Reads where a sonar or a torpedo is to go. What is unclear is left out, so that the game asks for it."""

from itertools import pairwise

from ...catalogue import Action
from ...rules import Row
from .details import Details, square
from .mentions import COLUMN, NUMBER, OFF_BOARD, ROW, SQUARE, Tokens
from .wanted import meant, named, spans, values

_BEFORE_A_COLUMN = ("torpedo", "number", "down", "up", "along")


def sonar(said: Tokens) -> Details:
    is_named = any(values(said, each) for each in (SQUARE, ROW, COLUMN, NUMBER))
    that: dict[str, object] = {"refers": "square"} if spans(said, "that_square") and not is_named else {}
    return _weapon(said, "sonar", square(said) or that)


def torpedo(said: Tokens) -> Details:
    numbers = [
        token.value
        for before, token in pairwise(said)
        if token.word == NUMBER and before.word in _BEFORE_A_COLUMN
    ]
    places: list[dict[str, object]] = [
        *({"squares": (each,)} for each in meant(said, SQUARE)),
        *({"row": each} for each in meant(said, ROW)),
        *({"column": each} for each in meant(said, COLUMN) or numbers),
    ]
    if any(not 1 <= number <= len(Row) for number in meant(said, NUMBER)) and not places[1:]:
        return _weapon(said, "torpedo", {"action": Action.OFF_BOARD})
    ends = [end for _, end in named(said, "ends")]
    kind = "other_end" if ends[-1:] == ["other_end"] else ""
    return _weapon(said, "torpedo", (places[0] if len(places) == 1 else {}) | {"kind": kind})


def _weapon(said: Tokens, weapon: str, where: dict[str, object]) -> Details:
    """There are so few that none is spent unless it is named."""
    if all(name != weapon for _, name in spans(said, "weapons").values()):
        return None
    if any(token.word == OFF_BOARD for token in said):
        return {"action": Action.OFF_BOARD}
    return where | {"corrects": bool(spans(said, "putting_right"))}


def may_mean_a_weapon(said: Tokens, armed: bool) -> bool:
    """Whether a shot's words name one, and no shot after it. Unless `armed`, a torpedo is only a shot."""
    places = [at for at, (_, name) in spans(said, "weapons").items() if armed or name == "sonar"]
    return bool(places) and not spans(said[max(places) :], "shooting")


READERS = (sonar, torpedo)
