"""Whatever the network brings: a letter for one of the player's games, or word of a friend or the relays."""

from dataclasses import replace

from ...distant.correspondence import Friend
from ...distant.messages import OutOfDateError
from ...distant.news import Connection, Invited, Mismatch, Paired, PairingFailed, Presence
from ...narration import Line
from ...narration.distant import meeting as meeting_lines
from ...narration.distant import playing as playing_lines
from ...rules import ImpossibleAnswerError
from ..battle import ending
from ..core.events import Audited, GameKept
from ..core.inputs import FromAfar, KeyLost, Leaving, Letter
from ..core.match import Match
from ..core.prompts import remind
from ..core.table import Table
from . import letters, meeting


def hear(table: Table, news: FromAfar) -> Table:
    """Gives the table to go on with, since a letter is tried on a copy."""
    match news:
        case Invited() | Paired() | PairingFailed():
            meeting.hear(table, news)
        case Connection(working, is_spent):
            is_waited_for = table.match.distant and not table.game.winner
            _tell(table, playing_lines.connection(working, is_spent) * bool(is_waited_for))
        case Leaving():
            ending.say_if_unchecked(table)
        case _ if friend := table.household.friend(news.friend):
            if isinstance(news, Letter):
                return _deliver(table, friend, news)
            _hear_of(table, friend, news)
    return table


def _hear_of(table: Table, friend: Friend, news: Presence | Mismatch | KeyLost) -> None:
    is_in_hand = bool(table.match.distant and table.match.distant.friend == friend.id)
    if isinstance(news, Mismatch):
        _tell(table, playing_lines.out_of_date(friend, news.mine_is_older))
    elif isinstance(news, KeyLost):
        _tell(table, meeting_lines.no_key(friend) if is_in_hand else "")
    elif news.here == (friend.id in table.talk.away):
        table.talk.away ^= {friend.id}
        if is_in_hand:
            _tell(table, playing_lines.presence(friend, news.here))
            ending.say_if_unchecked(table, only_if_away=True)
            _then_ask(table)


def _then_ask(table: Table) -> Table:
    is_checked = any(isinstance(each, Audited) for each in table.exchange.events)
    if is_checked and not any(line.asks for line in table.lines):
        remind(table)
    return table


def _tell(table: Table, line: Line | str) -> None:
    table.say("" if table.talk.asleep else line)


def _deliver(table: Table, friend: Friend, letter: Letter) -> Table:
    if friend.game_id(letter.game) == table.match.id:
        return _then_ask(_read(table, friend, letter))
    saved = table.home.game(friend.game_id(letter.game))
    if saved is None and letter.game > friend.games:
        table.talk.invitations = {**table.talk.invitations, friend.id: letter.game}
        table.say(playing_lines.invited(friend))
    elif saved and not saved.game.winner:
        table.say((playing_lines.left_waiting if letter.text is None else playing_lines.move_waiting)(friend))
    elif saved and letter.text is not None and table.home.take(saved.id):  # their ships, or a "good game"
        aside = table.copy()
        aside.match = Match.of(saved, table.match.rng)
        aside = _read(aside, friend, letter)
        table.report(*aside.exchange.events, GameKept(replace(saved, distant=aside.letters)))
    return table


def _read(table: Table, friend: Friend, letter: Letter) -> Table:
    after = table.copy()
    try:
        if letter.text is None:
            letters.do_without(after)
        elif letter.number == table.letters.received:
            letters.read(after, letter.text)
    except OutOfDateError as error:
        table.say(playing_lines.out_of_date(friend, error.mine))
    except ImpossibleAnswerError:
        table.report(Audited(fair=False))
        table.say(playing_lines.audit(table.opponent, fair=False), playing_lines.bad_letter(friend))
    except ValueError:
        table.say(playing_lines.bad_letter(friend))
    else:
        return after
    return table
