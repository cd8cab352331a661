"""Answers "how did I do?" from the shots alone, so it gives away no fleet."""

from ...campaign import mission_of
from ...catalogue import Action, Command
from ...narration.battle import review as review_lines
from ...narration.campaign import missions
from ...opponent import Fault, review
from ...rules import Game, Level, Seat
from ..core.handlers import handles
from ..core.prompts import read_out
from ..core.table import Table
from ..setup import resuming

FEWEST_SHOTS = 5  # that say anything about a player

_TIPS = {
    Fault.TOUCHING: review_lines.TOUCHING,
    Fault.OFF_THE_LINE: review_lines.OFF_THE_LINE,
    Fault.CRAMPED_SIDE: review_lines.CRAMPED_SIDE,
    Fault.LEFT_WOUNDED: review_lines.LEFT_WOUNDED,
    Fault.NO_ROOM: review_lines.NO_ROOM,
    Fault.BUNCHED: review_lines.BUNCHED,
    Fault.BESIDE_A_MISS: review_lines.BESIDE_A_MISS,
    Fault.EDGE: review_lines.EDGE,
    Fault.NARROW_WATER: review_lines.NARROW_WATER,
}


@handles(Action.REVIEW)
def _review(table: Table, _: Command) -> None:
    game = table.game
    if not game.started:
        if not (saved := next(resuming.others(table, over=True), None)):
            table.say(review_lines.NO_GAME_YET)
            return
        game = saved.game
        table.say(review_lines.last_game(resuming.describe(table, saved)))
    seats = game.people if game.winner else (table.me,)
    read_out(
        table, [" ".join([review_lines.whose(seat.name), *_verdict(game, seat)]).strip() for seat in seats]
    )


def _verdict(game: Game, seat: Seat) -> list[str]:
    moves = [move for move in game.moves if move.by is seat.side and (move.shots or move.sonar)]
    shots, over = [shot for move in moves if not move.weapon for shot in move.shots], bool(game.winner)
    if len(shots) < FEWEST_SHOTS:
        return [review_lines.too_few(len(shots), over)]
    weapons = {turn: move.weapon for turn, move in enumerate(moves, start=1) if move.weapon}
    found = review([move.shots for move in moves], game.rules, weapons)
    # Hard hides as many ships at the edge as in the middle, so against it that tip would be bad advice.
    slips = [slip for slip in found.slips if not (slip.fault is Fault.EDGE and game.level is Level.HARD)]
    if mission := mission_of(game):  # the usual tips know nothing of its captain or its goal
        last = missions.tip(mission)
    elif slips:
        slip = slips[0]
        last = review_lines.tip(
            _TIPS[slip.fault], slip.turn, game.mode.salvo, slip.square, slip.better, slip.clue
        )
    else:
        last = review_lines.NEVER_MISSED if all(shot.is_hit for shot in shots) else review_lines.FAULTLESS
    return [review_lines.aim(found.aim, over), review_lines.luck(found.luck), last]
