"""Answers "how did I do?" from the shots alone, so it gives away no fleet."""

from ..language import Action, Command
from ..language.narration import review as wording
from ..opponent import Fault, review
from ..rules import Game, Level, Seat
from .handlers import handles
from .prompts import read_out
from .table import Table

FEWEST_SHOTS = 5  # that say anything about a player

_TIPS = {
    Fault.TOUCHING: wording.TOUCHING,
    Fault.OFF_THE_LINE: wording.OFF_THE_LINE,
    Fault.CRAMPED_SIDE: wording.CRAMPED_SIDE,
    Fault.LEFT_WOUNDED: wording.LEFT_WOUNDED,
    Fault.NO_ROOM: wording.NO_ROOM,
    Fault.BUNCHED: wording.BUNCHED,
    Fault.BESIDE_A_MISS: wording.BESIDE_A_MISS,
    Fault.EDGE: wording.EDGE,
    Fault.NARROW_WATER: wording.NARROW_WATER,
}


@handles(Action.REVIEW)
def _review(table: Table, _: Command) -> None:
    game = table.game
    if not game.started:
        table.say(wording.NO_GAME_YET)
        return
    seats = game.people if game.winner else (table.me,)
    read_out(table, [" ".join([wording.whose(seat.name), *_verdict(game, seat)]).strip() for seat in seats])


def _verdict(game: Game, seat: Seat) -> list[str]:
    shots, over = game.chart(seat.side).shots, bool(game.winner)
    if len(shots) < FEWEST_SHOTS:
        return [wording.too_few(len(shots), over)]
    found = review([move.shots for move in game.moves if move.by is seat.side], game.rules)
    # Hard hides as many ships at the edge as in the middle, so against it that tip would be bad advice.
    slips = [slip for slip in found.slips if not (slip.fault is Fault.EDGE and game.level is Level.HARD)]
    if slips:
        slip = slips[0]
        last = wording.tip(_TIPS[slip.fault], slip.turn, game.mode.salvo, slip.square, slip.better, slip.clue)
    else:
        last = wording.NEVER_MISSED if all(shot.is_hit for shot in shots) else wording.FAULTLESS
    return [wording.aim(found.aim, over), wording.luck(found.luck), last]
