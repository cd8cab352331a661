"""Takes a name from an ordinary sentence, such as "from now on I would like to be called Mary"."""

import re
from dataclasses import dataclass, replace

from ..catalogue import Action, Naming
from ..people.player_names import LONGEST_NAME
from .grammar import grammar
from .heard import Guess, Listening
from .sentences import understand
from .typed_names import first_names, is_everyday, is_known
from .words import NUMBERS, has_a_question_mark

STAND_IN = "Sam"  # the one name that the examples use
SURE = 0.85  # a name is read back unless the sentence is this likely to give one
MOST_WORDS = 3

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019-](?!s\b)[^\W\d_]+)*")


@dataclass(frozen=True)
class Mention:
    name: str
    start: int  # in the line
    end: int
    sure: bool  # that it is a name


def understand_line(line: str, listening: Listening) -> tuple[Guess, ...]:
    """Gives the guesses at a sentence. One that wants a name has it, as it was written."""
    found = name_in(line, listening)
    if (
        found
        and found.sure
        and not line[found.end :].strip(" .!")
        and _is(line[: found.start], "introduction")
    ):
        return (Guess(1, Naming(Action.NAME, value=found.name)),)
    if found and grammar().words(line) == grammar().words(found.name):  # someone is being called
        return (Guess(1, None),)
    is_seated = found and found.name.casefold() in map(str.casefold, listening.names)
    plain = f"{line[: found.start]}{STAND_IN}{line[found.end :]}" if found and not is_seated else line
    guesses = understand(grammar().words(plain), listening, has_a_question_mark(line))
    return tuple(_with_the_name(each, found) if found else each for each in guesses)


def _with_the_name(guess: Guess, found: Mention) -> Guess:
    command = guess.command
    if not (isinstance(command, Naming) and command.action is Action.NAME and not command.kind):
        return guess
    unsure = guess.hedged or guess.chance < SURE or not found.sure
    return replace(guess, command=replace(command, value=found.name, unsure=unsure), hedged=False)


def name_in(line: str, listening: Listening) -> Mention | None:
    """The last name that is not turned down, as Bob is in "it's Jim, not Bob"."""
    found: list[Mention] = []
    for word in _WORD.finditer(line):
        last, before = found[-1] if found else None, line[: word.start()]
        if last and line[last.end : word.start()] == " " and _goes_on(last, word[0]):
            found[-1] = replace(last, name=line[last.start : word.end()], end=word.end())
        elif (sure := _is_a_name(word[0], before, line[word.end() :], listening)) is not None:
            found.append(Mention(word[0], word.start(), word.end(), sure))
    wanted = (each for each in reversed(found) if not _follows(line[: each.start], "no_name_after"))
    return next((each for each in wanted if len(each.name) <= LONGEST_NAME), None)


def _is_a_name(word: str, before: str, after: str, listening: Listening) -> bool | None:
    """True if surely, False if perhaps, and None if not."""
    small, following = word.lower(), grammar().words(after)[:1]
    if not word[1:] or (following and following[0] in NUMBERS):  # as in "Charlie 4"
        return None
    is_listed = (
        small in first_names() or small in grammar().name_answers["family"] or is_known(word, listening)
    )
    is_common, is_capital = (
        is_everyday(small, even_if_listed=True),
        word[0].isupper() and not before.isupper(),
    )
    if is_listed and (not is_common or (is_capital and before.strip())):
        return True
    if is_common and not is_listed:
        return False if is_capital and _follows(before, "sure_cue") else None
    if _follows(before, "sure_cue"):
        return True
    return is_listed if (is_listed or is_capital) and _follows(before, "cue") else None


def _goes_on(so_far: Mention, word: str) -> bool:
    """Whether the word is a surname, or the like."""
    is_alike = word[0].isupper() == so_far.name[0].isupper()
    return (
        is_alike
        and bool(word[1:])
        and not is_everyday(word.lower())
        and so_far.name.count(" ") < MOST_WORDS - 1
    )


def _is(words: str, kind: str) -> bool:
    said = grammar().words(words)
    return any(end == len(said) for end, _ in grammar().name_pattern(kind).match(said, 0))


def _follows(before: str, kind: str) -> bool:
    said = grammar().words(before)[-4:]
    return any(_is(" ".join(said[at:]), kind) for at in range(len(said)))
