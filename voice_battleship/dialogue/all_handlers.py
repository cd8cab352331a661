"""Where the handlers are. A new module of them goes in this list."""

from ..catalogue import Action, State
from .battle import aiming, correcting, firing, own_board, review, salvo, slips, weapons
from .campaign import missions, series
from .core.handlers import Handler
from .distant import asking, friends, meeting
from .people import games, learning, naming, preferences, records, switching
from .setup import daily, house_rules, lesson, placing, placing_near, resuming, starting, welcome
from .talk import coaching, control, microphone, queries

MODULES = (
    *(daily, house_rules, lesson, placing, placing_near, resuming, starting, welcome),
    *(aiming, correcting, firing, own_board, review, salvo, slips, weapons),
    *(missions, series),
    *(asking, friends, meeting),
    *(coaching, control, microphone, queries),
    *(games, learning, naming, preferences, records, switching),
)


def all_handlers() -> dict[tuple[Action, State], Handler]:
    found: dict[tuple[Action, State], Handler] = {}
    for handler in (
        each for module in MODULES for each in vars(module).values() if isinstance(each, Handler)
    ):
        for action, state in handler.stakes:
            if found.setdefault((action, state), handler) is not handler:
                raise ValueError(f"{action} has two handlers in the state {state}")
    return found
