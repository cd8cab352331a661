"""Answers to questions about ships, shots and the score."""

from dataclasses import replace
from itertools import groupby

from ...rules import (
    Chart,
    Direction,
    Game,
    Goal,
    Move,
    Placement,
    Result,
    Seat,
    Ship,
    Shot,
    Side,
    Square,
    bearings,
)
from ..battle import battle, salvo, weapons
from ..battle.battle import outcome
from ..campaign import missions
from ..english import called, count, in_pieces, listed, number, share, span
from ..line import NATO, Line
from ..setup import placing
from .grid import ROWS_IN_A_PIECE

FEW_PLACES = 4
SHOTS_IN_A_PIECE = 5
MOVES_IN_A_PIECE = 6
NO_SQUARE_YET = "No square has been called yet."
NO_SUCH_SHIP = "That ship is not in this game."
KEPT_SECRET = "With two players, I never say where a ship is."
BY_EAR = 'To hear a grid, say "read the board" or "read my board".'
NOT_KNOWN = "Only you know where your ships are."


def score(game: Game) -> str:
    if game.goal.unopposed:
        return f"I have {count(len(game.afloat(game.mode.sides[1])), 'ship')} afloat, and I do not fire."
    one, two = (len(game.afloat(side)) for side in game.mode.sides)
    theirs = number(two) if two else "none"
    first, second = game.seats
    we_have = f"{first.name} has" if first.name else "You have"
    they_have = f"{called(second)} has" if second.name else "I have"
    return f"{we_have} {count(one, 'ship')} afloat, and {they_have} {theirs}."


def who_leads(game: Game) -> str:
    """By ships sunk, and then by hits."""
    if not (game.moves or game.winner):
        return missions.standing(game)
    hits = {side: sum(shot.is_hit for shot in game.chart(side).shots) for side in game.mode.sides}
    ahead, behind = sorted(hits, key=lambda side: (len(game.afloat(side)), hits[side]), reverse=True)
    seat = game.seat(game.winner or ahead)
    who = seat.name or ("You" if seat.person else "I")
    if game.winner:
        return f"{who} won."
    if game.goal != Goal():
        return missions.standing(game)
    leads = f"{who} lead{'s' * bool(seat.name)}"
    if len(game.afloat(ahead)) > len(game.afloat(behind)):
        return f"{leads}."
    if hits[ahead] == hits[behind]:
        return "It is level."
    return f"{leads} by {count(hits[ahead] - hits[behind], 'hit')}."


def whats_left(chart: Chart) -> str:
    ships = [f"{ship}, {number(ship.length)} long" for ship in chart.afloat]
    return f"Left to sink: {'; '.join(ships) or 'nothing'}."


def wounded(chart: Chart) -> str:
    if chart.wounds and not chart.rules.name_hits:
        return f"Your hits that may be on ships still afloat: {listed(sorted(chart.wounds))}."
    return " ".join(f"You have hit the {ship} at {listed(chart.hits(ship))}." for ship in chart.wounded)


def hits_so_far(chart: Chart) -> str:
    if not (sunk := chart.sunk):
        return wounded(chart) or "You have hit nothing yet."
    return f"{wounded(chart) or 'No ship is wounded.'} You have sunk the {listed(sunk)}."


def _damage(chart: Chart) -> str:
    hurt = [ship for ship in chart.rules.ships if chart.hits(ship)]
    if chart.wounds and not chart.rules.name_hits:
        sunk = "".join(f" Your {ship} is sunk." for ship in hurt)
        return f"You are hit at {listed(sorted(chart.wounds))}.{sunk}"
    if not hurt:
        return "None of your ships is hit."
    states = " ".join(f"Your {ship} is {_state(chart, ship)}." for ship in hurt)
    return states + (" The rest are unharmed." if len(hurt) < len(chart.rules.ships) else "")


def my_fleet(game: Game, me: Seat) -> list[str]:
    if game.goal.unopposed:
        return [missions.NOBODY_FIRES]
    chart, layout = game.damage(me.side), placing.layout(game.shown_fleet(me.side))
    why_not = _why_not_shown(game, me)
    if not chart.shots:
        return [why_not or layout]
    return [_damage(chart)] if why_not else [_damage(chart), layout]


