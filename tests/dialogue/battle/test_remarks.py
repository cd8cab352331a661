"""Remarks, and how runs of shots are told."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.babble import MODES
from tests.player import MINE, THEIRS, Player, fleet, in_battle, squares
from tests.storage.games import round_trip
from voice_battleship.catalogue import State
from voice_battleship.catalogue.settings import Detail, Handicap
from voice_battleship.dialogue import Key
from voice_battleship.dialogue.core.events import Request
from voice_battleship.narration.battle.remarks import REMARKS, Moment
from voice_battleship.opponent import choose_shots
from voice_battleship.rules import CLASSIC, Game, Level, Mode, Ship, Side
from voice_battleship.understanding import grammar

MOMENT_OF = {
    way.format(ship=ship): moment for moment, ways in REMARKS.items() for way in ways for ship in Ship
}
TWO = Mode.of(two_players=True)
EVERY_RULE = {
    "size": 6,
    "touch": False,
    "again_on_hit": True,
    "name_hits": False,
    "handicap": Handicap.PLAYER,
}


def remarks(lines):
    return [line for line in lines if line in MOMENT_OF]


def moments(lines):
    return [MOMENT_OF[line] for line in remarks(lines)]


def play(player, seed):
    """Plays the game out as an ordinary player would, and gives each reply's lines."""
    rng, replies = Random(seed), []
    boards = {side: player.game.rules.random_fleet(rng) for side in player.game.mode.sides}
    while not (game := player.game).winner:
        chart = game.chart(game.turn)
        if game.awaits_answer:
            shot = chart.answer(game.waiting[0], boards[game.other(game.turn)])
            player.type(f"{shot.result} {shot.ship or ''}")
        else:
            aims = choose_shots(chart, game.shots_due, Level.NORMAL, rng, (), game.mode.salvo)
            player.type(", ".join(map(str, aims)), *["fire"] * game.mode.salvo)
        replies.append(player.lines)
    return replies


def after(mine, theirs, mode=None, rules=CLASSIC):
    """A game of MINE against THEIRS in which these shots have been fired in turn."""
    mode = mode or Mode()
    game = Game(mode, dict(zip(mode.sides, (MINE, THEIRS), strict=True)), seed=1, rules=rules)
    for pair in zip(mine, theirs, strict=True):
        game = game.fire(pair[:1]).fire(pair[1:])
    return Player().open(saved=game, resume=True)


def under(ships):
    return [square for ship in ships for square in ship.squares]


def water(ships):
    return [square for square in CLASSIC.squares if not ships.ship_at(square)]


@pytest.mark.parametrize(
    ("mine", "theirs", "moment"),
    [
        ([*water(THEIRS)[:2], under(THEIRS)[0]], water(MINE), Moment.FIRST_HIT),
        (water(THEIRS)[:10], water(MINE), Moment.DRY_RUN),
        (water(THEIRS)[:9], water(MINE), None),
        ([*water(THEIRS)[:20], under(THEIRS)[0]], water(MINE), Moment.DRY_RUN_ENDS),
        (under(THEIRS)[:2], water(MINE), None),
        (under(THEIRS)[:15], water(MINE), Moment.LAST_SHIP),
        ([*water(THEIRS)[:9], *under(THEIRS)[:9]], [*under(MINE)[:9], *water(MINE)], Moment.COMEBACK),
        (under(THEIRS), water(MINE), Moment.CLEAN_WIN),
        (under(THEIRS), under(MINE), Moment.NARROW_WIN),
        (under(THEIRS), [*under(MINE)[:9], *water(MINE)], None),
    ],
)
def test_a_moment_is_remarked_on_straight_after_its_result(mine, theirs, moment):
    player = after(mine[:-1], theirs[: len(mine) - 1], TWO)
    player.type(str(mine[-1]))
    assert player.lines[0].startswith(f"{mine[-1]}: ")
    assert moments(player.lines) == moments(player.lines[1:2]) == [moment] * bool(moment)


def test_a_narrow_win_comes_before_the_question():
    player = after(under(THEIRS)[:-1], under(MINE)[:-1])
    player.type(str(under(THEIRS)[-1]))
    assert (moments(player.lines), player.lines[-1]) == ([Moment.NARROW_WIN], player.prompt.line.text)


@pytest.mark.parametrize("rules", [{"size": 7}, EVERY_RULE], ids=["plain", "house rules"])
@pytest.mark.parametrize("mode", MODES, ids=str)
def test_remarks_are_few_follow_a_result_and_suit_the_kind_of_game(mode, rules):
    replies = play(Player(3, **rules).open(mode, quick=True), 3)
    heard = [line for lines in replies for line in lines]
    assert 1 <= len(moments(heard)) == len(set(moments(heard))) <= 8
    for lines in replies:
        assert not remarks(lines[:1])
    if mode.two_players or mode.own_board:
        assert Moment.NEAR_MISS not in moments(heard)
    if mode.two_players:
        assert not re.search(r"\b(i|my|me|your?)\b", " ".join(remarks(heard)).lower())


