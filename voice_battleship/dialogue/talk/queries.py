"""The player's questions about the game. None of them fires."""

from collections.abc import Callable

from ...catalogue import Action, Asking, Command, Stake, State
from ...distant import fair_play
from ...narration import Line
from ...narration.battle import ending, friend, own_board
from ...narration.campaign import missions, series
from ...narration.distant import playing
from ...narration.talk import grid, reports
from ...rules import Fleet, Ship, bearings
from ..core.events import Request
from ..core.handlers import handles
from ..core.prompts import read_out, remind, state
from ..core.table import Table


@handles(Action.READ)
@handles(Action.READ_MINE)
def _read(table: Table, command: Command) -> None:
    mine = command.action is Action.READ_MINE
    chart, fleet = (table.damage, table.shown_fleet) if mine else (table.target, Fleet())
    if command.row or command.column:
        table.say(grid.line(chart, fleet, command.row, command.column))
    else:
        read_out(table, grid.whole(chart, fleet))


@handles(Action.MY_FLEET)
def _my_fleet(table: Table, _: Command) -> None:
    read_out(table, reports.my_fleet(table.game, table.me))


@handles(Action.MY_SHOTS)
def _my_shots(table: Table, command: Asking) -> None:
    read_out(table, reports.last_shots(table.game, table.me.side, command.count))


@handles(Action.THEIR_SHOTS)
def _their_shots(table: Table, command: Asking) -> None:
    if state(table) is State.ANSWER and not (command.count or table.opponent.friend):
        remind(table)
    elif not table.me.fleet_known and (command.count or 0) >= len(table.incoming.shots) > 0:
        read_out(table, own_board.answers_so_far(table.incoming))
    else:
        read_out(table, reports.last_shots(table.game, table.opponent.side, command.count))


@handles(Action.RECAP)
@handles(Action.WAKE)
@handles(Action.READY, State.SHOT, State.ANSWER, stake=Stake.TELLS)
def recap(table: Table, _: Command) -> None:
    remind(table, *reports.recap(table.game, table.me))


@handles(Action.MOVES)
def _moves(table: Table, command: Asking) -> None:
    read_out(table, reports.moves(table.game, command.count))


@handles(Action.MISSES)
def _misses(table: Table, _: Command) -> None:
    read_out(table, reports.misses(table.target))


def _around(table: Table, command: Command) -> str:
    chart = table.target
    squares = command.squares or bearings.line_of_hits(chart) or [shot.square for shot in chart.shots]
    return grid.around(chart, squares[-1]) if squares else reports.NO_SQUARE_YET


def _score(table: Table, _: Command) -> str:
    game = table.game
    return " ".join(filter(None, (reports.score(game), reports.who_leads(game), series.named(game))))


def _accuracy(table: Table, command: Command) -> str:
    if command.kind == "hints":
        return reports.hints_had(sum(side is table.me.side for side, _ in table.match.hinted))
    return ending.accuracy(table.game, table.me.side)


@handles(Action.SHOW_BOARD)
def _show_board(table: Table, _: Command) -> None:
    if table.settings.screen_reader:  # which would read the two grids interleaved
        pegs = [reports.hits_so_far(table.target), reports.my_fleet(table.game, table.me)[0]]
    else:
        table.report(Request.GRIDS)
        pegs = [reports.wounded(table.target)]
    table.say(reports.score(table.game), *pegs, reports.BY_EAR)


@handles(Action.BIG_BOARD)
def _big_board(table: Table, _: Command) -> None:
    table.report(Request.BIG_BOARD)


@handles(Action.REVEAL, State.OVER)
def _reveal(table: Table, _: Command) -> None:
    if table.opponent.friend:
        table.say(friend.ONLY_THEY_KNOW)
        return
    if letters := table.match.distant:
        table.exchange.stake = Stake.TELLS
        if letters.revealed and (fleet := fair_play.their_fleet(table.game, letters)):
            table.say(ending.survivors(table.game, fleet) or ending.NONE_OF_THEIRS_SURVIVED)
        else:
            table.say(playing.audit(table.opponent, fair=False if letters.revealed else None))
        return
    table.exchange.stake = Stake.LASTING if table.game.last_answer else Stake.TELLS
    table.change_game(last_answer=None)  # once the ships are known, the result stands
    table.say(
        reports.KEPT_SECRET if table.opponent.person else ending.survivors(table.game) or ending.NONE_SURVIVED
    )


_ANSWERS: dict[Action, Callable[[Table, Command], Line | str]] = {
    Action.ASK_SQUARE: lambda table, said: grid.what_is_known(table.target, said.square),
    Action.ASK_MY_SQUARE: lambda table, said: grid.my_square(table.damage, table.shown_fleet, said.square),
    Action.OPEN_SQUARES: lambda table, said: grid.open_squares(table.target, said.row, said.column),
    Action.AROUND: _around,
    Action.OPEN_WATER: lambda table, _: reports.open_water(table.target),
    Action.SHOTS_DUE: lambda table, _: reports.shots_due(table.game, table.me),
    Action.WOUNDED: lambda table, _: reports.hits_so_far(table.target),
    Action.WHATS_LEFT: lambda table, _: (
        f"{reports.whats_left(table.target)} {missions.standing(table.game)}".strip()
    ),
    Action.SCORE: _score,
    Action.ACCURACY: _accuracy,
}
_ABOUT_A_SHIP: dict[Action, Callable[[Table, Ship], str]] = {
    Action.WHERE_IS: lambda table, ship: reports.my_ship(table.game, table.me, ship),
    Action.WHERE_COULD: lambda table, ship: reports.could_be(table.target, ship),
    Action.HOW_LONG: lambda _, ship: reports.how_long(ship),
}


@handles(_ANSWERS)
def _answer(table: Table, command: Command) -> None:
    table.say(_ANSWERS[command.action](table, command))


@handles(Action.HITS_NEEDED)
def _hits_needed(table: Table, command: Asking) -> None:
    table.say(reports.hits_needed(table.target, command.ship, table.game.goal.ship))


@handles(_ABOUT_A_SHIP)
def _about_a_ship(table: Table, command: Asking) -> None:
    ship, answer = command.ship, _ABOUT_A_SHIP[command.action]
    table.say(answer(table, ship) if ship and ship in table.game.rules.ships else reports.NO_SUCH_SHIP)
