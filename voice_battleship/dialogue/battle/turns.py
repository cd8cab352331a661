"""Playing a turn, and letting the other side reply."""

from collections.abc import Sequence
from random import Random

from ...catalogue import State
from ...catalogue.settings import Detail
from ...distant.messages import Verdict, about
from ...narration.battle import battle, friend, own_board, weapons
from ...narration.line import YOUR_TURN
from ...opponent import choose_shots, choose_weapon
from ...rules import Level, Move, Mover, Side, Square, Weapon
from ..campaign import captain
from ..core.events import ShotSettled, ShotTakenBack, SonarAnswered
from ..core.prompts import remind, state
from ..core.table import Table
from . import ending, remarks


def take_turn(table: Table, call: Sequence[Square] | Weapon) -> None:
    """Fires for whoever's turn it is, and announces the answers."""
    table.match.game = table.game.use(call) if isinstance(call, Weapon) else table.game.fire(call)
    ending.remember_try(table)
    move = table.game.moves[-1]
    table.match.last_square = (
        move.waiting[0] if move.waiting else move.shots[-1].square if move.shots else move.square
    )
    if table.match.distant:
        if table.letters.they_ask_back:  # firing on is a no
            table.send(Verdict(allowed=False))
            table.change_letters(they_ask_back="")
        table.send(about(move))
    if not move.waiting:
        announce(table, move)
        remarks.make(table, move.by)
    elif table.game.up_next.heard:
        table.say(own_board.call(table.game, move))


def announce(table: Table, move: Move) -> None:
    table.report(*(ShotSettled(move.by, shot) for shot in move.shots))
    if move.sonar:
        table.report(SonarAnswered(move.by, move.sonar))
    if table.game.seat(move.by).friend:
        table.say(friend.tell_them(table.game, move))
    else:
        table.say(battle.results(table.game, move, table.settings.detail, corrected=_corrects(table)))
    if move.sonar and table.game.seat(move.by).here:
        table.say(weapons.known_ship(table.game.chart(move.by), move.sonar))


def carry_on(table: Table, say_whose_turn: bool = False) -> None:
    """Plays on until a person has to speak."""
    _remark_on_an_answer(table)
    while not table.game.winner and table.game.up_next.mover is Mover.COMPUTER:
        _computer_fires(table)
    game = table.game
    if game.winner:
        if not table.talk.lesson:  # which has its own ending, and leaves no record
            ending.finish(table, game.winner)
    elif game.awaits_answer or not game.up_next.here or state(table) is State.WAITING:
        if not any(line.asks for line in table.lines):
            remind(table)
    elif table.me.name and _shooter(table):
        table.say(battle.whose_turn(game), YOUR_TURN)
    else:
        needs_telling = (
            game.mode.salvo or game.goes_again or table.opponent.person or captain.is_time_to_count(game)
        )
        if say_whose_turn or needs_telling or table.settings.detail is Detail.FULL:
            remind(table)
        table.say(YOUR_TURN)


def _shooter(table: Table) -> Side | None:
    """Whose shot this reply has just settled."""
    return next(
        (
            event.by
            for event in reversed(table.exchange.events)
            if isinstance(event, ShotSettled | SonarAnswered)
        ),
        None,
    )


def _corrects(table: Table) -> bool:
    return any(isinstance(event, ShotTakenBack) for event in table.exchange.events)


def _remark_on_an_answer(table: Table) -> None:
    """A shot at a real board is settled by its answer, and not when it is fired."""
    game, side = table.game, _shooter(table)
    if side and not (game.seat(game.other(side)).fleet_known or game.waiting or _corrects(table)):
        remarks.make(table, side)


def _computer_fires(table: Table) -> None:
    game, chart, level = table.game, table.incoming, table.settings.level
    if table.talk.lesson:
        take_turn(table, [table.talk.lesson.replies[len(chart.shots)]])
        return
    rng = Random(f"{game.seed} shot {len(chart.shots)}")
    table.change_game(level=min(level, game.level or level, key=list(Level).index))
    habits = table.seated[0].record.habits_for(game)
    weapon = choose_weapon(chart, game.weapons_left(game.turn), rng)
    call = (
        weapon
        or captain.shots(game, rng)
        or choose_shots(chart, game.shots_due, level, rng, habits, game.mode.salvo)
    )
    take_turn(table, call)
