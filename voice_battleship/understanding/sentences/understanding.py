"""From a sentence to the commands that it may mean, each with its chance."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...catalogue import Action, Adjusting, Command, Stake, State, Trait
from ..grammar import grammar
from ..heard import Guess, Listening
from ..pattern import Words
from .classifier import label_chances
from .hedges import (
    after_forbidding,
    after_the_opening,
    asks_of_a_fact,
    asks_of_a_square,
    before_calling_off,
    is_a_question,
    is_hedged,
    leads_to_a_square,
    refuses_anything,
)
from .intents import ASKING, Intent, in_context, intents, question_for
from .mentions import SQUARE, Tokens, masked, tokens
from .wanted import first_order, last_thought, values
from .weapons import may_mean_a_weapon

# The examples are about as many for each label, so the moment has to say which are likely.
OUT_OF_PLACE = 0.05
AWAITED = 3.0  # an answer to what was just asked
FAINTEST = 0.002
MOST_GUESSES = 6
LIKELY = 0.5
LONGEST_CALL = 5  # words
SHORT_OPENING = 3  # words
SHORTEST_PHRASE = 3  # words; fewer may be a scrap of other talk
PHRASE_ODDS = 19

_CALLS = (Action.FIRE, Action.CORRECT)
_SHOTS = (*_CALLS, Action.AIM, Action.KEEP_GOING, Action.RANDOM_SHOT)
_HOLD_FIRE = Command(Action.WAIT, confirmed=True)
_NEVER_MIND = Command(Action.WAIT, kind="other", confirmed=True)
_FORGETTING = (Action.FORGET_HABITS, Action.FORGET_VOICE)


def understand(words: Words, listening: Listening, has_a_mark: bool = False) -> tuple[Guess, ...]:
    """Gives the guesses at a sentence. `has_a_mark` is true if it was typed with a question mark."""
    if not words or "\ufffd" in words:  # a damaged line must not be taken for a clean one
        return ()
    words = with_seats(words, listening)
    order = before_calling_off(words)
    called_off = _exactly(after_forbidding(words), listening) or _exactly(order, listening)
    guesses = _guesses(words, listening, has_a_mark)
    if called_off is None and order and not _is_all_one_refusal(order, guesses[0]):
        best = _guesses(order, listening, False)[0]
        called_off = best.command if best.chance > LIKELY else None
        guesses = likeliest(map(_withdrawn, guesses))
    if called_off and _can_be_called_off(called_off.action, was_forbidden=not order):
        return (Guess(1, _HOLD_FIRE if called_off.action.has(Trait.SHOT) else _NEVER_MIND),)
    guesses = _with_a_phrase(words, guesses, listening, has_a_mark)
    return _with_a_last_call(words, guesses) if listening.state is State.SHOT else guesses


def _withdrawn(guess: Guess) -> Guess:
    """However faint a shot is, the game must not ask about it once it has been called off."""
    is_a_call = guess.command and guess.command.action in _CALLS and guess.hedged
    return Guess(guess.chance, _HOLD_FIRE) if is_a_call else guess


def _with_a_phrase(
    words: Words, guesses: tuple[Guess, ...], listening: Listening, has_a_mark: bool
) -> tuple[Guess, ...]:
    """After "oh, all right", an exact phrase still means what it says. Before a square, "sorry" may not."""
    rest = after_the_opening(words)
    command = _exactly(_in_code_words(rest), listening) if len(rest) >= SHORTEST_PHRASE else None
    if (
        not command
        or command.squares
        or command.action.stake is Stake.ANSWERS
        or guesses[0].command == command
    ):
        return guesses
    is_asked = not command.action.is_harmless and is_a_question(words, command, has_a_mark)
    return likeliest([*guesses, Guess(PHRASE_ODDS, command, question_for(command, listening), is_asked)])


def _in_code_words(words: Words) -> Words:
    """Turns "no, A for apple" into "no, alpha"."""
    codes = {word[0]: word for word in grammar().names["code_words"]}
    return tuple(re.sub(r"\b([a-j]) for \1\w+$", lambda found: codes[found[1]], " ".join(words)).split())


def _with_a_last_call(words: Words, guesses: tuple[Guess, ...]) -> tuple[Guess, ...]:
    """Talk that ends in a plain call, as "he peeked, Echo 4" does, is worth a question. "Gate B7" is not."""
    best = guesses[0].command
    if (best and (best.squares or best.action.has(Trait.SHOT))) or refuses_anything(words):
        return guesses
    for start in range(max(len(words) - LONGEST_CALL, 1), len(words) - 1):
        last = words[start:]
        shot = grammar().parse(" ".join(last), State.SHOT)
        is_plain = len(last) > 2 or len(last[0]) > 1  # it has a verb, a "please" or a code word
        if shot and shot.action is Action.FIRE and is_plain and not leads_to_a_square(words[:start]):
            return likeliest([*guesses, Guess(1.5, shot, hedged=True)])
    return guesses


def _is_all_one_refusal(order: Words, whole: Guess) -> bool:
    """In "certainly not" and "can I take that back", the first words are no order that the last call off."""
    is_a_refusal = (
        whole.command and whole.command.action in (Action.NO, Action.UNDO) and whole.chance > LIKELY
    )
    is_short = len(order) <= SHORT_OPENING or order[-1:] == ("to",)  # "I want to take it back"
    return bool(is_a_refusal) and is_short and SQUARE not in masked(tokens(order))


def with_seats(words: Words, listening: Listening) -> Words:
    """Two players' names become "player one" and "player two", which is how the examples have them."""
    text, seats = f" {' '.join(words)} ", ("player one", "player two")
    if listening.names and listening.last_named:
        text = re.sub(r"\b(?:he|she|him|her)\b(?! name)", seats[listening.last_named - 1], text)
    for name, seat in zip(listening.names, seats, strict=False):
        said = grammar().words(name)
        if said and not values(tokens(said), SQUARE):
            text = text.replace(f" {' '.join(said)} ", f" {seat} ")
    return tuple(text.split())


