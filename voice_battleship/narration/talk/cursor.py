"""What the keys say. A function key is never written as "F8", which is also a square."""

from ...rules import Chart, Direction, Fleet, Seat, Ship, Square
from ..line import Line, puzzled
from .grid import describe, untried

EDGES = {
    Direction.UP: "Top edge.",
    Direction.DOWN: "Bottom edge.",
    Direction.LEFT: "Left edge.",
    Direction.ACROSS: "Right edge.",
}
ONE_GRID = "Until the battle starts there is only your grid."
NONE_WOUNDED = "No ship on this grid is wounded."
SPACE_AGAIN = "To choose it, press Space again."
MOVE_FIRST = "The arrows move to another square."
WRONG_GRID = puzzled("That is your own grid. Tab goes back to the other.")
ANSWER_FIRST = puzzled("That shot needs its answer first.")
OVERHEARD = "The other player can hear the cursor, so type where your ships go."
NOTHING_TO_TURN = puzzled("There is no ship to turn just now.")
HOW_TO_LAUNCH = "Function key 9 fires the salvo."
HOW_TO_START = "Function key 9 starts the battle."
NO_EARLIER = "There is no earlier message."
NO_LATER = "There is no later message."


def reading(square: Square, chart: Chart, fleet: Fleet, own: bool, aimed: bool) -> Line:
    """`fleet` holds the ships on that grid that the listener may know about."""
    shot, ship = chart.tried.get(square), fleet.ship_at(square)
    if shot:
        what, sound = describe(chart, fleet, square), chart.peg(square).value
    elif ship:
        what, sound = f"{'your' if own else 'my'} {ship}", "ship"
    elif aimed:
        what, sound = "in the salvo" if own else "in your salvo", "ship"
    elif fleet.placements:
        what, sound = "open water", "untried"
    else:
        what = untried(chart, square)
        sound = "clear" if square in chart.clear else "contact" if chart.contact_at(square) else "untried"
    return Line(f"{square}, {what}.", (sound,), square)


def whose_grid(owner: Seat) -> str:
    return f"{owner.name}'s grid." if owner.name else "Your grid." if owner.person else "Enemy grid."


def will_lie(ship: Ship, way: Direction, start: Square) -> str:
    return f"The {ship} will go {way} from {start}."


def how_to_place(ship: Ship, way: Direction) -> str:
    return f"Space puts the {ship} here, going {way}, and function key 8 turns it."
