"""From a typed line to guesses. Typing is one more recogniser, and one that never mishears."""

from dataclasses import replace

from ..catalogue import Action, Adjusting, Command, Naming, Placing, State
from ..narration.battle.battle import did_you_mean
from ..support.printable import printable
from .choosing import read_choice
from .friends import read_friend
from .grammar import grammar
from .heard import Guess, Heard, Listening, Source
from .names_in_sentences import understand_line
from .sentences.hedges import is_a_question
from .sentences.intents import question_for
from .sentences.understanding import with_seats
from .typed_names import read_name, unusual_name
from .words import has_a_question_mark

# With a question mark, "ships can't touch" asks about the rule, which has an explanation of its own.
_RULE_SUBJECTS = {"touch": "touching", "again_on_hit": "turns"}
_ANOTHER_MEANING = 0.4  # the chance at which a sentence is not taken for a name
_SURELY_ANOTHER = 0.85  # the same for one that is typed with capitals


def read(line: str, listening: Listening, secret: bool = False) -> Heard:
    """A `secret` square is never taken for a name."""
    text, words, has_a_mark = printable(line), grammar().words(line), has_a_question_mark(line)
    command = (
        read_friend(line, listening)
        or read_choice(line, listening)
        or read_name(line, listening, secret)
        or grammar().parse(line, listening.state)
    )
    if command is None and (seated := with_seats(words, listening)) != words:
        command = grammar().parse(" ".join(seated), listening.state)
    if command is None and listening.state is State.ASLEEP and grammar().calls_the_game(line):
        return Heard(text, (Guess(1, Command(Action.WAKE)),), Source.KEYBOARD)
    if command is None:
        guesses = understand_line(text, listening)
        if not (command := _unless_it_means_more(unusual_name(line, listening), guesses)):
            return Heard(text, guesses, Source.KEYBOARD)
    if isinstance(command, Naming) and command.unsure and " " in command.value:
        guesses = understand_line(text, listening)  # "call me a taxi" only begins like a name
        if guesses and guesses[0].chance > _SURELY_ANOTHER and not _lacks_a_name(guesses[0].command):
            return Heard(text, guesses, Source.KEYBOARD)
    is_asked = has_a_mark and not command.action.is_harmless and is_a_question(words, command, has_a_mark)
    guess = _asked_about(command, text, listening) if is_asked else Guess(1, command)
    return Heard(text, (guess,), Source.KEYBOARD, exact=True)


def _unless_it_means_more(name: Naming | None, guesses: tuple[Guess, ...]) -> Naming | None:
    """So "switch to Little Bear" names a player, and "switch to hard mode" does not."""
    others = (each.chance for each in guesses if each.command and each.command.action is not Action.NAME)
    return name if name and sum(others) < (_ANOTHER_MEANING if name.unsure else _SURELY_ANOTHER) else None


def _lacks_a_name(command: Command | None) -> bool:
    return isinstance(command, Naming) and not command.value


def _asked_about(command: Command, text: str, listening: Listening) -> Guess:
    if isinstance(command, Adjusting) and (subject := _RULE_SUBJECTS.get(command.setting)):
        return Guess(1, Command(Action.EXPLAIN, kind=subject))
    if isinstance(command, Naming) and command.value:
        return Guess(1, replace(command, unsure=True))  # which has the name read back
    has_details = bool(command.squares) or command.action not in (Action.PLACE, Action.AMEND, Action.REMOVE)
    if isinstance(command, Placing) and command.action is Action.PLACE and not command.direction:
        has_details = False
    question = question_for(command, listening) if has_details else ""
    return Guess(1, command, question or did_you_mean(text), hedged=True)
