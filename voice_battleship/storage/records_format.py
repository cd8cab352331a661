"""The household as JSON."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, convert

from ..catalogue.settings import HOUSE_RULES, PERSONAL
from ..distant.correspondence import Friend
from ..people.household import Household
from ..people.person import Forgotten, Person
from ..people.player_names import plain_name
from ..people.records import HABITS_KEPT, Aim, Habits, Outcome, Pair, Record, Stay, Tally, Try
from ..rules import SIZES, Ruleset
from . import notation, old_records
from .notation import Count, Fields, WrittenFleet, build, fields_of, read_fleet, require, write_fleet
from .setting_values import understand
from .voiceprints_format import read_examples, write_examples

VERSION = 5
_FIRST_WITH_PEOPLE = 3
_FIRST_WITH_MEDALS = 5
MOST_KILOBYTES = 64 * 1024  # thousands of people, each with all the habits that are kept

_WrittenHabits = dict[str, list[WrittenFleet]]


class _StoredRecord(Struct):
    """This lists only those fields of `Record` that hold fleets or other dataclasses."""

    levels: dict[str, Fields]
    stay: Fields
    last_layouts: dict[int, WrittenFleet]
    tries: dict[str, Fields]
    history: list[Fields]


def dump(household: Household) -> str:
    return notation.dump(VERSION, fields_of(household, people=list(map(_write_person, household.people))))


def load(data: bytes) -> Household:
    return notation.load(data, VERSION, _read_household)


def _write_person(person: Person) -> Fields:
    record = person.settled
    layouts = {size: write_fleet(fleet) for size, fleet in record.last_layouts.items()}
    return fields_of(
        person,
        settled=fields_of(record, last_layouts=layouts, habits=_write_habits(record.habits)),
        unsettled=[fields_of(game, layout=write_fleet(game.layout)) for game in person.unsettled],
        forgotten=[
            {"habits": _write_habits(each.habits), "voice": write_examples(each.voice)}
            for each in person.forgotten
        ],
    )


def _write_habits(habits: Habits) -> _WrittenHabits:
    return {grid: list(map(write_fleet, fleets)) for grid, fleets in habits.items()}


def _each(written: object) -> list[Fields]:
    return convert(written, list[Fields])


def _read_household(fields: Fields) -> Household:
    if fields["version"] < _FIRST_WITH_PEOPLE:
        return old_records.with_medals(old_records.read(fields, _read_record, _read_outcome))
    if fields["version"] == _FIRST_WITH_PEOPLE:
        fields |= {
            "friends": [],
            "people": [{"may_connect": False} | each for each in _each(fields["people"])],
        }
    is_old = fields["version"] < _FIRST_WITH_MEDALS
    if is_old:
        fields |= {"looked_back": True, "people": list(map(old_records.person, _each(fields["people"])))}
    people, pairs = map(_read_person, _each(fields["people"])), map(_read_pair, _each(fields["pairs"]))
    friends = list(map(_read_friend, _each(fields["friends"])))
    household = build(Household, fields, people=list(people), pairs=list(pairs), friends=friends)
    return old_records.with_medals(household) if is_old else household


def _read_person(fields: Fields) -> Person:
    person = build(
        Person,
        fields,
        name=plain_name(convert(fields["name"], str)),
        settings=_read_settings(fields["settings"], PERSONAL),
        settled=_read_record(convert(fields["settled"], Fields)),
        unsettled=list(map(_read_outcome, _each(fields["unsettled"]))),
        forgotten=[
            Forgotten(_read_habits(each["habits"]), read_examples(each["voice"]))
            for each in _each(fields["forgotten"])
        ],
    )
    notation.require_ids(person.id, *person.claimed)
    return person


def _read_friend(fields: Fields) -> Friend:
    friend = build(Friend, fields, name=plain_name(convert(fields["name"], str)))
    notation.require_ids(friend.id, friend.owner)
    _check_counts(friend.games)
    return friend


def _read_settings(written: object, allowed: tuple[str, ...]) -> Mapping[str, Any]:
    """One that this release does not know is passed over, as it is in the settings file."""
    values = {
        key: understand(key, value) for key, value in convert(written, Fields).items() if key in allowed
    }
    return {key: value for key, value in values.items() if value is not None}


def _read_record(fields: Fields) -> Record:
    stored = convert(fields, _StoredRecord, str_keys=True)
    record = build(
        Record,
        fields,
        levels={level: build(Tally, tally) for level, tally in stored.levels.items()},
        stay=build(Stay, stored.stay),
        last_layouts={size: read_fleet(layout) for size, layout in stored.last_layouts.items()},
        habits=_read_habits(fields["habits"]),
        tries={day: build(Try, {"borrowed": False} | attempt) for day, attempt in stored.tries.items()},
        history=[build(Aim, game) for game in stored.history],
    )
    _check_counts(record.played, record.won, record.longest_streak, abs(record.streak), abs(record.stay.run))
    _check_counts(*record.fewest_shots.values(), *(attempt.shots for attempt in record.tries.values()))
    _check_counts(record.medal_run, *record.missions.values())
    for game in record.history:
        _check_counts(game.hits, game.shots - game.hits, game.shots - 1)
    for tally in record.levels.values():
        _check_counts(tally.played, tally.won)
    for size, layout in record.last_layouts.items():
        require(size in SIZES and not Ruleset.of_size(size).missing(layout), "a layout lacks a ship")
    return record


def _read_habits(written: object) -> Habits:
    stored = convert(written, _WrittenHabits)
    return {grid: tuple(map(read_fleet, each))[-HABITS_KEPT:] for grid, each in stored.items()}


def _read_pair(fields: Fields) -> Pair:
    pair = build(Pair, fields, rules=_read_settings(fields["rules"], HOUSE_RULES))
    require(len(set(pair.players)) == len(pair.players) == len(pair.earlier) == 2, "a pair is two people")
    _check_counts(*pair.earlier)
    return pair


def _read_outcome(fields: Fields) -> Outcome:
    game = build(Outcome, fields, layout=read_fleet(convert(fields["layout"], WrittenFleet)))
    _check_counts(game.shots, game.corrections, game.hints, game.ships_lost)
    _check_counts(game.hits or 0, game.shots - (game.hits or 0))
    return game


def _check_counts(*numbers: int) -> None:
    convert(numbers, list[Count])
