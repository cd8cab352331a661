"""Placing, moving and turning ships, and who starts."""

from dataclasses import replace

from ...catalogue import AIMING, Action, Choosing, Command, Firing, Placing, Stake, State
from ...narration import choices, guidance
from ...narration.battle import friend, salvo
from ...narration.campaign import missions as mission_lines
from ...narration.distant import playing
from ...narration.line import puzzled
from ...narration.setup import placing as placing_lines
from ...prompt import Expects
from ...rules import Direction, Fleet, NoRoomError, OffGridError, OverlapError, Ship, Square, TouchingError
from ..battle import ending, turns
from ..core.events import ShotTakenBack
from ..core.handlers import handles, perform
from ..core.prompts import ask, only_tell, remind
from ..core.table import Table
from . import starting


def _fleet(table: Table) -> Fleet:
    return table.game.fleets.get(table.me.side, Fleet())


def _lay_out(table: Table, fleet: Fleet, by_hand: bool, told: str) -> None:
    table.match.layouts += (table.game,)
    table.change_game(fleets={**table.game.fleets, table.me.side: fleet}, hand_placed=by_hand)
    table.match.placing, table.talk.follow_ups = True, {Action.NO: Command(Action.UNDO)}
    remind(table, told)


def _refuse(table: Table, why: str) -> None:
    # The cause would tell the other player where a ship is.
    table.say(puzzled(placing_lines.does_not_fit(table.game.rules) if table.discreet else why))


def _put(table: Table, ship: Ship, start: Square, direction: Direction) -> None:
    try:
        placement = table.game.rules.placement(ship, start, direction)
        fleet = table.game.rules.place(_fleet(table), placement)
    except OffGridError as error:
        _refuse(table, placing_lines.off_grid(error, table.game.rules.size))
    except OverlapError as error:
        _refuse(table, placing_lines.overlap(error))
    except TouchingError as error:
        _refuse(table, placing_lines.touching(error))
    except NoRoomError as error:
        _refuse(table, placing_lines.no_room_for(error))
    else:
        table.match.last_placed = ship
        _lay_out(table, fleet, True, placing_lines.placed(placement, table.discreet))


@handles(Action.PLACE, State.SETUP)
def _place(table: Table, command: Placing) -> None:
    if command == Placing(Action.PLACE, command.squares[:1]) and not table.ship_to_place and not table.secret:
        perform(table, Firing(Action.FIRE, command.squares))
    elif not table.me.fleet_known:
        remind(table, placing_lines.OWN_BOARD_IS_YOURS)
    elif table.secret and table.spoken:
        table.say(placing_lines.TYPE_IT)
    else:
        _position(table, command)


def _position(table: Table, command: Placing) -> None:
    fleet, ship = (
        _fleet(table),
        command.ship or (table.match.last_placed if command.it else table.ship_to_place),
    )
    table.match.placing = True
    if ship is None or ship not in table.game.rules.ships:
        remind(table, placing_lines.not_in_play(ship) if ship else placing_lines.name_the_ship(fleet))
    elif len(command.squares) == 2:
        _put_between(table, ship, *sorted(command.squares))
    elif command.squares and command.direction:
        _put(table, ship, command.square, command.direction)
    elif command.squares and (way := _way_it_lies(table, ship, command.square)):
        _put(table, ship, command.square, way)
    elif command.direction and (placement := fleet.find(ship)):
        _put(table, ship, placement.start, command.direction)
    else:
        _ask_for_the_rest(table, replace(command, ship=ship), ship)


def _way_it_lies(table: Table, ship: Ship, start: Square) -> Direction | None:
    """A ship that is only moved keeps its direction, if it fits so."""
    placed = _fleet(table).find(ship)
    free = table.game.rules.free_placements(_fleet(table), ship) if placed else ()
    return next(
        (
            each.direction
            for each in free
            if placed and (each.start, each.direction) == (start, placed.direction)
        ),
        None,
    )


def _put_between(table: Table, ship: Ship, one: Square, other: Square) -> None:
    if (one.row != other.row and one.column != other.column) or one.distance(other) + 1 != ship.length:
        _refuse(table, placing_lines.bad_ends(ship, one, other))
    else:
        _put(table, ship, one, Direction.ACROSS if one.row == other.row else Direction.DOWN)


