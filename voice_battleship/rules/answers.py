"""Answers from a real board, which are kept only if some legal fleet could have given them."""

from collections.abc import Mapping
from dataclasses import replace

from .chart import Chart
from .game import Game, IllegalMoveError, Move
from .seat import Side
from .shot import Result, Shot
from .square import Square
from .weapons import Sonar, Torpedo


class ImpossibleAnswerError(IllegalMoveError):
    def __init__(self, chart: Chart) -> None:
        super().__init__("no legal fleet gives these answers")
        self.chart = chart


def amend(game: Game, caller: Side, answers: Mapping[Square, Shot]) -> Game:
    """Records or changes what the caller's shots found. Where hits are named, it works out which one sank."""
    called = {*game.chart(caller).tried, *game.waiting_for(caller)}
    if game.seat(game.other(caller)).fleet_known or not answers.keys() <= called:
        raise IllegalMoveError("only an answer can be amended")
    chart, moves = Chart(rules=game.rules), []
    for move in game.moves:
        if move.by is caller and not isinstance(move.weapon, Sonar):
            before = len(chart.shots)
            for shot in (*move.shots, *(answers[square] for square in move.waiting if square in answers)):
                said = answers.get(shot.square, shot)
                chart = chart.after(chart.strike(said.square, said.ship) if game.rules.name_hits else said)
            shots, waiting = chart.shots[before:], tuple(at for at in move.waiting if at not in answers)
            if isinstance(move.weapon, Torpedo) and (move.waiting or move is game.moves[-1]):
                # It stops at a hit, and runs on if that hit turns out to have been a slip.
                waiting = () if any(shot.is_hit for shot in shots) else chart.path(move.weapon)
            move = Move(caller, shots, waiting, move.weapon)
        moves.append(move)
    if not chart.is_possible():
        raise ImpossibleAnswerError(chart)
    return replace(game, moves=tuple(moves))


def sound(game: Game, contact: bool | None) -> Game:
    """Answers the latest sonar at a real board, or with None, makes it wait for its answer again."""
    last = game.call or game.moves[-1]
    if not isinstance(last.weapon, Sonar) or game.seat(game.other(last.by)).fleet_known:
        raise IllegalMoveError("there is no sonar to answer")
    move = Move(last.by, (), (last.square,) * (contact is None), Sonar(last.square, contact))
    return replace(game, moves=tuple(move if each is last else each for each in game.moves), last_answer=None)


def accepting(game: Game, caller: Side, answers: Mapping[Square, Shot]) -> Game | None:
    """The game with these answers in it, or None if they cannot be right."""
    disputed = game.disputed if caller is game.caller else ()
    with_disputed = {**{shot.square: shot for shot in disputed}, **answers}
    # A fresh answer replaces what was disputed. An amendment is offered to explain it.
    fresh = answers.keys() <= set(game.waiting_for(caller))
    for attempt in (answers, with_disputed) if fresh else (with_disputed, answers):
        try:
            amended = amend(game, caller, attempt)
        except ImpossibleAnswerError:
            continue
        chart = amended.chart(caller)
        too_soon = any(shot.result is Result.SUNK and shot.ship in chart.afloat for shot in attempt.values())
        if not too_soon and not (fresh and any(chart.tried[at] != shot for at, shot in answers.items())):
            return replace(amended, disputed=(), caller=caller)
    return None
