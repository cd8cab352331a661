"""Reads a command's details from the words said. Each reader gives None if they are not all there."""

from itertools import pairwise
from typing import Any

from ...catalogue import Action
from ...rules import Row, Ship, Square
from ..grammar import grammar
from .mentions import COLUMN, GRID, LENGTH, NUMBER, OBLONG, OFF_BOARD, ROW, SHIP, SQUARE, Tokens
from .wanted import meant, named, spans, values

Details = dict[str, Any] | None


def squares_in(said: Tokens) -> tuple[Square, ...]:
    if values(said, SQUARE):
        *others, last = meant(said, SQUARE) or [None]
        return (
            () if last is None else (last,) if last in others else (*dict.fromkeys(others), last)
        )  # "D4 or E5, oh, E5"
    rows, columns = meant(said, ROW), meant(said, COLUMN) or meant(said, NUMBER)
    is_one = len(rows) == len(columns) == 1 and 1 <= columns[0] <= len(Row)
    return (Square(rows[0], columns[0]),) if is_one else ()


def ship_in(said: Tokens) -> Ship | None:
    """A length will do, unless two ships have it."""
    as_long = [ship for ship in Ship if ship.length in meant(said, LENGTH)]
    return next(reversed(meant(said, SHIP) or (as_long if len(as_long) == 1 else [])), None)


def count_in(said: Tokens) -> int | None:
    couple = [2 for token in said if token.word == "couple"]
    return next(iter(meant(said, NUMBER) or couple), None)


def edges_in(said: Tokens) -> tuple[int, int]:
    """Which edges are named: -1 for the top or the left, and 1 for the bottom or the right."""
    down = across = 0
    for _, edge in named(said, "edges"):
        down = -1 if "top" in edge else 1 if "bottom" in edge else down
        across = -1 if "left" in edge else 1 if "right" in edge else across
    return down, across


def shots(said: Tokens) -> Details:
    if spans(said, "mishearing") and (details := correction(said)) and "not_row" in details:
        return details | {"action": Action.CORRECT}  # "I didn't say D4, I said C3" is no new shot
    return {"squares": squares} if (squares := squares_in(said)) else None


def a_pick(said: Tokens) -> Details:
    """In battle "you do it" asks for a shot, but "you place the ships" does not."""
    if spans(said, "arranging"):
        return {"action": Action.SHUFFLE}
    return {"kind": "the rest"} if spans(said, "the_rest") else {}


def whose_hits(said: Tokens) -> Details:
    """Hits that the player has called are on their own board, among their answers."""
    return {"action": Action.THEIR_SHOTS, "count": 100} if spans(said, "telling") else {}


def square(said: Tokens) -> Details:
    return {"squares": squares} if len(squares := squares_in(said)) == 1 else None


def two_squares(said: Tokens) -> Details:
    squares = tuple(dict.fromkeys(values(said, SQUARE)))
    return {"squares": squares} if len(squares) == 2 else None


def any_square(said: Tokens) -> Details:
    """Reads a square even after "not", which refuses nothing in "did I not try D4?"."""
    squares = tuple(dict.fromkeys(values(said, SQUARE)))
    return {"squares": squares} if len(squares) == 1 else square(said)


def correction(said: Tokens) -> Details:
    details = square(said) or (None if values(said, SQUARE) else line(said))
    wrong = [each for each in values(said, SQUARE) if details and each not in details["squares"]]
    if not (details and wrong):
        return details
    kind = "misheard" if spans(said, "mishearing") else ""
    return details | {"not_row": wrong[0].row, "not_column": wrong[0].column, "kind": kind}


def square_or_that(said: Tokens) -> Details:
    return any_square(said) or _that(said, "square")


def shots_or_that(said: Tokens) -> Details:
    return shots(said) or _that(said, "square")


def line_or_that(said: Tokens) -> Details:
    return line(said) or _that(said, "line")


