"""From launch to the first shot: the welcome, the saved game, and the kind of game."""

from dataclasses import replace
from random import Random

from ..language import Action, Command, State, Trait
from ..language.narration import choices, control, daily, guidance, house_rules, learning, placing, reports
from ..opponent import choose_fleet, daily_fleet
from ..rules import Fleet, Game, Level, Mode
from . import names, queries, turns
from .events import DownloadAnswered, Wish
from .handlers import handles
from .inputs import Launch
from .prompts import ask, is_offering, make_sure, prefix_reminders, prompt, remind
from .table import Table

_CHECKED = dict.fromkeys((Action.SKIP, Action.PLACE, Action.FIRE), Command(Action.SKIP, confirmed=True))
_ANY_SPEECH = Command(Action.SKIP, unsure=True, confirmed=True)


def offer_download(table: Table, megabytes: int) -> None:
    """No game is laid out yet, so whatever would play one gets the question again."""
    answers = {action: Command(Action.RECAP) for action in Action if not action.has(Trait.ASIDE)}
    answers |= {action: Command(Action.DOWNLOAD) for action in Action if action.has(Trait.BACKS_OUT)}
    answers |= {Action.NO: Command(Action.DOWNLOAD), Action.YES: Command(Action.DOWNLOAD, value=True)}
    ask(table, control.shall_i_download(megabytes), answers | {Action.QUIT: Command(Action.QUIT)})


@handles(Action.DOWNLOAD)
def _download(table: Table, command: Command) -> None:
    table.report(Wish.EXTRAS if command.kind == "extras" else DownloadAnswered(agreed=bool(command.value)))


def launch(table: Table, how: Launch) -> None:
    table.quick, table.saved, table.may_replace = how.quick, how.saved, how.quick
    listens = table.equipment.microphone and table.equipment.mic_open
    table.say(control.MIC_CLOSED if table.equipment.microphone and not listens else "")
    if how.resume and how.saved:
        _resume(table, how.saved)
        return
    if how.resume:
        table.say(placing.OPEN_ELSEWHERE if how.open_elsewhere else placing.NO_SAVED_GAME)
    lay_table(table, how.mode)
    if how.quick:
        table.say(*name_game(table), placing.WILL_REPLACE if how.saved else "")
        start_at_random(table)
    elif table.records.welcomed or how.saved:
        _greet(table)
    else:
        table.record(lambda records: replace(records, welcomed=True))
        table.say(guidance.WELCOME)
        table.extras_megabytes = how.extras_megabytes
        if listens:
            ask(
                table,
                guidance.MICROPHONE_CHECK,
                _CHECKED | {Action.YES: _ANY_SPEECH},
                help=guidance.MICROPHONE_CHECK,
                choices=choices.SKIP,
                any_speech=_ANY_SPEECH,
            )
        else:
            _greet(table, explain=True)
        if how.screen_reader_running and not table.settings.screen_reader:
            _ask_first(
                table,
                guidance.LEAVE_IT_TO_THE_READER,
                Command(Action.SET, setting="screen_reader", value=True),
            )


@handles(Action.SKIP, State.SETUP)
def _end_welcome(table: Table, command: Command) -> None:
    if not command.confirmed:
        remind(table, guidance.NOT_NOW)
        return
    checked = bool(command.squares or command.unsure)
    table.say(guidance.heard_you(next(iter(command.squares), None)) if checked and table.spoken else "")
    _greet(table, explain=checked)


def _greet(table: Table, explain: bool = False) -> None:
    if explain:
        table.say(guidance.the_grid(table.game.rules), guidance.OTHER_GAMES)
        table.say(learning.OFFER if table.equipment.microphone else "")
    if not is_offering(table):
        table.say(*name_game(table))
        table.say(placing.HAS_SAVED_GAME if table.saved and not table.may_replace else "")
    remind(table)


def offer_extras(table: Table) -> None:
    """Once, as soon as the welcome is over, however the player left it."""
    busy = table.question or table.asleep or table.lesson
    if not table.extras_megabytes or busy or Wish.QUIT in table.events:
        return
    megabytes, yes = table.extras_megabytes, Command(Action.DOWNLOAD, kind="extras")
    table.extras_megabytes = 0
    _ask_first(table, control.shall_i_get_extras(megabytes), yes, after_no=control.EXTRAS_LATER)


def _ask_first(table: Table, line: str, yes: Command, after_no: str = "") -> None:
    """What the game is waiting for is said after the answer, so that only one question is heard."""
    waiting = prompt(table).line
    table.events = tuple(event for event in table.events if event != waiting)
    ask(table, line, {Action.YES: yes}, after_no=after_no, beneath=table.question)


