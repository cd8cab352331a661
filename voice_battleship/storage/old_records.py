"""The records of earlier releases. Versions 1 and 2 went by name, and those before 5 had no medals."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import Struct, convert

from ..people.household import Household
from ..people.person import SECOND, Person
from ..people.player_names import plain_name
from ..people.records import FEW_SHOTS, LONG_RUN, Medal, Outcome, Pair, Record, Stay, Tally, grid_of
from ..rules import CLASSIC, Level
from .notation import Count, Fields, fields_of, require

_NEW_IN_A_RECORD: Fields = {"missions": {}, "medals": [], "medal_run": 0, "history": []}
_NEW_IN_A_GAME: Fields = {"mission": "", "hits": None, "ships_lost": 0, "full": False}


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
        known = partial(
            replace, settled=read_record(each | _NEW_IN_A_RECORD), not_the_guest=convert(each["guest"], bool)
        )
        household = household.changed(household.named(plain_name(convert(each["name"], str))), known)
    for score in old.scores:
        household = _with_score(household, score)
    # Those releases kept no finished game, so none of these can be reopened now.
    for each in old.unsettled:
        game = read_outcome(each | {"id": "", "hints": 0} | _NEW_IN_A_GAME)
        names = convert(each["names"], list[str])
        require(len(names) in (1, 2), "a game is for one or two")
        if names[1:]:
            household = _with_score(
                household, _Score((names[0], names[1]), (int(game.won), int(not game.won)))
            )
        else:
            household = household.changed(household.named(plain_name(names[0])), partial(_after, game))
    return household


def person(fields: Fields) -> Fields:
    """One of version 3 or 4, with the fields that have been added since."""
    return fields | {
        "settled": convert(fields["settled"], Fields) | _NEW_IN_A_RECORD,
        "unsettled": [game | _NEW_IN_A_GAME for game in convert(fields["unsettled"], list[Fields])],
    }


def with_medals(household: Household) -> Household:
    """Gives those that the totals prove. `upgrading.look_back` finds more in the finished games."""
    people = tuple(
        replace(each, settled=replace(each.settled, medals=_proved(each.record))) for each in household.people
    )
    return replace(household, people=people, looked_back=not any(p.counted or p.unsettled for p in people))


def _proved(record: Record) -> tuple[Medal, ...]:
    """A best is a win with little help. It has no level, so it shows one only if no win was at easy."""
    full = ["size" not in kind and "handicap" not in kind for kind in record.fewest_shots]
    none_easy = record.won == sum(record.levels.get(at, Tally()).won for at in (Level.NORMAL, Level.HARD))
    proofs = {
        Medal.VICTOR: none_easy and any(full),
        Medal.SHARPSHOOTER: record.fewest_shots.get("classic", FEW_SHOTS + 1) <= FEW_SHOTS,
        Medal.UNSTOPPABLE: none_easy and any(full) and all(full) and record.longest_streak >= LONG_RUN,
    }
    return tuple(medal for medal, is_proved in proofs.items() if is_proved)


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
