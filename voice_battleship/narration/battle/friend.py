"""Playing a friend by word of mouth: what to call out, and what to tell them."""

from collections.abc import Sequence

from ...rules import Aim, Game, Move, Seat, Square
from ..english import called, count, listed
from ..line import Line, puzzled
from . import weapons
from .battle import best_of, outcome, told

HOW_IT_GOES = "I keep your ships. You tell me what your friend answers, and what they call."
MAY_START = 'If your friend fires first, say "my friend starts".'
MAY_OVERHEAR = "If your friend can hear you, type the squares, and I will not say them back."
SAY_ANSWER = "Start each of your friend's answers with the word answer."
HOW_TO_AMEND = 'To change an answer from your friend, say something like "B5 was a miss".'
ONLY_THEY_KNOW = "Only your friend knows where their ships are."
NO_FRIEND = 'This is not a game against a friend. For that, say "play a friend".'
BY_WORD_OF_MOUTH = 'For someone with a board of their own, in the room or on the phone, say "play a friend".'
SALVO_TAKEN_BACK = "That salvo is taken back."
NAME_THE_SQUARE = puzzled("Your friend calls next, so I need the square that they say.")
NOT_THEIR_TURN = puzzled("It is not your friend's turn.")
WRONG_GRID = puzzled("Your friend calls next. Type their square, or Tab to your own grid.")
HELP_CALL = (
    'Say {fire}the square that your friend calls, like "Delta 4", and I give you the answer to pass on. '
    'To put a call or an answer right, say "undo". Questions about the board are still answered for you.'
)
HELP_SALVO = (
    'Say the squares that your friend calls, together or one by one, and then say "fire". '
    'Before or straight after that you can say "change C3 to C4", or "undo".'
)


def ask_them(friend: Seat, squares: Sequence[Square]) -> Line:
    first = f" for {squares[0]}" if squares[1:] else ""
    text = f"Call out {listed(squares)}. What is {called(friend)}'s answer{first}?"
    return Line(text, square=squares[0], asks=True)


def tell_them(game: Game, move: Move) -> Line:
    """Every square of a salvo is answered, in the order called, since the friend has to peg each one."""
    if move.weapon:
        return Line(
            f"Tell {called(game.seat(move.by))}, {told(game, move)}.", weapons.sounds(move), move.square
        )
    answers, best = " ".join(f"{shot.square}: {outcome(shot)}." for shot in move.shots), best_of(move)
    earcons = ("incoming", best.result) if best.is_hit else ("incoming",)
    return Line(f"Tell {called(game.seat(move.by))}, {answers}", earcons, best.square)


def what_do_they_call(game: Game) -> str:
    friend = game.seat(game.turn)
    if not game.mode.salvo:
        return f"What does {called(friend)} call{' next' * game.goes_again}?"
    if not game.aimed:
        return f"{friend.name} has {count(game.shots_due, 'shot')}. What do they call?"
    if (more := game.shots_due - len(game.aimed)) > 0:
        return f"{friend.name} has {count(more, 'more shot')}."
    return f"Is that {called(friend)}'s salvo?"


def whose_shot(game: Game, aim: Aim) -> str:
    seat = game.seat(game.turn)
    return f"Is {aim} your own shot?" if seat.here else f"Did {called(seat)} call {aim}?"
