"""Going back to a game that was put aside, or to one that is over."""

from collections.abc import Callable, Iterator

from ...campaign import series
from ...catalogue import Action, Command, Stake
from ...narration import Line
from ...narration.battle import ending as ending_lines
from ...narration.campaign import series as series_lines
from ...narration.english import sentence
from ...narration.people import games as games_lines
from ...narration.people import preferences
from ...narration.setup import placing
from ...narration.talk import reports
from ...people.saved_game import SavedGame
from ..battle import turns
from ..core.handlers import handles, perform
from ..core.match import Match
from ..core.prompts import only_tell, prefix_reminders, remind
from ..core.table import Table
from . import starting

Wanted = Callable[[SavedGame], bool]


def others(table: Table, over: bool = False) -> Iterator[SavedGame]:
    """The player's games besides the one in hand, latest first. Each is read only when it is reached."""
    games = (game for game in table.home.games(table.player, over) if game != table.own_match.id)
    return filter(None, map(table.home.game, games))


def latest(table: Table, wanted: Wanted = lambda _: True) -> SavedGame | None:
    """The unfinished game to go on with. It says so if it has to pass over one that another copy has open."""
    for saved in filter(wanted, others(table)):
        if table.home.take(saved.id):
            return saved
        table.unsay(Line(games_lines.LATEST_OPEN_ELSEWHERE))
        table.say(games_lines.LATEST_OPEN_ELSEWHERE)
    return None


def is_alone(saved: SavedGame) -> bool:
    return not saved.players[1:]


def may_be_reopened(table: Table) -> SavedGame | None:
    """The player's very latest game, if it ended on an answer that "undo" can still take back."""
    player = table.player
    if not (player.unsettled or table.household.pairs_of(player)):  # which saves looking at finished games
        return None
    saved, unfinished = next(others(table, over=True), None), next(others(table), None)
    if not saved or saved.game.is_final or (unfinished and unfinished.used > saved.used):
        return None
    return saved if table.household.may_take_back(saved) else None


def _last_finished(table: Table) -> SavedGame | None:
    """The records say which games it can be. Looking through all the finished ones would slow a launch."""
    player = table.player
    alone = [*player.counted[-1:], *(each.id for each in player.unsettled[-1:])]
    shared = [game for pair in table.household.pairs_of(player) for game in [*pair.first_won][-1:]]
    games = (saved for saved in map(table.home.game, alone + shared) if saved and saved.game.winner)
    return max(games, key=lambda saved: saved.used, default=None)


def between_games(table: Table, wanted: Wanted | None = None) -> SavedGame | None:
    """The player's very latest game, if a best of three was left there. A distant friend's has to wait."""
    saved = _last_finished(table)
    if not saved or saved.distant or not series.carried_on(saved.game) or (wanted and not wanted(saved)):
        return None
    unfinished = next(others(table), None)
    return None if unfinished and unfinished.used > saved.used else saved


def describe(table: Table, saved: SavedGame) -> str:
    people = table.household.seated(saved.players, saved.game.names)
    return games_lines.describe(saved, people, table.player, table.equipment.today())


def take(table: Table, saved: SavedGame) -> bool:
    """Makes it the game in hand, and says nothing unless another copy has it open."""
    if not (table.home.take(saved.id) and (now := table.home.game(saved.id))):
        only_tell(table, games_lines.OPEN_ELSEWHERE)
        return False
    if not table.own_match.is_worth_keeping or (now.game.winner and not now.game.is_final):
        table.exchange.stake = Stake.LASTING  # so that "undo" belongs to the game itself
    table.take_up(Match.of(now, table.own_match.rng))
    table.match.placing = now.game.started or now.game.took_effort or not now.game.series
    may_take_back = table.household.may_take_back(now)
    if now.game.winner and not (now.game.is_final or may_take_back):
        table.change_game(last_answer=None, correctable=None)
    elif may_take_back and not now.game.winner:  # a kill came between reopening it and the records
        table.record(lambda household: household.without(now))
    return True


def resume(table: Table, saved: SavedGame, as_it_was: bool = True) -> None:
    """`as_it_was` also brings back the level, which another game may have changed."""
    has_several = len(table.home.games(table.player)) > 1
    leaves_one = table.own_match.has_something_to_lose
    if not take(table, saved):
        return
    game = table.game
    table.say(games_lines.PUT_ASIDE if leaves_one else "")
    if game.winner:
        what_next = games_lines.ASK_FOR_A_REVIEW if game.is_final else ending_lines.way_back(game)
        remind(table, sentence(describe(table, saved)), series_lines.named(game), what_next)
        return
    table.say(*starting.name_game(table))
    if as_it_was and not (table.opponent.person or game.mission) and saved.level is not table.settings.level:
        table.change_settings(level=saved.level)
        table.say(preferences.setting(table.settings, "level"))
    table.say(games_lines.last_played(saved.played, table.equipment.today()) if has_several else "")
    table.say(*prefix_reminders(table), *reports.recap(game, table.me))
    if game.started:
        turns.carry_on(table, say_whose_turn=True)
    else:
        remind(table)


def carry_on_where_left(table: Table, wanted: Wanted | None = None) -> bool:
    """Opens the game that the player last had in hand. A launch's flags may say which is `wanted`."""
    reopened = None if table.game.winner else may_be_reopened(table)
    if reopened and wanted and not wanted(reopened):
        reopened = None
    saved = table.match.offer or reopened or (None if table.game.winner else between_games(table, wanted))
    saved = saved or (wanted and latest(table, wanted)) or latest(table)
    if saved and saved.game.is_final and series.carried_on(saved.game):
        if take(table, saved):
            perform(table, Command(Action.NEW_GAME))
    elif saved:
        resume(table, saved, as_it_was=not (table.talk.level_is_chosen and (wanted or table.match.offer)))
    elif not table.home.games(table.player):
        table.say(placing.NO_SAVED_GAME)
    return saved is not None


@handles(Action.CONTINUE)
def _continue(table: Table, _: Command) -> None:
    game, has_another = table.game, table.match.offer or next(others(table), None)
    if table.match.has_something_to_lose or (game.started and not game.winner and not has_another):
        only_tell(table, *reports.recap(game, table.me))
    elif not carry_on_where_left(table):
        only_tell(table)


@handles(Action.PREVIOUS_GAME)
def _previous(table: Table, _: Command) -> None:
    has_unfinished = next(others(table), None) is not None
    if saved := (latest(table) if has_unfinished else next(others(table, over=True), None)):
        resume(table, saved)
    else:
        only_tell(table, "" if has_unfinished else games_lines.NO_OTHER)
