"""Whether two parts of a sentence are two wishes, or only one that is told in two steps.

Most sentences of two parts give a reason and one wish. So the less that marks the cut, the fewer the kinds
of wish that may stand on either side of it.
"""

from ..catalogue import Action, Adjusting, Command, Naming, Trait
from ..catalogue.settings import HOUSE_RULES
from .heard import Guess, Heard
from .parts import IN_PASSING, PLAIN, Cut

_SEATING = (Action.NAME, Action.WHO_STARTS)
_MOVES = (Action.PLACE, Action.LAUNCH, Action.LOCATE, Action.AMEND)


def are_two(one: Command, other: Command, whole: Guess) -> bool:
    """Whether they are more than two parts of one wish, as "one down and two left" are."""
    if all(each.action is Action.PLACE and each.squares for each in (one, other)):
        return whole.partial and one == whole.command  # which is read from the first ship's words alone
    is_one_move = _is_a_move(other) and (_is_a_move(one) or one.action is Action.YES)
    if one == other or other.action is Action.YES or is_one_move:
        return False
    if isinstance(one, Adjusting) and isinstance(other, Adjusting):
        return one.setting != other.setting
    if one.action is other.action is Action.MODE:
        return (one.kind in ("salvo", "classic")) != (other.kind in ("salvo", "classic"))
    if one.action is other.action and not (one.action.is_harmless or one.action is Action.NAME):
        return False
    said = whole.command
    means_a_third_thing = said and whole.chance >= PLAIN and said.action not in (one.action, other.action)
    return not means_a_third_thing or (one.action is Action.FIRE and not whole.hedged)


def may_stand(cut: Cut, first: Heard, rest: Heard, whole: Guess) -> bool:
    one, other = first.guesses[0].command, rest.guesses[0].command
    assert one and other
    if not first.exact and rest.exact and not isinstance(one, Adjusting | Naming):
        is_a_noun = " " not in rest.text or chooses_a_game(other)  # as in "between Salvo and classic"
        if is_a_noun and not chooses_a_game(one):
            return False
    if Action.CHAT in (one.action, other.action):  # "let me pick five others" only sounds like one
        return cut is Cut.AND and (first.exact or rest.exact or "cannot" in (one.kind, other.kind))
    if cut is Cut.AND or whole.partial:
        return True
    choices = [
        chooses_a_game(each) or (cut is Cut.COMMA and each.action in _SEATING) for each in (one, other)
    ]
    if all(choices):  # but the "against you" of "a head start against you" is no choice
        return not rest.guesses[0].hedged and not any(each.kind == "computer" for each in (one, other))
    is_then_asked = _is_a_move(one) and other.action.has(Trait.ASIDE) and other.action is not Action.RECAP
    is_terse = first.exact and rest.exact and all(isinstance(each, Adjusting) for each in (one, other))
    is_a_plain_move = first.exact and bool(one.squares or one.action.has(Trait.ANSWER))
    return cut is Cut.COMMA and (is_terse or (is_a_plain_move and is_then_asked))


def is_another(command: Command | None, done: Command) -> bool:
    if not command or command.refers or command.action in (*IN_PASSING, Action.YES, Action.CHAT):
        return False
    is_one_move = _is_a_move(command) and (_is_a_move(done) or done.action is Action.YES)
    return command.action is not done.action and not is_one_move


def chooses_a_game(command: Command | None) -> bool:
    if isinstance(command, Adjusting):
        return command.action is not Action.READ_SETTINGS and command.setting in (*HOUSE_RULES, "level")
    return command is not None and command.action is Action.MODE


def _is_a_move(command: Command) -> bool:
    return command.action.has(Trait.SHOT | Trait.ANSWER | Trait.ARRANGES) or command.action in _MOVES