def may_replace(table: Table, command: Command) -> bool:
    """Before the first step into a new game, asks whether the saved one may go."""
    if command.action is Action.DAILY and table.saved and table.saved.daily == table.equipment.today():
        return True  # it is the saved game that is wanted
    if table.saved and table.saved.took_effort and not table.may_replace:
        if not make_sure(table, control.REALLY_REPLACE, command):
            return False
        table.say(placing.WILL_REPLACE)
    table.may_replace = True
    return True


def name_game(table: Table) -> list[str]:
    game = table.game
    return [
        daily.named(game, table.records.player_of(game)) or placing.game_name(game.mode),
        *house_rules.named(game),
        house_rules.left_out(table.settings, game),
        names.mention(table),
    ]


def lay_table(table: Table, mode: Mode) -> None:
    settings = table.settings
    fleets = {seat.side: Fleet() for seat in mode.seats if seat.fleet_known}
    seed, rules = table.rng.getrandbits(48), settings.rules_for(mode)
    table.game = Game(mode, fleets, seed, started=False, rules=rules, names=settings.names)
    table.placing, table.last_placed, table.last_square = False, None, None


def _new_game(table: Table, command: Command, mode: Mode, quick: bool) -> None:
    """Ships that one player placed come back by undo. Anything more is asked about first."""
    game = table.game
    if game.took_effort and not game.winner and (command.action is Action.NEW_GAME or table.me.fleet_secret):
        if not make_sure(table, control.REALLY_NEW_GAME, command):
            return
        table.layouts = ()
    elif game.hand_placed and not game.winner:
        table.layouts += (replace(game, started=False),)
    could_undo = game.hand_placed and table.layouts
    lay_table(table, mode)
    table.say(*() if is_offering(table) else name_game(table), placing.CAN_UNDO if could_undo else "")
    if quick:
        start_at_random(table)
    else:
        remind(table)


@handles(Action.NEW_GAME)
@handles(Action.QUICK_GAME, State.SETUP, State.OVER)
def _play_again(table: Table, command: Command) -> None:
    _new_game(table, command, table.game.mode, table.quick or command.action is Action.QUICK_GAME)


@handles(Action.MODE, State.SETUP, State.OVER)
def choose_mode(table: Table, command: Command) -> None:
    game, mode = table.game, table.game.mode.changed_to(command.kind)
    has_ships = table.me.fleet_known and (table.placing or game.started) and not game.winner
    if game.daily and not game.winner:
        if mode == game.mode:
            remind(table, *name_game(table))
        elif make_sure(table, daily.REALLY_LEAVE, command):
            _new_game(table, command, mode, quick=False)
    elif has_ships and mode.seats == game.mode.seats:
        rules = replace(game.rules, again_on_hit=table.settings.rules_for(mode).again_on_hit)
        table.change_game(mode=mode, rules=rules)  # the ships placed so far stay
        remind(table, *name_game(table))
    else:
        _new_game(table, command, mode, quick=False)


@handles(Action.CONTINUE)
def _continue(table: Table, command: Command) -> None:
    if table.saved:
        _resume(table, table.saved)
    elif table.game.started and not table.game.winner:
        queries.recap(table, command)
    else:
        remind(table, placing.NO_SAVED_GAME)


def _resume(table: Table, game: Game) -> None:
    game = names.filled_in(game, table.settings)
    table.game, table.saved, table.placing, table.layouts = game, None, True, ()
    table.say(*name_game(table), *prefix_reminders(table), *reports.recap(game, table.me))
    if game.started:
        turns.carry_on(table, say_whose_turn=True)
    else:
        remind(table)


def start_at_random(table: Table) -> None:
    game = table.game
    fleets = {seat.side: game.rules.random_fleet(table.rng) for seat in game.people if seat.fleet_known}
    table.change_game(fleets={**game.fleets, **fleets}, hand_placed=False)
    if fleets:
        table.say(placing.BOTH_PLACED if table.opponent.person else placing.PLACED_AT_RANDOM)
    table.say(placing.CAN_UNDO if game.hand_placed else "")
    begin(table)
    turns.carry_on(table, say_whose_turn=True)


def begin(table: Table) -> None:
    game, level = table.game, table.settings.level
    if not table.opponent.person:
        fleet = choose_fleet(level, Random(f"{game.seed} fleet"), game.rules)
        fleet = daily_fleet(game.daily) if game.daily else fleet
        table.change_game(fleets={**game.fleets, table.opponent.side: fleet})
        if level is Level.HARD and (habits := table.records.habits_for(game)):
            table.say(placing.studied(len(habits)))
    table.change_game(started=True)
    table.say(*prefix_reminders(table))
