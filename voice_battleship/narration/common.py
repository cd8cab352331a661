"""What is said most often, and most urgently, for a voice that has to get its words ready."""

from ..rules import CLASSIC, Mode, Ship
from . import keys
from .battle import battle
from .english import count, number, sentence
from .line import Line
from .setup import placing
from .talk import control, talk


def common_lines() -> list[Line]:
    """Lists the lines that are worth making in advance, with the likeliest first."""
    squares, others = CLASSIC.squares, range(1, len(Ship))
    texts = [placing.game_name(Mode()), placing.PLACED_AT_RANDOM, placing.SHALL_I_PLACE, placing.CONTINUE]
    texts += ["Your shot.", "My shot, miss."]
    texts += [f"{square}: miss." for square in squares]
    texts += [f"Mine, hit, {ship}. Your shot, sunk, your {ship}." for ship in Ship]
    texts += [f"{sentence(number(left), ' to go.')} You have {number(left)} left." for left in others]
    texts += [placing.game_name(Mode().changed_to(kind)) for kind in ("salvo", "own_board", "two_players")]
    texts += [control.PAUSED, keys.mic_closed(False), control.MIC_OPEN, control.MIC_SHUT, control.CARRY_ON]
    texts += [control.REALLY_QUIT, control.SAVED, control.GOODBYE, battle.NOTHING_FIRED, battle.REPLY_STANDS]
    # How the commonest questions are answered. The rest of an answer is made while its start is played.
    texts += ["Your last shot, miss.", "My last shot, miss.", "Left to sink: nothing.", *talk.CHAT.values()]
    texts += [
        f"You have {count(left, 'ship')} afloat, and I have {number(left)}." for left in (*others, len(Ship))
    ]
    texts += [battle.was_that([square]) for square in squares]
    return [Line(text) for text in texts]
