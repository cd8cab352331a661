"""Calling shots at a real board, the player's or a friend's, and questioning the answers."""

from collections.abc import Sequence
from dataclasses import replace

from ...catalogue.settings import Detail
from ...rules import Chart, Fleet, Game, Move, Placement, Result, Seat, Ship, Shot, Side, Square
from ..english import called, in_pieces, listed, number, sentence, span
from ..line import Line, asking, puzzled
from . import friend, weapons
from .battle import outcome, ships_left

WHICH_SHIP = "Which ship?"
SAY_ANSWER = "Start each reply to my shots with the word answer."
ANSWER_FIRST = "Answer my shot first."
WHICH_ANSWER = "Which square was that?"
HELP_LOCATING = (
    'Give both ends like "C3 to C5". I use that only to find the slip, and never to aim. '
    'Or answer my shot again, or say "check my answers".'
)
NO_SLIP = 'Nothing is in doubt, so keep your ships to yourself. To be sure, say "check my answers".'
ANOTHER_SLIP = "There must be another slip too."
REST_MISSED = "The rest missed."
MOST_SUSPECTS = 3
ANSWERS_IN_A_PIECE = 5


def call(game: Game, move: Move) -> Line:
    squares, whose, owner = move.waiting, _whose(game, move.by), game.seat(game.other(move.by))
    if move.weapon:
        return weapons.call(game, move)
    if owner.friend:
        return friend.ask_them(owner, squares)
    name = owner.name
    if squares[1:]:
        text = f"{whose} salvo: {listed(squares)}. {f'{name}, first' if name else 'First'}, {squares[0]}?"
    else:
        text = f"{squares[0]}, {name}?" if name else f"{whose} shot, {squares[0]}?"
    return Line(text, ("incoming",), squares[0], asks=True)


def _whose(game: Game, caller: Side) -> str:
    name = game.seat(caller).name
    return f"{name}'s" if name else "My"


def _owners(owner: Seat) -> str:
    """Whose ships they are, to the player who is giving the answers."""
    return f"{called(owner)}'s" if owner.friend else "your"


def miss_and_shot(call: Square, shot: Square) -> str:
    return f"Is {call} a miss, and {shot} your next shot?"


def how_to_correct(shot: Square) -> str:
    return f'To change your last shot instead, say "I said {shot}".'


def answer_first(game: Game) -> str:
    name = game.seat(game.other(game.turn)).name
    return f"{name} has to answer first." if name else ANSWER_FIRST


def whose_board(game: Game, square: Square) -> str:
    one, two = game.seats
    return f"You have both fired at {square}. Was it on {one.name}'s board? Say no for {two.name}'s."


def next_call(square: Square) -> Line:
    return asking(f"Next, {square}?")


def hit_or_miss(game: Game, caller: Side, square: Square) -> str:
    owner = game.seat(game.other(caller))
    if owner.friend:
        return f"What is {called(owner)}'s answer for {square}?"
    if owner.name:
        return f"{owner.name}, is {_whose(game, caller)} shot at {square} a hit or a miss?"
    return f"Is my shot at {square} a hit or a miss?"


def which_of(ships: Sequence[Ship]) -> str:
    return sentence(listed(ships, "or"), "?")


def how_long(ships: Sequence[Ship]) -> str:
    lengths = map(number, dict.fromkeys(ship.length for ship in ships))
    return f"Then count its squares. Is it {listed(lengths, 'or')} long?"


def call_it(ship: Ship, other: Ship) -> str:
    return f"They are the same length, so call this one the {ship}, and the other the {other}."


def recorded(game: Game, caller: Side, shot: Shot, amended: bool, detail: Detail) -> Line:
    """`game` is the game after the answer."""
    whose = "" if game.seat(caller).person else "your "
    text = f"{shot.square}{' is now' if amended else ''}: {outcome(shot, whose)}."
    if shot.result is Result.SUNK:
        text += ships_left(game, caller, detail)
    return Line(text, (shot.result,), shot.square)


def unchanged(shot: Shot) -> str:
    return f"{shot.square} stays as it was: {outcome(shot)}."


def not_called(square: Square) -> str:
    return f"I am not waiting to hear about {square}."


def last_hit(ship: Ship, owner: Seat) -> str:
    return f"That would be the last square of {_owners(owner)} {ship}. Is it sunk?"


