"""Reads where a shot or a ship is to go: a step from somewhere, a corner, a direction, or two ends."""

from ...catalogue import Action
from ...rules import Direction, Row, Square
from ..grammar import grammar
from .details import Details, count_in, edges_in, line, ship_in, squares_in
from .mentions import COLUMN, NUMBER, ROW, SHIP, SQUARE, Tokens
from .wanted import meant, named, spans, values, wanted

_STARTING_AT = ("from", "of", "than", "at", "on", "hit", "miss")


def step(said: Tokens) -> Details:
    ways = list(named(said, "steps"))
    if ways and _ends_with_its_result(said[ways[-1][0] :]):
        return {"action": Action.FIRE, "squares": tuple(values(said, SQUARE)[-1:])}
    if ways[1:]:  # "right, one up" and "right under it" go nowhere to the right
        ways = [(at, way) for at, way in ways if said[at].word != "right" or _is_a_side(said, at)]
    ways = list({way: (at, way) for at, way in ways}.values())
    distances = [
        token.value for token in said if token.word in (NUMBER, "one") and isinstance(token.value, int)
    ]
    if len(ways) != 2 or len(distances) != 2:
        skips = any(token.word in ("skip", "skipping", "gap", "leave") for token in said)
        distances = [(count_in(said) or 1) + skips] * len(ways)
    moves = [
        [part * far for part in Direction(way).step] for (_, way), far in zip(ways, distances, strict=True)
    ]
    offset = tuple(map(sum, zip(*moves, strict=True)))
    if (
        not any(offset)
        or len(ways) > 2
        or values(said, ROW)
        or values(said, COLUMN)
        or len(set(values(said, SQUARE))) > 1
    ):
        return None
    return {"offset": offset, "squares": tuple(values(said, SQUARE)[:1]), "kind": _from_where(said)}


def _ends_with_its_result(from_the_step: Tokens) -> bool:
    """In "above it then, A4" the player has done the sum, and A4 is not where the step starts."""
    words = [token.word for token in from_the_step]
    if SQUARE not in words:
        return False
    between = words[: words.index(SQUARE)]
    return not {"it", "that", "there", "then", "so"}.isdisjoint(between) and between[-1] not in _STARTING_AT


def _is_a_side(said: Tokens, at: int) -> bool:
    return (
        at > 0
        and said[at - 1].word in ("the", "and", "to", "one", NUMBER)
        and not _is_next(said, at, "steps")
    )


def _is_next(said: Tokens, at: int, kind: str) -> bool:
    return any(start == at + 1 for start, _ in named(said, kind))


def _from_where(said: Tokens) -> str:
    words = {token.word for token in said}
    if "hit" in words:
        return "first_hit" if "first" in words else "hit"
    return (
        "shot" if words & {"last", "miss", "previous"} else "that" if words & {"that", "there", "it"} else ""
    )


def same_line(said: Tokens) -> Details:
    squares = values(said, SQUARE)
    if len(squares) == 1 and squares[0].row is Row.A:  # "the same row, and a three"
        return {"column": squares[0].column}
    return None if squares else step(said) if any(named(said, "steps")) else line(said)


def next_to(said: Tokens) -> Details:
    return {"kind": "beside_a_hit"} if any(token.word == "hit" for token in said) else {}


def corner(said: Tokens) -> Details:
    down, across = edges_in(said)
    down = down or next(
        ({Row.A: -1, Row(said[0].size): 1}.get(row, 0) for row in meant(said, ROW)), 0
    )  # "top row, far left"
    return {"offset": (down, across)} if down and across else None


def _direction(said: Tokens) -> Direction | None:
    """A plain "down" or "across" counts for more than the "up" of "set up", or a "right" of assent."""
    plain = dict(named(said, "directions"))
    inside = {
        at for start, (end, _) in spans(said, "directions").items() for at in range(start, end)
    }  # the "right" of "to the right"
    ways = {at: way for at, way in named(said, "weak_directions") if at and at not in inside} | plain
    places = wanted(said, sorted(ways))
    places = [at for at in places if at in plain] or places
    return Direction(ways[places[-1]]) if places else None


def direction(said: Tokens) -> Details:
    way = _direction(said) or next((Direction(way) for _, way in named(said, "weak_directions")), None)
    return {"direction": way, "ship": ship_in(said)} if way else None


