"""Commands about the conversation itself: help, repeating, pausing and leaving."""

from dataclasses import replace

from ...catalogue import AWAKE, BATTLE, Action, Command, Stake, State, Trait
from ...distant.messages import Resign
from ...narration import guidance, keys
from ...narration.battle import battle, friend
from ...narration.distant import playing
from ...narration.setup import teaching
from ...narration.talk import control as control_lines
from ...narration.talk import reports, talk
from ...understanding import Source
from ..battle import ending
from ..core.events import Request
from ..core.handlers import handles
from ..core.prompts import make_sure, only_tell, prompt, read_out, remind
from ..core.table import Table
from ..distant import asking


@handles(Action.REPEAT)
def _repeat(table: Table, _: Command) -> None:
    now = prompt(table)
    if not (
        now.guess and table.talk.on_screen == (now.line.text,)
    ):  # or else that question was the last reply
        table.say(*table.talk.last_said)
    # The question may have changed since, in a reply that was not worth repeating.
    if not table.lines or (now.listening.asking and now.line not in table.lines):
        remind(table)


@handles(Action.SPELL)
def _spell(table: Table, command: Command) -> None:
    square = command.square if command.squares else table.match.last_square or prompt(table).square
    table.say(reports.spelled(square) if square else reports.NO_SQUARE_YET)


@handles(Action.WHAT_HEARD)
def _what_heard(table: Table, _: Command) -> None:
    table.say(
        control_lines.last_heard(table.talk.last_heard)
        if table.talk.last_heard
        else control_lines.HEARD_NOTHING
    )


@handles(Action.HELP)
@handles(Action.DONT_KNOW)
def _help(table: Table, _: Command) -> None:
    """Asking for help again at once gives the next part of it."""
    pages = (f"{prompt(table).help} {guidance.ABOUT_KEYS} {guidance.ASK_AGAIN}", *guidance.MORE_HELP)
    table.say(pages[table.talk.helped % len(pages)])
    table.talk.helped += 1


@handles(Action.KEYS)
def _keys(table: Table, _: Command) -> None:
    on_the_board = keys.ON_THE_BOARD if table.equipment.on_board() else ()
    read_out(
        table,
        keys.ON_THE_BOARD if table.exchange.source is Source.BOARD else on_the_board + keys.IN_A_TERMINAL,
    )


@handles(Action.EXPLAIN)
def _explain(table: Table, command: Command) -> None:
    table.say(
        talk.explain(command.kind, table.game), friend.BY_WORD_OF_MOUTH * (command.kind == "two_players")
    )


@handles(Action.CHAT)
def _chat(table: Table, command: Command) -> None:
    table.say(talk.why_it_is_fair(table.opponent) if command.kind == "cheating" else talk.CHAT[command.kind])
    if command.kind in ("hello", "there"):
        remind(table)


@handles(Action.RULES)
@handles(Action.TIPS)
def _teach(table: Table, command: Command) -> None:
    game = table.game
    read_out(table, teaching.rules_of(game) if command.action is Action.RULES else teaching.tips(game.rules))


@handles(Action.MORE)
def _more(table: Table, _: Command) -> None:
    reading = table.talk.question
    if reading and reading.unread is not None:
        table.talk.question = reading.beneath
    if reading and reading.unread:
        read_out(table, reading.unread)
    else:
        remind(table, guidance.NO_MORE)


@handles(Action.STOP)
def _stop(table: Table, _: Command) -> None:
    # The read-out's prompt stays, because the question beneath it has not been heard again.
    if table.talk.question and table.talk.question.unread:
        table.talk.question = replace(table.talk.question, unread=(), outlasts=Trait.QUIET)
    table.report(Request.SILENCE)


@handles(Action.SAVE)
def _save(table: Table, _: Command) -> None:
    table.report(Request.SAVE)  # only the app knows whether saving works


@handles(Action.SLEEP)
def _sleep(table: Table, _: Command) -> None:
    table.talk.asleep, table.talk.reminded = True, False
    asking.tell_of_a_pause(table)
    remind(table)


@handles(Action.GIVE_UP, *BATTLE)
def _give_up(table: Table, command: Command) -> None:
    loser, winner = (table.opponent, table.me) if command.kind == "friend" else (table.me, table.opponent)
    if command.kind == "friend" and not loser.friend:
        only_tell(table, playing.ONLY_THEY_CAN if loser.distant else friend.NO_FRIEND)
    elif why_not := table.match.distant and _why_not_give_up(table):
        only_tell(table, why_not)
    elif make_sure(table, control_lines.really_give_up(loser, winner), command):
        if table.match.distant:
            table.send(Resign())
        table.change_game(resigned=loser.side, last_answer=None, correctable=None)
        ending.finish(table, winner.side)


def _why_not_give_up(table: Table) -> str:
    """Either would leave the two machines with different results."""
    if not (table.game.started and table.letters.their_seal):
        return playing.NOT_BEGUN
    to_hit = sum(ship.length for ship in table.game.rules.ships) - sum(
        each.is_hit for each in table.target.shots
    )
    return playing.MAY_HAVE_WON * (len(table.game.waiting) >= to_hit)


@handles(Action.GIVE_UP, State.SETUP, State.OVER, stake=Stake.TELLS)
def _nothing_to_give_up(table: Table, _: Command) -> None:
    remind(table, control_lines.NOTHING_TO_GIVE_UP)


@handles(Action.QUIT)
def _quit(table: Table, command: Command) -> None:
    if not table.spoken or make_sure(table, control_lines.REALLY_QUIT, command, guess=True):
        table.report(Request.QUIT)


@handles(Action.YES)
@handles(Action.NO)
@handles(Action.PICK)
@handles(Action.AGAIN)
@handles(Action.CANCEL, *(state for state in AWAKE if state is not State.SALVO))
def no_question(table: Table, _: Command) -> None:
    """Spoken, a stray "yes" is most likely meant for someone else."""
    if prompt(table).listening.asking:
        remind(table, guidance.NOTHING_BEHIND)
    elif not table.spoken:
        remind(table, "" if prompt(table).answers else guidance.NO_QUESTION)


@handles(Action.WAIT, *(state for state in AWAKE if state is not State.SALVO))
def wait(table: Table, command: Command) -> None:
    if command.confirmed or not table.spoken:
        in_battle = table.game.started and not table.game.winner
        remind(
            table,
            control_lines.NOTHING_DONE
            if command.kind
            else battle.NOTHING_FIRED
            if in_battle
            else control_lines.CARRY_ON,
        )
