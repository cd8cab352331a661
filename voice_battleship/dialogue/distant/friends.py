"""The friends whom a player has met: playing one again, listing them, and forgetting one."""

from dataclasses import replace
from secrets import token_hex

from ...catalogue import Action, Befriending, Stake
from ...catalogue.settings import HOUSE_RULES, unusual
from ...distant.correspondence import Correspondence, Friend
from ...distant.messages import VERSION, Claim, Hello
from ...narration import choices
from ...narration.distant import meeting as meeting_lines
from ...narration.people import games as games_lines
from ...narration.talk import reports
from ...people.household import Household
from ...people.player_names import is_same_name
from ...people.saved_game import SavedGame
from ...rules import Fleet, Mode, Side
from ...rules.seat import DISTANT, YOU
from ...understanding import Listening
from ..campaign import following
from ..core.events import FriendForgotten, GameDeleted
from ..core.handlers import handles
from ..core.prompts import ask, make_sure, only_tell, remind, state
from ..core.table import Table
from ..setup import resuming, starting


@handles(Action.PLAY_FRIEND)
def _play(table: Table, command: Befriending) -> None:
    if not (friend := _chosen(table, command)):
        return
    latest = _latest_game(table, friend)
    number = max(friend.games, latest.distant.number if latest and latest.distant else 0)
    if (invited_to := table.talk.invitations.get(friend.id, 0)) > number:
        begin_a_game(table, friend, invited_to, Claim.INVITED)
    elif latest is None or latest.game.winner:
        is_a_rematch = latest is not None and latest.id == table.match.id
        begin_a_game(table, friend, number + 1, Claim.REMATCH if is_a_rematch else Claim.INVITING)
    elif latest.id == table.match.id:
        only_tell(table, games_lines.THIS_ONE, *reports.recap(table.game, table.me))
    else:
        resuming.resume(table, latest)


def _latest_game(table: Table, friend: Friend) -> SavedGame | None:
    """A kill can come between saving a new game and counting it, so the next number is tried first."""
    return table.home.game(friend.game_id(friend.games + 1)) or table.home.game(friend.game_id(friend.games))


def begin_a_game(table: Table, friend: Friend, number: int, claim: Claim) -> None:
    """Ships are placed only once the friend's first letter has settled whose rules apply."""
    last = table.match
    keeps_the_rules = claim is Claim.REMATCH and not last.usual_rules
    if not table.home.take(friend.game_id(number)):
        remind(table, games_lines.OPEN_ELSEWHERE)
        return
    earlier, salvo = _latest_game(table, friend), starting.usual_mode(last.game).salvo
    starting.put_aside(table)
    starting.lay_table(table, Mode(salvo=salvo))
    mode, letters = (
        Mode((YOU, DISTANT), salvo),
        Correspondence(friend.id, friend.we_invited, number, claim, token_hex(32)),
    )
    table.match.id, table.match.distant, table.match.usual_rules = friend.game_id(number), letters, {}
    table.change_game(
        mode=mode,
        fleets={Side.PLAYER: Fleet()},
        rules=last.game.rules if keeps_the_rules else table.settings.rules_for(mode),
        first=Side.PLAYER if letters.we_start else Side.PLAYER2,
        names=(table.game.names[0], friend.name),
    )
    following.follow_on(table, earlier)
    table.send(Hello(VERSION, table.player.name, claim, mode.salvo, unusual(table.game.rules), HOUSE_RULES))
    remind(table)


def keep_up(table: Table) -> None:
    """The list of friends follows the game in hand, so it mends itself after a kill or a damaged file."""
    letters = table.match.distant
    if letters is None or table.game.winner:
        return
    known = table.household.friend(letters.friend)
    number = max(letters.number, known.games if known else 0)
    friend = Friend(letters.friend, table.game.seats[1].name, table.playing, letters.we_invited, number)
    if friend != known:
        table.record(lambda household: household.befriended(friend))


@handles(Action.FORGET_FRIEND)
def _forget(table: Table, command: Befriending) -> None:
    if not (friend := _chosen(table, command)):
        return
    games = list(filter(friend.plays_in, table.home.labels()))
    named, heir = replace(command, friend=friend.id), None if command.kind else _namesake(table, friend)
    if not all(map(table.home.take, games)):
        only_tell(table, games_lines.OPEN_ELSEWHERE)
    elif heir and not command.confirmed:
        table.exchange.stake = Stake.TELLS
        yes, no = replace(named, confirmed=True), replace(named, kind="someone else")
        ask(table, meeting_lines.is_the_same(friend, heir), {Action.YES: yes, Action.NO: no})
    elif make_sure(table, meeting_lines.really_forget(friend), named):
        if heir:
            _hand_down(table, friend, heir)
        table.report(*map(GameDeleted, games), FriendForgotten(friend.id))
        table.record(lambda household: household.unfriended(friend.id))
        table.say(meeting_lines.taken_over(friend, heir) if heir else meeting_lines.forgotten(friend))
        table.talk.changes, table.match.offer = (), None
        if table.own_match.distant and table.own_match.distant.friend == friend.id:
            starting.lay_table(table, Mode())
            table.say(*starting.name_game(table))
        remind(table)


def _namesake(table: Table, friend: Friend) -> Friend | None:
    """The friend in this game, if they are such as "Sam 2". Only the player can tell that it is Sam again."""
    other = table.household.friend(table.letters.friend) if table.match.distant else None
    name, _, number = other.name.rpartition(" ") if other else ("", "", "")
    return other if number.isdigit() and is_same_name(name, friend.name) else None


def _hand_down(table: Table, old: Friend, new: Friend) -> None:
    player = table.player.id

    def change(household: Household) -> Household:
        score = household.pair((player, old.id))
        household = household.pair_changed((player, new.id), lambda pair: pair.joined(score))
        return household.befriended(replace(new, name=old.name))

    table.record(change)
    table.change_game(names=(table.game.names[0], old.name))


def _chosen(table: Table, command: Befriending) -> Friend | None:
    """The friend who is meant. If that is not clear, the player is asked."""
    if friend := table.household.friend(command.friend):
        return friend
    known, table.exchange.stake = table.household.friends_of(table.player), Stake.TELLS
    if not known:
        remind(table, meeting_lines.NO_FRIENDS)
        return None
    options = tuple(Befriending(command.action, friend=each.id) for each in known)
    ask(
        table,
        meeting_lines.friends(known, forgetting=command.action is Action.FORGET_FRIEND),
        {Action.YES: options[0]} if len(options) == 1 else {},
        help=meeting_lines.HELP_FRIENDS,
        listening=Listening(state(table), asking=True, choosing=True),
        options=options,
        choices={each.name: option for each, option in zip(known, options, strict=True)} | choices.CANCEL,
    )
    return None
