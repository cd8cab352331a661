"""A player with their own board answers the calls at it, and may amend any answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...catalogue import AIMING, BATTLE, Action, Answering, Command, Firing, Placing, Stake, State
from ...narration import Line, choices, guidance
from ...narration.battle import friend, weapons
from ...narration.battle import own_board as own_board_lines
from ...narration.line import asking
from ...narration.talk import grid
from ...prompt import Answers
from ...rules import Fleet, Game, Result, Ship, Shot, Side, Square, answers
from ...understanding import Listening
from ..core.events import ShotSettled, ShotTakenBack
from ..core.handlers import handles, not_now, perform
from ..core.prompts import about_a_call, ask, only_tell, remind
from ..core.table import Table
from . import ending, passing_on, turns
from .claim import Claim


@handles(Action.ANSWER, State.ANSWER)
def _answer(table: Table, command: Answering) -> None:
    game = table.game
    if table.spoken and command.length and not command.result:
        remind(table)  # unasked, a bare "four" is more likely a column than a ship's length
    elif game.sonar_called:
        _answer_the_sonar(table, command)
    else:
        named = [square for square in command.squares if square in game.waiting]
        _weigh(table, Claim(game, game.turn, (named or game.waiting)[0], command))


def _answer_the_sonar(table: Table, said: Answering) -> None:
    """It is taken on trust. If the pegs later show it to be wrong, the chart stops heeding it."""
    call = table.game.call
    assert call
    table.match.game = answers.sound(table.game, contact=said.result is not Result.MISS)
    turns.announce(table, table.game.last_call(call.by) or call)
    next_shot = tuple(square for square in said.squares if square != call.square)
    if next_shot and table.game.turn is not call.by:
        perform(table, Firing(Action.FIRE, next_shot))
    else:
        turns.carry_on(table, say_whose_turn=True)


def has_just_sounded(game: Game) -> bool:
    """Whether the latest entry is the answer to a sonar, as read off a real board here."""
    owner = game.seat(game.other(game.moves[-1].by)) if game.moves and game.moves[-1].sonar else None
    return bool(owner and owner.heard and not owner.fleet_known and not (game.winner or game.call))


def sound_again(table: Table, said: Answering | None = None) -> None:
    table.report(ShotTakenBack(table.game.moves[-1].square))
    table.match.game = answers.sound(table.game, contact=None)
    if said:
        _answer_the_sonar(table, said)
    else:
        remind(table)


@handles(Action.ANSWER, *AIMING, stake=Stake.TELLS)
def _unasked_answer(table: Table, command: Answering) -> None:
    if passing_on.is_said_across_the_table(table, command):
        remind(table)
    elif table.opponent.friend:
        remind(table, friend.HOW_TO_AMEND)
    else:
        not_now(table)


@handles(Action.AMEND, *BATTLE, State.OVER)
def _amend(table: Table, command: Answering) -> None:
    game = table.game
    is_earlier, command = command.kind == "earlier", replace(command, kind="")
    square = command.about or next(iter(command.squares), None if is_earlier else game.last_answer)
    if passing_on.is_said_across_the_table(table, command):
        only_tell(table)
        return
    if has_just_sounded(game) and square in (None, game.moves[-1].square) and not is_earlier:
        sound_again(table, command if command.result else None)
        return
    if square is None:
        table.exchange.stake = Stake.TELLS
        if table.me.fleet_known:
            remind(table, friend.HOW_TO_AMEND if table.opponent.friend else guidance.NOT_NOW)
        else:
            ask(table, own_board_lines.WHICH_ANSWER, {Action.FIRE: command})
        return
    match [side for side in _callers(game, command, square) if game.seat(game.other(side)).heard]:
        case [caller] if not game.is_final:
            if replace(command, choice=None) == Answering(Action.AMEND, (square,)):
                ask_again(table, caller, square)
            else:
                _weigh(table, Claim(game, caller, square, command))
        case [_, _] if not game.is_final:
            boards = {Action.YES: replace(command, choice=1), Action.NO: replace(command, choice=2)}
            ask(table, own_board_lines.whose_board(game, square), boards)
        case _:
            table.say(grid.one_square(table.target, square))


def _callers(game: Game, command: Answering, square: Square) -> list[Side]:
    """Who can have made the call that is meant. With two real boards, both may have tried the square."""
    if command.choice:
        return [game.other(game.mode.sides[command.choice - 1])]
    if game.call and square in game.waiting_for(game.call.by):
        return [game.call.by]
    if square == game.last_answer:
        return [game.caller]
    callers = (game.other(seat.side) for seat in game.seats if not seat.fleet_known)
    found = [side for side in callers if square in game.chart(side).tried]
    return [game.caller] if game.disputed and game.caller in found else found


@handles(Action.ANSWER_SALVO, State.ANSWER)
def _answer_salvo(table: Table, command: Answering) -> None:
    game, waiting = table.game, table.game.waiting
    if game.sonar_called:
        _answer_the_sonar(
            table, Answering(Action.ANSWER, result=Result.HIT if command.squares else Result.MISS)
        )
        return
    if not (command.about or command.squares):
        command = replace(command, about=waiting[0], result=Result.MISS)
    square = command.about or command.square
    if square in waiting:
        rest = tuple(each for each in waiting if each != square)
        _weigh(table, Claim(game, game.turn, square, command, misses=rest))
    else:
        remind(table, own_board_lines.not_called(square))


@handles(Action.FIRE, State.ANSWER, stake=Stake.TELLS)
def _out_of_turn(table: Table, command: Firing) -> None:
    # People repeat the call to themselves while they look for it.
    if not (table.spoken and set(command.squares) <= set(table.game.waiting)):
        remind(table, own_board_lines.answer_first(table.game))


def ask_again(table: Table, caller: Side, square: Square) -> None:
    claim = Claim(table.game, caller, square, Answering(Action.AMEND))
    _ask(table, claim, own_board_lines.hit_or_miss(table.game, caller, square), None)


def _ask(table: Table, claim: Claim, line: Line | str, answers: Answers | None, **details: Any) -> None:
    """The call's own prompt, with another line. Given no other `answers`, yes is a hit and no a miss."""
    call = about_a_call(table, claim.caller, claim.square, claim.going_on())
    answers = {Action.ANSWER: claim.going_on(), **(call.answers if answers is None else answers)}
    listening = Listening(State.ANSWER, asking=True)
    table.talk.question = replace(call, line=asking(line), answers=answers, listening=listening, **details)
    table.match.last_square = claim.square
    remind(table)


