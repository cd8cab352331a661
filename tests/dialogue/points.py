"""Points in a game, and every command that can be given at each, for tests of what is at stake."""

from functools import cache
from random import Random

from tests.dialogue.people.test_learning import call
from tests.player import Player, win
from voice_battleship.rules import Mode
from voice_battleship.understanding import grammar

POINTS = {
    "lobby": (Mode(), []),
    "placing": (Mode(), ["no", "A1 across", "C1 across"]),
    "placed": (Mode(), ["no", "A1 across", "do the rest"]),
    "battle": (Mode(), ["yes", "J9"]),
    "giving up": (Mode(), ["yes", "J9", "give up"]),
    "checking a shot": (Mode(), ["yes", "J9", "H8?"]),
    "full salvo": (Mode.of(salvo=True), ["yes", "A1 A2 A3 A4 A5"]),
    "answering": (Mode.of(own_board=True), ["yes", "A1", "miss", "A2"]),
    "two players": (Mode.of(two_players=True), ["yes", "B2", "D4"]),
    "over": (Mode(), ["yes", "J9", "give up", "yes"]),
}


@cache
def regular():
    """A player with something of every kind to lose: a name, a record, habits and a learned voice."""
    player = Player().open()
    player.type("my name is Sam", "level hard", "no", "A1 across", "do the rest", "ready")
    call(player, "C7")
    win(player)
    player.type("yes")
    assert player.household.named("Sam").record.habits
    assert player.table.voice.examples
    return player


def at(point):
    mode, lines = POINTS[point]
    player = regular().twin().next_launch(seed=1).open(mode)
    player.type(*lines)
    return player


def kept(player):
    """All that a player could lose."""
    table = player.table
    people = [
        (each.name, each.record, each.settings, player.home.voiceprint(each.id))
        for each in player.household.people
    ]
    worth_keeping = [game for game in player.home.labels() if player.home.game(game).took_effort]
    return (
        table.game,
        table.settings,
        people,
        sorted(player.household.pairs, key=lambda pair: sorted(pair.players)),
        sorted(worth_keeping),
        table.equipment.mic_open,
        table.talk.asleep,
    )


def phrases(player, each=1):
    """Some wordings of every phrase that applies, with the command that each stands for."""
    rng, state = Random(0), player.prompt.listening.state
    ways = (phrase.spoken for phrase in grammar().phrases if state in phrase.states and phrase.spoken.options)
    texts = dict.fromkeys(" ".join(way.sample(rng)) for way in ways for _ in range(each))
    return [(text, grammar().parse(text, state)) for text in texts]
