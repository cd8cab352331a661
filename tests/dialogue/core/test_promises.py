"""What holds at every point that a babbling player can reach."""

from dataclasses import replace
from random import Random

import pytest

from tests import quick
from tests.babble import MODES, any_phrase, babble
from tests.player import MINE, THEIRS, Player, in_battle
from voice_battleship.catalogue import Action, State
from voice_battleship.dialogue.all_handlers import all_handlers
from voice_battleship.dialogue.core import undoing
from voice_battleship.dialogue.core.events import Request
from voice_battleship.narration import Line
from voice_battleship.narration.battle.salvo import HOW_TO_CHANGE
from voice_battleship.narration.setup.house_rules import REALLY_CLEAR
from voice_battleship.people.household import Household
from voice_battleship.rules import Fleet, Game, Mode, Side
from voice_battleship.understanding import grammar

WAYS_OUT = ("cancel", "never mind", "forget it", "undo", "I didn't say anything", "go back", "wait")
SEEDS = quick.sample(range(2), every=2)
RUNS = [
    pytest.param(mode, seed, id=f"{mode}-{seed}") for mode in quick.sample(MODES, every=4) for seed in SEEDS
]


def test_every_phrase_has_a_handler_in_each_state_that_it_can_be_said_in():
    awake = [
        (p.base.action, state) for p in grammar().phrases for state in p.states if state is not State.ASLEEP
    ]
    handlers = all_handlers()
    assert [pair for pair in awake if pair not in handlers] == []
    assert {action for action, _ in handlers} == set(Action)


@pytest.mark.parametrize(("mode", "seed"), RUNS)
def test_a_yes_answers_only_the_question_last_heard(mode, seed):
    player, checked = Player(seed, Household()).open(mode), 0
    last_heard = player.prompt
    for _ in babble(player, seed, 400):
        asked = [event for event in player.events if isinstance(event, Line) and event.asks]
        # A call at an own board, and a full salvo, each have more than one wording.
        reworded = player.prompt.expects == "answer" or (asked and asked[-1].text == HOW_TO_CHANGE)
        if Request.QUIT in player.events or (asked and (reworded or asked[-1] == player.prompt.line)):
            last_heard = player.prompt
        if yes := player.prompt.answers.get(Action.YES):
            assert yes == last_heard.answers.get(Action.YES), player.transcript[-6:]
            checked += 1
    assert checked > 40


@pytest.mark.parametrize(("mode", "seed"), RUNS)
def test_every_question_can_be_left_in_the_same_ways(mode, seed):
    player, checked = Player(seed, Household()).open(mode), 0
    for _ in babble(player, seed, 400):
        if player.table.talk.question and player.prompt.unread is None and not player.table.talk.asleep:
            for way in WAYS_OUT:
                for give in (Player.type, Player.say):
                    twin = player.twin()
                    if give is Player.say and player.table.hears_reader:
                        continue
                    if undoing.can_undo(player.table) and twin.dialogue.read(way).command.action == "undo":
                        continue  # that takes back a change which was made while the question was open
                    assert give(twin, way), (way, player.transcript[-4:])
                    assert (twin.table.talk.question, twin.game) == (None, player.game), (
                        way,
                        player.transcript[-4:],
                    )
                    checked += 1
    assert checked > 100


def effort(game):
    """The squares of a salvo, and the ships that were placed by hand."""
    ships = {(seat, ship) for seat in game.people for ship in game.fleets.get(seat.side, ())}
    return {*game.aimed, *(ships if game.hand_placed else ())}


@pytest.mark.parametrize("seed", quick.sample(range(3), every=3))
@pytest.mark.parametrize(
    "opening",
    [
        ["no", "A1 across", "C1 across", "E1 across"],
        ["no", "A1 across", "do the rest", "ready"],
        ["two players", "no", "A1 across", "do the rest", "ready", "A1 across", "C1 across"],
        ["salvo", "yes", "A1 A2 A3"],
    ],
)
def test_nothing_that_took_effort_is_lost_without_a_question_or_an_undo(opening, seed):
    player, rng, losses = Player(seed).open(), Random(seed), 0
    player.type(*opening)
    for words in ["clear", *(any_phrase(player, rng) for _ in range(300))]:
        twin = player.twin()
        twin.type(words)
        if twin.table.talk.lesson:
            twin.type("cancel")
        assert len(twin.game.moves) >= len(player.game.moves), words
        if len(effort(player.game) - effort(twin.game)) > 1 and twin.game.moves == player.game.moves:
            twin.type("undo")
            assert effort(twin.game) == effort(player.game), words
            losses += 1
    assert losses


@pytest.mark.parametrize(("mode", "seed"), RUNS)
def test_a_saved_game_stays_until_the_player_agrees_to_delete_it(mode, seed):
    earlier, rng = in_battle(), Random(seed)
    earlier.type("D4")
    player, saved, checked = earlier.next_launch(seed).open(mode), earlier.table.match.id, 0
    for _ in range(200):
        twin, words = player.twin(), any_phrase(player, rng)
        twin.type(words)
        if twin.home.game(saved) is None:
            assert "for good" in player.prompt.line.text, words
        elif twin.table.match.id != saved:
            kept = twin.home.game(saved).game
            assert (kept.moves, kept.fleets) == (earlier.game.moves, earlier.game.fleets), words
            player, checked = twin, checked + 1
    assert checked > 150


@pytest.mark.parametrize("salvo", [False, True])
@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("seed", quick.sample(range(5), every=5))
def test_neither_of_two_players_can_change_or_probe_the_others_fleet(seed, started, salvo):
    """Whatever is typed before a shot, the first fleet stays, and no reply depends on where it lies."""
    fleets = {Side.PLAYER: MINE, Side.PLAYER2: MINE if started else Fleet()}
    game = Game(
        Mode.of(salvo, two_players=True), fleets, started=started, hand_placed=True, placer=Side.PLAYER2
    )
    games = (game, replace(game, fleets={**fleets, Side.PLAYER: THEIRS}))
    players, rng = [Player().open(saved=each, resume=True) for each in games], Random(seed)
    checked = 0
    for _ in range(200):
        words, twins = any_phrase(players[0], rng), [player.twin() for player in players]
        replies = [twin.type(words) for twin in twins]
        if twins[0].table.talk.lesson:
            replies = [twin.type("cancel") for twin in twins]
        is_another_game = twins[0].table.match.id != players[0].table.match.id
        agreed_to_new_rules = (
            players[0].prompt.line.text == REALLY_CLEAR and twins[0].game.rules != players[0].game.rules
        )
        if not (twins[0].game.moves or twins[0].game.winner or is_another_game or agreed_to_new_rules):
            players = twins
            assert replies[0] == replies[1], words
            assert [player.game.fleets[Side.PLAYER] for player in players] == [MINE, THEIRS], words
            checked += 1
    assert checked > 100
