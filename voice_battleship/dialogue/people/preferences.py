"""Changing settings by voice."""

from typing import Any

from ...catalogue import Action, Adjusting, Command
from ...catalogue.settings import ABOUT, HOUSE_RULES
from ...model import EXTRAS, NATURAL_VOICE
from ...narration import keys
from ...narration.campaign.missions import LEVEL_WAITS
from ...narration.people import preferences as preferences_lines
from ...narration.talk import control
from ...people.person import Person
from ...rules import Level
from ..core.handlers import handles
from ..core.prompts import prefix_reminders, read_out
from ..core.table import Table
from ..setup import house_rules


def _change(table: Table, name: str, value: Any) -> None:
    table.change_settings(**{name: value})
    table.talk.level_is_chosen |= name == "level"
    table.say(preferences_lines.setting(table.settings, name))
    if name == "push_to_talk":
        table.set_microphone(not value)
        table.say(keys.STOP_FOR_ENTER if value and table.equipment.on_board() else "")
    elif name in ("screen_reader", "headphones"):
        table.say(
            preferences_lines.GOING_QUIET if name == "screen_reader" and value else "",
            *prefix_reminders(table),
        )
    elif name == "level" and table.opponent.person:
        table.say(preferences_lines.ONLY_AGAINST_ME)
    elif name == "level" and table.game.mission:
        table.say(LEVEL_WAITS)
    elif value is Level.HARD:
        table.say(preferences_lines.HARD_LEARNS)


@handles(Action.SET)
def _set(table: Table, command: Adjusting) -> None:
    name = command.setting
    value = type(getattr(table.settings, name))(command.value)
    if (allowed := ABOUT[name].allowed) and value not in allowed:
        table.say(preferences_lines.out_of_range(name, allowed))
    elif name in HOUSE_RULES:
        house_rules.change(table, command, {name: value})
    elif name == "push_to_talk" and command.value and not table.equipment.keyboard:
        table.say(control.NEEDS_KEYBOARD)
    elif (
        name == "voice"
        and value in preferences_lines.OPTIONAL_VOICES
        and value not in table.equipment.voices()
    ):
        can_run = EXTRAS[NATURAL_VOICE].can_run
        table.say(preferences_lines.NO_NATURAL_VOICE if can_run else preferences_lines.NEVER_A_NATURAL_VOICE)
    else:
        _change(table, name, value)


def take_up_extras(table: Table) -> None:
    """Whoever accepted the offer of the optional models wanted the voice too, if it has come."""
    if preferences_lines.NATURAL in table.equipment.voices():
        table.change_settings(voice=preferences_lines.NATURAL)
        table.say(preferences_lines.NOW_NATURAL)


@handles(Action.ADJUST)
def _adjust(table: Table, command: Adjusting) -> None:
    name = command.setting
    if name == "voice":
        _next_voice(table)
    elif (value := table.settings.stepped(name, command.step or 1, _distance(table, command))) == getattr(
        table.settings, name
    ):
        table.say(preferences_lines.at_the_limit(preferences_lines.setting(table.settings, name)))
    elif name in HOUSE_RULES:
        house_rules.change(table, command, {name: value})
    else:
        _change(table, name, value)


def _distance(table: Table, command: Adjusting) -> int | None:
    if not isinstance(command.value, int):
        return None
    if command.kind == "percent" and command.setting == "rate":  # the volume is in per cent already
        return round(table.settings.rate * command.value / 100)
    return command.value * (ABOUT[command.setting].step if command.kind == "steps" else 1)


def _next_voice(table: Table) -> None:
    voices = ["", *table.equipment.voices()]
    if len(voices) == 1:
        table.say(preferences_lines.ONE_VOICE)
    else:
        now = voices.index(table.settings.voice) if table.settings.voice in voices else 0
        _change(table, "voice", voices[(now + 1) % len(voices)])


@handles(Action.FORGET_HABITS)
def _forget_habits(table: Table, _: Command) -> None:
    table.change(table.person(table.me.side), Person.without_habits)
    table.say(preferences_lines.FORGOTTEN)


@handles(Action.LEARNED)
def _learned(table: Table, _: Command) -> None:
    habits = table.person(table.me.side).record.habits
    table.say(preferences_lines.learned(sum(map(len, habits.values())), len(table.voice.rows)))
    if not table.opponent.person:  # who would hear it too
        table.say(
            preferences_lines.tendencies(table.player.record.habits_for(table.game), table.game.rules.size)
        )


@handles(Action.READ_SETTINGS)
def _read(table: Table, command: Adjusting) -> None:
    name, settings, game = command.setting, table.settings, table.game
    read_out(
        table,
        [preferences_lines.as_it_stands(settings, name, game)]
        if name
        else preferences_lines.all_settings(settings, game),
    )
