"""Finds a player's name in a line, and keeps it as it was written."""

import re
from dataclasses import replace
from functools import cache
from string import ascii_lowercase

from ..catalogue import Action, Command, Naming, State
from ..narration.line import CODE_WORDS
from ..people.player_names import GUEST, LONGEST_NAME, name_key, plain_name
from ..support.bundled import bundled
from ..support.printable import printable
from .grammar import grammar
from .heard import Listening
from .pattern import Words
from .sentences.examples import read_examples

_LONGEST_LEAD_IN = 8  # words
_LONGEST_NAME_IN_WORDS = 3
_WORD = re.compile(r"[\w'\u2019]+")
_TAIL = re.compile(r"(?:[\s,]+(?:please|thanks|thank you|from now on))*[\s.,!?]*$", re.IGNORECASE)
_QUOTED = re.compile(r"[\"'\u201c\u2018](.+)[\"'\u201d\u2019]")
_NEXT_CLAUSE = re.compile(r"[,;.!?] | and ")
# "Charlie" is a row, and "Jay" too, but not when a name has been asked for.
LIKE_NAMES = (Action.HALF_SQUARE, Action.FIRE, Action.OFF_BOARD, Action.PLACE)


@cache
def first_names() -> dict[str, str]:
    """Maps each first name from the recogniser's spelling to the one that is shown."""
    lines = (bundled("grammars") / "names.txt").read_text(encoding="utf-8").splitlines()
    return {name.lower(): name for line in lines if not line.startswith("#") for name in line.split()}


@cache
def letter_words() -> dict[str, str]:
    """What each word stands for in a spelling."""
    by_code = {word: letter for letter, word in CODE_WORDS.items()}
    return {letter: letter for letter in ascii_lowercase} | by_code | dict(grammar().name_answers["marks"])


def read_name(line: str, listening: Listening, secret: bool = False) -> Command | None:
    """The command that gives a name or a part of one, if the line does. A `secret` square is never a name."""
    if listening.state is State.ASLEEP:
        return None
    line = plain_name(printable(line))
    if given := _about_a_known_player(line, listening) or _after_a_lead_in(line, listening):
        return given
    if not listening.naming:
        return None
    is_a_square = grammar().mentions_a_square(line) and not is_known(line, listening)
    return None if is_a_square and (secret or listening.choosing) else _as_an_answer(line, listening)


def lead_in(line: str, state: State) -> tuple[Naming, str, str] | None:
    """If the line opens as "my name is" does: what that asks for, those words, and the rest."""
    found = None
    for word in list(_WORD.finditer(line))[:_LONGEST_LEAD_IN]:
        head, rest = line[: word.end()], line[word.end() :]
        if found and grammar().words(head) == grammar().words(found[1]):
            continue  # the Um of Um Kulthum is no hesitation
        command = grammar().parse(head, state) if _may_lead_in(head) else None
        if isinstance(command, Naming) and not command.kind:
            found = command, head, rest
    return found


def _may_lead_in(head: str) -> bool:
    return not {"name", "names", "call", "player", "players", "switch", "rename", "as"}.isdisjoint(
        grammar().words(head)
    )


def unusual_name(line: str, listening: Listening) -> Naming | None:
    """What "switch to" would mean if everyday words were a name. Without capitals, it is asked about."""
    found = None if listening.state is State.ASLEEP else lead_in(plain_name(printable(line)), listening.state)
    if not found or found[0].purpose != "switch":
        return None
    name = _trimmed(found[2])
    if not name or name.count(" ") >= _LONGEST_NAME_IN_WORDS or _is_a_language(name):
        return None
    return replace(found[0], value=name, unsure=any(word.islower() for word in name.split()))


def _is_a_language(name: str) -> bool:
    return name.lower() in grammar().name_answers["languages"].split()


def is_known(name: str, listening: Listening) -> bool:
    return name_key(name) in (GUEST, *map(name_key, listening.people))


