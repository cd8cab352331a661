"""What is kept for each name, and what the end of a game says about it."""

from dataclasses import replace

import pytest

from tests.dialogue.real_boards import TWO_BOARDS, sink_all
from tests.player import MINE, Player, in_battle, squares, win, with_record
from tests.storage.games import after, finished
from voice_battleship.catalogue import Action, Answering
from voice_battleship.catalogue.settings import Settings
from voice_battleship.people.household import Household
from voice_battleship.people.records import Medal, Record, kind_of
from voice_battleship.rules import Game, Level, Mode, Result, Side
from voice_battleship.understanding import Heard, Source

TWO = Mode.of(two_players=True)
OLD = with_record(Record(played=12, won=5, fewest_shots={"classic": 41}, last_layouts={10: MINE}))


def play(player, results):
    """Wins or gives up a game for each W or L, and returns how each ended."""
    ends = []
    for result in results:
        player.type("yes" if player.game.winner else "")
        ends.append(win(player) if result == "W" else player.type("give up", "yes"))
    return ends


def short_games(household=None, mode=None, **settings):
    return Player(household=household, size=6, again_on_hit=True, **settings).open(mode, quick=True)


@pytest.mark.parametrize(
    ("one", "other"), [("Sam", "\uff33AM"), ("Jos\u00e9", "JOSE\u0301"), ("Weiß", "WEISS")]
)
def test_a_name_is_one_player_however_it_is_written(one, other):
    records = after(Household(welcomed=True), finished(one), finished("Alex", won=True))
    assert (
        short_games(records, name=other).type("my record") == f"{one}, you have played one game, and lost it."
    )


def test_habits_and_layouts_belong_to_one_name_and_one_grid():
    player = Player(name="Sam", size=6).open()
    player.type("A1 across", "do the rest", "ready")
    win(player)
    records, layout = player.household, player.game.fleets[Side.PLAYER]

    def known(**settings):
        again = Player(household=records, **{"name": "sam", "size": 6} | settings).open()
        return again.record.habits_for(again.game), again.record.last_layouts.get(again.game.rules.size)

    assert known() == known(again_on_hit=True) == ((layout,), layout)
    assert known(touch=False) == ((), layout)
    assert known(size=7) == known(name="Alex") == known(name="") == ((), None)


def test_a_short_game_leaves_the_last_layout_of_the_large_grid():
    player = short_games(OLD)
    win(player)
    player.type("standard rules", "new game", "same as last time")
    assert player.game.fleets[Side.PLAYER] == MINE


def test_every_rule_has_a_best_of_its_own():
    changes = [{}, {"size": 9}, {"size": 6}, {"touch": False}, {"again_on_hit": True}, {"name_hits": False}]
    settings = [replace(Settings(), **change) for change in changes]
    games = [Game(Mode(), {}, rules=each.rules_for(Mode())) for each in settings]
    games += [
        Game(Mode.of(salvo=True), {}),
        replace(games[0], rules=replace(games[0].rules, handicap=Side.PLAYER)),
    ]
    assert len(set(map(kind_of, games))) == 8
    player = short_games(OLD)
    assert "That is your personal best by this game's rules." in win(player)
    assert player.record.fewest_shots == {
        "classic": 41,
        "classic, size 6, again-on-hit": 8,
    }


def test_the_only_player_so_far_takes_their_history_with_them():
    player = Player(household=after(OLD, finished()), name="Sam").open()
    assert player.type("my record").endswith("I have 13 games on record with no name. Was that you, Sam?")
    assert player.type("my record", "yes") == (
        "Sam, you have won 5 of 13 games. Your best is 41 shots. Shall I place your ships?"
    )
    assert (player.household.known(""), player.record.last_layouts) == (None, {10: MINE})


@pytest.mark.parametrize("mode", [Mode(), TWO])
@pytest.mark.parametrize(("answer", "played"), [("yes", 12), ("no", 0)])
def test_giving_a_name_asks_about_the_games_with_none(mode, answer, played):
    player = Player(household=OLD).open(mode)
    assert player.type("my name is Sam").endswith("with no name. Was that you, Sam?")
    player.type(answer)
    assert (player.household.named("Sam").record.played, player.expects) == (played, "placement")


def test_games_played_before_the_question_are_added_to_the_old_ones():
    player = Player(
        household=with_record(Record(played=1, won=1, fewest_shots={"classic": 30}), "Sam", OLD), name="Sam"
    ).open()
    assert player.type("my record", "yes").startswith(
        "Sam, you have won 6 of 13 games. Your best is 30 shots."
    )


