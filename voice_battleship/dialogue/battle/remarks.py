"""Noticing the moments that deserve a remark. Each gets one in a game, at most.

It looks only at the announced results, and at ships that the listener may be told about.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from ...catalogue.settings import Detail
from ...narration.battle.remarks import REMARKS, Moment
from ...rules import Game, Goal, Result, Ship, Shot, Side
from ..core.table import Table

# These would be as true a little later, so they keep their distance from the remark before. Nearly
# every game has them, so they wear thin first, and a game gets only some.
CAN_WAIT = (Moment.DRY_RUN, Moment.NEAR_MISS, Moment.MY_DRY_RUN)
MOST_THAT_CAN_WAIT = 2
QUIET_MOVES = 12
FAR_BEHIND = 2  # ships
NARROW = 0.2  # of a fleet's squares, still unhit

Noticed = Iterator[tuple[Moment, Ship | None]]


def make(table: Table, side: Side) -> None:
    """Adds a remark, if one is due, after the result of this side's shot or salvo."""
    game = table.game
    if table.settings.detail is Detail.BRIEF or table.talk.lesson:
        return
    if game.goal != Goal() or (game.moves[-1].weapon and not game.winner):  # they are made for plain play
        return
    if game.seat(side).outsider:  # a remark would be taken for theirs, or for an answer to pass on
        return
    made = dict(key.partition(" ")[::2] for key in game.remarks)  # each moment, and the move that it came at
    now = len(game.moves)
    too_soon = any(str(move) in made.values() for move in range(now - QUIET_MOVES, now + 1))
    holds_back = too_soon or sum(moment in made for moment in CAN_WAIT) >= MOST_THAT_CAN_WAIT
    for moment, ship in _moments(game, side):
        if moment not in made and not (holds_back and moment in CAN_WAIT):
            table.change_game(remarks=(*game.remarks, f"{moment} {now}"))
            table.say(_fresh_words(table, moment).format(ship=ship))
            return


def _fresh_words(table: Table, moment: Moment) -> str:
    """Picks a wording that has not been heard since the launch, or else the one heard longest ago."""
    ways = REMARKS[moment]
    unheard = [way for way in ways if way not in table.talk.remarked]
    rng = Random(f"{table.game.seed} remark {moment}")
    words = rng.choice(unheard) if unheard else min(ways, key=table.talk.remarked.index)
    table.talk.remarked = (*(each for each in table.talk.remarked if each != words), words)
    return words


def _moments(game: Game, side: Side) -> Noticed:
    """Lists the remarks that fit, with the most important first."""
    person = game.seat(side).person
    if game.winner:
        yield from _at_the_end(game, side)
    elif person or game.turn is not side:  # the computer finishes a run of shots first
        run = [*takewhile(lambda move: move.by is side, reversed(game.moves))]
        shots = [shot for move in (run[:1] if person else run) for shot in move.shots]
        if any(shot.result is Result.SUNK for shot in shots):
            yield from _on_a_sinking(game, side)
        elif shots:
            yield from (_on_a_persons_shots if person else _on_the_computers_shots)(game, side, shots)


def _at_the_end(game: Game, winner: Side) -> Noticed:
    person, afloat = game.seat(winner).person, game.afloat(winner)
    squares = sum(ship.length for ship in game.rules.ships)
    unhit = squares - sum(shot.is_hit for shot in game.chart(game.other(winner)).shots)
    if len(afloat) == 1 and unhit <= round(NARROW * squares):
        yield (Moment.NARROW_WIN if person else Moment.NARROW_LOSS), None
    elif person and afloat == game.rules.ships:
        yield Moment.CLEAN_WIN, None


def _on_a_sinking(game: Game, side: Side) -> Noticed:
    person, own, left = game.seat(side).person, game.afloat(side), game.afloat(game.other(side))
    if person and len(own) >= len(left) and _furthest_behind(game, side) >= FAR_BEHIND:
        yield Moment.COMEBACK, None
    if len(own) == len(left) == 1:
        yield Moment.LAST_SHIP_EACH, None
    elif len(left) == 1:
        yield (Moment.LAST_SHIP if person else Moment.YOUR_LAST_SHIP), left[0]


def _on_a_persons_shots(game: Game, side: Side, shots: Sequence[Shot]) -> Noticed:
    earlier, size = game.chart(side).shots[: -len(shots)], game.rules.size
    if not any(shot.is_hit for shot in shots):
        if _misses_running(earlier) + len(shots) >= size:
            yield Moment.DRY_RUN, None
    elif _misses_running(earlier) >= 2 * size:
        yield Moment.DRY_RUN_ENDS, None
    elif _misses_running(earlier) == len(earlier):
        yield Moment.FIRST_HIT, None


def _on_the_computers_shots(game: Game, side: Side, shots: Sequence[Shot]) -> Noticed:
    chart, player = game.chart(side), game.other(side)
    if any(shot.is_hit for shot in shots):
        return
    if _misses_running(chart.shots) >= 2 * game.rules.size:
        yield Moment.MY_DRY_RUN, None
    # Early on most misses are near something, and beside a wounded ship they all are.
    if chart.sunk and not chart.wounds:
        beside = {square for shot in shots for square in game.rules.neighbours(shot.square)}
        for placement in game.shown_fleet(player):
            if placement.ship in chart.afloat and beside.intersection(placement.squares):
                yield Moment.NEAR_MISS, placement.ship


def _misses_running(shots: Sequence[Shot]) -> int:
    return len([*takewhile(lambda shot: not shot.is_hit, reversed(shots))])


def _furthest_behind(game: Game, side: Side) -> int:
    behind = furthest = 0
    for move in game.moves:
        sunk = sum(shot.result is Result.SUNK for shot in move.shots)
        behind += -sunk if move.by is side else sunk
        furthest = max(furthest, behind)
    return furthest