def my_ship(game: Game, me: Seat, ship: Ship) -> str:
    placement, state = game.shown_fleet(me.side).find(ship), _state(game.damage(me.side), ship)
    if why_not := _why_not_shown(game, me):
        return f"{why_not} Your {ship} is {state}."
    return f"Your {ship} lies {span(placement)}, and is {state}." if placement else placing.not_placed(ship)


def _why_not_shown(game: Game, me: Seat) -> str:
    return KEPT_SECRET if game.is_secret(me.side) else "" if me.fleet_known else NOT_KNOWN


def _state(chart: Chart, ship: Ship) -> str:
    if ship not in chart.afloat:
        return "sunk"
    if not chart.rules.name_hits:
        return "afloat"
    return f"hit at {listed(chart.hits(ship))}" if chart.hits(ship) else "unharmed"


def could_be(chart: Chart, ship: Ship) -> str:
    places = chart.places(ship)
    if ship not in chart.afloat:
        return f"The {ship} is sunk. It was at {listed(map(span, places), 'or')}."
    if len(places) == 1:
        return f"The {ship} can only be at {span(places[0])}."
    if len(places) <= FEW_PLACES:
        return f"The {ship} could be at {listed(map(span, places), 'or')}."
    covers = {square for place in places for square in place.squares if square not in chart.tried}
    if hits := chart.hits(ship):
        beside = sorted({each for hit in hits for each in chart.rules.neighbours(hit)} & covers)
        return f"The {ship} is hit at {listed(hits)}, and goes on at {listed(beside, 'or')}."
    lines = sorted({_line_of(place) for place in places}, reverse=True)
    if len(lines) <= FEW_PLACES:
        return f"The {ship} can only lie along {listed(lines, 'or')}."
    if within := [sonar for sonar in chart.contacts if all(each.mask & sonar.mask for each in places)]:
        block = weapons.area(within[0], chart.rules)
        return f"At least part of the {ship} lies in the block from {block}, where your sonar had contact."
    if not (chart.shots or chart.clear):
        return f"The {ship} could be anywhere."
    corner, far = bearings.widest_gap(_as_if_missed(chart))
    return (
        f"The {ship} needs {number(ship.length)} in a line, and the largest open block is {corner} to {far}."
    )


def _as_if_missed(chart: Chart) -> Chart:
    """Water that a sonar found clear is no place to look, while there is any other."""
    misses = tuple(Shot(square, Result.MISS) for square in sorted(chart.clear))
    return replace(chart, shots=chart.shots + misses) if len(misses) < len(chart.untried) else chart


def _line_of(place: Placement) -> str:
    return (
        f"row {place.start.row.name}"
        if place.direction is Direction.ACROSS
        else f"column {place.start.column}"
    )


def how_long(ship: Ship) -> str:
    return f"The {ship} is {number(ship.length)} squares long."


def last_shots(game: Game, side: Side, how_many: int | None = None) -> list[str]:
    move = game.last_move(side)
    shots = game.chart(side).shots[-how_many:] if how_many else move.shots if move else ()
    seat = game.seat(side)
    whose = f"{seat.name}'s" if seat.name else "Your" if seat.person else "My"
    if game.goal.unopposed and not seat.person:
        return [missions.NOBODY_FIRES]
    if move and move.weapon and (how_many or 1) == 1:
        return [f"{whose} last turn, {battle.told(game, move, '' if seat.person else 'your ')}."]
    if not shots:
        return [f"{whose} first shot is still to come."]
    told = [f"{shot.square}: {outcome(shot, '' if seat.person else 'your ')}." for shot in shots]
    told[0] = f"{whose} last {count(len(shots), 'shot') if shots[1:] else 'shot'}, {told[0]}"
    return in_pieces(told, SHOTS_IN_A_PIECE)


