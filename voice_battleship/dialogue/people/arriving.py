"""Who the player is at a launch, before anything is said."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...catalogue.settings import PERSONAL, Settings
from ...people.person import Person
from ..core.table import Table
from . import switching


def arrive(table: Table, flags: Mapping[str, Any]) -> None:
    """The settings file may have been edited, so it says who plays and how. Without it the records do."""
    last = table.household.with_id(table.household.playing)
    if table.home.settings() is None:
        if last:
            table.playing, table.own = last.id, replace(table.own, name=last.name)
            table.change_own_settings(**last.settings)
    else:
        if last and last.id != table.playing:
            _follow_the_name(table, last)
        settings = table.own.personal
        if table.player.settings != settings:
            table.change(table.player, lambda one: replace(one, settings=settings))
    if table.household.playing != table.playing:
        switching.sit_down(table, table.player)
    if (second := table.own.second_name) and not table.household.known(second):
        table.change(table.household.named(second))
    if "name" in flags and (person := switching.called(table, flags["name"])).id != table.playing:
        is_a_guests_name = not (table.player.name or table.household.with_id(person.id))
        attempt = table.todays_try if is_a_guests_name else None
        switching.become(table, person)
        switching.borrow(table, attempt)
    if others := {name: value for name, value in flags.items() if name != "name"}:
        table.change_own_settings(**others)
    table.talk.level_is_chosen = "level" in flags
    table.match.players = (table.playing,)
    table.name_the_seats()


def _follow_the_name(table: Table, last: Person) -> None:
    """The name was edited, or a kill came before it was written. The rest may be the last player's."""
    name, theirs = table.own.name, Settings(**last.settings)
    if known := table.household.known(name):
        wanted = Settings(**{**known.settings, **table.own.unlike(theirs, PERSONAL)})
        if changes := wanted.unlike(table.own, PERSONAL):
            table.change_own_settings(**changes)
    elif name == last.former_name or not (last.name or last.record.played):
        table.playing = last.id
        table.record(lambda household: household.renamed(last, name))
