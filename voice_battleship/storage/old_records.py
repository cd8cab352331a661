"""Reads the records of versions 1 and 2, which went by name, as a household."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import Struct, convert

from ..people.household import Household
from ..people.person import SECOND, Person
from ..people.player_names import plain_name
from ..people.records import Outcome, Pair, Record, Stay, grid_of
from ..rules import CLASSIC
from .notation import Count, Fields, fields_of, require


class _Score(Struct):
    names: tuple[str, str]
    wins: tuple[Count, Count]


class _Version2(Struct):
    welcomed: bool
    players: list[Fields]
    scores: list[_Score]
    unsettled: list[Fields]


def read(
    fields: Fields, read_record: Callable[[Fields], Record], read_outcome: Callable[[Fields], Outcome]
) -> Household:
    old = convert(_from_version_1(fields) if fields["version"] == 1 else fields, _Version2)
    household = Household(old.welcomed)
    for each in old.players:
        known = partial(replace, settled=read_record(each), not_the_guest=convert(each["guest"], bool))
        household = household.changed(household.named(plain_name(convert(each["name"], str))), known)
    for score in old.scores:
        household = _with_score(household, score)
    # Those releases kept no finished game, so none of these can be reopened now.
    for each in old.unsettled:
        game, names = read_outcome(each | {"id": "", "hints": 0}), convert(each["names"], list[str])
        require(len(names) in (1, 2), "a game is for one or two")
        if names[1:]:
            household = _with_score(
                household, _Score((names[0], names[1]), (int(game.won), int(not game.won)))
            )
        else:
            household = household.changed(household.named(plain_name(names[0])), partial(_after, game))
    return household


def _from_version_1(fields: Fields) -> Fields:
    """Version 1 knew one player, who had no name, and only the classic grid."""
    layout, habits = fields["last_layout"], fields["habits"]
    player = fields_of(
        Record(played=fields["played"], won=fields["won"], fewest_shots=fields["fewest_shots"]),
        name="",
        guest=False,
        stay=fields_of(Stay()),
        last_layouts={} if layout is None else {CLASSIC.size: layout},
        habits={} if habits == [] else {grid_of(CLASSIC): habits},
    )
    return fields | {"players": [player], "scores": [], "unsettled": []}


def _after(game: Outcome, person: Person) -> Person:
    return replace(person, settled=person.settled.after(game))


def _with_score(household: Household, score: _Score) -> Household:
    """A seat with no name was scored as "Player 1" or "Player 2"."""
    nameless = {"Player 1": household.named(""), "Player 2": SECOND}
    one, two = (nameless.get(name) or household.named(plain_name(name)) for name in score.names)
    players = (one.id, SECOND.id if two.id == one.id else two.id)
    household = household.changed(one).changed(two)
    return household.pair_changed(players, partial(Pair.joined, other=Pair(players, score.wins)))
