"""The one door to the conversation: an input goes in, and a reply comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ...catalogue import Action, Command, State, Trait
from ...catalogue.settings import Settings
from ...distant.correspondence import Friend
from ...distant.news import Invited, Paired, PairingFailed
from ...narration import Line
from ...narration.line import invites_a_reply
from ...people.home import Home
from ...prompt import Prompt
from ...rules import Game
from ...scene import Scene
from ...support.printable import printable
from ...understanding import Heard, Source, grammar
from ...understanding.reading import read
from ..all_handlers import all_handlers
from ..context import wishes
from ..context.topic import note_the_topic
from ..distant import friends, news
from ..people import arriving, naming, preferences
from ..setup import welcome
from ..talk import keys, microphone
from . import checking, deciding, history, keeping, routing
from .events import Event
from .inputs import (
    MOST_CHARACTERS,
    Enter,
    Equipment,
    ExtrasFetched,
    Input,
    Key,
    Launch,
    Letter,
    ModelMissing,
)
from .match import Match
from .prompts import prompt
from .showing import scene_of
from .table import Exchange, Table

HIDDEN = "(hidden)"


@dataclass(frozen=True)
class Reply:
    events: tuple[Event, ...]
    scene: Scene
    settings: Settings
    equipment: Equipment  # as the player wants it
    to_save: Game | None  # the game that the next launch should offer
    heard: str = ""  # the words that it answers, unless they could give a player's ships away
    obeyed: Command | None = None  # what they were taken to mean
    game_id: str = ""  # of the game in hand
    friends: tuple[Friend, ...] = ()  # the player's distant ones
    is_pairing: bool = False

    @property
    def prompt(self) -> Prompt:
        return self.scene.prompt


class Dialogue:
    def __init__(
        self,
        home: Home,
        seed: int | None = None,
        equipment: Equipment | None = None,
        flags: Mapping[str, Any] | None = None,
    ) -> None:
        """`flags` are settings that win over the stored ones. One may be the name of the player."""
        settings, household = home.settings() or Settings(), home.household()
        player = household.named(settings.name).id
        match = Match(Random(seed), (player,))
        table = Table(all_handlers(), equipment or Equipment(), home, household, settings, player, match)
        arriving.arrive(table, flags or {})
        table.set_microphone(not table.settings.push_to_talk)
        keeping.keep(table, match)
        self._table = table.copy()
        self.latest = _reply(self._table)

    def respond(self, happened: Input) -> Reply:
        """It works on a copy of the table, so if this raises, nothing has changed."""
        table, heard = self._table.copy(), ""
        table.exchange = (
            Exchange(happened.source, happened.letter) if isinstance(happened, Heard) else Exchange()
        )
        keeping.refresh(table)
        in_hand = table.own_match.copy()
        match happened:
            case Heard():
                heard = _shareable(table, happened)
                table = _hear(table, happened, heard)
            case Enter(interrupted):
                _enter(table, interrupted)
            case Key():
                table.talk.second_wish = None
                heard = HIDDEN if table.secret else happened.value
                keys.press(table, happened)
            case Equipment():
                microphone.change_equipment(table, happened)
            case Launch():
                welcome.launch(table, happened)
            case ModelMissing(megabytes):
                welcome.offer_download(table, megabytes)
            case ExtrasFetched():
                preferences.take_up_extras(table)
            case _:
                table = news.hear(table, happened)
        friends.keep_up(table)
        if table.talk.cursor and happened is not Key.SPACE:
            table.talk.cursor = replace(table.talk.cursor, offered=False)
        _say_before_the_question(table, table.exchange.afterword)
        _say_before_the_question(table, welcome.needed_now(table))
        # Only afterwards, so that a command gets the same reply whether it is typed or spoken.
        table.talk.has_typed |= isinstance(happened, Heard) and not table.spoken
        welcome.offer_extras(table)
        note_the_topic(table, happened.text if isinstance(happened, Heard) else "")
        table.talk.on_screen = tuple(line.text for line in table.lines if line.text) or table.talk.on_screen
        if table.lines and _is_worth_repeating(table, happened):
            table.talk.last_said = table.lines
            history.keep(table)
        reply = _reply(table, heard)
        keeping.keep(table, in_hand)
        self._table, self.latest = table, reply
        return reply

    def read(self, line: str, source: Source = Source.KEYBOARD) -> Heard:
        """Typing is one more recogniser, and one that is never in doubt."""
        if len(line) > MOST_CHARACTERS:
            return Heard(line[: MOST_CHARACTERS + 1], (), source)
        return replace(read(line, self.latest.prompt.listening, self.latest.scene.secret), source=source)

    def foresee(self, command: Command) -> tuple[Line, ...]:
        """What a plain shot would be answered with, so that the voice can get ready. Nothing changes."""
        if command.action is not Action.FIRE or self.latest.prompt.listening.state is not State.SHOT:
            return ()
        table = replace(self._table.copy(), exchange=Exchange(self._table.exchange.source))
        routing.obey(table, command)
        return tuple(naming.marked(table, line) for line in table.lines)


def _say_before_the_question(table: Table, advice: Line | str) -> None:
    """Puts advice after the results, and before whatever asks the player to speak."""
    events, at = table.exchange.events, len(table.exchange.events)
    while at and invites_a_reply(events[at - 1]):
        at -= 1
    table.exchange.events = events[:at]
    table.say(advice)
    table.report(*events[at:])


def _is_worth_repeating(table: Table, happened: Input) -> bool:
    if table.exchange.obeyed:
        return not table.exchange.obeyed.action.has(Trait.UNREPEATED)
    return isinstance(happened, Launch | ModelMissing | Letter | Invited | Paired | PairingFailed)


def _reply(table: Table, heard: str = "") -> Reply:
    scene, to_save = scene_of(table), table.to_save
    events = tuple(
        naming.marked(table, each) if isinstance(each, Line) else each for each in table.exchange.events
    )
    return Reply(
        events,
        scene,
        table.settings,
        table.equipment,
        to_save,
        heard,
        table.exchange.obeyed,
        table.match.id,
        tuple(table.household.friends_of(table.player)),
        table.talk.pairing is not None,
    )


def _shareable(table: Table, heard: Heard) -> str:
    if not (table.secret and heard.text):
        return heard.text
    may_tell = checking.may_name_a_square(heard.command) or grammar().mentions_a_square(heard.text)
    return HIDDEN if may_tell else heard.text


def _hear(table: Table, heard: Heard, shareable: str) -> Table:
    table = wishes.follow(table, heard)
    if table.spoken and heard.exact and not (table.exchange.events or table.exchange.obeyed):
        return table  # it was not meant for the game
    table.talk.just_obeyed = table.exchange.obeyed is not None
    if not (
        table.talk.asleep or (table.exchange.obeyed and table.exchange.obeyed.action is Action.WHAT_HEARD)
    ):
        table.talk.last_heard = printable(shareable)
    return table


def _enter(table: Table, interrupted: bool) -> None:
    if table.talk.asleep:
        deciding.certain(table, Command(Action.WAKE))
    elif not (microphone.toggle(table, interrupted) or interrupted) and Action.SKIP in prompt(table).answers:
        deciding.certain(table, Command(Action.SKIP))
