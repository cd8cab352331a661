"""A player who says anything at all, for tests of what must always hold."""

from random import Random

from tests.player import next_words
from voice_battleship.rules import Mode
from voice_battleship.understanding import grammar
from voice_battleship.understanding.sentences.examples import read_examples

MODES = [
    *(
        Mode.of(salvo, *kind)
        for salvo in (False, True)
        for kind in ((), (True,), (False, True), (True, True))
    ),
    *(Mode.of(salvo, friend=True) for salvo in (False, True)),
]

# These are many and alike, so they would crowd out the moves.
_MANY = ("settings", "asking", "house-rules", "people", "names", "games", "friends")
SENTENCES = [sentence for sentence, _ in read_examples()]


def any_phrase(player, rng):
    if rng.random() < 0.25:
        return rng.choice(SENTENCES)
    phrases = [
        each
        for each in grammar().phrases
        if player.prompt.listening.state in each.states and each.spoken.options
    ]
    phrase = rng.choices(phrases, [1 if each.topic in _MANY else 6 for each in phrases])[0]
    return " ".join(phrase.spoken.sample(rng))


def babble(player, seed, turns):
    rng = Random(seed)
    for _ in range(turns):
        roll = rng.random()
        if roll < 0.15:
            player.type(rng.choice(["yes", "no", "", "undo", "ready"]))
        elif (
            roll < 0.35
            and player.game.started
            and not player.game.winner
            and player.game.turn in ("player", "player2")
        ):
            player.type(next_words(player))
        elif roll < 0.6:
            player.say(any_phrase(player, rng), sure=rng.random() < 0.6, rival="C3")
        else:
            player.type(any_phrase(player, rng))
        yield
