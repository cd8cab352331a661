"""Beginning a new game, and putting the one in hand aside."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from ...campaign import mission_of
from ...catalogue import AIMING, BATTLE, Action, Befriending, Choosing, Command, State
from ...catalogue.settings import NOT_IN_SALVO, Handicap
from ...distant import fair_play
from ...distant.messages import Ready
from ...narration import Line
from ...narration.battle import friend
from ...narration.campaign import missions as mission_lines
from ...narration.campaign import series as series_lines
from ...narration.distant import playing
from ...narration.people import games as games_lines
from ...narration.people import naming as naming_lines
from ...narration.setup import daily, house_rules, placing
from ...opponent import captains, choose_fleet, daily_fleet
from ...rules import Fleet, Game, Level, Mode
from ..battle import turns
from ..campaign.following import follow_on
from ..core.handlers import handles, perform
from ..core.match import Match
from ..core.prompts import only_tell, prefix_reminders, remind
from ..core.table import Table


def put_aside(table: Table) -> bool:
    """Says that the game in hand or on offer is left for later, if anything has been put into it."""
    match = table.own_match
    matters = match.has_something_to_lose or bool(match.offer and match.offer.took_effort)
    table.say(games_lines.PUT_ASIDE if matters else "")
    table.match.offer = None
    return matters


def name_game(table: Table) -> list[str]:
    game = table.game
    if mission := mission_of(game):
        return [mission_lines.named(mission, game), *house_rules.named(game)]
    return [
        daily.named(game, table.seated[0].record) or placing.game_name(game.mode),
        naming_lines.between(game),
        series_lines.named(game),
        *house_rules.named(game),
        *table.settings.left_out_of(game.mode).values(),
        _how_to_give_names(table),
        _once(table, friend.HOW_IT_GOES) * (game.mode.friend and not game.moves),
    ]


def _how_to_give_names(table: Table) -> str:
    """For two players who have none, and have not just been told."""
    game = table.game
    return _once(table, naming_lines.HOW_TO_GIVE) * (
        game.mode.two_players and not (any(game.names) or game.started)
    )


def _once(table: Table, text: str) -> str:
    return "" if any(Line(text) in reply for reply in table.talk.history) else text


def lay_table(table: Table, mode: Mode, players: tuple[str, ...] = ()) -> None:
    """Unless `players` are given, a game for two keeps its seats, or takes the player's usual opponent."""
    last = table.own_match
    mode = (
        Mode(salvo=mode.salvo) if mode.seats[1].distant else mode
    )  # a game with them needs their letters too
    second = table.household.second(table.own.second_name)
    usual = last.players if last.players[1:] else (table.playing, second.id)
    players = players or (usual if mode.two_players else (table.playing,))
    fleets = {seat.side: Fleet() for seat in mode.seats if seat.fleet_known}
    names = last.game.names if players == last.players else table.own.names
    if mode.friend and not last.game.mode.friend:
        names = (names[0], "")
    game = Game(mode, fleets, last.rng.getrandbits(48), started=False, names=names)
    table.take_up(
        Match(
            last.rng, players, game, usual_rules=usual_rules(table) if players[0] == last.players[0] else {}
        )
    )
    if mode.two_players:
        _hand_rules_to_the_pair(table)
    table.change_game(rules=table.settings.rules_for(mode))


def usual_mode(game: Game) -> Mode:
    """The kind of game to follow this one. A mission's was not the player's choice."""
    return Mode() if game.mission else game.mode


def usual_rules(table: Table) -> Mapping[str, Any]:
    """What the player's own rules were, where they have changed them and not yet played by the new ones."""
    match = table.own_match
    has_played = match.game.moves and match.game.rules == table.own.rules_for(match.game.mode)
    return {} if has_played else match.usual_rules


def _hand_rules_to_the_pair(table: Table) -> None:
    """Rules chosen just before "two players" were meant for the two, and must not stay with the first."""
    usual = dict(table.match.usual_rules)
    if table.own.handicap is Handicap.PLAYER2:
        usual.setdefault("handicap", Handicap.NONE)
    if usual:
        table.match.usual_rules = {}
        table.change_settings(**{name: getattr(table.own, name) for name in usual})
        table.change_own_settings(**usual)