def placement(said: Tokens) -> Details:
    squares = _ends(said) or squares_in(said)
    if not squares:
        return None
    if len({each.row for each in squares}) > 1 < len({each.column for each in squares}):
        squares = squares[-2:]  # "F6 is right, it is on E2 and E3"
    ship = ship_in(_without_landmarks(said))
    if squares[1:]:
        return {"ship": ship, "squares": (min(squares), max(squares))}
    return {"ship": ship, "squares": squares, "direction": _direction(said)}


def _without_landmarks(said: Tokens) -> Tokens:
    """In "under the carrier, at B1" it is another ship that is placed."""
    by = {at + 1 for at, token in enumerate(said) if token.word in grammar().names["by_a_ship"]}
    by |= {end for end, _ in spans(said, "beside").values()}
    return tuple(token for at, token in enumerate(said) if token.word != SHIP or by.isdisjoint((at, at - 1)))


def _ends(said: Tokens) -> tuple[Square, ...]:
    """Reads a ship's two ends from "row B, columns 2 to 6", "B2 to 6" or "column 3, from A to E"."""
    squares, rows = meant(said, SQUARE), meant(said, ROW)
    at_an_end = (
        at for at in range(1, len(said)) if said[at - 1].word in ("to", "through", "from", "until", "and")
    )
    numbers = [
        said[at].value for at in at_an_end if said[at].word in (NUMBER, "one") and not _counts(said, at)
    ]
    columns = [n for n in (*meant(said, COLUMN), *numbers) if isinstance(n, int) and 1 <= n <= len(Row)]
    rows, columns = [each.row for each in squares] + rows, [each.column for each in squares] + columns
    if len(squares) < 2 and sorted((len(set(rows)), len(set(columns)))) == [1, 2]:
        return Square(rows[0], columns[0]), Square(rows[-1], columns[-1])
    return ()


def _counts(said: Tokens, at: int) -> bool:
    return any(token.word in (*grammar().names["units"], "more") for token in said[at + 1 : at + 2])


def _nudge(said: Tokens) -> Details:
    """In "move it down one" the step is from where that ship lies, and the next ship is not meant."""
    steps = [*spans(said, "steps"), *spans(said, "beside")]
    if not spans(said[: min(steps, default=len(said))], "nudging"):
        return None
    if not steps:  # "move it over one" gives no way, so the game asks for it
        has_a_place = any(edges_in(said)) or any(values(said, each) for each in (SQUARE, ROW, COLUMN))
        is_a_step = (count_in(said) or said[-1].word == "one") and not has_a_place
        return {"kind": "beside", "it": True, "ship": ship_in(said)} if is_a_step else None
    has_a_landmark = any(token.word in (SHIP, SQUARE, "it", "that") for token in said[min(steps) :])
    offset = None if has_a_landmark else (step(said) or {}).get("offset")
    return {"kind": "beside", "it": True, "ship": ship_in(said), "offset": offset} if offset else None


def region(said: Tokens) -> Details:
    if count_in(said) and (nudge := _nudge(said)):  # "down two" is not column 2
        return nudge
    offset, rows, columns = edges_in(said), meant(said, ROW), meant(said, COLUMN) or meant(said, NUMBER)
    if not (any(offset) or rows or columns or any(named(said, "middle"))) or max(columns, default=0) > len(
        Row
    ):
        return None
    lie = _direction(said) if all(offset) or not (any(offset) or rows or columns) else None
    where = {"row": rows[0]} if rows else {"column": columns[0]} if columns else {}
    return {"ship": ship_in(said), "offset": offset, "direction": lie, **where}


def beside(said: Tokens) -> Details:
    if values(said, SQUARE):
        return None  # "start at C3 and go right" is no step from another ship
    if nudge := _nudge(said):
        return nudge
    places = [at for at, _ in named(said, "steps")] + [at for at, _ in named(said, "beside")]
    first = min((at for at in places if said[at].word != "right" or at > 1), default=len(said))
    return {
        "ship": ship_in(said[:first]),
        "beside": ship_in(said[first:]),
        "offset": (step(said) or {}).get("offset"),
    }


READERS = (step, same_line, next_to, corner, direction, placement, region, beside)
