"""Long runs of nonsense, in every mode, against what must always hold."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import quick
from tests.babble import MODES, babble
from tests.player import Player, in_battle
from voice_battleship.catalogue import Action, State
from voice_battleship.dialogue.core.events import Request
from voice_battleship.people.household import Household
from voice_battleship.storage import records_format, save_format
from voice_battleship.understanding import grammar


@pytest.mark.parametrize("seed", quick.sample(range(4), every=4))
@pytest.mark.parametrize("mode", quick.sample(MODES, every=3), ids=str)
def test_any_commands_leave_a_legal_game_that_saves_and_has_a_way_out(mode, seed):
    player, saves = Player(seed, Household()).open(mode), 0
    for turn, _ in enumerate(babble(player, seed, 500)):
        assert player.prompt.expects != "answer" or player.prompt.square
        if turn % 25 == 0 and (game := player.to_save):
            assert all(game.chart(side).is_possible() for side in game.mode.sides)
            for saved in map(player.home.game, player.home.labels() | player.home.labels(over=True)):
                assert save_format.load(save_format.dump(saved).encode(), saved.id) == saved
            assert records_format.load(records_format.dump(player.household).encode()) == player.household
            saves += 1
    assert saves
    assert player.type("", "cancel", "help")
    assert player.say("quit") == "Do you want to quit?"


@given(st.lists(st.text(min_size=1), max_size=5), st.sampled_from(MODES))
def test_any_typed_text_gets_a_printable_reply(lines, mode):
    player = in_battle(mode)
    for line in lines:
        reply = player.type(line)
        assert reply or any(isinstance(event, Request) for event in player.events), line
        assert (reply + player.type("what did you hear")).isprintable()


def pauses(line):
    """Every stretch of a line that a screen reader might say between two pauses."""
    clauses = re.split(r"[.,:;?]", line)
    return {" ".join(clauses[a:b]) for a in range(len(clauses)) for b in range(a + 1, a + 4)} | {line}


@pytest.mark.parametrize("mode", quick.sample(MODES, every=8), ids=str)
def test_a_screen_reader_reading_the_game_aloud_never_plays_it(mode):
    player, checked = Player(1, screen_reader=True).open(mode), 0
    turns = 40 if quick.is_on else 300
    for _ in babble(player, 1, turns):
        if not player.table.hears_reader:  # the babble has changed a setting
            player.type("", "screen reader on", "headphones off")
        for words in sorted(filter(grammar().words, set().union(*map(pauses, player.lines)))):
            assert (player.table.hears_reader, player.say(words)) == (True, ""), words
            checked += 1
    assert checked > 3 * turns


@pytest.mark.parametrize("mode", quick.sample(MODES, every=5), ids=str)
def test_no_printed_line_is_a_shot_or_the_wake_phrase(mode):
    player = Player(2).open(mode)
    printed = {
        line
        for _ in babble(player, 2, 600)
        for line in player.lines
        if not any(map(grammar().mentions_a_square, player.game.names))  # a player may be called A1
        # This one question is worded another way whenever the microphone may hear a screen reader.
        if player.table.hears_reader or not re.fullmatch(r"Fire at \w+\?", line)
    }
    for line in printed:
        for state in (State.SHOT, State.SALVO):
            command = grammar().parse(line, state)
            assert not (command and command.action in (Action.FIRE, Action.LAUNCH)), line
        assert not any(grammar().parse(words, State.ASLEEP) for words in pauses(line)), line
