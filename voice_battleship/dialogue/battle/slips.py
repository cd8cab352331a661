"""Finds a slip in an own board's answers, however old, from where the player says that a ship lies.

Only the answers change. The computer is never shown the rest of the ship.
"""

from dataclasses import replace

from ...catalogue import BATTLE, Action, Answering, Placing, Stake, State
from ...narration.battle import own_board as own_board_lines
from ...narration.line import puzzled
from ...narration.setup import placing as placing_lines
from ...rules import Direction, Fleet, OffGridError, Placement, Result, Ship, Shot, Square, answers
from ..core.handlers import handles
from ..core.prompts import make_sure, remind
from ..core.table import Table
from . import own_board
from .claim import Claim


@handles(Action.LOCATE, *BATTLE, State.OVER)
def _locate(table: Table, command: Placing) -> None:
    table.exchange.stake = Stake.TELLS  # until it comes to a slip
    ship = command.ship
    if not (ship and table.game.disputed) or table.opponent.person:
        remind(table, own_board_lines.NO_SLIP)
    elif not (command.squares[1:] or (command.squares and command.direction)):
        start = next(iter(command.squares), None)
        own_board.ask_where(
            table, command, placing_lines.which_way(ship, start) if start else _then_where(ship)
        )
    elif isinstance(place := _place(table, ship, command), str):
        table.say(puzzled(place))
        own_board.ask_where(table, Placing(Action.LOCATE, ship=ship), _then_where(ship))
    else:
        _compare(table, place, command)


def _then_where(ship: Ship) -> str:
    return f"So {own_board_lines.where_is(ship)}"


def _place(table: Table, ship: Ship, command: Placing) -> Placement | str:
    """Where the ship lies, or why it cannot."""
    start, end, rules = min(command.squares), max(command.squares), table.game.rules
    way = Direction.ACROSS if start.row == end.row else Direction.DOWN
    if ship not in rules.ships:
        return placing_lines.not_in_play(ship)
    if start != end and (
        start.distance(end) + 1 != ship.length or (start.row != end.row and start.column != end.column)
    ):
        return placing_lines.bad_ends(ship, start, end)
    try:
        return rules.placement(ship, start, (start == end and command.direction) or way)
    except OffGridError as error:
        return placing_lines.off_grid(error, rules.size)


def _compare(table: Table, place: Placement, command: Placing) -> None:
    game, ship = table.game, place.ship
    said = {**game.chart(game.caller).tried, **{shot.square: shot for shot in game.disputed}}
    overlooked = [said[at] for at in place.squares if at in said and not _is_on(said[at], ship)]
    imagined = [at for at, shot in said.items() if shot.ship is ship and at not in place.squares]
    wrong = [*(shot.square for shot in overlooked), *imagined]
    if wrong and table.spoken and not make_sure(table, own_board_lines.shall_i_mend(place, wrong), command):
        return
    others = (each for each in table.talk.located.without(ship) if not each.mask & place.mask)
    table.talk.located = Fleet((*others, place))
    truth = _true_answers(table, place, said)
    mended = [shot for shot in truth if shot != said[shot.square]]
    if mended:
        table.exchange.stake = Stake.LASTING
        table.say(own_board_lines.found_the_slip(overlooked) if overlooked else "")
    if mended and (accepted := answers.accepting(game, game.caller, {shot.square: shot for shot in mended})):
        square = (wrong or [mended[0].square])[0]
        own_board.record(table, accepted, Claim(game, game.caller, square, Answering(Action.AMEND)))
        return
    own_board.dispute(table, game.caller, mended)
    if imagined:
        table.say(own_board_lines.not_on_it(imagined[0], ship))
        own_board.ask_again(table, game.caller, imagined[0])
    else:
        table.say(own_board_lines.ANOTHER_SLIP if wrong else own_board_lines.agrees(ship))
        _ask_about_another(table)


def _is_on(shot: Shot, ship: Ship) -> bool:
    return shot.is_hit and shot.ship in (None, ship)


def _true_answers(table: Table, place: Placement, said: dict[Square, Shot]) -> list[Shot]:
    """What the shots at that ship should have been told, in the order that they were fired."""
    chart = replace(table.incoming, shots=())
    for square in (each for each in said if each in place.squares):
        chart = chart.after(chart.answer(square, Fleet((place,))))
    return list(chart.shots)


def _ask_about_another(table: Table) -> None:
    game = table.game
    claim = game.disputed[0]
    chart = game.chart(game.caller).without(claim.square)
    if ship := own_board_lines.ship_in_doubt(chart, claim, table.talk.located):
        own_board.ask_where(table, Placing(Action.LOCATE, ship=ship), _then_where(ship))
        return
    on_a_ship = {square for place in table.talk.located for square in place.squares}
    hits = (shot.square for shot in (*game.disputed, *chart.shots) if shot.result is not Result.MISS)
    own_board.ask_again(table, game.caller, next((at for at in hits if at not in on_a_ship), claim.square))
