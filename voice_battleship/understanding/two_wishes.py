"""Divides a sentence that asks for two things, such as "D4, and what's the score"."""

from dataclasses import replace

from ..catalogue import Action, Adjusting, Command, Naming, State
from .going_together import are_two, chooses_a_game, is_another, may_stand
from .grammar import grammar
from .heard import Guess, Heard, Listening, is_weapon
from .names_in_sentences import name_in
from .parts import FAINT, FAIR, PLAIN, Cut, Sentence, best, hedged, wish_in
from .reading import read
from .sentences.hedges import leads_to_a_square
from .sentences.mentions import GRID, tokens
from .sentences.wanted import values

Two = tuple[Heard, Heard] | None

LONGEST_LIST = 20  # words
_SINGULAR = {"rows": "row", "columns": "column"}


def two_wishes(sentence: Sentence) -> Two:
    """The first wish, and the rest, which may hold more than one."""
    if not sentence.heard.exact and (two := _one_at_a_time(sentence)):
        return two
    if sentence.is_one_wish:
        return None
    if sentence.listening.state is State.ANSWER and (two := _answer_and_shot(sentence)):
        return two
    for cut, first_text, rest_text in sorted(sentence.cuts()):
        if cut is Cut.BARE and not (sentence.whole.partial or chooses_a_game(sentence.whole.command)):
            break
        if two := _divided(sentence, cut, first_text, rest_text):
            return two
    rest = _detail_of_a_game(sentence)
    return (sentence.heard, rest) if rest else None


def after_waking(sentence: Sentence) -> Heard | None:
    """The wish in "Battleship, wake up and give me a hint". Any change that it makes is asked about."""
    for cut, first_text, rest_text in sentence.cuts():
        if cut is Cut.AND and grammar().calls_the_game(first_text):
            rest = sentence.part(rest_text)
            return hedged(rest) if wish_in(rest, FAIR, is_last=True) else None
    return None


def left_over(sentence: Sentence) -> Heard | None:
    """The half of an undivided sentence that probably asks for something, though nothing was made of it."""
    whole = sentence.whole.command
    if whole is None or sentence.is_one_wish:
        return None
    for cut, *texts in sentence.cuts():
        if cut is Cut.AND:
            first, last = map(sentence.part, texts)
            # What comes first mostly leads in to the wish, as "it's my go" does. A setting does not.
            for main, rest, family in ((first, last, Command), (last, first, Adjusting)):
                others = (each for each in rest.guesses if isinstance(each.command, family))
                chance = sum(each.chance for each in others if is_another(each.command, whole))
                if best(main).command == whole and chance > FAINT:
                    return rest
    return None


def _one_at_a_time(sentence: Sentence) -> Two:
    """Makes "have I tried A1 or A2" a question about each. Only what changes nothing is taken apart so."""
    words = tuple(_SINGULAR.get(word, word) for word in grammar().words(sentence.heard.text))

    def ends(rule: str, start: int) -> list[int]:
        return [end for end, _ in grammar().named(rule).match(words, start)]

    if len(words) > LONGEST_LIST:
        return None
    things = ((start, end) for start in range(1, len(words)) for end in ends("<any_thing>", start))
    for start, end in things:
        first = sentence.part(" ".join(words[:end])) if len(words) in ends("<more_things>", end) else None
        if first and (one := wish_in(first, FAIR)) and one.action.is_harmless:
            stem, after = words[:start], end + (words[end] in ("and", "or"))
            second = sentence.part(" ".join(stem + words[after : max(ends("<any_thing>", after))]))
            if (other := wish_in(second, FAIR)) and other != one and other.action is one.action:
                return first, hedged(replace(second, text=" ".join(stem + words[after:])))
    return None


def _divided(sentence: Sentence, cut: Cut, first_text: str, rest_text: str) -> Two:
    first, whole = sentence.part(first_text), sentence.whole
    if not (one := wish_in(first, PLAIN)):
        return None
    rest = sentence.part(rest_text)
    least = FAIR if cut is Cut.AND else PLAIN
    if sentence.listening.names and one.action is Action.NAME and isinstance(best(rest).command, Naming):
        # Two who are already seated are not asking for a game for two, and a doubtful name is read back.
        least, whole = FAINT, Guess(0, None)
    other = wish_in(rest, least, is_last=True)
    more = None if other or cut is Cut.BARE else two_wishes(replace(sentence, heard=rest))
    if more:
        other, rest = wish_in(more[0], PLAIN), replace(rest, guesses=more[0].guesses)
    if not (other and are_two(one, other, whole) and may_stand(cut, first, rest, whole)):
        return None
    if one.action.is_harmless and not first.exact:  # the question may run on over the "and"
        rest = hedged(rest)
    if one.action in (Action.QUIT, Action.SLEEP) and not more:  # nothing could be done after it
        return rest, first
    return first, _for_the_second_seat(one, other, rest)


def _for_the_second_seat(one: Command, other: Command, rest: Heard) -> Heard:
    """In "I'm Sam and this is Alex", Alex does not replace Sam."""
    if not (isinstance(one, Naming) and isinstance(other, Naming) and other.value):
        return rest
    seat = other.choice or (1 if one.choice == 2 else 2)
    return rest if other.purpose else Heard.phrase(rest.text, replace(other, choice=seat))


def _detail_of_a_game(sentence: Sentence) -> Heard | None:
    """The rival in "I want to play Tom", or the size in "two players on a six by six board"."""
    text, whole = sentence.heard.text, sentence.whole.command
    if not whole or whole.action is not Action.MODE:
        return None
    if whole.kind == "two_players" and (found := name_in(text, sentence.listening)):
        rival = Naming(Action.NAME, value=found.name, choice=2, unsure=not found.sure)
        return Heard.phrase(found.name, rival)
    if sizes := values(tokens(grammar().words(text)), GRID):
        size = Adjusting(Action.SET, setting="size", value=sizes[-1])
        return Heard.phrase(f"{size.value} by {size.value}", size)
    return None


def _answer_and_shot(sentence: Sentence) -> Two:
    """As in "nothing there, C4". A square that the answer is about, as in "nothing at C4", is no shot."""
    said = sentence.whole.command
    if said and said.action is Action.ANSWER and said.squares and sentence.whole.chance >= PLAIN:
        return None
    for _, first_text, rest_text in sentence.cuts():
        if grammar().mentions_a_square(first_text) or leads_to_a_square(grammar().words(first_text)):
            continue
        if shot := _call_in(rest_text, sentence.listening):
            first = sentence.part(first_text)
            answer = wish_in(first, PLAIN)
            if first.command == Command(Action.NO) or (answer and answer.action is Action.ANSWER):
                return first, shot
    return None


def _call_in(text: str, listening: Listening) -> Heard | None:
    """A plain shot, or a sentence that starts with its square, as "B2 back at you" does."""
    starts_with_a_square = any(grammar().named("<square>").match(grammar().words(text), 0))
    if not (starts_with_a_square or grammar().parse(text, State.SHOT)):
        return None
    call = read(text, replace(listening, state=State.SHOT))
    shot = best(call).command
    is_a_shot = shot and shot.action is Action.FIRE and len(shot.squares) == 1
    return call if is_a_shot or is_weapon(shot) else None
