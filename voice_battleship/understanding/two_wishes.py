"""Divides a sentence that asks for two things, such as "D4, and what's the score".

Most sentences of two parts give a reason and one wish, so each part has to be plainly a wish of its own.
The less that marks the cut, the fewer the kinds of wish that may stand on either side of it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, auto

from ..catalogue import Action, Adjusting, Command, Naming, State, Trait
from ..catalogue.settings import HOUSE_RULES
from .grammar import MOST_WORDS, grammar
from .heard import Guess, Heard, Listening, Source
from .names_in_sentences import name_in
from .reading import read
from .sentences.hedges import after_joining, has_a_second_thought, is_only_an_opening, leads_to_a_square
from .sentences.mentions import GRID, tokens
from .sentences.wanted import values

PLAIN = 0.85  # the chance at which a part is a wish by itself
FAIR = 0.7  # the same after "and". The dialogue may still ask about it
FAINT = 0.5  # and at which it is too likely a wish to be dropped with no word

# These open or close a sentence that asks for something else, as in "wait, say that again".
_IN_PASSING = (
    *(Action.WAIT, Action.STOP, Action.NO, Action.CANCEL, Action.DONT_KNOW, Action.PICK, Action.CORRECT),
    *(Action.MORE, Action.AGAIN, Action.CONTINUE, Action.SAVE, Action.HALF_SQUARE, Action.OFF_BOARD),
)
_ONLY_IF_EXACT = (
    *(Action.YES, Action.READY, Action.UNDO, Action.SLEEP),
    *(Action.RECAP, Action.HELP, Action.REPEAT),
)
_SMALL_TALK = ("hello", "there", "thanks", "praise", "cheating")
_MOVES = (Action.PLACE, Action.LAUNCH, Action.LOCATE, Action.AMEND)


class Cut(IntEnum):
    AND = auto()
    COMMA = auto()
    BARE = auto()


def two_wishes(heard: Heard, listening: Listening, secret: bool = False) -> tuple[Heard, Heard] | None:
    """The first wish, and the rest, which may hold more than one."""
    whole = heard.guesses[0] if heard.guesses else Guess(0, None)
    if _is_one_wish(heard, whole):
        return None
    if listening.state is State.ANSWER and (two := _answer_and_shot(heard, whole, listening)):
        return two
    for cut, first_text, rest_text in sorted(_cuts(heard, listening)):
        if cut is Cut.BARE and not (whole.partial or _chooses_a_game(whole.command)):
            break
        if two := _divided(cut, read(first_text, listening, secret), rest_text, whole, listening, secret):
            return two
    rest = _detail_of_a_game(heard, whole, listening)
    return (heard, rest) if rest else None


def after_waking(heard: Heard, listening: Listening) -> Heard | None:
    """The wish in "Battleship, wake up and give me a hint". Any change that it makes is asked about."""
    for cut, first_text, rest_text in _cuts(heard, listening):
        if cut is Cut.AND and grammar().calls_the_game(first_text):
            rest = read(rest_text, listening)
            return _hedged(rest) if _wish(rest, FAIR, is_last=True) else None
    return None


def left_over(heard: Heard, listening: Listening, secret: bool) -> Heard | None:
    """The half of an undivided sentence that probably asks for something, though nothing was made of it."""
    whole = heard.guesses[0].command if heard.guesses else None
    if whole is None or _is_one_wish(heard, heard.guesses[0]):
        return None
    for cut, *texts in _cuts(heard, listening):
        if cut is Cut.AND:
            first, last = (read(text, listening, secret) for text in texts)
            # What comes first mostly leads in to the wish, as "it's my go" does. A setting does not.
            for main, rest, family in ((first, last, Command), (last, first, Adjusting)):
                others = (each for each in rest.guesses if isinstance(each.command, family))
                chance = sum(each.chance for each in others if _is_another(each.command, whole))
                if main.guesses and main.guesses[0].command == whole and chance > FAINT:
                    return rest
    return None


def _is_another(command: Command | None, done: Command) -> bool:
    if not command or command.refers or command.action in (*_IN_PASSING, Action.YES, Action.CHAT):
        return False
    is_one_move = _is_a_move(command) and (_is_a_move(done) or done.action is Action.YES)
    return command.action is not done.action and not is_one_move


def _hedged(part: Heard) -> Heard:
    return replace(part, guesses=tuple(replace(each, hedged=True) for each in part.guesses))


def _detail_of_a_game(heard: Heard, whole: Guess, listening: Listening) -> Heard | None:
    """The rival in "I want to play Tom", or the size in "two players on a six by six board"."""
    if not whole.command or whole.command.action is not Action.MODE:
        return None
    if whole.command.kind == "two_players" and (found := name_in(heard.text, listening)):
        return Heard.phrase(
            found.name, Naming(Action.NAME, value=found.name, choice=2, unsure=not found.sure)
        )
    if sizes := values(tokens(grammar().words(heard.text)), GRID):
        return Heard.phrase(
            f"{sizes[-1]} by {sizes[-1]}", Adjusting(Action.SET, setting="size", value=sizes[-1])
        )
    return None


def _answer_and_shot(heard: Heard, whole: Guess, listening: Listening) -> tuple[Heard, Heard] | None:
    """As in "nothing there, C4". A square that the answer is about, as in "nothing at C4", is no shot."""
    said = whole.command
    if said and said.action is Action.ANSWER and said.squares and whole.chance >= PLAIN:
        return None
    for _, first_text, rest_text in _cuts(heard, listening):
        if grammar().mentions_a_square(first_text) or leads_to_a_square(grammar().words(first_text)):
            continue
        if shot := _call_in(rest_text, listening):
            first = read(first_text, listening)
            answer = _wish(first, PLAIN)
            if first.command == Command(Action.NO) or (answer and answer.action is Action.ANSWER):
                return first, shot
    return None


def _call_in(text: str, listening: Listening) -> Heard | None:
    """A plain shot, or a sentence that starts with its square, as "B2 back at you" does."""
    starts_with_a_square = any(grammar().named("<square>").match(grammar().words(text), 0))
    if not (starts_with_a_square or grammar().parse(text, State.SHOT)):
        return None
    call = read(text, replace(listening, state=State.SHOT))
    shot = call.guesses[0].command if call.guesses else None
    return call if shot and shot.action is Action.FIRE and len(shot.squares) == 1 else None


def _divided(
    cut: Cut, first: Heard, rest_text: str, whole: Guess, listening: Listening, secret: bool
) -> tuple[Heard, Heard] | None:
    if not (one := _wish(first, PLAIN)):
        return None
    rest = read(rest_text, listening, secret)
    other = _wish(rest, FAIR if cut is Cut.AND else PLAIN, is_last=True)
    more = None if other or cut is Cut.BARE else two_wishes(rest, listening, secret)
    if more:
        other, rest = _wish(more[0], PLAIN), replace(rest, guesses=more[0].guesses)
    if not (other and _are_two(one, other, whole) and _may_stand(cut, first, rest, whole)):
        return None
    if one.action.is_harmless and not first.exact:  # the question may run on over the "and"
        rest = _hedged(rest)
    if one.action in (Action.QUIT, Action.SLEEP) and not more:  # nothing could be done after it
        return rest, first
    return first, _for_the_second_seat(one, other, rest)


def _is_one_wish(heard: Heard, whole: Guess) -> bool:
    words, command = grammar().words(heard.text), whole.command
    if not heard.guesses or (heard.exact and not (isinstance(command, Naming) and " " in heard.text)):
        return True
    if heard.exact and isinstance(command, Naming) and not (command.unsure or " and " in command.value):
        return True
    takes_back = command and (
        command.action is Action.CORRECT or (command.action is Action.WAIT and command.confirmed)
    )
    return bool(takes_back) or len(words) > MOST_WORDS or has_a_second_thought(words)


def _cuts(heard: Heard, listening: Listening) -> Iterator[tuple[Cut, str, str]]:
    """Speech has no commas, so there the end of an exact phrase stands for one."""
    line, is_spoken = heard.text, heard.source is Source.VOICE
    starts = [word.start() for word in re.finditer(r"(?<=\s)\S", line)]
    for at, start in enumerate(starts):
        before, joining = line[:start].rstrip(), after_joining(grammar().words(line[start:]))
        if at + joining < len(starts) and not (
            after_joining(grammar().words(before)[-1:]) or is_only_an_opening(grammar().words(before))
        ):
            pauses = before[-1] in ",.;!?" or (is_spoken and grammar().parse(before, listening.state))
            cut = Cut.AND if joining else Cut.COMMA if pauses else Cut.BARE
            yield cut, before.rstrip(",.;!"), line[starts[at + joining] :]


def _wish(part: Heard, least: float, is_last: bool = False) -> Command | None:
    """What the part asks for, if it would be a wish when said alone. Only the last may hold several."""
    guess = part.guesses[0] if part.guesses else Guess(0, None)
    command = guess.command
    if not command or guess.chance < least or (not is_last and (guess.partial or guess.hedged)):
        return None
    if command.action is Action.CHAT:  # what the game cannot do still gets its answer
        is_a_wish = command.kind not in _SMALL_TALK and guess.chance >= PLAIN
    elif isinstance(command, Naming):
        is_a_wish = bool(command.value or command.kind) and " and " not in command.value
        is_a_wish &= is_last or not command.unsure
    else:
        is_a_wish = command.action not in _IN_PASSING
    is_plain = part.exact or (command.action is Action.YES and grammar().words(part.text)[:1] == ("yes",))
    is_too_vague = not is_plain and (command.action in _ONLY_IF_EXACT or " " not in part.text)
    return command if is_a_wish and not is_too_vague else None


def _are_two(one: Command, other: Command, whole: Guess) -> bool:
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


def _may_stand(cut: Cut, first: Heard, rest: Heard, whole: Guess) -> bool:
    one, other = first.guesses[0].command, rest.guesses[0].command
    assert one and other
    if not first.exact and rest.exact and not isinstance(one, Adjusting | Naming):
        is_a_noun = " " not in rest.text or _chooses_a_game(other)  # as in "between Salvo and classic"
        if is_a_noun and not _chooses_a_game(one):
            return False
    if Action.CHAT in (one.action, other.action):  # "let me pick five others" only sounds like one
        return cut is Cut.AND and (first.exact or rest.exact or "cannot" in (one.kind, other.kind))
    if cut is Cut.AND or whole.partial:
        return True
    choices = [
        _chooses_a_game(each) or (cut is Cut.COMMA and each.action is Action.NAME) for each in (one, other)
    ]
    if all(choices):  # but the "against you" of "a head start against you" is no choice
        return not rest.guesses[0].hedged and not any(each.kind == "computer" for each in (one, other))
    is_then_asked = _is_a_move(one) and other.action.has(Trait.ASIDE) and other.action is not Action.RECAP
    is_terse = first.exact and rest.exact and all(isinstance(each, Adjusting) for each in (one, other))
    is_a_plain_move = first.exact and bool(one.squares or one.action.has(Trait.ANSWER))
    return cut is Cut.COMMA and (is_terse or (is_a_plain_move and is_then_asked))


def _is_a_move(command: Command) -> bool:
    return command.action.has(Trait.SHOT | Trait.ANSWER | Trait.ARRANGES) or command.action in _MOVES


def _chooses_a_game(command: Command | None) -> bool:
    if isinstance(command, Adjusting):
        return command.action is not Action.READ_SETTINGS and command.setting in (*HOUSE_RULES, "level")
    return command is not None and command.action is Action.MODE


def _for_the_second_seat(one: Command, other: Command, rest: Heard) -> Heard:
    """In "I'm Sam and this is Alex", Alex does not replace Sam."""
    if not (isinstance(one, Naming) and isinstance(other, Naming) and other.value):
        return rest
    seat = other.choice or (1 if one.choice == 2 else 2)
    return rest if other.purpose else Heard.phrase(rest.text, replace(other, choice=seat))