def recap(game: Game, me: Seat) -> list[str]:
    lines = []
    if game.moves:
        lines += [score(game), wounded(game.chart(me.side))]
        lines += weapons.report(game, me.side) if game.rules.weapons and not game.winner else []
        sides = () if game.mode.salvo else (me.side, game.other(me.side))
        lines += [last_shots(game, side, 1)[0] for side in sides if game.last_move(side)]
    elif not (game.started or game.mode.friend) and game.shown_fleet(me.side).placements:  # who may hear
        lines.append(placing.layout(game.shown_fleet(me.side)))
    return [*lines, salvo.read_back(game) if game.aimed and not game.winner else ""]


def moves(game: Game, how_many: int | None) -> list[str]:
    def told(move: Move) -> list[str]:
        seat = game.seat(move.by)
        who = seat.name or ("You" if seat.person else "Me")
        if move.weapon and not move.waiting:
            return [f"{who}, {battle.told(game, move)}."]
        return [f"{who}, {shot.square}: {outcome(shot)}." for shot in move.shots]

    shots = [each for move in game.moves for each in told(move)][::-1][:how_many]
    return (
        in_pieces([f"Latest first. {shots[0]}", *shots[1:]], MOVES_IN_A_PIECE) if shots else [NO_SQUARE_YET]
    )


def misses(chart: Chart) -> list[str]:
    missed = sorted(shot.square for shot in chart.shots if not shot.is_hit)
    rows = [f"{listed(squares)}." for _, squares in groupby(missed, lambda square: square.row)]
    return (
        in_pieces([f"You missed at {rows[0]}", *rows[1:]], ROWS_IN_A_PIECE)
        if rows
        else ["You have no misses."]
    )


def open_water(chart: Chart) -> str:
    if not chart.untried:
        return "Every square has been tried."
    corner, far = bearings.widest_gap(_as_if_missed(chart))
    rows = [f"row {row.name}" for row in chart.rules.rows if all(square.row != row for square in chart.tried)]
    untouched = f" You have not fired in {listed(rows, 'or')}." if rows and chart.shots else ""
    return f"The largest untried area is {corner if far == corner else f'from {corner} to {far}'}.{untouched}"


def hits_needed(chart: Chart, ship: Ship | None, goal: Ship | None) -> str:
    to_win = sum(each.length for each in chart.rules.ships) - sum(shot.is_hit for shot in chart.shots)
    if goal:
        to_win = goal.length - len(chart.hits(goal))
    if chart.wounds and not chart.rules.name_hits and ship not in chart.sunk:
        return (
            f"Ships are named only when sunk, so I cannot say. You need {count(to_win, 'more hit')} to win."
        )
    ships = [ship] if ship else chart.wounded
    needs = [(each, each.length - len(chart.hits(each))) for each in ships]
    told = [
        f"The {each} needs {count(left, 'more hit')}." if left else f"The {each} is sunk."
        for each, left in needs
    ]
    return " ".join(told) or f"No ship is wounded. You need {count(to_win, 'more hit')} to win."


def shots_due(game: Game, me: Seat) -> str:
    helped = game.rules.handicap is me.side
    if game.shots_allowed and not game.mode.salvo:
        return missions.standing(game)
    if not game.mode.salvo:
        extra = "another after each hit" if game.rules.again_on_hit else "no limit on turns"
        return f"You have {count(1 + helped, 'shot')} a turn, and {extra}."
    left = len(game.chart(me.side).untried)
    if left < len(game.afloat(me.side)) + helped:
        are = "is" if left == 1 else "are"
        return f"Only {count(left, 'square')} {are} left, so you have {count(left, 'shot')}."
    so_far = f", and have called {share(len(game.aimed), game.shots_due, 'shot')}" * (not game.friend_to_call)
    return f"You have a shot for each of your ships afloat{' and one more' * helped}{so_far}."


def hints_had(hints: int) -> str:
    return f"You have had {count(hints, 'hint')} in this game."


def spelled(square: Square) -> Line:
    text = f"Row {square.row.name} for {NATO[square.row]}, and column {square.column}."
    return Line(text, speech=text)