def _about_a_known_player(line: str, listening: Listening) -> Naming | None:
    """Reads "remove Tom" and "rename Tom to Thomas". With any other name those words mean something else."""
    verb, _, rest = _trimmed(line).partition(" ")
    if (
        verb.lower() in grammar().name_answers["removal"]
        and is_known(rest, listening)
        and not grammar().parse(line, listening.state)
    ):
        return Naming(Action.NAME, purpose="remove", value=rest)
    whose, _, name = rest.partition(" to ")
    if verb.lower() == "rename" and name and name_key(whose) != GUEST and is_known(whose, listening):
        return Naming(Action.NAME, purpose="change", whose=whose, value=_trimmed(name))
    return None


def _after_a_lead_in(line: str, listening: Listening) -> Naming | None:
    if not (found := lead_in(line, listening.state)):
        return None
    command, head, rest = found
    name = _trimmed(rest)
    if command.purpose in ("switch", "remove") and name:
        name = GUEST if name_key(name) in (f"the {GUEST}", f"a {GUEST}") else name
        is_plain = not (is_everyday(name.lower()) or " " in name or grammar().mentions_a_square(name))
        is_a_name = is_known(name, listening) or name.lower() in grammar().name_answers["family"]
        is_doubtful = (
            not is_a_name and name.isalpha() and name.islower() and name not in first_names()
        )  # as "typing" is
        found_one = is_a_name or (is_plain and not _is_a_language(name))
        return replace(command, value=name, unsure=is_doubtful) if found_one else None
    # Whatever one word follows "my name is" is a name. After "call me" it may well be "later".
    if not is_everyday(name) or (" " not in name and "name" in head.casefold()):
        return replace(command, value=_joined_up(name))
    name, *more = _NEXT_CLAUSE.split(name)
    if more and is_everyday(name):
        return None  # as in "player two is only six, so she needs a handicap"
    return replace(command, value=name, unsure=True) if len(name) <= LONGEST_NAME else None


def _as_an_answer(line: str, listening: Listening) -> Command | None:
    said, command = grammar().words(line), grammar().parse(line, listening.state)
    if listening.spelling:
        for rule, action in (("done", Action.YES), ("wrong", Action.NO)):
            if len(said) in _ends(rule, said):
                return Command(action)
        if letters := _letters(said):
            return Naming(Action.NAME, kind="letters", value=letters)
    if not line or (command and command.action not in LIKE_NAMES):
        return None
    tokens = line.split()
    skipped = max((end for end in _ends("lead_in", said) if end < len(tokens)), default=0)
    name = _trimmed(" ".join(tokens[skipped:]))
    return None if " " in name and is_everyday(name) else Naming(Action.NAME, value=_joined_up(name))


def _ends(rule: str, said: Words) -> list[int]:
    return [end for end, _ in grammar().name_pattern(rule).match(said, 0)]


def _letters(said: Words) -> str:
    """Reads "S A M", "Sierra Alpha Mike", "S for Sierra" and "double N". Empty if it is anything else."""
    text = re.sub(r"\b([a-z]) (?:for|as in) \1\w+", r"\1", " ".join(said).replace("x ray", "x"))
    words = re.sub(r"\bdouble (\w+)", r"\1 \1", text).split()
    return "".join(map(letter_words().__getitem__, words)) if set(words) <= set(letter_words()) else ""


def _trimmed(text: str) -> str:
    name = _TAIL.sub("", text.lstrip(" ,:="))
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(name)) else name


def _joined_up(name: str) -> str:
    """Reads "S A M" and "S-A-M" as Sam."""
    return name[::2].title() if re.fullmatch(r"[A-Za-z](?:[ -][A-Za-z]){2,}", name) else name


def is_everyday(name: str, even_if_listed: bool = False) -> bool:
    """Whether it has a common word in small letters, and so may be the rest of an ordinary sentence."""
    words = [
        word for word in _WORD.findall(name) if word[1:] and (even_if_listed or word not in first_names())
    ]
    return any(word.islower() and word in _everyday_words() for word in words)


@cache
def _everyday_words() -> frozenset[str]:
    return frozenset(re.findall(r"\b[a-z']+\b", " ".join(text for text, _ in read_examples())))
