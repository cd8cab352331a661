"""Asking for names, and saying them back."""

from ...catalogue import Action, Command
from ...people.player_names import LONGEST_NAME
from ...rules import Game
from ..english import called
from ..line import CODE_WORDS, Line, puzzled

HOW_TO_GIVE = 'To play by name, each of you can say "my name is", and your name.'
_CODE_WORDS = "Code words are clearest, such as Bravo for B."
HELP = 'Say the name, or type it. If I get it wrong, you can spell it. Say "cancel" to leave it.'
HELP_SPELLING = (
    f"Say a few letters at a time, or type the whole name. {_CODE_WORDS} "
    'You can also say space, hyphen or apostrophe. "No" takes the last letters back, "done" finishes, '
    'and "cancel" leaves it.'
)
HELP_CHECKING = 'Say yes if that is the name, or no to spell it or type it. Say "cancel" to leave it.'
NO_LETTERS = puzzled("I caught no letters there.")
NEEDS_A_LETTER = puzzled("A name needs a letter or a digit.")
TOO_LONG = puzzled(f"That name is too long. It can have up to {LONGEST_NAME} characters.")
NO_NAME = 'I have no name for you. Say "my name is", and your name.'
NONE_TO_FORGET = "There is no name to forget."
BOTH_FORGOTTEN = "I have forgotten both names."
UNCHANGED = "No name has changed."
SPELLING_CHOICES = {
    "Done": Command(Action.YES),
    "Back": Command(Action.NO),
    "Cancel": Command(Action.CANCEL),
}

_MARKS = {" ": "space", "-": "hyphen", "'": "apostrophe"}


def _whose(game: Game, at: int) -> str:
    if at and game.seats[1].outsider:
        return "your friend's"
    return f"player {at + 1}'s" if at or game.mode.two_players else "your"


def between(game: Game) -> str:
    one, two = game.seats
    if two.distant:
        return f"You are playing {called(two)}."
    return f"{one.name} against {two.name}." if game.mode.two_players and any(game.names) else ""


def what_is_it(game: Game, at: int) -> str:
    return f"What is {_whose(game, at)} name?"


def is_it(game: Game, at: int | None, name: str) -> Line:
    return Line(f'Is {"your" if at is None else _whose(game, at)} name "{name}"?', names=(name,))


def spell_it(game: Game, at: int) -> str:
    return f"Spell {_whose(game, at)} name, a few letters at a time, or type it. {_CODE_WORDS}"


def so_far(letters: str) -> Line:
    """Synthetic B, D and E sound alike, so the letters are always said as code words."""
    shown = ", ".join(_MARKS.get(each, each.upper()) for each in letters)
    said = ", ".join(_MARKS.get(each) or CODE_WORDS[each].capitalize() for each in letters)
    rest = 'Go on, or say "done". If that is wrong, say "no".'
    return Line(f"{shown}. {rest}", speech=f"{said}. {rest}")


def which_player(game: Game) -> str:
    one, two = game.names
    return f"Is that for player 1, {one}? Say no for player 2, {two}."


def hello(game: Game, at: int, name: str, before: str) -> Line:
    if game.mode.two_players:
        text = f"Hello, {name}. You are player {at + 1}."
    elif at and game.seats[1].outsider:
        text = f"You are playing {name}."
    else:
        text = f"With two players, player 2 is {name}." if at else f"Hello, {name}."
    return Line(f"{text} That replaces {before}." if before else text, names=(before,))


def taken(at: int, name: str) -> Line:
    return puzzled(f"Player {at + 1} is already {name}, and two players cannot have one name.")


def forgotten(name: str) -> Line:
    return Line(f"I have forgotten the name {name}.", names=(name,))


def tell(game: Game) -> str:
    if not game.mode.two_players:
        return f"Your name is {game.names[0]}." if game.names[0] else NO_NAME
    each = (
        f"Player {at} {f'is {name}' if name else 'has no name'}." for at, name in enumerate(game.names, 1)
    )
    return " ".join(each) if any(game.names) else f"I have no names for you. {HOW_TO_GIVE}"
