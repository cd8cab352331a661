"""What the recogniser expects of someone who is choosing from a list."""

from random import Random

from ...catalogue import State
from ...rules import CLASSIC
from ...support.numerals import in_words
from ...understanding import Heard, Listening, grammar
from ...understanding.choosing import describing_words, read_choice, word_list
from ...understanding.pattern import Words
from ..engines.vosk_model import NBest
from .expected import UNKNOWN, decoys, spoken_words

HIGHEST = 40  # a game further down is reached by describing it, or by typing
LIKELIEST = 10
SAMPLES = 10  # of each phrase that could be said instead
WORD_NATS = 2.0  # more words can always fit a sound better
OTHER_COMMAND_NATS = 2.0
TALK_NATS = 6.0  # for a hypothesis that means nothing
_NUMBER_THAT_SOUNDS_THE_SAME = {
    "won": "one",
    "to": "two",
    "too": "two",
    "for": "four",
    "free": "three",
    "ate": "eight",
}


def best_choice(n_best: NBest, listening: Listening) -> Heard | None:
    """The choice of a game that fits the sound best, unless something else fits better."""

    def cost(words: Words) -> float:
        text = _as_meant(words)
        is_a_command = grammar().parse(text, listening.state, typed=False)
        unlikely = 0 if read_choice(text, listening) else OTHER_COMMAND_NATS if is_a_command else TALK_NATS
        return WORD_NATS * len(words) + unlikely - n_best[words]

    text = _as_meant(min(filter(None, n_best), key=cost, default=()))
    choice = read_choice(text, listening)
    return Heard.phrase(text, choice) if choice else None


def _as_meant(words: Words) -> str:
    text = " ".join(words).replace("the won ", "the one ")
    start, _, last = text.rpartition(" ")
    before = start.rpartition(" ")[2]
    is_a_number = before in ("", "game", "number", "open", "delete") or (last == "won" and before != "i")
    return f"{start} {_NUMBER_THAT_SOUNDS_THE_SAME.get(last, last)}".strip() if is_a_number else text


def numbers() -> list[Words]:
    plain = [tuple(in_words(number)) for number in range(1, HIGHEST + 1)]
    ordinals = [("the", word, "one") for word in word_list("ordinals")]
    return [*plain, *(("number", *each) for each in plain), *ordinals]


def about_games(*people: Words) -> list[Words]:
    """Other commands are there too, or a shot would be taken for the game that sounds most like it."""
    ways = [*numbers(), *(("game", *each) for each in numbers() if each[0] != "the")]
    described = [(word,) for word in describing_words()] + [("two", "player"), ("yesterday's",), ("today's",)]
    ways += [each for words in described for each in (words, ("the", *words, "one"), ("the", *words, "game"))]
    ways += [
        ("the", noun, *link)
        for noun in ("game", "one")
        for link in [("from", "yesterday")] + [("against", *name) for name in people]
    ]
    verbs: list[Words] = [(), (), ("open",), ("delete",), ("continue",), ("go", "back", "to")]
    ways += [each for number in numbers()[:LIKELIEST] for each in (number, ("game", *number))] * SAMPLES
    found = [verb + words for verb in verbs for words in [*ways, *people]]
    rng, others = Random(0), (phrase.spoken for phrase in grammar().phrases if phrase.spoken.options)
    found += [phrase.sample(rng) for phrase in others for _ in range(SAMPLES)]
    found += [(each.row.name.lower(), *in_words(each.column)) for each in CLASSIC.squares]
    return found + [(word,) for word in sorted({UNKNOWN, *decoys(), *spoken_words(State.SHOT)})]
