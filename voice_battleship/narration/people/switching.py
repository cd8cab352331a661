"""Who is playing, and who else lives here."""

from collections.abc import Sequence

from ...people.person import Person
from ...people.player_names import GUEST
from ...rules import Game
from ..english import count, listed, sentence
from ..line import Line, puzzled

MOST_LISTED = 8
HOW_TO_SWITCH = 'To change player, say "switch to" and a name.'
HAS_SHARED = 'For a game that you share with someone, say "my games".'
HELP = (
    'Say the name or its number, or type it. A new name adds a player, and "spell it" takes it by letters. '
    'Say "cancel" to leave it.'
)
HELP_REMOVING = 'Say the name or its number, or type it. Say "cancel" to leave it.'


def _called(name: str) -> str:
    return name or f"the {GUEST}"


def _line(text: str, *names: str) -> Line:
    return Line(text, names=names)


def playing_as(name: str) -> str:
    return f"Playing as {name}." if name else ""


def already(name: str) -> str:
    return f"You are already playing as {name or GUEST}."


def hello(name: str, is_new: bool) -> str:
    if not name:
        return playing_as(GUEST)
    return (
        f"Hello, {name}. You are new here, and have your own games and settings."
        if is_new
        else f"Hello, {name}."
    )


def put_aside(people: Sequence[Person]) -> Line | str:
    names = [_called(each.name) for each in people]
    if not people:
        return ""
    whose = (
        f"The game between {listed(names)}" if people[1:] else f"{people[0].name or f'The {GUEST}'}'s game"
    )
    return _line(
        f"{whose if all(each.name for each in people[1:]) else 'The game for two'} is put aside.", *names
    )


def who(game: Game, player: Person, others: Sequence[Person]) -> Line:
    if game.mode.two_players:
        now = f"{game.seats[0].name} is playing {game.seats[1].name}."
    else:
        now = f"{player.name} is playing." if player.name else f"You are playing as {GUEST}, with no name."
    names = [_called(each.name) for each in others[:MOST_LISTED]]
    names += [count(len(others) - MOST_LISTED, "other")] * (len(others) > MOST_LISTED)
    return _line(
        " ".join(filter(None, (now, f"I also know {listed(names)}." if names else "", HOW_TO_SWITCH))), *names
    )


def which(people: Sequence[Person], removing: bool) -> Line:
    names = [_called(each.name) for each in people]
    entries = [f"{number}: {name}." for number, name in enumerate(names, 1)]
    question = "Which player shall I remove?" if removing else "Who is playing?"
    return _line(
        " ".join([question, *entries, "Say a name or a number." if names else "Say your name."]), *names
    )


def label(person: Person) -> str:
    """For a button. The words before the name keep it apart from Cancel, whatever it is."""
    return f"Player {person.name}" if person.name else GUEST.capitalize()


def shall_i_add(name: str) -> Line:
    return _line(f'I know nobody called "{name}". Shall I add a new player?', name)


def nobody(name: str) -> Line:
    return _line(f'I know nobody called "{name or GUEST}".', name)


def is_taken(name: str) -> Line:
    return puzzled(f'{name} is already a player here. To play as them, say "switch to {name}".')


def renamed(before: str, name: str) -> Line:
    return _line(f"{before} is now called {name}, with the same games and record.", before, name)


def is_playing_elsewhere(name: str) -> str:
    return f"One of {_called(name)}'s games is open in another copy of Battleship. Close that one first."


def really_remove(person: Person, games: int, rivals: Sequence[str], scores: int, has_a_voice: bool) -> str:
    played = person.record.played
    shared = f", including any with {listed(rivals, 'or')}" if rivals else ""
    goes = [
        f"their {count(games, 'game')}{shared}" * bool(games),
        "their record" * bool(played),
        f"their score against {count(scores, 'other player')}" * bool(scores),
        "their habits" * bool(person.record.habits),
        "their learned voice" * has_a_voice,
        "their settings",
    ]
    name = _called(person.name)
    return f"Removing {name} deletes {listed(filter(None, goes))}, for good. Do you want to remove {name}?"


def removed(name: str) -> Line:
    return _line(f"{name or sentence(_called(name), '')} is removed.", name)
