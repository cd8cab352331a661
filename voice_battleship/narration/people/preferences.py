"""Saying what a setting now is."""

from collections.abc import Sequence

from ...catalogue.settings import ABOUT, HOUSE_RULES, Handicap, Settings
from ...rules import Direction, Fleet, Game
from ...support.invocation import COMMAND
from ..english import count, in_pieces, share
from ..line import Line

# Someone who has no screen reader, and got here by a mishearing, must hear the way out.
GOING_QUIET = Line('To hear my voice again say "screen reader off" at any time.', aloud=True)
NATURAL, NATURAL_WOMAN = OPTIONAL_VOICES = ("natural", "natural woman")  # as grammars/settings.toml has them
NO_NATURAL_VOICE = f"The natural voice is an optional download. To get it, run {COMMAND} setup --extras."
NEVER_A_NATURAL_VOICE = 'The natural voices cannot run on this system. Say "next voice" to try the others.'
NOW_NATURAL = 'This is the natural voice. To go back, say "default voice".'
ONE_VOICE = "There is no other voice here."
FORGOTTEN = 'I have forgotten your habits. "Undo" brings them back.'
ONLY_AGAINST_ME = 'That is only for games against me. To help one of you, say "handicap for" and the name.'
HARD_LEARNS = 'I learn where you tend to put your ships. Say "forget my habits" to wipe that.'


def setting(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    if value is Handicap.PLAYER:
        value = settings.name or "you"
    elif value is Handicap.PLAYER2:
        value = settings.second_name or "player 2"
    return ABOUT[name].sentence(value)


def as_it_stands(settings: Settings, name: str, game: Game) -> str:
    """Says a setting, and warns if it is a house rule that starts only with the next game."""
    told = setting(settings, name)
    if name in HOUSE_RULES and getattr(settings.rules_for(game.mode), name) != getattr(game.rules, name):
        return f"From the next game, {told[0].lower()}{told[1:]}"
    return told


def all_settings(settings: Settings, game: Game) -> list[str]:
    worth_saying = [name for name in ABOUT if name != "second_name" or settings.second_name]
    return in_pieces([as_it_stands(settings, name, game) for name in worth_saying], 5)


def learned(layouts: int, letters: int) -> str:
    habits = (
        f"I remember your ships from {count(layouts, 'game')}." if layouts else "I know none of your habits."
    )
    voice = f"I know how you say {count(letters, 'letter')}." if letters else "I have not learned your voice."
    return f"{habits} {voice}"


def tendencies(layouts: Sequence[Fleet], size: int) -> str:
    ships = [ship for layout in layouts for ship in layout]
    if not ships:
        return ""
    at_an_edge = sum(any({at.row, at.column} & {1, size} for at in ship.squares) for ship in ships)
    across = sum(ship.direction is Direction.ACROSS for ship in ships)
    return f"On this grid, {share(at_an_edge, len(ships), 'ship')} touched an edge, and {across} lay across."


def out_of_range(name: str, allowed: range) -> str:
    return f"The {name} can be from {allowed[0]} to {allowed[-1]}."


def at_the_limit(text: str) -> str:
    return f"{text} That is as far as it goes."