def test_brief_has_none_and_they_change_no_shot():
    usual, brief = (Player(2, detail=detail).open(quick=True) for detail in (Detail.NORMAL, Detail.BRIEF))
    play(usual, 2)
    play(brief, 2)
    assert (bool(remarks(usual.transcript)), remarks(brief.transcript)) == (True, [])
    assert replace(usual.game, remarks=()) == brief.game
    assert usual.table.match.rng.getstate() == brief.table.match.rng.getstate()


def test_none_comes_again_after_undo_or_in_a_continued_game():
    player = in_battle()
    player.type("D4")
    assert moments(player.lines) == [Moment.FIRST_HIT]
    player.type("undo")
    continued = Player().open(saved=round_trip(player.to_save), resume=True)
    for each in (player, continued):
        assert each.type("D5").startswith("D5: hit")
        assert remarks(each.lines) == []


def test_five_games_running_repeat_none():
    player = Player(size=6).open(quick=True)
    for seed in range(5):
        play(player, seed)
        player.type("new game")
    assert len(set(player.table.talk.remarked)) == len(remarks(player.transcript)) > 10


def test_the_wording_varies_from_launch_to_launch():
    def first_remark(seed):
        player = Player().open(saved=replace(in_battle().game, seed=seed), resume=True)
        player.type("D4")
        return remarks(player.lines)[0]

    assert sum(one == next_one for one, next_one in pairwise(map(first_remark, range(60)))) <= 12


@pytest.mark.parametrize("name_hits", [True, False])
@pytest.mark.parametrize("mode", [Mode(), TWO], ids=str)
def test_a_hidden_ship_that_has_not_been_hit_changes_no_word(mode, name_hits):
    """The destroyer is beside the misses in one game, and far from them in the other."""
    shots = [*under(THEIRS)[:15], *squares("G6 H7 H8 G9 F7 F8 H6 F6 F9 H9 I7 I8")]

    def everything_said(destroyer):
        hidden = THEIRS.place(*fleet(destroyer=destroyer))
        fleets = dict(zip(mode.sides, (hidden if mode.two_players else MINE, hidden), strict=True))
        game = Game(mode, fleets, seed=1, rules=replace(CLASSIC, name_hits=name_hits))
        player = Player(level=Level.EASY).open(saved=game, resume=True)
        player.type(*(str(square) for square in shots for _ in game.people))
        return player.transcript

    assert everything_said("G7 across") == everything_said("A1 across")
    assert len(remarks(everything_said("G7 across"))) >= 3


def test_a_near_miss_is_true_and_comes_from_the_crew():
    found = 0
    for seed in range(4):
        player = Player(seed).open(quick=True)
        for lines in play(player, seed):
            for result, remark in pairwise(lines):
                if MOMENT_OF.get(remark) is Moment.NEAR_MISS:
                    (miss,) = squares(re.fullmatch(r"My shot, (\w+): miss\.", result)[1])
                    beside = map(player.game.fleets[Side.PLAYER].ship_at, CLASSIC.neighbours(miss))
                    assert any(ship and ship in remark for ship in beside)
                    found += 1
    assert found
    assert not re.search(r"\b(i|my|me)\b", " ".join(REMARKS[Moment.NEAR_MISS]).lower())


def test_a_remark_is_short_and_is_no_result_square_or_command():
    answering = in_battle(Mode.of(own_board=True))
    answering.type("A1")
    players = (in_battle(), answering)
    for way in (way.format(ship=Ship.CRUISER) for ways in REMARKS.values() for way in ways):
        assert len(way.split()) <= 8
        assert not re.search(r"\d|\b(hit|miss|sunk|stop|fire)", way.lower())
        assert not grammar().mentions_a_square(way), way
        assert not any(grammar().parse(words, state) for words in re.split("[,:]", way) for state in State), (
            way
        )
        for player in players:
            twin = player.twin()
            twin.say(way)
            assert (twin.game, twin.table.settings) == (player.game, player.table.settings), way
            assert not (twin.table.talk.asleep or Request.QUIT in twin.events), way


def test_the_computer_says_once_that_a_run_of_shots_is_its_own():
    replies = play(Player(size=6, again_on_hit=True).open(quick=True), 1)
    runs = [[line.split()[0] for line in lines[1:] if re.search(r"\d: ", line)] for lines in replies]
    assert max(map(len, runs)) > 2
    assert all(run == ["My", *["Then"] * (len(run) - 1)] for run in runs if run)


def test_two_players_hear_one_name_a_shot_and_can_look_back_at_whose_it_was():
    player = after([], [], TWO, replace(CLASSIC, again_on_hit=True))
    assert player.type("D4", "D5") == "D5: hit, cruiser. Player 1 again."
    assert player.type("H4") == "H4: miss. Player 2's turn."
    player.do(Key.F5)
    assert player.reply == "H4: miss. Player 2's turn."
    assert player.type("undo", "more detail", "H5").startswith("Player 1, H5: miss.")