def _weigh(table: Table, claim: Claim) -> None:
    """Works out which ship is meant, asking if need be."""
    rules, said = table.game.rules, claim.said
    if said.result is Result.MISS or said.ship or not (rules.name_hits or said.result is Result.SUNK):
        _settle(table, claim, None if said.result is Result.MISS else said.ship)
        return
    ships = [ship for ship in rules.ships if said.length in (None, ship.length)]
    fitting = [ship for ship in ships if claim.fits(ship)]
    if said.result is Result.HIT and not (said.length and fitting):
        fitting = [ship for ship in ships if claim.fits(ship) or claim.sinks(ship)]
    if said.result is not Result.SUNK and not said.length:
        _ask_which(table, claim, own_board_lines.WHICH_SHIP, fitting or ships)
    elif len(fitting) > 1:
        _ask_which(table, claim, own_board_lines.which_of(fitting), fitting)
    elif fitting or len(ships) == 1:
        _settle(table, claim, (fitting or ships)[0])
    else:
        _ask(table, claim, own_board_lines.no_ship_fits(claim.square, said.result, claim.owner), {})


def _ask_which(table: Table, claim: Claim, line: str, ships: Sequence[Ship]) -> None:
    """A player who cannot name the ship is asked its length. Of two that are alike, either will do."""
    alike = len({ship.length for ship in ships}) == 1
    if claim.said.unsure and alike:
        table.say(own_board_lines.call_it(*ships) if ships[1:] else "")
        _settle(table, claim, ships[0])
    else:
        unsure = {Action.DONT_KNOW: claim.going_on(unsure=True)}
        line = own_board_lines.how_long(ships) if claim.said.unsure else line
        shown = choices.ships_struck(claim.chart, claim.square)
        _ask(table, claim, line, unsure, choices=shown | choices.CANCEL)


