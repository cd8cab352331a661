"""Calling a salvo, before it is fired."""

from collections.abc import Sequence

from ...rules import Game, Square
from ..english import count, listed, number, sentence, share

EMPTY = "No squares called yet."
CLEAR_FIRST = 'You have called squares. Say "clear" first.'
CLEARED = "Salvo cleared."
HOW_TO_CHANGE = 'Change a square or remove one, and then say "fire".'
NOT_IN_SALVO = "No such square is in this salvo."
ALREADY_FIRED = "No squares are waiting, and a salvo that was fired stands."


def read_back(game: Game, squares: Sequence[Square] = ()) -> str:
    """Gives these squares of the salvo, or else all of them."""
    opening = f"{game.seat(game.turn).name} calls" if game.friend_to_call else "Aiming at"
    return f"{opening} {', '.join(map(str, squares or game.aimed))}."


def what_next(called: int, due: int) -> str:
    if called > due:
        return f"You have only {count(due, 'shot')}. Remove {number(called - due)}."
    return "Ready to fire?" if called == due else sentence(f"{number(due - called)} more")


def not_full(called: int, due: int) -> str:
    return f"Not fired: you have called {share(called, due, 'shot')}."


def repeated(square: Square) -> str:
    return f"{square} is already in this salvo."


def no_room(squares: Sequence[Square]) -> str:
    return f"No shot is left for {listed(squares)}."


def not_called(square: Square) -> str:
    return f"{square} is not in this salvo."


def instead(square: Square, old: Square) -> str:
    return f"{square} instead of {old}."


def removed(square: Square) -> str:
    return f"{square} removed."
