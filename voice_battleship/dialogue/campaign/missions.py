"""Starting a mission, and telling how the campaign stands."""

from ...campaign import MISSIONS, Mission, mission_of, next_mission
from ...catalogue import Action, Choosing, Command
from ...narration.campaign import missions as mission_lines
from ...narration.english import in_pieces
from ..core.handlers import handles
from ..core.prompts import only_tell, read_out
from ..core.table import Table
from ..setup import resuming, starting

IN_A_PIECE = 4


@handles(Action.CAMPAIGN)
def _play(table: Table, command: Choosing) -> None:
    won, in_hand = table.player.record.missions, mission_of(table.game)
    upcoming = next_mission(won)
    wanted = MISSIONS[command.choice - 1] if 0 < command.choice <= len(MISSIONS) else upcoming
    if command.kind == "this" and in_hand:
        _start(table, in_hand)
    elif not 0 <= command.choice <= len(MISSIONS):
        only_tell(table, mission_lines.NO_SUCH)
    elif wanted is None:
        only_tell(table, mission_lines.ALL_WON)
    elif upcoming and wanted is not upcoming and wanted.id not in won:
        only_tell(table, mission_lines.locked(wanted, upcoming))
    elif wanted is in_hand and not table.game.winner:
        only_tell(table, f"{mission_lines.title(wanted)}.", mission_lines.THIS_ONE)
    elif command.kind != "this" and (
        begun := resuming.latest(table, lambda it: it.game.mission == wanted.id)
    ):
        resuming.resume(table, begun)
    else:
        _start(table, wanted)


def _start(table: Table, mission: Mission) -> None:
    """Its rules go straight into the game, and never into the player's settings."""
    can_go_back = starting.put_aside(table)
    starting.lay_table(table, mission.mode)
    table.change_game(mission=mission.id, rules=mission.rules, goal=mission.goal)
    table.say(*starting.name_game(table))
    starting.go_on(table, table.talk.quick or not mission.placing)
    starting.offer_a_way_back(table, can_go_back)


@handles(Action.BRIEFING)
def _brief(table: Table, _: Command) -> None:
    if mission := mission_of(table.game):
        table.say(f"{mission_lines.title(mission)}.", mission.briefing, mission_lines.captain(mission))
        table.say(mission_lines.standing(table.game) * bool(table.game.moves))
    else:
        table.say(mission_lines.NOT_IN_ONE)


@handles(Action.MISSIONS)
def _tell_progress(table: Table, _: Command) -> None:
    summary, *won = mission_lines.progress(table.player.record.missions)
    read_out(table, [summary, *in_pieces(won, IN_A_PIECE)])