def challenge(chart: Chart, claim: Shot, located: Fleet | None, owner: Seat) -> Line:
    """Why no legal fleet could give this answer, and which squares to look at again."""
    after, whose = chart.after(claim), _owners(owner)
    its = sentence(f"{whose} {claim.ship}", end="")
    cramped = [ship for ship in chart.rules.ships if not after.fits(ship)]
    if claim.ship in chart.sunk:
        reason = f"{its} is already sunk."
    elif claim.ship in cramped and claim.ship and not chart.rules.name_hits:
        reason = f"{its} needs {number(claim.ship.length)} hits in a line there, and no more."
    elif (
        claim.is_hit
        and not chart.rules.touch
        and replace(after, rules=replace(chart.rules, touch=True)).is_possible()
    ):
        reason = f"Then two of {whose} ships would touch."
    elif claim.ship in cramped and claim.ship and (hits := chart.hits(claim.ship)):
        reason = f"{its} cannot be at {claim.square} as well as {listed(hits)}."
    elif cramped:
        reason = f"Then {whose} {listed(cramped)} would have no room."
    elif claim.ship and claim.result is Result.SUNK and after.has_room():
        so_far = len(after.hits(claim.ship))
        reason = f"That makes only {so_far} of {claim.ship.length} hits on {whose} {claim.ship}."
    else:
        reason = f"Then {whose} ships would not all fit."
    squares, ship = to_check(chart, claim), ship_in_doubt(chart, claim, located)
    if ship is None:
        return _please_check(reason, squares, owner)
    is_one_of_these = 0 < len(chart.suspects(claim)) <= MOST_SUSPECTS
    check = f"Please check {listed(squares if is_one_of_these else squares[:1])}."
    return replace(
        _please_check(reason, squares, owner), text=f"{reason} {check} If nothing is wrong, {where_is(ship)}"
    )


def ship_in_doubt(chart: Chart, claim: Shot, located: Fleet | None) -> Ship | None:
    """The next ship to ask about. `located` has those that are told already, and is None if none may be."""
    if located is None:
        return None
    after = chart.after(claim)
    ships = sorted(
        chart.rules.ships,
        key=lambda ship: (bool(after.fits(ship)), ship is not claim.ship, ship in chart.sunk),
    )
    return next((ship for ship in ships if not located.find(ship)), None)


def where_is(ship: Ship) -> str:
    return f"where does your {ship} lie? Give its two ends."


def agrees(ship: Ship) -> str:
    return f"That agrees with your answers about the {ship}."


def not_on_it(square: Square, ship: Ship) -> str:
    return f"You told me that {square} was your {ship}, but it does not lie there."


def found_the_slip(shots: Sequence[Shot]) -> str:
    return (
        "There is the slip: you told me "
        + listed(f"{shot.square} was a {outcome(shot)}" for shot in shots)
        + "."
    )


def shall_i_mend(place: Placement, squares: Sequence[Square]) -> str:
    return f"If your {place.ship} lies {span(place)}, the slip is at {listed(squares)}. Shall I mend it?"


def answers_so_far(chart: Chart) -> list[str]:
    told = [f"{shot.square}: {outcome(shot)}." for shot in chart.shots]
    told[0] = f"Your answers, oldest first. {told[0]}"
    pieces = in_pieces(told, ANSWERS_IN_A_PIECE)
    pieces[0] += " To change one, say its square and what it was."
    return pieces


def to_check(chart: Chart, claim: Shot) -> list[Square]:
    return [claim.square, *chart.suspects(claim)[:MOST_SUSPECTS]]


def no_ship_fits(square: Square, result: Result | None, owner: Seat) -> Line:
    theirs = _owners(owner) if owner.friend else "yours"
    return _please_check(f"No such ship of {theirs} could be {result or 'hit'} there.", [square], owner)


def not_sunk(square: Square, hits: Sequence[Square], owner: Seat) -> Line:
    return _please_check("Then one of those hits is wrong.", [square, *hits], owner)


def not_all_misses(squares: Sequence[Square], owner: Seat) -> Line:
    return _please_check(f"Then {_owners(owner)} ships would not all fit.", squares, owner)


def _please_check(reason: str, squares: Sequence[Square], owner: Seat) -> Line:
    please = f"Ask {called(owner)} to" if owner.friend else "Please"
    return replace(asking(puzzled(f"{reason} {please} check {listed(squares)}.")), disputed=tuple(squares))
