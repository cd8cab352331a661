"""The launch: the welcome, the check of the microphone, and the offers that are made once."""

from dataclasses import replace
from functools import partial

from ...campaign import next_mission
from ...catalogue import Action, Adjusting, Choosing, Command, State, Trait
from ...catalogue.settings import Settings
from ...narration import Line, choices, guidance, keys
from ...narration.campaign import series
from ...narration.english import sentence
from ...narration.people import games, naming, switching
from ...narration.setup import placing
from ...narration.talk import control
from ...people.saved_game import SavedGame
from ...rules import Mode
from ..core.events import DownloadAnswered, Request
from ..core.handlers import handles, perform
from ..core.inputs import Launch
from ..core.prompts import ask, prompt, remind
from ..core.table import Table
from ..people.switching import playing_as
from . import resuming
from .starting import lay_table, name_game, start_at_random

_CHECKED = dict.fromkeys((Action.SKIP, Action.PLACE, Action.FIRE), Command(Action.SKIP, confirmed=True))
_ANY_SPEECH = Command(Action.SKIP, kind="spoke", confirmed=True)
_TO_THE_READER = Adjusting(Action.SET, setting="screen_reader", value=True)


def offer_download(table: Table, megabytes: int) -> None:
    """No game is laid out yet, so whatever would play one gets the question again."""
    answers = {action: Command(Action.RECAP) for action in Action if not action.has(Trait.ASIDE)}
    answers |= {action: Command(Action.DOWNLOAD) for action in Action if action.has(Trait.BACKS_OUT)}
    answers |= {Action.NO: Command(Action.DOWNLOAD), Action.YES: Command(Action.DOWNLOAD, kind="model")}
    ask(table, control.shall_i_download(megabytes), answers | {Action.QUIT: Command(Action.QUIT)})


@handles(Action.DOWNLOAD)
def _download(table: Table, command: Command) -> None:
    table.report(
        Request.EXTRAS if command.kind == "extras" else DownloadAnswered(agreed=command.kind == "model")
    )


def launch(table: Table, how: Launch) -> None:
    table.talk.quick = how.quick
    listens = table.equipment.microphone and table.equipment.mic_open
    on_board = table.equipment.on_board()
    table.say(keys.mic_closed(on_board) if table.equipment.microphone and not listens else "")
    table.say(switching.playing_as(playing_as(table)))
    wanted = partial(_is_wanted, how)
    if (
        how.resume
        and not how.campaign
        and not (how.pairing and not resuming.latest(table, wanted))
        and resuming.carry_on_where_left(table, wanted)
    ):
        table.change_settings(**how.rules)
        return
    lay_table(table, how.mode)
    table.change_settings(**how.rules)
    table.change_game(rules=table.settings.rules_for(how.mode))
    if how.pairing:
        perform(table, how.pairing)
        return
    if how.campaign:
        _welcome_to_the_campaign(table, on_board)
        return
    last = next(resuming.others(table), None)
    if not (how.resume or how.quick):
        table.match.offer = resuming.between_games(table, wanted) or resuming.latest(table, wanted)
    if last and not table.match.offer and table.home.take(last.id):
        table.say(games.PUT_ASIDE if last.took_effort else "")
    if how.quick:
        table.say(*name_game(table))
        start_at_random(table)
    elif table.household.welcomed or last or table.match.offer:
        _greet(table)
    else:
        table.record(lambda household: replace(household, welcomed=True))
        table.say(keys.welcome(on_board))
        table.talk.extras_megabytes, table.talk.owes_the_grid = how.extras_megabytes, True
        if listens:
            ask(
                table,
                guidance.MICROPHONE_CHECK,
                _CHECKED | {Action.YES: _ANY_SPEECH},
                help=guidance.HELP_MICROPHONE_CHECK,
                choices=choices.SKIP,
                any_speech=_ANY_SPEECH,
            )
        else:
            _greet(table)
        if how.screen_reader_running and not table.settings.screen_reader:
            _ask_first(table, guidance.LEAVE_IT_TO_THE_READER, _TO_THE_READER)


def _welcome_to_the_campaign(table: Table, on_board: bool) -> None:
    """It asks nothing, but a newcomer still has to hear how to play and how the grid lies."""
    last = next(resuming.others(table), None)
    if not (table.household.welcomed or last):
        table.say(keys.welcome(on_board))
        table.talk.owes_the_grid = not table.player.record.missions
    upcoming = next_mission(table.player.record.missions)
    if last and last.took_effort and not (upcoming and last.game.mission == upcoming.id):
        table.say(games.PUT_ASIDE)
    perform(table, Choosing(Action.CAMPAIGN))


def _is_wanted(how: Launch, saved: SavedGame) -> bool:
    """Whether the game is of the kind, and has the rules, that this launch's flags ask for."""
    game = saved.game
    if game.mission and (how.rules or how.mode != Mode()):
        return False
    rules = Settings(**how.rules).rules_for(game.mode)
    has_the_rules = all(getattr(rules, name) == getattr(game.rules, name) for name in how.rules)
    is_the_kind = bool(saved.distant) if how.pairing else how.mode in (Mode(), game.mode)
    return is_the_kind and has_the_rules and not (how.alone and saved.players[1:])


@handles(Action.SKIP, State.SETUP)
def _end_welcome(table: Table, command: Command) -> None:
    if not command.confirmed:
        remind(table, guidance.NOT_NOW)
        return
    checked = bool(command.squares or command.kind == "spoke")
    table.say(guidance.heard_you(next(iter(command.squares), None)) if checked and table.spoken else "")
    _greet(table)


def _greet(table: Table) -> None:
    if not (offer := table.match.offer):
        table.say(*name_game(table))
    elif offer.game.series is not None:
        table.say(naming.between(offer.game), series.named(offer.game))
    elif (
        offer.game.seats[1].person or offer.game.mission or table.home.games(table.player)[1:]
    ):  # or else there is no doubt which it is
        table.say(sentence(resuming.describe(table, offer)))
    remind(table)


def needed_now(table: Table) -> Line | str:
    """What is said once, and not in the welcome, but at the moment when the player first has a use for it."""
    talk, is_placing = table.talk, table.match.placing and table.me.fleet_known
    if not any(line.asks for line in table.lines) or talk.asleep or talk.question:
        return ""
    will_type = talk.has_typed or is_placing or not table.equipment.microphone
    if table.secret and will_type and not talk.knows_typing_is_hidden:
        talk.knows_typing_is_hidden = True
        return placing.TYPING_IS_HIDDEN
    if talk.owes_the_grid and (table.game.started or is_placing or not table.me.fleet_known):
        talk.owes_the_grid = False
        return "" if talk.lesson else guidance.the_grid(table.game.rules)  # which explains it itself
    return ""


def offer_extras(table: Table) -> None:
    """Offers the optional models once, as soon as the welcome is over, however the player left it."""
    busy = table.talk.question or table.talk.asleep or table.talk.lesson
    if not table.talk.extras_megabytes or busy or Request.QUIT in table.exchange.events:
        return
    megabytes, yes = table.talk.extras_megabytes, Command(Action.DOWNLOAD, kind="extras")
    table.talk.extras_megabytes = 0
    _ask_first(table, control.shall_i_get_extras(megabytes), yes, after_no=control.EXTRAS_LATER)


def _ask_first(table: Table, line: str, yes: Command, after_no: str = "") -> None:
    """What the game is waiting for is said after the answer, so that only one question is heard."""
    table.unsay(prompt(table).line)
    ask(table, line, {Action.YES: yes}, after_no=after_no, beneath=table.talk.question)
