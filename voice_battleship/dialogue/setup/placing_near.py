"""Placing a ship by where it lies, such as "along the top" or "right underneath it"."""

from ...catalogue import Action, Placing, State
from ...narration.setup import placing as placing_lines
from ...rules import Direction, Placement, Ship, bearings
from ..core.handlers import handles, perform
from ..core.prompts import only_tell, remind
from ..core.table import Table


@handles(Action.PLACE_NEAR, State.SETUP)
def _place_near(table: Table, command: Placing) -> None:
    fleet = table.game.fleets[table.me.side]
    if command.it and (moved := command.ship or table.match.last_placed) and (placed := fleet.find(moved)):
        _nudge(table, placed, command)
        return
    ship = command.ship or table.ship_to_place or table.match.last_placed
    earlier = [each for each in fleet if each.ship is not ship]
    other = fleet.find(by) if (by := command.beside or table.match.last_placed) and by is not ship else None
    other = other or (earlier[-1] if earlier and not command.beside else None)
    if ship is None or ship not in table.game.rules.ships:
        remind(table, placing_lines.not_in_play(ship) if ship else placing_lines.name_the_ship(fleet))
    elif command.kind == "beside" and other is None:
        remind(
            table, placing_lines.not_placed(command.beside) if command.beside else placing_lines.NONE_PLACED
        )
    elif (
        found := _by(table, ship, other, command)
        if other and command.kind == "beside"
        else _in(table, ship, command)
    ):
        perform(table, Placing(Action.PLACE, (found.start,), ship=ship, direction=found.direction))
    else:
        adjoins = command.kind == "beside" and max(map(abs, command.offset or (1,))) == 1
        would_touch = adjoins and not table.game.rules.touch
        remind(table, placing_lines.WOULD_TOUCH if would_touch else placing_lines.NO_ROOM)


def _nudge(table: Table, placed: Placement, command: Placing) -> None:
    if not command.offset:
        only_tell(table, placing_lines.WHICH_WAY_TO_MOVE)
    elif (start := placed.start.step(*command.offset)) and table.game.rules.holds(start):
        perform(table, Placing(Action.PLACE, (start,), ship=placed.ship, direction=placed.direction))
    else:
        remind(table, placing_lines.NO_ROOM)


def _free(table: Table, ship: Ship) -> list[Placement]:
    return list(table.game.rules.free_placements(table.game.fleets[table.me.side], ship))


def _by(table: Table, ship: Ship, other: Placement, command: Placing) -> Placement | None:
    sides = [(1, 0), (-1, 0)] if other.direction is Direction.ACROSS else [(0, 1), (0, -1)]
    free = {(each.start, each.direction): each for each in _free(table, ship)}
    places = (
        bearings.by_ship(other, ship, offset) for offset in ([command.offset] if command.offset else sides)
    )
    return next((free[start, way] for start, way in places if start and (start, way) in free), None)


def _in(table: Table, ship: Ship, command: Placing) -> Placement | None:
    """The free place that is nearest to what was asked for. A corner or a line has to be met exactly."""
    rules, region = table.game.rules, command.offset or (0, 0)
    down = (
        command.direction in (Direction.DOWN, Direction.UP) or command.column or (region[1] and not region[0])
    )
    corner = bearings.in_region(rules, region, rules.squares) if all(region) else None
    fitting = [
        each
        for each in _free(table, ship)
        if (each.direction is Direction.DOWN) == bool(down)
        and (corner is None or corner in each.squares)
        and command.row in (None, each.start.row)
        and command.column in (None, each.start.column)
    ]
    return min(fitting, key=lambda each: bearings.from_region(rules, region, each), default=None)