def new_game(table: Table, mode: Mode, quick: bool) -> None:
    last, can_go_back = table.own_match, put_aside(table)
    lay_table(table, mode)
    follow_on(table, replace(table.home.game(last.id) or last.saved(table.own.level), game=last.game))
    table.say(*name_game(table), "" if last.players == table.match.players else also_begun(table))
    table.say(playing.AGAINST_THE_COMPUTER * bool(last.distant and not table.opponent.person))
    go_on(table, quick)
    offer_a_way_back(table, can_go_back)


def offer_a_way_back(table: Table, can_go_back: bool) -> None:
    if can_go_back and table.game.started:  # whoever did not mean it says "no" at once
        back = dict.fromkeys((Action.NO, Action.CANCEL), Command(Action.PREVIOUS_GAME))
        table.talk.follow_ups = {**back, Action.YES: Command(Action.RECAP)}


def also_begun(table: Table) -> str:
    """Two who sit down together may have come to finish a game."""
    players, games = set(table.match.players), table.home.labels() if table.match.players[1:] else {}
    has_one = any(set(label.players) == players for game, label in games.items() if game != table.match.id)
    return games_lines.ALSO_BEGUN * has_one


def go_on(table: Table, quick: bool) -> None:
    if quick:
        start_at_random(table)
    else:
        remind(table)


@handles(Action.NEW_GAME)
@handles(Action.QUICK_GAME)
def _play_again(table: Table, command: Command) -> None:
    letters = table.match.distant
    if (
        letters
        and table.game.winner
        and table.household.friend(letters.friend)
        and command.action is Action.NEW_GAME
    ):
        perform(table, Befriending(Action.PLAY_FRIEND, friend=letters.friend))
    elif table.game.mission and command.kind == "again":
        perform(table, Choosing(Action.CAMPAIGN, kind="this"))
    else:
        new_game(table, usual_mode(table.game), table.talk.quick or command.action is Action.QUICK_GAME)


@handles(Action.MODE, State.SETUP, State.OVER, *set(BATTLE) - set(AIMING))
def choose_mode(table: Table, command: Command) -> None:
    game, mode = table.game, usual_mode(table.game).changed_to(command.kind)
    is_fixed = table.match.is_fixed and not game.winner
    has_ships = table.me.fleet_known and (table.match.placing or game.started) and not game.winner
    if game.mission:
        new_game(table, mode, quick=False)
    elif is_fixed and mode == game.mode:
        only_tell(table, *name_game(table))
    elif has_ships and mode.seats == game.mode.seats and not is_fixed:
        wanted = table.settings.rules_for(mode)
        rules = replace(game.rules, **{name: getattr(wanted, name) for name in NOT_IN_SALVO})
        table.change_game(mode=mode, rules=rules)  # the ships placed so far stay
        remind(table, *name_game(table))
    else:
        new_game(table, mode, quick=False)


def start_at_random(table: Table) -> None:
    game = table.game
    fleets = {seat.side: game.rules.random_fleet(table.match.rng) for seat in game.people if seat.fleet_known}
    table.change_game(fleets={**game.fleets, **fleets}, hand_placed=False)
    if fleets and not game.goal.unopposed:
        table.say(placing.BOTH_PLACED if table.opponent.here else placing.PLACED_AT_RANDOM)
    table.say(placing.CAN_UNDO if game.hand_placed and not table.match.distant else "")
    begin(table)
    table.say(friend.MAY_START * (table.opponent.friend and game.first is table.me.side))
    turns.carry_on(table, say_whose_turn=True)


def _computers_fleet(game: Game, level: Level) -> Fleet:
    rng = Random(f"{game.seed} fleet")
    if mission := mission_of(game):
        return captains.fleet(mission.captain, game.rules, rng)
    return daily_fleet(game.daily) if game.daily else choose_fleet(level, rng, game.rules)


def begin(table: Table) -> None:
    game, level = table.game, table.settings.level
    if not table.opponent.person:
        table.change_game(fleets={**game.fleets, table.opponent.side: _computers_fleet(game, level)})
        if level is Level.HARD and not game.mission and (habits := table.seated[0].record.habits_for(game)):
            table.say(placing.studied(len(habits)))
    table.change_game(started=True)
    if table.match.distant:
        table.match.layouts = ()
        table.send(Ready(fair_play.our_seal(table.game, table.letters)))
    table.say(*prefix_reminders(table))