def _settle(table: Table, claim: Claim, ship: Ship | None) -> None:
    if game := claim.accepted(ship):
        record(table, game, claim)
    elif sunk := claim.sunk_by_its_hit(ship):
        _ask_if_sunk(table, claim, ship, sunk)
    elif claim.misses:
        remind(table, own_board_lines.not_all_misses(table.game.waiting, claim.owner))
    else:
        dispute(table, claim.caller, [claim.shots(ship)[claim.square]])
        _challenge(table, claim)


def _ask_if_sunk(table: Table, claim: Claim, named: Ship | None, sunk: Ship) -> None:
    """If it is not, one of its hits is wrong."""
    answers: dict[Action, Command] = {Action.YES: claim.going_on(result=Result.SUNK, ship=sunk)}
    if not table.opponent.person:
        dispute(table, claim.caller, [claim.shots(named)[claim.square]])
        answers[Action.NO] = Placing(Action.LOCATE, ship=sunk)
    doubted = own_board_lines.not_sunk(
        claim.square, claim.chart.hits(sunk) or claim.chart.wounds, claim.owner
    )
    _ask(
        table,
        claim,
        own_board_lines.last_hit(sunk, claim.owner),
        answers,
        choices=choices.YES_OR_NO,
        after_no=doubted,
    )


def dispute(table: Table, caller: Side, shots: Sequence[Shot]) -> None:
    """Holds answers that cannot be recorded yet, until an amendment explains them."""
    game, squares = table.game, [shot.square for shot in shots]
    if caller is not game.caller:
        game = replace(game, caller=caller, last_answer=None, disputed=())
    table.match.game = replace(
        game, disputed=(*(s for s in game.disputed if s.square not in squares), *shots)
    )


def _challenge(table: Table, claim: Claim) -> None:
    """A person on the other side would hear where a ship lies, so then it names only squares to check."""
    shot, located = table.game.disputed[-1], None if table.opponent.person else table.talk.located
    if located is not None and not own_board_lines.ship_in_doubt(claim.chart, shot, located):
        located = table.talk.located = Fleet()  # one of them must have been told wrongly
    line = own_board_lines.challenge(claim.chart, shot, located, claim.owner)
    if ship := own_board_lines.ship_in_doubt(claim.chart, shot, located):
        ask_where(table, Placing(Action.LOCATE, ship=ship), line)
    else:
        table.say(line)


def ask_where(table: Table, so_far: Placing, line: Line | str) -> None:
    """Asks where a ship lies. The disputed call can still be answered anew instead."""
    claim = Claim(table.game, table.game.caller, table.game.disputed[-1].square, Answering(Action.AMEND))
    places = dict.fromkeys((Action.LOCATE, Action.FIRE), so_far)
    _ask(table, claim, line, places, help=own_board_lines.HELP_LOCATING)


def record(table: Table, game: Game, claim: Claim) -> None:
    earlier, before = table.game, table.game.chart(claim.caller).tried
    table.match.game, table.talk.located = replace(game, last_answer=claim.square), Fleet()
    changed = [shot for shot in game.chart(claim.caller).shots if before.get(shot.square) != shot]
    for shot in changed:
        if shot.square in before:
            table.report(ShotTakenBack(shot.square))
        table.report(ShotSettled(claim.caller, shot))
        if shot.square not in claim.also_missed:
            table.say(
                own_board_lines.recorded(
                    game, claim.caller, shot, shot.square in before, table.settings.detail
                )
            )
    if not changed:
        table.say(own_board_lines.unchanged(before[claim.square]))
    if claim.also_missed:
        table.say(weapons.BEFORE_IT_MISSED if claim.stops_a_torpedo else own_board_lines.REST_MISSED)
    if earlier.winner and earlier.winner is not game.winner:
        ending.reopen(table)

    next_shot = [square for square in claim.said.squares if square != claim.square]  # not the call repeated
    if earlier.winner and earlier.winner is game.winner:
        remind(table)
    elif not game.winner and game.waiting and game.waiting != earlier.waiting:
        table.match.last_square = game.waiting[0]
        table.say(own_board_lines.next_call(game.waiting[0]))
    elif not game.winner and game.turn is not claim.caller and not game.awaits_answer and next_shot:
        perform(table, Firing(Action.FIRE, tuple(next_shot)))
    else:
        turns.carry_on(table, say_whose_turn=True)