def _exactly(words: Words, listening: Listening) -> Command | None:
    return grammar().parse(" ".join(words), listening.state) if words else None


def _can_be_called_off(action: Action, was_forbidden: bool) -> bool:
    """After a refusal or a pause, "wait" only says the same again. "Don't forget" deserves an answer."""
    if was_forbidden:
        return action.stake >= Stake.UNDOABLE and action not in _FORGETTING
    return not action.is_harmless and action not in (Action.NO, Action.CANCEL, Action.SLEEP)


def _guesses(words: Words, listening: Listening, has_a_mark: bool) -> tuple[Guess, ...]:
    """Whatever lacks the details that it needs, such as a shot with no square, counts as other talk."""
    whole, found = tokens(words, listening.rules.size), []
    said = first_order(whole) if listening.state is State.SETUP or SQUARE not in masked(whole) else whole
    seen, last = masked(last_thought(said)), last_thought(whole)
    for label, chance in label_chances(seen).items():
        if label not in intents():
            found.append(Guess(chance, None))
        elif chance > FAINTEST / AWAITED:
            intent, applies = in_context(label, listening.state, listening.asking, listening.rules.weapons)
            if command := intent.command(said):
                awaited = (listening.asking and intent.when == (ASKING,)) or intent.when == (State.ANSWER,)
                weight = OUT_OF_PLACE if not applies else AWAITED if awaited else 1
                guess = _guess(intent, command, last, listening, has_a_mark)
                found.append(replace(guess, chance=chance * weight, partial=said != whole))
            else:
                found.append(Guess(chance * OUT_OF_PLACE * 4, None))
    return likeliest(found)


def _guess(intent: Intent, command: Command, said: Tokens, listening: Listening, has_a_mark: bool) -> Guess:
    hedged = not command.action.is_harmless and is_hedged(said, command, intent.negations, has_a_mark)
    if command.action in (*_SHOTS, Action.ANSWER) and may_mean_a_weapon(said, listening.rules.weapons):
        # In "miss, sonar E5" the answer stands, but no shot goes with it.
        command, hedged = (
            (command, True) if command.action in _SHOTS else (replace(command, squares=()), hedged)
        )
    if hedged and command.action in _FORGETTING:
        return Guess(1, Command(Action.LEARNED))
    if command.action in _CALLS and len(command.squares) == 1 and asks_of_a_square(masked(said)):
        command, hedged = Command(Action.ASK_SQUARE, command.squares), False
    if isinstance(command, Adjusting) and command.action is Action.SET and asks_of_a_fact(masked(said)):
        command, hedged = Adjusting(Action.READ_SETTINGS, setting=command.setting), False
    base = intent.base  # a reader may find that the words ask for something else
    as_labelled = all(
        vars(base).get(name) == vars(command).get(name) for name in ("action", "setting", "step")
    )
    as_labelled &= base.kind in ("", command.kind)
    question = intent.question(command) if as_labelled else question_for(command, listening)
    return Guess(1, command, question, hedged)


def likeliest(guesses: Iterable[Guess]) -> tuple[Guess, ...]:
    """Adds up the guesses at each command, and scales them all to add up to one."""
    summed: dict[Command | None, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.chance):
        earlier = summed.get(guess.command)
        summed[guess.command] = replace(earlier, chance=earlier.chance + guess.chance) if earlier else guess
    total = sum(guess.chance for guess in summed.values())
    ranked = sorted(summed.values(), key=lambda guess: -guess.chance)[:MOST_GUESSES]
    return tuple(replace(guess, chance=guess.chance / total) for guess in ranked)
