"""From a sentence to the commands that it may mean, each with its chance."""

from collections.abc import Iterable
from dataclasses import replace

from ..command import Command
from ..heard import Guess, Listening, State
from ..pattern import Words
from .classifier import classifier
from .intents import ASKING, in_context, intents
from .mentions import masked, tokens
from .wanted import last_thought

# The examples are about as many for each label, so the moment has to say which are likely.
OUT_OF_PLACE = 0.05
AWAITED = 3.0  # an answer to what was just asked
NOVEL_TALK = 30.0  # commands keep to familiar wording, and other talk does not
FAINTEST = 0.002
MOST_GUESSES = 6


def understand(words: Words, listening: Listening) -> tuple[Guess, ...]:
    """Whatever lacks the details that it needs, such as a shot with no square, counts as other talk."""
    if not words or "\ufffd" in words:  # a damaged line must not be taken for a clean one
        return ()
    said, found = tokens(words, listening.rules.size), []
    seen = masked(last_thought(said))
    talk = NOVEL_TALK ** classifier().novelty(seen)
    for label, chance in zip(classifier().labels, classifier().chances(seen).tolist(), strict=True):
        if label not in intents():
            found.append(Guess(chance * talk, None))
        elif chance > FAINTEST / AWAITED:
            intent, applies = in_context(label, listening.state, listening.asking)
            if command := intent.command(said):
                awaited = (listening.asking and intent.when == (ASKING,)) or intent.when == (State.ANSWER,)
                weight = OUT_OF_PLACE if not applies else AWAITED if awaited else 1
                found.append(Guess(chance * weight, command, intent.question(command)))
            else:
                found.append(Guess(chance * OUT_OF_PLACE * 4, None))
    return likeliest(found)


def likeliest(guesses: Iterable[Guess]) -> tuple[Guess, ...]:
    """Adds up the guesses at each command, and scales them all to add up to one."""
    summed: dict[Command | None, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.chance):
        earlier = summed.get(guess.command)
        summed[guess.command] = replace(earlier, chance=earlier.chance + guess.chance) if earlier else guess
    total = sum(guess.chance for guess in summed.values())
    ranked = sorted(summed.values(), key=lambda guess: -guess.chance)[:MOST_GUESSES]
    return tuple(replace(guess, chance=guess.chance / total) for guess in ranked)