def _ask_for_the_rest(table: Table, so_far: Placing, ship: Ship) -> None:
    start = None if table.discreet or not so_far.squares else so_far.square
    ask(
        table,
        placing_lines.which_way(ship, start) if so_far.squares else placing_lines.where(ship),
        {Action.PLACE: so_far},
        help=guidance.HELP_PLACING,
        expects=Expects.PLACEMENT,
        ship=ship,
        choices=(choices.WAYS if so_far.squares else {}) | choices.CANCEL,
    )


@handles(Action.TURN, State.SETUP)
def _turn(table: Table, command: Placing) -> None:
    ship = command.ship or table.match.last_placed
    placement = _fleet(table).find(ship) if ship else None
    if placement:
        other_way = Direction.DOWN if placement.direction is Direction.ACROSS else Direction.ACROSS
        _put(table, placement.ship, placement.start, other_way)
    else:
        remind(table, placing_lines.not_placed(ship) if ship else placing_lines.name_the_ship(_fleet(table)))


@handles(Action.REMOVE, State.SETUP)
def _remove(table: Table, command: Placing) -> None:
    ship = command.ship or table.match.last_placed
    if ship and _fleet(table).find(ship):
        _lay_out(table, _fleet(table).without(ship), table.game.hand_placed, placing_lines.TAKEN_OFF)
    else:
        remind(table, placing_lines.not_placed(ship) if ship else placing_lines.name_the_ship(_fleet(table)))


@handles(Action.PLACE_ALL, State.SETUP)
def _place_all(table: Table, command: Command) -> None:
    if command.kind == "unplaced" and _fleet(table).placements:
        # "You do it" is no wish to lose the ships that are placed, or to start before hearing new ones.
        (_place_rest if table.ship_to_place else _shuffle)(table, command)
    elif table.secret and table.match.placing:
        _shuffle(table, command)
    else:
        table.match.layouts += (table.game,)
        starting.start_at_random(table)


@handles(Action.PLACE_MYSELF, State.SETUP)
def _place_myself(table: Table, _: Command) -> None:
    table.match.placing = True
    remind(table, friend.MAY_OVERHEAR * (table.opponent.friend and not table.settings.headphones))


@handles(Action.PLACE_REST, State.SETUP)
def _place_rest(table: Table, _: Command) -> None:
    fleet = table.game.rules.random_fleet(table.match.rng, _fleet(table))
    _lay_out(table, fleet, table.game.hand_placed, placing_lines.REST_PLACED)


@handles(Action.SHUFFLE, State.SETUP)
def _shuffle(table: Table, _: Command) -> None:
    _lay_out(table, table.game.rules.random_fleet(table.match.rng), table.secret, placing_lines.SHUFFLED)


@handles(Action.CLEAR, State.SETUP)
def _clear(table: Table, _: Command) -> None:
    _lay_out(table, Fleet(), table.secret, placing_lines.CLEARED)


@handles(Action.LAST_LAYOUT, State.SETUP)
def _last_layout(table: Table, _: Command) -> None:
    layout, rules = table.player.record.last_layouts.get(table.game.rules.size), table.game.rules
    if table.secret or not layout:
        remind(table, placing_lines.NOT_FOR_TWO if table.secret else placing_lines.NO_LAST_LAYOUT)
    elif rules.allows(layout) and rules.has_room(layout):
        _lay_out(table, layout, True, placing_lines.AS_LAST_TIME)
    else:
        remind(table, placing_lines.BREAKS_THE_RULES)


def can_go_back(table: Table) -> bool:
    """The battle began without the ships that the player placed, and the player has yet to fire."""
    return table.match.own_layout is not None


