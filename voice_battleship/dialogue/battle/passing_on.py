"""A friend's moves reach the game by word of mouth, mixed with all else that the two say to each other."""

from collections.abc import Callable

from ...catalogue import Answering, Stake
from ...narration.battle import friend
from ...rules import Result, Square
from ..core.events import ShotTakenBack
from ..core.prompts import only_tell
from ..core.table import Table
from . import ending


def may_be_the_other_sides(table: Table, square: Square) -> bool:
    """Whether a square may have been meant for the other grid, so that the game has to ask whose it is.

    A call is often said twice, once to the game and once across the table. A hint is for the player alone.
    """
    if not table.opponent.friend:
        return False
    last = table.game.moves[-1].shots if table.game.moves else ()
    is_said_again = table.spoken and any(shot.square == square for shot in last)
    is_hinted = (table.me.side, square) in table.match.hinted and square not in table.target.tried
    return is_said_again or (is_hinted and table.shooter.friend)


def is_said_across_the_table(table: Table, said: Answering) -> bool:
    """Whether a spoken answer only repeats the latest one, as it does when the player passes it on."""
    if not (table.spoken and table.opponent.friend and table.game.moves) or said.about or table.game.waiting:
        return False
    return any(
        said.squares in ((), (shot.square,))
        and said.ship in (None, shot.ship)
        and (shot.is_hit if said.result in (None, Result.HIT) else said.result is shot.result)
        and bool(said.result or said.ship)
        for shot in table.game.moves[-1].shots
    )


def give_the_friend_the_turn(table: Table) -> bool:
    """For a call that is said to be the friend's. False, with the reason given, if it cannot be."""
    game = table.game
    if table.opponent.friend and not (game.moves or game.aimed):
        table.change_game(first=table.opponent.side)
    elif table.opponent.friend and not table.shooter.friend:
        only_tell(table, friend.NOT_THEIR_TURN)
        return False
    return True


def reopen_salvo(table: Table, is_meant: Callable[[Square], bool] = lambda _: True) -> bool:
    """Takes back the friend's last salvo if it has a square that is meant, and leaves it ready to change."""
    game = table.game
    move = game.last_move(table.opponent.side) if game.friend_may_be_corrected and not game.aimed else None
    squares = tuple(shot.square for shot in move.shots) if move else ()
    if not any(map(is_meant, squares)):
        return False
    table.exchange.stake = Stake.LASTING
    table.report(*map(ShotTakenBack, squares))
    table.say(friend.SALVO_TAKEN_BACK)
    ending.take_back(table, table.opponent.side)
    table.change_game(aimed=squares)
    return True
