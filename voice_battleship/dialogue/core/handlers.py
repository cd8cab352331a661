"""Which function deals with each action in each state."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from ...catalogue import AWAKE, Action, Command, Stake, State, Trait
from ...narration import guidance
from ...narration.setup import placing
from . import undoing
from .prompts import prompt, remind, state
from .table import Table

Handle = Callable[[Table, Any], None]  # it takes the family of commands that its actions belong to


@dataclass(frozen=True)
class Handler:
    """A function, with the actions and states that it deals with, and its stake in each."""

    handle: Handle
    stakes: dict[tuple[Action, State], Stake]

    def __call__(self, table: Table, command: Command) -> None:
        self.handle(table, command)


def handles(
    actions: Action | Collection[Action], *states: State, stake: Stake | None = None
) -> Callable[[Handle], Handler]:
    """Marks a function as the handler: in these states, or with none given, whenever awake.

    A `stake` is for states in which the action costs more or less than it declares.
    """
    named = [actions] if isinstance(actions, Action) else actions
    stakes = {(action, each): stake or action.stake for action in named for each in states or AWAKE}
    return lambda handle: Handler(handle, stakes | (handle.stakes if isinstance(handle, Handler) else {}))


def perform(table: Table, command: Command) -> None:
    now = state(table)
    if now is State.SETUP and command.action.has(Trait.ARRANGES) and not table.me.fleet_known:
        remind(table, placing.OWN_BOARD_IS_YOURS)
    elif handler := table.handlers.get((command.action, now)):
        before, so_far, table.exchange.stake = (
            table.copy(),
            table.exchange.stake,
            handler.stakes[command.action, now],
        )
        handler(table, command)
        if table.exchange.stake is Stake.UNDOABLE:
            undoing.keep(table, before, command.action)
        table.exchange.stake = max(table.exchange.stake, so_far)
    else:
        not_now(table)


def not_now(table: Table) -> None:
    remind(table, guidance.NOT_NOW, guidance.in_short(prompt(table).help))