def ship_or_that(said: Tokens) -> Details:
    return {"ship": found} if (found := ship_in(said)) else _that(said, "ship")


def _that(said: Tokens, what: str) -> Details:
    """Reads "there" or "that one", if nothing is named. The dialogue knows what it refers to."""
    words = {token.word for token in said}
    is_named = not words.isdisjoint((SQUARE, OFF_BOARD, ROW, COLUMN, NUMBER))
    return None if is_named or words.isdisjoint(grammar().names["references"]) else {"refers": what}


def line(said: Tokens) -> Details:
    rows, columns = meant(said, ROW), meant(said, COLUMN) or meant(said, NUMBER) or meant(said, "one")[-1:]
    if len(rows) == 1:
        return {"row": rows[0]}
    if len(columns) == 1 and 1 <= columns[0] <= len(Row):
        return {"column": columns[0]}
    down, across = edges_in(said)
    if down and not across:
        return {"row": Row.A if down < 0 else Row(said[0].size)}
    return {"column": 1 if across < 0 else said[0].size} if across and not down else None


def any_ship(said: Tokens) -> Details:
    return {"ship": ship_in(said)}


def count(said: Tokens) -> Details:
    return {"count": count_in(said)}


def to_undo(said: Tokens) -> Details:
    kind = "move" if spans(said, "moves") else ""
    return {"squares": tuple(dict.fromkeys(values(said, SQUARE))), "kind": kind}


def forgetting(said: Tokens) -> Details:
    """Talk of habits or a voice is nearly always a wish to forget them, but "keep my habits" is not."""
    return {} if any(named(said, "forgetting")) else {"action": Action.LEARNED}


def for_whom(said: Tokens) -> Details:
    return {"kind": "" if any(token.word == "player" for token in said) else "me"}


def who_starts(said: Tokens) -> Details:
    """The classifier hardly tells "I go second" from "I go first", and knows nothing of the two seats."""
    at, (_, order) = max(spans(said, "order").items(), default=(0, (0, "")))
    _, (end, who) = max(spans(said[:at], "starters").items(), default=(0, (0, "")))
    is_second = (order == "second") != bool(spans(said[end:at], "unwilling"))
    if who.isdigit():
        return {"kind": "", "choice": 3 - int(who) if is_second else int(who)}
    return {"kind": "me" if who == "other" else "other"} if who and is_second else {}


def own_board(said: Tokens) -> Details:
    found = {name for _, name in named(said, "company")}
    return {"kind": "computer"} if found == {"alone"} else {}


def size(said: Tokens) -> Details:
    """Reads a square grid's size. A length counts too, since "size five" has been marked as one."""
    sizes = meant(said, GRID) or meant(said, NUMBER) or meant(said, LENGTH)
    is_oblong = values(said, OBLONG) or (len(set(sizes)) > 1 and not values(said, GRID))
    return {"value": sizes[-1]} if sizes and not is_oblong else None


def mission(said: Tokens) -> Details:
    """Reads "mission 3" or "the third mission". With neither, it is the next one."""
    ordinals, numbers = grammar().names["ordinals"], meant(said, NUMBER)
    for one, other in pairwise(said):
        if one.word in ordinals and other.word in ("mission", "level"):
            numbers.append(ordinals.index(one.word) + 1)
        elif other.word == "one" and one.word in ("mission", "level", "number"):
            numbers.append(1)
    return {"choice": numbers[-1]} if numbers else {}


def once_more(said: Tokens) -> Details:
    return {"kind": "again"} if spans(said, "once_more") else {}


READERS = (
    shots,
    a_pick,
    whose_hits,
    square,
    two_squares,
    any_square,
    correction,
    line,
    square_or_that,
    shots_or_that,
    line_or_that,
    ship_or_that,
    any_ship,
    count,
    to_undo,
    forgetting,
    for_whom,
    who_starts,
    own_board,
    size,
    mission,
    once_more,
)
