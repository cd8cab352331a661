"""What each key does. One that changes the game gives the command that words would have given."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...catalogue import Action, Command, Firing, Placing, State
from ...narration.battle import friend
from ...narration.talk import cursor as cursor_lines
from ...rules import Direction, Ship
from ..core import deciding, history
from ..core.inputs import Key
from ..core.prompts import remind, state
from ..core.table import Table
from ..setup import house_rules
from . import cursor

# These only look, so they leave a question open and a paused game paused, and they may repeat.
LOOKS: dict[Key, Callable[[Table], None]] = {
    Key.UP: partial(cursor.step, way=Direction.UP),
    Key.DOWN: partial(cursor.step, way=Direction.DOWN),
    Key.LEFT: partial(cursor.step, way=Direction.LEFT),
    Key.RIGHT: partial(cursor.step, way=Direction.ACROSS),
    Key.PAGE_UP: partial(cursor.to_the_edge, way=Direction.UP),
    Key.PAGE_DOWN: partial(cursor.to_the_edge, way=Direction.DOWN),
    Key.HOME: partial(cursor.to_the_edge, way=Direction.LEFT),
    Key.END: partial(cursor.to_the_edge, way=Direction.ACROSS),
    Key.TAB: cursor.change_grid,
    Key.F5: partial(history.go_back, steps=1),
    Key.F6: partial(history.go_back, steps=-1),
    Key.F7: cursor.to_a_wounded_ship,
}
_COMMANDS = {
    Key.F1: Action.HELP,
    Key.F2: Action.REPEAT,
    Key.F3: Action.SCORE,
    Key.F4: Action.RECAP,
    Key.F9: Action.READY,
}


def press(table: Table, key: Key) -> None:
    if key in LOOKS:
        LOOKS[key](table)
    elif table.talk.asleep:
        deciding.certain(table, Command(Action.WAKE))
    elif key is Key.F12:
        house_rules.offer_the_next(table)
    elif key is Key.SPACE and house_rules.is_on_offer(table):
        deciding.certain(table, Command(Action.YES))
    elif key is Key.SPACE:
        _choose(table)
    elif key is Key.F8:
        _turn(table)
    else:
        deciding.certain(table, _COMMANDS[key].command())


def _choose(table: Table) -> None:
    now, here, ship = state(table), cursor.find(table), cursor.ship_in_hand(table)
    if table.secret:
        remind(table, cursor_lines.OVERHEARD)
    elif now is State.ANSWER:
        remind(table, cursor_lines.ANSWER_FIRST)
    elif now is State.SETUP and not ship:
        remind(table)
    elif now is State.OVER:
        deciding.certain(table, Firing(Action.FIRE, (here.square,)))
    elif here.on_own_grid != table.shooter.friend and not ship:
        table.say(friend.WRONG_GRID if table.shooter.friend else cursor_lines.WRONG_GRID)
    elif not (here.moved or here.offered):
        _offer(table)
    elif ship:
        _place(table, ship)
    else:
        _shoot(table)


def _offer(table: Table) -> None:
    """The player has not heard where the cursor is, and the space may be a slip before a typed line."""
    here = cursor.find(table)
    free = here.square not in table.under_fire.tried
    table.talk.cursor = replace(here, offered=free)
    cursor.read(table)
    if ship := cursor.ship_in_hand(table):
        table.say(cursor_lines.how_to_place(ship, here.way))
    else:
        table.say(cursor_lines.SPACE_AGAIN if free else cursor_lines.MOVE_FIRST)


def _place(table: Table, ship: Ship) -> None:
    here, before = cursor.find(table), table.game
    deciding.certain(table, Placing(Action.PLACE, (here.square,), ship=ship, direction=here.way))
    if table.game != before and not table.ship_to_place:
        table.say(cursor_lines.HOW_TO_START)


def _shoot(table: Table) -> None:
    square = cursor.find(table).square
    action = Action.REMOVE if square in table.game.aimed else Action.FIRE
    deciding.certain(table, action.command(squares=(square,)))
    if table.game.aimed and len(table.game.aimed) == table.game.shots_due:
        table.say(cursor_lines.HOW_TO_LAUNCH)


def _turn(table: Table) -> None:
    """Turns the ship that is about to be placed or, once all are, the one under the cursor."""
    here = cursor.find(table)
    if table.secret:
        remind(table, cursor_lines.OVERHEARD)
    elif ship := cursor.ship_in_hand(table):
        way = Direction.DOWN if here.way is Direction.ACROSS else Direction.ACROSS
        table.talk.cursor = replace(here, way=way, moved=True)
        table.say(cursor_lines.will_lie(ship, way, here.square))
    elif not table.game.started and (ship := table.shown_fleet.ship_at(here.square)):
        deciding.certain(table, Placing(Action.TURN, ship=ship))
    else:
        table.say(cursor_lines.NOTHING_TO_TURN)
