"""Best of three. The count follows from the game, so an ending that is taken back is no longer in it."""

from ..rules import Game

WINS_NEEDED = 2


def wins(game: Game) -> tuple[int, int] | None:
    """Each seat's, with this game if it is over. None if it is no part of a series."""
    if game.series is None:
        return None
    (first, second), (one, two) = game.mode.sides, game.series
    return one + (game.winner is first), two + (game.winner is second)


def is_decided(game: Game) -> bool:
    return WINS_NEEDED in (wins(game) or ())


def carried_on(game: Game) -> tuple[int, int] | None:
    """The count that the next game starts from, if this one is over and the series is not."""
    return wins(game) if game.winner and not is_decided(game) else None
