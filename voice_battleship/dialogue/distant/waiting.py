"""The prompts for when the game is waiting on a friend's machine, and not on the player."""

from ...catalogue import Action, Command, State, Trait
from ...narration.distant import meeting, playing
from ...narration.line import asking
from ...prompt import Expects, Prompt
from ...understanding import Listening
from ..core.conversation import Pairing
from ..core.table import Table


def is_yet_to_begin(table: Table) -> bool:
    """No ship is placed until a distant friend joins, and no shot is fired until they seal theirs."""
    letters = table.match.distant
    return letters is not None and not (letters.their_seal if table.game.started else letters.received)


def for_a_move(line: str) -> Prompt:
    help_, shown = playing.HELP_WAITING, playing.WHILE_WAITING
    return Prompt(asking(line), help_, Listening(State.WAITING), Expects.FRIEND, choices=shown)


def while_pairing(pairing: Pairing) -> Prompt:
    """The player is reading digits to someone else, so nothing but a plain "cancel" ends it."""
    passing = (
        action for action in Action if action.has(Trait.ASIDE) or action in (Action.QUIT, Action.SLEEP)
    )
    answers = dict.fromkeys(set(Action).difference(passing), Command(Action.KEEP_WAITING))
    answers |= {Action.CANCEL: Command(Action.STOP_PAIRING), Action.UNDO: Command(Action.STOP_PAIRING)}
    for_the_code = (Action.REPEAT, Action.SPELL, Action.EXPLAIN)  # as in "what is the code"
    answers |= dict.fromkeys(for_the_code, Command(Action.KEEP_WAITING, confirmed=True))
    waiting = meeting.LOOKING if pairing.joining else meeting.GETTING_A_CODE
    return Prompt(
        asking(meeting.read_out(pairing.code) if pairing.code else waiting),
        meeting.HELP_JOINING if pairing.joining else meeting.HELP_INVITING,
        Listening(State.WAITING),
        Expects.FRIEND,
        answers=answers,
        choices=meeting.INVITING_CHOICES,
    )
