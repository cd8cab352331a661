"""Taking back whatever can be undone: a setting, a name, a change of game or salvo, or something forgotten.

Ships go back by `Match.layouts`, which outlast the start of the battle. A salvo goes back a square at a time.
"""

from dataclasses import replace

from ...catalogue import Action, Trait
from ...catalogue.settings import ABOUT
from ...narration.people import games as games_lines
from ...narration.talk import undoing as undoing_lines
from ...people.person import Person
from ...people.voiceprint import Voiceprint
from .conversation import Change
from .events import GameDeleted, SettingsChanged, VoiceLearned
from .match import Match
from .prompts import remind
from .table import Table

MOST_KEPT = 20


def keep(table: Table, before: Table, action: Action) -> None:
    """Keeps the change for "undo". Even a setting left as it was counts, or undo would reach a shot."""
    has_its_own_undo = table.match.id == before.match.id and (
        len(table.match.layouts) > len(before.match.layouts) or len(table.game.aimed) > len(before.game.aimed)
    )
    is_a_setting = action.has(Trait.ASIDE) or action is Action.FORGET_VOICE
    differs = table.game != before.game or table.own != before.own or table.household is not before.household
    if (is_a_setting or differs) and not has_its_own_undo:
        lessons = tuple(each for each in table.exchange.events if isinstance(each, VoiceLearned))
        earlier = replace(before, talk=replace(before.talk, changes=()))
        change = Change(earlier, table.game, table.talk.question, table.household, lessons)
        table.talk.changes = (*before.talk.changes, change)[-MOST_KEPT:]
        table.talk.follow_ups = {
            said: meant for said, meant in table.talk.follow_ups.items() if said is not Action.UNDO
        }


def can_undo(table: Table) -> bool:
    """Whether nothing has happened since the last change, or all that has happened was undone."""
    last = table.talk.changes[-1] if table.talk.changes else None
    is_reading = table.talk.question is not None and table.talk.question.unread is not None
    return bool(
        last and last.game == table.game and (is_reading or table.talk.question in (None, last.question))
    )


def undo(table: Table) -> None:
    change, after = table.talk.changes[-1], table.copy()
    before = change.before
    if not table.home.take(before.match.id):
        remind(table, games_lines.OPEN_ELSEWHERE)
        return
    table.talk.changes = table.talk.changes[:-1]
    table.talk.question = before.talk.question if table.talk.question else None
    table.set_microphone(before.equipment.mic_open)
    _restore_people(table, change)
    _restore_game(table, before)
    remembered = [
        remember(table, person)
        for person in table.seated
        if len(person.forgotten) > len(before.household.find(person.id, person.name).forgotten)
    ]
    changed = list(table.settings.unlike(after.settings, ABOUT))
    is_another_game = table.match.id != after.match.id
    told = [
        *undoing_lines.names_again(table.game, after.game, table.own.name, after.own.name),
        *(() if table.playing != after.playing else undoing_lines.settings_again(table.settings, changed)),
        *(undoing_lines.back_in(table.game, table.me) if is_another_game else ()),
        *(() if is_another_game else undoing_lines.game_again(table.game, after.game)),
        *remembered,
        undoing_lines.LISTENING_AGAIN * (before.equipment.mic_open > after.equipment.mic_open),
    ]
    remind(
        table,
        undoing_lines.UNDONE if any(told) or table.game != after.game else undoing_lines.NO_DIFFERENCE,
        *told,
    )


def remember(table: Table, person: Person) -> str:
    """Brings back what this person last had forgotten, and gives the words that say so."""
    forgotten = person.forgotten[-1]
    table.change_voiceprint(person, forgotten.voice, before=Voiceprint())
    table.change(person, Person.remembering)
    return undoing_lines.HABITS_AGAIN if forgotten.habits else undoing_lines.VOICE_AGAIN


def _restore_people(table: Table, change: Change) -> None:
    before = change.before
    for lesson in change.lessons[::-1]:
        table.change_voiceprint(Person(lesson.person), lesson.before, before=lesson.after)
    if before.household is not change.household:
        table.record(lambda now: now.restored(before.household, change.household))
    if settings := before.own.unlike(table.own, ABOUT):
        table.report(SettingsChanged(settings))
    table.own, table.playing = before.own, before.playing


def _restore_game(table: Table, before: Table) -> None:
    """A hint stays counted, a letter stays sent, and moves made in another copy stay made."""
    match = before.match.copy()
    if match.id == table.match.id:
        table.match = replace(match, hinted=table.match.hinted, distant=table.match.distant)
        return
    if not (table.match.has_something_to_lose or table.game.winner):
        table.report(GameDeleted(table.match.id))
    saved = table.home.game(match.id)
    has_moved_on = saved and (saved.game.moves != match.game.moves or saved.distant != match.distant)
    table.take_up(Match.of(saved, match.rng) if saved and has_moved_on else match)
    table.talk.lesson = before.talk.lesson
