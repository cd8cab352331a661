"""Inviting a friend, joining one, and finding or forgetting them afterwards."""

from collections.abc import Sequence

from ...distant.correspondence import Friend
from ...distant.news import Why
from ...support.numerals import SMALL
from .. import choices
from ..english import listed
from ..line import Line, puzzled

MAY_I_CONNECT = (
    "That uses the internet. Only your name and your moves are sent, scrambled, and never any sound. "
    "Is that all right?"
)
STAYS_OFFLINE = "Then I stay off the network."
GETTING_A_CODE = "Getting a code for your friend."
LOOKING = "Looking for your friend."
HELP_INVITING = (
    'Read the code to your friend. They tell their game "join a friend", and give it the digits. '
    'Say "repeat" to hear it again, or "cancel".'
)
HELP_JOINING = 'I am waiting for your friend\'s game to answer. To stop, say "cancel".'
WHAT_IS_THE_CODE = "What is your friend's code? It has nine digits."
HELP_CODE = (
    'Your friend tells their game "invite a friend", and reads you nine digits. '
    'Say or type them, all at once or a few at a time. "No" starts again, and "cancel" leaves it.'
)
MISHEARD = puzzled("That is not a whole, right code, so a digit must be wrong. Please give all nine again.")
STOPPED = "I have stopped looking for your friend."
FOUND = "I have found your friend."
NO_FRIENDS = 'You have no distant friends yet. To get one, say "invite a friend" or "join a friend".'
HELP_FRIENDS = 'Say "play" and the name, or the number. "Forget" and the name forgets a friend.'
INVITING_CHOICES = choices.REPEAT | choices.CANCEL
FAILURES = {
    Why.WRONG_CODE: "The two codes did not match. A code gets only one try, so it takes a new invitation.",
    Why.NO_RELAY: "I cannot reach a relay. Check the connection, and try again.",
    Why.NO_ANSWER: "Your friend's game did not answer in time. It takes a new invitation.",
    Why.NOT_SAVED: "I could not save your friend's key. Check the disk, and try again.",
    Why.UPDATE_MINE: "Your friend has a newer Battleship. You need to update yours.",
    Why.UPDATE_THEIRS: "Your friend has an older Battleship. They need to update theirs.",
}
_GROUP = 3


def _digits(text: str, digits: str) -> Line:
    """A comma after each digit and a full stop after each group make any voice take its time."""
    groups = [digits[at : at + _GROUP] for at in range(0, len(digits), _GROUP)]
    spoken = ". ".join(", ".join(SMALL[int(digit)] for digit in group).capitalize() for group in groups)
    return Line(text.format(" ".join(groups)), speech=text.format(spoken))


def read_out(code: str) -> Line:
    return _digits('Read this code to your friend. {}. Say "repeat" to hear it again, or "cancel".', code)


def so_far(digits: str) -> Line:
    return _digits("{}. Go on.", digits)


def friends(people: Sequence[Friend], forgetting: bool) -> Line:
    names = listed((f"{number}, {each.name}" for number, each in enumerate(people, 1)), "or")
    text = f"Whom {'shall I forget' if forgetting else 'do you want to play'}? {names}."
    return Line(text, names=tuple(each.name for each in people))


def really_forget(friend: Friend) -> str:
    return (
        f"Do you want me to forget {friend.name} for good, with your score and any unfinished game? "
        "To play them again would take a new code."
    )


def is_the_same(old: Friend, new: Friend) -> str:
    return (
        f"Is {new.name} the same person as {old.name}? "
        "If so, they take over the name and the score, and any unfinished game from before is deleted."
    )


def taken_over(old: Friend, new: Friend) -> Line:
    return Line(f"{new.name} is now {old.name}.", names=(old.name,))


def forgotten(friend: Friend) -> Line:
    return Line(f"I have forgotten {friend.name}.", names=(friend.name,))


def no_key(friend: Friend) -> Line:
    text = f'I have lost the key for {friend.name}. Say "invite a friend" to start afresh.'
    return Line(text, names=(friend.name,))
