"""Which function deals with each action in each state."""

from collections.abc import Callable

from ..language import AWAKE, Action, Command, Stake, State, Trait
from ..language.narration import guidance, placing
from . import changes
from .prompts import prompt, remind, state
from .table import Table

Handler = Callable[[Table, Command], None]

HANDLERS: dict[tuple[Action, State], tuple[Handler, Stake]] = {}


def handles(action: Action, *states: State, stake: Stake | None = None) -> Callable[[Handler], Handler]:
    """Makes a function the action's handler: in these states, or with none given, whenever awake.

    A `stake` is for states in which the action costs more or less than it declares.
    """

    def register(handler: Handler) -> Handler:
        for each in states or AWAKE:
            if HANDLERS.setdefault((action, each), (handler, stake or action.stake))[0] is not handler:
                raise ValueError(f"{action} already has a handler in the state {each}")
        return handler

    return register


def perform(table: Table, command: Command) -> None:
    now = state(table)
    if now is State.SETUP and command.action.has(Trait.ARRANGES) and not table.me.fleet_known:
        remind(table, placing.OWN_BOARD_IS_YOURS)
    elif (command.action, now) in HANDLERS:
        handler, stake = HANDLERS[command.action, now]
        before, so_far, table.stake = table.copy(), table.stake, stake
        handler(table, command)
        if table.stake is Stake.UNDOABLE:
            changes.keep(table, before, command.action)
        table.stake = max(table.stake, so_far)
    else:
        remind(table, guidance.NOT_NOW, guidance.in_short(prompt(table).help))
