"""Telling the player's speech from a screen reader's, and from talk that lacks the word "fire"."""

from ...catalogue import Action, Command, Trait
from ...understanding import Heard, grammar
from ...understanding.heard import is_weapon
from .table import Table

MOSTLY = 0.6


def is_meant_for_the_game(table: Table, heard: Heard, command: Command) -> bool:
    action = command.action
    if not table.spoken or (command.prefixed and (heard.exact or not may_be_the_reader(table, heard))):
        return True
    if table.hears_reader:
        as_a_shot = action in (Action.FIRE, Action.AIM, Action.KEEP_GOING) or (
            action is Action.PLACE and not table.me.fleet_known
        )
        if as_a_shot or action.has(Trait.ANSWER) or may_be_the_reader(table, heard):
            return False
    was_asked = table.talk.question is not None and table.talk.question.unread is None
    # A weapon's name is as sure a sign as "fire".
    return was_asked or is_weapon(command) or not (table.needs_fire and action.has(Trait.SHOT))


def may_be_the_reader(table: Table, heard: Heard) -> bool:
    """A screen reader pauses at punctuation, so any run of the last reply's clauses may come back.

    As a sentence it may be heard less exactly, so then it is enough that most of the words are the reply's.
    """
    if not table.hears_reader:
        return False
    said, shown = grammar().words(heard.text), grammar().words(" ".join(table.talk.on_screen))
    mostly = sum(word in shown for word in said) >= MOSTLY * len(said)
    return grammar().is_part_of(heard.text, table.talk.on_screen) if heard.exact else mostly
