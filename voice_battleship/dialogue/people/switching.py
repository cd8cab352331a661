"""Changing who is playing, and removing someone."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ...catalogue import Action, Command, Naming, Stake
from ...catalogue.settings import PERSONAL, Settings
from ...narration import keys
from ...narration.distant import playing as playing_lines
from ...narration.people import preferences as preferences_lines
from ...narration.people import switching as switching_lines
from ...people.household import Household
from ...people.person import SECOND, Person
from ...people.player_names import GUEST, is_same_name
from ...people.records import Try
from ...people.voiceprint import Voiceprint
from ...rules import Mode
from ..core.events import FriendForgotten, GameDeleted, Request, SettingsChanged
from ..core.handlers import handles
from ..core.match import Match
from ..core.prompts import make_sure, only_tell, remind
from ..core.table import Table
from ..setup import resuming, starting


def everyone(table: Table) -> list[Person]:
    """The guest is left out while nothing is theirs."""

    def counts(person: Person) -> bool:
        return bool(
            person.name or person.id == table.playing or person.record.played or table.home.games(person)
        )

    return [person for person in table.household.people if person.id != SECOND.id and counts(person)]


def playing_as(table: Table) -> str:
    """Who is playing, if it could be anyone else."""
    named = [person for person in table.household.people if person.name]
    return table.player.name or GUEST if named[1:] or everyone(table)[1:] else ""  # the first is quicker


def called(table: Table, name: str) -> Person:
    return table.household.known(name) or table.household.named("" if is_same_name(name, GUEST) else name)


def sit_down(table: Table, person: Person) -> None:
    table.playing = person.id
    table.record(lambda household: replace(household.changed(person), playing=person.id))


def become(table: Table, person: Person, starts_with: Mapping[str, Any] | None = None) -> None:
    """Their settings take over. A newcomer has the defaults, in the best voice that has been chosen here."""
    last, own = table.player, table.own
    if not table.household.with_id(person.id):
        natural = {"voice": own.voice} if own.voice in preferences_lines.OPTIONAL_VOICES else {}
        settings = natural if starts_with is None else starts_with
        table.change(person, lambda one: replace(one, settings=settings))
    sit_down(table, person)
    theirs = Settings(**table.household.find(person.id, person.name).settings)
    rivals = (table.household.find(pair.players[1], "").name for pair in table.household.rivalries_of(person))
    second = last.name if is_same_name(own.second_name, person.name) else next(rivals, "")
    changes = replace(theirs, second_name=second).unlike(own, (*PERSONAL, "second_name"))
    changes["name"] = person.name
    table.own = replace(own, **changes)
    table.report(SettingsChanged(changes))


def make_themselves_at_home(table: Table, before: Settings) -> None:
    """Does for a new player's settings what a launch would have done."""
    now = table.own
    if now.push_to_talk != before.push_to_talk and table.equipment.keyboard:
        table.set_microphone(not now.push_to_talk)
        table.say(
            keys.mic_closed(table.equipment.on_board()) * (now.push_to_talk and table.equipment.microphone)
        )
    if now.screen_reader and not before.screen_reader:
        table.say(preferences_lines.GOING_QUIET)
    if now.open_board and not table.equipment.on_board():
        table.report(Request.BIG_BOARD)


def switch(table: Table, person: Person, lends: bool = False) -> None:
    """Leaves the game in hand to its players, and goes on with this person's own, or lays a new one."""
    last, settings, is_new = table.player, table.own, not table.household.with_id(person.id)
    if person.id == last.id and not table.game.mode.two_players:
        only_tell(table, switching_lines.already(last.name))
        return
    left = table.seated if table.own_match.has_something_to_lose else ()
    attempt = table.todays_try if lends and is_new else None
    if person.id != last.id:
        become(table, person)
    borrow(table, attempt)
    table.say(switching_lines.put_aside(left), switching_lines.hello(person.name, is_new))
    make_themselves_at_home(table, settings)
    _go_to_their_game(table)
    table.exchange.stake = Stake.UNDOABLE


def borrow(table: Table, attempt: Try | None) -> None:
    """Whoever gives a new name may be the last player, and must not get a second first try by it."""
    if attempt:
        today, theirs = table.equipment.today(), Try(attempt.seed, borrowed=True)
        table.change(table.player, lambda one: one.with_try(today, theirs))


def _go_to_their_game(table: Table) -> None:
    table.take_up(Match(table.own_match.rng, (table.playing,)))
    if saved := resuming.latest(table, resuming.is_alone):
        resuming.resume(table, saved)
    else:
        starting.lay_table(table, Mode())
        has_shared = not all(map(resuming.is_alone, resuming.others(table)))
        table.say(*starting.name_game(table), switching_lines.HAS_SHARED * has_shared)
        starting.go_on(table, table.talk.quick)


@handles(Action.WHO_IS_PLAYING)
def _who(table: Table, _: Command) -> None:
    if letters := table.match.distant:
        table.say(playing_lines.whereabouts(table.opponent, letters.friend in table.talk.away))
    playing = table.seated if table.game.mode.two_players else (table.player,)
    others = [each for each in everyone(table) if each.id not in {one.id for one in playing}]
    table.say(switching_lines.who(table.game, table.player, others))


@handles(Action.REMOVE_PLAYER)
def remove(table: Table, command: Naming) -> None:
    person = called(table, command.value)
    games = table.home.all_games(person)
    scores = sum(any(pair.wins) for pair in table.household.pairs_of(person))
    labels = table.home.labels() | table.home.labels(over=True)
    seated = (
        each for game in games for each in table.household.seated(labels[game].players, labels[game].names)
    )
    rivals = list(dict.fromkeys(each.name for each in seated if each.name and each.id != person.id))
    has_a_voice = bool(table.voiceprint(person).examples)
    question = switching_lines.really_remove(person, len(games), rivals, scores, has_a_voice)
    if not table.household.with_id(person.id):
        only_tell(table, switching_lines.nobody(command.value))
    elif not all(map(table.home.take, games)):
        only_tell(table, switching_lines.is_playing_elsewhere(person.name))
    elif make_sure(table, question, command):
        table.exchange.stake = Stake.FINAL
        _remove(table, person, games)


def _remove(table: Table, person: Person, games: list[str]) -> None:
    settings, was_seated = table.own, person.id in (table.playing, *table.own_match.players)
    known = table.household.friends_of(person)
    table.report(*map(GameDeleted, games))
    table.change_voiceprint(person, Voiceprint())
    table.record(lambda household: household.removed(person))
    for friend in known:
        table.report(FriendForgotten(friend.id))
        table.record(partial(Household.unfriended, friend=friend.id))
    table.say(switching_lines.removed(person.name))
    table.talk.changes, table.match.offer = (), None
    if person.id == table.playing:
        become(table, next(iter(everyone(table)), table.household.named("")))
        table.say(switching_lines.playing_as(table.player.name or GUEST))
        make_themselves_at_home(table, settings)
    if is_same_name(table.own.second_name, person.name):
        table.change_own_settings(second_name="")
    if was_seated:
        starting.lay_table(table, Mode())
        table.say(*starting.name_game(table))
    table.name_the_seats()
    remind(table)
