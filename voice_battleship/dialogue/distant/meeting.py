"""Two machines meet once, by a code that one player reads to the other."""

from dataclasses import replace

from ...catalogue import Action, Command, Joining, Stake
from ...distant import invitation
from ...distant.correspondence import Friend
from ...distant.messages import Claim
from ...distant.news import Invited, Paired, PairingFailed
from ...narration.distant import meeting as meeting_lines
from ...understanding import Listening
from ..core.conversation import Pairing
from ..core.events import CodeGiven, PairingBegun
from ..core.handlers import handles
from ..core.prompts import ask, make_sure, remind, state
from ..core.table import Table
from . import friends


def _may_connect(table: Table, command: Command) -> bool:
    """Each person is asked once."""
    if table.player.may_connect:
        return True
    if make_sure(table, meeting_lines.MAY_I_CONNECT, command, after_no=meeting_lines.STAYS_OFFLINE):
        table.change(table.player, lambda one: replace(one, may_connect=True))
    return command.confirmed


@handles(Action.INVITE)
def invite(table: Table, command: Command) -> None:
    if _may_connect(table, command):
        _begin(table, "")


@handles(Action.JOIN)
def join(table: Table, command: Joining) -> None:
    if not _may_connect(table, command):
        return
    is_whole = len(command.digits) >= invitation.DIGITS
    code = command.digits if is_whole else command.so_far + command.digits
    if invitation.is_valid(code):
        _begin(table, code)
        return
    table.exchange.stake = Stake.TELLS
    is_wrong = len(code) >= invitation.DIGITS
    so_far = "" if is_wrong else code
    question = meeting_lines.MISHEARD if is_wrong else meeting_lines.WHAT_IS_THE_CODE
    afresh = (Action.NO, Action.CLEAR) if so_far else (Action.CLEAR,)
    ask(
        table,
        meeting_lines.so_far(so_far) if so_far else question,
        {Action.JOIN: Joining(Action.JOIN, so_far=so_far)} | dict.fromkeys(afresh, Joining(Action.JOIN)),
        help=meeting_lines.HELP_CODE,
        listening=Listening(state(table), asking=True, code=so_far),
    )


def _begin(table: Table, code: str) -> None:
    table.talk.pairing, table.talk.question = Pairing(joining=bool(code)), None
    table.report(PairingBegun(code))
    remind(table)


@handles(Action.KEEP_WAITING)
def _keep_waiting(table: Table, command: Command) -> None:
    """The player is on the phone, perhaps saying "join a friend", so the game must not talk over them."""
    said = table.exchange.obeyed
    if isinstance(said, Joining) and not table.spoken:
        table.talk.pairing = None
        join(table, said)
    elif command.confirmed or not table.spoken:
        remind(table)


@handles(Action.STOP_PAIRING)
def _stop(table: Table, _: Command) -> None:
    table.talk.pairing = None
    remind(table, meeting_lines.STOPPED)


def hear(table: Table, news: Invited | Paired | PairingFailed) -> None:
    if not (pairing := table.talk.pairing):
        return  # it was cancelled a moment ago
    table.talk.asleep, table.talk.question = False, None
    table.talk.pairing = replace(pairing, code=news.code) if isinstance(news, Invited) else None
    match news:
        case Invited(code):
            table.report(CodeGiven(code))
            remind(table)
        case PairingFailed(why):
            remind(table, meeting_lines.FAILURES[why])
        case Paired(friend, is_host):
            table.say(meeting_lines.FOUND)
            claim = Claim.INVITING if is_host else Claim.INVITED
            friends.begin_a_game(table, Friend(friend, "", table.playing, is_host), 1, claim)