@pytest.mark.parametrize("answer", ["no", "cancel", "new game"])
def test_a_guest_leaves_the_history_where_it_is(answer):
    player = short_games(OLD, name="Alex")
    player.type("my record", answer)
    assert (player.table.talk.question, player.household.named("")) == (None, OLD.named(""))
    win(player)
    assert ("Was that you" in player.type("my record")) == (answer != "no")


@pytest.mark.parametrize(("result", "told"), [("W", "At normal, one win."), ("L", "At normal, one loss.")])
def test_a_level_with_one_game_is_a_win_or_a_loss(result, told):
    player = short_games(OLD)
    play(player, result)
    assert told in player.type("statistics")


def test_statistics_give_each_level_and_the_streaks():
    player = short_games(OLD, level=Level.EASY)
    play(player, "WWW")
    player.type("harder")
    play(player, "WLL")
    assert player.type("statistics").startswith(
        "You have won 9 of 18 games. At easy, three of three games. At normal, one of three games. "
        "I have no level or streak for your first 12 games. Two losses running. "
        "Your longest streak is four wins. "
    )


@pytest.mark.parametrize(
    ("level", "results", "offers"),
    [
        (Level.NORMAL, "WWWWLWWWLLL", {2: "harder", 10: "easier"}),
        (Level.HARD, "WWWLLLL", {5: "easier"}),
        (Level.EASY, "LLLWWLWW", {}),
    ],
)
def test_another_level_is_offered_once_and_yes_still_means_another_game(level, results, offers):
    player = short_games(level=level)
    ends = play(player, results)
    assert {at: end.split('"')[1] for at, end in enumerate(ends) if "To change level" in end} == offers
    assert all(end.endswith("Shall we play again?") for end in ends)
    assert player.table.settings.level is level


def test_taking_the_offer_starts_the_count_again():
    player = short_games(level=Level.EASY)
    play(player, "WWW")
    assert player.type("harder") == "The level is normal. Shall we play again?"
    ends = play(player, "WWW")
    assert "Five wins running." in ends[1]
    assert 'Three wins running at normal. To change level, say "harder".' in ends[2]


def test_only_a_newcomer_is_told_of_the_review_and_the_end_stays_short():
    player = Player(level=Level.HARD, household=with_record(Record(medals=tuple(Medal)))).open(quick=True)
    ends = [end[end.index("You win") :] for end in play(player, "WWW")]
    assert ["how did I do" in end for end in ends] == [True, True, False]
    plain = "You win in 17 shots. You had 17 hits in 17 shots: 100 percent. That is your personal best."
    assert max(len(end.split()) for end in ends) <= len(f"{plain} Shall we play again?".split())


def test_two_players_have_a_running_score_whoever_sits_where():
    player = short_games(mode=TWO, name="Sam", second_name="Alex")
    assert player.type("my record") == "You have not finished a game against each other yet."
    ends = play(player, "WLWW")
    assert "Sam leads, one game to none." in ends[0]
    assert "You are level, one game each." in ends[1]
    assert ends[3].endswith("Sam leads, three games to one. Shall we play again?")
    records = player.household
    swapped = short_games(records, TWO, name="alex", second_name="SAM")
    assert swapped.type("my record") == "Sam leads, three games to one."
    assert "Sam leads, three games to two." in win(swapped)
    assert short_games(records, name="Alex").type("my record").endswith("You trail Sam, one game to three.")
    assert short_games(records, TWO, name="Sam").type("my record").startswith("You have not")


@pytest.mark.parametrize(("first", "winner"), [([], "Player 1"), (["F6", "miss"], "Player 2")])
def test_a_slip_on_two_boards_comes_off_the_score_whoever_had_won(first, winner):
    before = after(Household(), finished("", "", won=True), finished("", ""))
    player = in_battle(TWO_BOARDS, household=before, size=6, again_on_hit=True)
    player.type(*first)
    sink_all(player)
    assert f'{winner} leads, two games to one. If that answer was a slip, say "undo".' in player.reply
    player.type("undo", "miss")
    assert player.household.pairs == before.pairs


def test_an_amendment_that_changes_the_winner_changes_the_score():
    player = in_battle(TWO_BOARDS, size=6, again_on_hit=True)
    sink_all(player, but="C2")
    sink_all(player)
    assert "Player 2 leads, one game to none." in player.reply
    player.do(
        Heard.phrase("", Answering(Action.AMEND, squares("C2"), result=Result.SUNK, choice=2), Source.BOARD)
    )
    assert "Player 1 leads, one game to none." in player.reply
    assert "goes on" not in player.reply
