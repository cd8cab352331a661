"""Reading a grid aloud: one square, its neighbours, a row or column in runs, or all of it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from ...rules import Chart, Fleet, Row, Square
from ..english import in_pieces, listed, sentence

ROWS_IN_A_PIECE = 3
UNTRIED = "untried"


def describe(chart: Chart, fleet: Fleet, square: Square) -> str:
    """`fleet` holds the ships that the listener may know about: their own, or none."""
    shot = chart.tried.get(square)
    if shot is None:
        ship = fleet.ship_at(square)
        return f"your {ship}" if ship else UNTRIED if fleet.placements else untried(chart, square)
    return f"{chart.peg(square)} {chart.ship_at(square) or ''}".strip()


def untried(chart: Chart, square: Square) -> str:
    return (
        "clear by sonar"
        if square in chart.clear
        else "in a sonar contact"
        if chart.contact_at(square)
        else UNTRIED
    )


def one_square(chart: Chart, square: Square) -> str:
    shot = chart.tried.get(square)
    if shot is None:
        return f"{square} is untried."
    if ship := chart.ship_at(square):
        return f"{square} was a hit on the {ship}{'' if ship in chart.afloat else ', now sunk'}."
    return f"{square} was a {shot.result}."


def what_is_known(chart: Chart, square: Square) -> str:
    """Of an untried square, it adds whatever the other shots show."""
    told = one_square(chart, square)
    if square in chart.tried:
        return told
    if square in chart.clear:
        return f"{told} Your sonar found it clear."
    if not any(square in place.squares for ship in chart.afloat for place in chart.fits(ship)):
        return f"{told} No ship that is left can be there."
    beside = [hit for hit in chart.wounds if hit.distance(square) == 1]
    if beside:
        return f"{told} It is next to your hit at {beside[-1]}."
    sonar = chart.contact_at(square)
    return f"{told} It is within the contact of your {sonar}." if sonar else told


def my_square(chart: Chart, fleet: Fleet, square: Square) -> str:
    if square not in chart.tried and fleet.placements:
        ship = fleet.ship_at(square)
        return f"On your grid, {square} is {f'your {ship}, not hit' if ship else 'open water, untried'}."
    return f"On your grid, {one_square(chart, square)}"


def around(chart: Chart, square: Square) -> str:
    neighbours = (f"{each}, {describe(chart, Fleet(), each)}." for each in chart.rules.neighbours(square))
    return f"Next to {square}: {' '.join(neighbours)}"


def line(chart: Chart, fleet: Fleet, row: Row | None, column: int | None, with_the_rest: bool = True) -> str:
    name, squares = _line(chart, row, column)
    runs = _runs(squares, lambda square: describe(chart, fleet, square))
    marked = [f"{where}, {what}." for where, what in runs if what != UNTRIED]
    if not marked:
        return sentence(f"{name}: all {_the_rest(fleet)}")
    has_more = with_the_rest and len(marked) < len(runs)
    return sentence(f"{name}: {' '.join(marked)}", f" The rest {_the_rest(fleet)}." * has_more)


def _the_rest(fleet: Fleet) -> str:
    return "open water" if fleet.placements else UNTRIED


def open_squares(chart: Chart, row: Row | None, column: int | None) -> str:
    name, squares = _line(chart, row, column)
    runs = _runs(squares, lambda square: "tried" if square in chart.tried else UNTRIED)
    places = [part for where, what in runs if what == UNTRIED for part in where.split(" and ")]
    marks = _runs(squares, lambda square: UNTRIED if square in chart.tried else untried(chart, square))
    shown = "".join(" " + sentence(f"{what}: {where}") for where, what in marks if what != UNTRIED)
    return f"Untried in {name}: {listed(places or ['nothing'])}.{shown}"


def whole(chart: Chart, fleet: Fleet) -> list[str]:
    marked = sorted(
        {square.row for square in chart.rules.squares if describe(chart, fleet, square) != UNTRIED}
    )
    if not marked:
        return ["Every square is untried."]
    rows = [line(chart, fleet, row, None, with_the_rest=False) for row in marked]
    rows[-1] += f" Everything else is {_the_rest(fleet)}." * bool(chart.untried)
    return in_pieces(rows, ROWS_IN_A_PIECE)


def _line(chart: Chart, row: Row | None, column: int | None) -> tuple[str, list[Square]]:
    squares = [square for square in chart.rules.squares if square.row == row or square.column == column]
    return f"row {row.name}" if row else f"column {column}", squares


def _runs(squares: Sequence[Square], label: Callable[[Square], str]) -> list[tuple[str, str]]:
    # Along a row the numbers are enough. Down a column, bare letters are too easily misheard.
    along_a_row = squares[0].row == squares[-1].row
    runs = []
    for what, group in groupby(squares, label):
        first, *rest = (str(square.column if along_a_row else square) for square in group)
        runs.append((f"{first} {'to' if rest[1:] else 'and'} {rest[-1]}" if rest else first, what))
    return runs
