"""Choosing a game and placing ships."""

from collections.abc import Sequence

from ...rules import (
    Direction,
    Fleet,
    Game,
    Mode,
    NoRoomError,
    OffGridError,
    OverlapError,
    Placement,
    Row,
    Ruleset,
    Seat,
    Ship,
    Square,
    TouchingError,
)
from ..english import count, listed, number, sentence, span

SHALL_I_PLACE = "Shall I place your ships?"
SHALL_I_PLACE_BOTH = "Shall I place both fleets?"
TYPING_IS_HIDDEN = "Typing is hidden until the battle starts."
SET_UP_OWN_BOARD = 'Put your ships on your board. Then say "ready" to fire first, or tell me "you start".'
ALL_PLACED = 'Say "ready" to fire first, or tell me "you start". You can still move a ship.'
ALL_PLACED_FOR_A_FRIEND = 'Say "ready" to fire first, or "my friend starts". You can still move a ship.'
PLACED_AT_RANDOM = "Your ships are placed."
BOTH_PLACED = "Both fleets are placed."
REST_PLACED = "The rest are placed."
SHUFFLED = "A new random layout."
CLEARED = "Your grid is clear."
AS_LAST_TIME = "The same layout as last time."
NO_LAST_LAYOUT = "I have no earlier layout of yours for this grid."
BREAKS_THE_RULES = "Your last layout does not fit the rules of this game."
NOT_FOR_TWO = "With two players, I keep no layouts."
TAKEN_OFF = "It is off the grid."
UNDONE = "Undone."
CAN_UNDO = 'To get your own layout back, say "undo".'
FLEETS_STAY = 'Both fleets are placed, and stay as they are. To place them again, say "new game".'
NOTHING_TO_UNDO = "There is nothing to undo."
NONE_PLACED = "No ships are placed yet."
WHICH_WAY_TO_MOVE = 'Say which way too, such as "move it down one".'
NO_ROOM = "There is no room for it there."
WOULD_TOUCH = "Ships may not touch, so leave a square of water between them."
NOT_STARTED = "The battle has not started."
OWN_BOARD_IS_YOURS = "Your ships are on your own board, so do not tell me where."
TYPE_IT = "The other player can hear you. Type it instead, or ask me to do the rest."
TOO_LATE = 'The battle has begun. To set up another, say "new game".'
CONTINUE = "Shall we continue your saved game?"
NO_SAVED_GAME = "There is no saved game."
SAY_FIRE = "Start each shot with the word fire."


def game_name(mode: Mode) -> str:
    boards = f", on your own board{'s' * mode.two_players}" * mode.own_board
    who = ", against a friend" if mode.friend else ", two players" * mode.two_players
    return f"{'Salvo' if mode.salvo else 'Classic'} game{who}{boards}."


def set_up_boards(game: Game) -> str:
    if not game.people[1:]:
        return SET_UP_OWN_BOARD
    return f'Put your ships on your boards. Then say "ready", and {game.seat(game.first).name} fires first.'


def who_starts(seat: Seat) -> str:
    return f"{seat.name or ('You' if seat.person else 'I')} will start."


def should_they_start(seat: Seat) -> str:
    return f"Should {seat.name or ('you' if seat.person else 'I')} fire first?"


def name_the_ship(fleet: Fleet) -> str:
    return "Say the name of the ship as well." if fleet.placements else NONE_PLACED


def taken_back(ship: Ship) -> str:
    return f"The {ship} is taken back."


def where(ship: Ship) -> str:
    return f"Where is your {ship}, {number(ship.length)} long?"


def type_where(seat: Seat, ship: Ship | None) -> str:
    if ship is None:
        return f'{seat.name}, your fleet is placed. Say "ready" to go on.'
    return f"{seat.name}, type where your {ship} goes, {number(ship.length)} long."


def which_way(ship: Ship, start: Square | None) -> str:
    return f"Does the {ship} go across or down{f' from {start}' if start else ''}?"


def placed(placement: Placement, secret: bool) -> str:
    return sentence(f"{placement.ship} placed{'' if secret else ' from ' + span(placement)}")


def not_placed(ship: Ship) -> str:
    return f"The {ship} is not placed yet."


def still_to_place(ships: Sequence[Ship]) -> str:
    return f'Still to place: {listed(ships)}. Or say "do the rest".'


def layout(fleet: Fleet) -> str:
    return " ".join(sentence(f"{each.ship} lies {span(each)}") for each in fleet) or NONE_PLACED


def off_grid(error: OffGridError, size: int) -> str:
    length = error.ship.length
    edge, start = {
        Direction.ACROSS: ("right edge", f"column {size + 1 - length} or before"),
        Direction.LEFT: ("left edge", f"column {length} or after"),
        Direction.DOWN: ("bottom", f"row {Row(size + 1 - length).name} or above"),
        Direction.UP: ("top", f"row {Row(length).name} or below"),
    }[error.direction]
    return f"The {error.ship} would run off the {edge}. Going {error.direction}, start at {start}."


def overlap(error: OverlapError) -> str:
    return f"Your {error.other} is already on {error.square}. Choose other squares, or move it."


def touching(error: TouchingError) -> str:
    return f"That would touch your {error.other}. Leave a square of water between them, even at the corners."


def no_room_for(error: NoRoomError) -> str:
    return f"That would leave no room for your {listed(error.missing)}. Try nearer an edge."


def does_not_fit(rules: Ruleset) -> str:
    clear = "clear of the others" if rules.touch else "touch no other, and leave room for the rest"
    return f"That does not fit. A ship must lie straight, on the grid, and {clear}."


def not_in_play(ship: Ship) -> str:
    return f"There is no {ship} on a grid of this size."


def bad_ends(ship: Ship, one: Square, other: Square) -> str:
    if one.row != other.row and one.column != other.column:
        return f"{one} and {other} are not in line. Give two ends in one row or one column."
    return (
        f"{one} to {other} is {count(one.distance(other) + 1, 'square')}, but the {ship} needs "
        f"{number(ship.length)}. Try one end and a direction."
    )


def studied(layouts: int) -> str:
    return f"I have studied {count(layouts, 'layout')} of yours."
