"""Shots called by where they lie, such as "one to the right", which spare the player the sums."""

from dataclasses import replace

from ...catalogue import AIMING, Action, Firing, Stake
from ...narration.battle import battle, friend
from ...rules import Square, bearings
from ..core import checking
from ..core.conversation import Topic
from ..core.handlers import handles, perform
from ..core.prompts import remind
from ..core.table import Table
from . import firing


@handles(Action.AIM, *AIMING)
@handles(Action.KEEP_GOING, *AIMING)
def _aim(table: Table, command: Firing) -> None:
    table.exchange.stake = Stake.TELLS  # unless it comes to one square
    if table.shooter.friend or (command.corrects and table.game.friend_may_be_corrected):
        remind(table, friend.NAME_THE_SQUARE if table.shooter.friend else battle.WHICH_INSTEAD)
        return
    if command.corrects and (table.game.correctable or table.game.aimed):
        _correct(table, command)
        return
    on_the_grid = (square for square in _squares(table, command) if square and table.game.rules.holds(square))
    match [Firing(Action.FIRE, (square,)) for square in dict.fromkeys(on_the_grid)]:
        case [shot]:
            table.exchange.stake = Stake.TELLS if shot.square in table.target.tried else Stake.LASTING
            firing.call(table, shot.squares)
        case [shot, rival, *_]:
            checking.check_shots(table, (shot, rival), battle.fire_at)
        case _ if not table.exchange.events:
            remind(table, battle.OVER_THE_EDGE)


def _correct(table: Table, command: Firing) -> None:
    """In "no, I meant the one above", the step is from where things stood before the last shot."""
    before, game = table.copy(), table.game
    before.match.game = (
        game.take_back(game.correctable) if game.correctable else replace(game, aimed=game.aimed[:-1])
    )
    before.talk.topic = Topic()
    square = next(iter(_squares(before, command)), None)
    if square and game.rules.holds(square):
        perform(table, Firing(Action.CORRECT, (square,)))
    else:
        remind(table, battle.WHICH_INSTEAD)


def _squares(table: Table, command: Firing) -> list[Square | None]:
    """The square meant, or if that is unclear two of them. With nothing to go by, it says so."""
    chart, hits = table.target, bearings.line_of_hits(table.target)
    free = [square for square in chart.untried if square not in table.game.aimed]
    called = [*(shot.square for shot in chart.shots), *table.game.aimed]
    if command.kind == "region":
        is_corner = bool(command.offset and all(command.offset))  # a tried corner is recalled, not swapped
        squares = chart.rules.squares if is_corner or not free else free
        return [bearings.in_region(chart.rules, command.offset or (0, 0), squares)]
    if command.offset and command.squares:
        return [bearings.moved(replace(chart, shots=()), command.square, command.offset)]
    if not called:
        remind(table, battle.NOTHING_TO_GO_BY)
    elif not hits and command.kind in ("hit", "first_hit", "beside_a_hit"):
        remind(table, battle.NONE_WOUNDED)
    elif command.kind == "line":
        return [command.corrected(called[-1])]
    elif command.offset:
        return [
            bearings.moved(chart, start, command.offset)
            for start in _starts(table, command, called[-1], hits)
        ]
    elif command.kind in ("beside", "beside_a_hit"):
        around = (each for hit in reversed(hits or called[-1:]) for each in chart.rules.neighbours(hit))
        if found := [square for square in around if square in free]:
            return [table.match.rng.choice(found[:2])]
        remind(table, battle.ALL_TRIED)
    elif ends := bearings.ends(chart):
        wanted, other = ends[::-1] if command.kind == "other_end" else ends
        is_shut = not command.kind and wanted not in free and other in free
        return [other if is_shut else wanted]  # a player who has run into water turns round
    elif (
        called[1:]
        and not command.kind
        and (way := bearings.heading(*called[-2:]))
        and called[-2].distance(called[-1]) < 3
    ):
        return [called[-1].step(*(part * called[-2].distance(called[-1]) for part in way))]
    elif hits and not command.kind:  # one hit makes no line, but rows are read from left to right
        return [
            square
            for square in (hits[0].step(0, 1), hits[0].step(1, 0), *chart.rules.neighbours(hits[0]))
            if square in free
        ]
    else:
        remind(table, battle.NO_LINE)
    return []


def _starts(table: Table, command: Firing, last: Square, hits: list[Square]) -> list[Square]:
    """The squares that a step may start from: the wounded ship, unless the words point somewhere else."""
    talked_of = table.talk.topic.square or last
    if not hits or command.kind == "shot":
        return [talked_of if command.kind == "that" else last]
    if command.kind == "that" and talked_of not in hits:
        return [hits[-1], talked_of] if talked_of == last else [talked_of]
    return [hits[0] if command.kind == "first_hit" else hits[-1]]
