"""What follows when a seat, 0 or 1, is given a name. Against the computer, 1 is the usual rival's."""

from ...narration import Line
from ...narration.people import games as games_lines
from ...narration.people import naming as naming_lines
from ...narration.people import switching as switching_lines
from ...narration.setup import lesson as lesson_lines
from ...people.person import FRIENDS, Person
from ...people.player_names import is_same_name
from ...people.records import Try
from ..battle import ending
from ..core.prompts import only_tell, remind
from ..core.table import Table
from ..setup import house_rules, starting
from . import switching
from .records import offer_nameless_games


def in_seat(table: Table, at: int) -> Person:
    if table.game.mode.two_players:
        return table.seated[at]
    if at and table.opponent.outsider:
        return FRIENDS
    return table.player if at == 0 else table.household.second(table.own.second_name)


def give(table: Table, at: int, name: str) -> None:
    """An empty name leaves the seat to a guest. Nobody's games or record pass to anyone else by this."""
    old = in_seat(table, at)
    if old is FRIENDS:
        _name_the_friend(table, name)
        return
    is_me = old.id == table.playing
    new = table.household.named(name) if is_me else table.household.second(name)
    is_new = not table.household.with_id(new.id)
    if new.id == old.id or (is_me and is_new and _has_nothing_to_mix_up(table, name)):
        _rename(table, old, name)
        remind(table, _news(table, at, name, old))
    elif is_me and table.talk.lesson:  # the game that is waiting has to change hands too, or be put aside
        table.take_up(table.own_match.copy())
        table.say(lesson_lines.LEFT)
        give(table, table.match.players.index(old.id) if old.id in table.match.players else 0, name)
    elif table.game.mode.two_players:
        _in_a_game_for_two(table, at, old, new)
    elif not is_me:
        table.change(new)
        table.change_own_settings(second_name=new.name)
        table.name_the_seats()
        remind(table, _news(table, at, new.name, old))
    elif is_new and not old.name:
        _take_over_from_the_guest(table, new)
    else:
        switching.switch(table, new, lends=True)


def _name_the_friend(table: Table, name: str) -> None:
    """A friend does not join the household. The name stays with this game, and the next against them."""
    mine, before = table.game.names
    table.change_game(names=(mine, name))
    remind(table, _news(table, 1, name, Person(FRIENDS.id, before)))


def _has_nothing_to_mix_up(table: Table, name: str) -> bool:
    """Whether the player can simply take a first name, or drop their only one, and keep what they have."""
    player = table.player
    others = [each for each in switching.everyone(table) if each.id != player.id]
    if player.record.played or (player.name and (name or others)):
        return False
    has_company = any(not is_same_name(each.name, table.own.second_name) for each in others)
    return not (has_company and set(table.home.games(player)) - {table.own_match.id})


def rename(table: Table, person: Person, name: str) -> None:
    holder = table.household.known(name)
    if holder and holder.id != person.id:
        only_tell(table, switching_lines.is_taken(holder.name))
    else:
        _rename(table, person, name)
        remind(table, switching_lines.renamed(person.name, name))


def _rename(table: Table, person: Person, name: str) -> None:
    if name == person.name:
        return
    table.record(lambda household: household.renamed(person, name))
    if person.id == table.playing:
        table.change_own_settings(name=name)
    elif is_same_name(table.own.second_name, person.name):
        table.change_own_settings(second_name=name)
    table.name_the_seats()


def _news(table: Table, at: int, name: str, old: Person) -> Line | str:
    if not name:
        return naming_lines.forgotten(old.name) if old.name else naming_lines.NONE_TO_FORGET
    return naming_lines.hello(table.game, at, name, "" if is_same_name(old.name, name) else old.name)


def _take_over_from_the_guest(table: Table, new: Person) -> None:
    """The game in hand is plainly theirs. Only they know whether the guest's earlier ones were."""
    attempt = table.todays_try
    is_that_try = attempt and table.game.daily and attempt == Try(table.game.seed) and not table.game.winner
    switching.become(table, new, starts_with=table.own.personal)
    if not table.game.winner:
        table.match.players = (new.id,)
    if not is_that_try:
        switching.borrow(table, attempt)
    ending.remember_try(table)
    table.name_the_seats()
    table.say(naming_lines.hello(table.game, 0, new.name, ""))
    remind(table)
    offer_nameless_games(table)


def _in_a_game_for_two(table: Table, at: int, old: Person, new: Person) -> None:
    """Someone takes over a nameless seat as it stands. A named player's game is put aside for them."""
    before, settings = table.match.players, table.own
    players = (before[0], new.id) if at else (new.id, before[1])
    other, carried = table.seated[1 - at], {} if old.name else table.household.pair(before).rules
    left = switching_lines.put_aside(table.seated)
    if old.id == table.playing:
        switching.become(table, new, starts_with=None if old.name else settings.personal)
    else:
        table.change(new)
    table.change_own_settings(second_name=other.name if new.id == table.playing else new.name)
    if carried:  # they were chosen for whoever was about to give their name
        table.record(lambda household: household.with_rules_moved(before, players))
    starts_afresh = table.game.winner or (old.name and table.game.took_effort)
    if starts_afresh:
        is_still_mine = table.playing in before
        table.say("" if table.game.winner else games_lines.PUT_ASIDE if is_still_mine else left)
        starting.lay_table(table, table.game.mode, players)
    else:
        table.match.players, table.match.offer = players, None
        table.name_the_seats()
    table.say(_news(table, at, new.name, old), *starting.name_game(table) if starts_afresh else ())
    table.say(starting.also_begun(table))
    switching.make_themselves_at_home(table, settings)
    house_rules.take_up_the_pairs(table)
    if new.id == table.playing:
        offer_nameless_games(table)