def undo(table: Table) -> None:
    game = table.game
    while game.started and not table.match.layouts[-1].hand_placed:
        table.match.layouts = table.match.layouts[:-1]
    if not table.match.layouts:
        remind(table, placing_lines.NOTHING_TO_UNDO)
        return
    earlier, table.match.layouts = table.match.layouts[-1], table.match.layouts[:-1]
    table.report(*(ShotTakenBack(shot.square) for move in game.moves for shot in move.shots))
    changed = {each.ship for each in _fleet(table) if each not in earlier.fleets.get(table.me.side, ())}
    table.match.game = replace(
        earlier, mode=game.mode, first=game.first, rules=game.rules, names=game.names, series=game.series
    )
    table.match.placing = table.match.placing or earlier.hand_placed
    told = placing_lines.taken_back(*changed) if len(changed) == 1 else placing_lines.UNDONE
    remind(table, told)


@handles(Action.READY, State.SETUP)
def _ready(table: Table, command: Command) -> None:
    game = table.game
    if not (table.match.placing and table.me.fleet_known):
        _place_all(table, command)
    elif table.ship_to_place:
        table.say(placing_lines.still_to_place(game.rules.missing(_fleet(table))))
    elif table.me != game.people[-1]:
        table.change_game(placer=table.opponent.side)
        table.match.layouts, table.match.last_placed = (), None
        remind(table)
    else:
        _begin(table)
        turns.carry_on(table, say_whose_turn=True)


def _begin(table: Table) -> None:
    if table.me.fleet_known:
        table.match.layouts = ()
    ending.remember_layout(table)
    starting.begin(table)


@handles(Action.WHO_STARTS, State.SETUP)
def _who_starts(table: Table, command: Choosing) -> None:
    if table.match.distant:
        only_tell(table, playing.STARTS_BY_TURNS, playing.who_starts(table.game))
        return
    game, speaker_or_other = table.game, table.opponent if command.kind == "other" else table.me
    first = game.seats[command.choice - 1] if command.choice else speaker_or_other
    table.change_game(first=first.side)
    if any(game.rules.missing(game.fleets[seat.side]) for seat in game.people if seat.fleet_known):
        table.exchange.stake = Stake.UNDOABLE  # since the battle does not start yet
        remind(table, placing_lines.who_starts(first))
    else:
        table.change_game(placer=game.people[-1].side)
        _ready(table, command)


@handles(Action.FIRE, State.SETUP)
def _fire(table: Table, command: Firing) -> None:
    """A shot is as good as "ready"."""
    if table.secret or table.ship_to_place or table.game.first is not table.game.people[0].side:
        remind(table, placing_lines.NOT_STARTED)
    else:
        _begin(table)
        perform(table, command)


@handles(Action.PLACE, *AIMING)
@handles(Action.PLACE_MYSELF, *AIMING)
@handles(Action.SHUFFLE, *AIMING)
@handles(Action.TURN, *AIMING)
@handles(Action.LAST_LAYOUT, *AIMING)
@handles(Action.WHO_STARTS, *AIMING)
@handles(Action.MODE, *AIMING)
def _second_thoughts(table: Table, command: Command) -> None:
    """Until the first shot the set-up can be changed, except where that would open a secret fleet."""
    game, action, secret = table.game, command.action, table.game.is_secret(table.me.side)
    afresh = action is Action.PLACE_MYSELF and not game.hand_placed
    if action is Action.MODE and (secret or table.match.is_fixed):
        starting.choose_mode(table, command)
    elif game.goal.unopposed:
        only_tell(table, mission_lines.NOBODY_FIRES)
    elif table.match.distant:
        only_tell(table, playing.STARTS_BY_TURNS if action is Action.WHO_STARTS else playing.SHIPS_ARE_SEALED)
    elif table.match.has_a_call:
        table.exchange.stake = Stake.TELLS
        table.say(placing_lines.TOO_LATE if game.moves or game.corrections else salvo.CLEAR_FIRST)
    elif secret and afresh:
        empty = dict.fromkeys(game.fleets, Fleet())
        table.change_game(started=False, fleets=empty, placer=game.people[0].side)
        _place_myself(table, command)
    elif secret and action is not Action.WHO_STARTS:
        remind(table, placing_lines.FLEETS_STAY)
    else:
        table.change_game(started=False, placer=table.me.side)
        table.match.placing = True
        perform(table, Command(Action.CLEAR) if afresh else command)
        if not any(line.asks for line in table.lines):  # it was refused, so the battle is still on
            table.match.game = game
