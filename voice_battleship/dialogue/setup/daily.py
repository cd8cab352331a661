"""Starting the daily challenge."""

from ...catalogue import Action, Command
from ...narration.setup import daily as daily_lines
from ...rules import CLASSIC, Mode
from ..core.handlers import handles
from ..core.prompts import only_tell
from ..core.table import Table
from . import resuming, starting


@handles(Action.DAILY)
def _daily(table: Table, _: Command) -> None:
    game, today = table.game, table.equipment.today()
    if game.daily == today and not game.winner:
        only_tell(table, *starting.name_game(table))
    elif begun := next((saved for saved in resuming.others(table) if saved.game.daily == today), None):
        resuming.resume(table, begun)
    else:
        starting.put_aside(table)
        starting.lay_table(table, Mode())
        has_house_rules = table.game.rules != CLASSIC
        # The first try is known by its seed, and --seed would give a second try the same one.
        first_try, seed = table.todays_try, table.game.seed
        table.change_game(daily=today, rules=CLASSIC, seed=seed + bool(first_try and first_try.seed == seed))
        table.say(*starting.name_game(table), daily_lines.STANDARD_RULES if has_house_rules else "")
        starting.go_on(table, table.talk.quick)
