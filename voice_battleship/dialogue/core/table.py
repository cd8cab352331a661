"""What a handler works on: the match, the conversation and the people, and the reply that is being made."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from ...catalogue import Action, Command, Stake, State
from ...catalogue.settings import HOUSE_RULES, PERSONAL, Settings
from ...distant.correspondence import Correspondence
from ...distant.messages import Message
from ...narration import Line
from ...people.home import Change, Home
from ...people.household import Household
from ...people.person import Person
from ...people.records import Try
from ...people.voiceprint import LetterScores, Voiceprint
from ...rules import Chart, Fleet, Game, Seat, Ship, Side
from ...understanding import Source
from .conversation import Conversation, Topic
from .events import Event, HouseholdChanged, SettingsChanged, VoiceLearned
from .inputs import Equipment
from .match import Match

if TYPE_CHECKING:
    from .handlers import Handler


@dataclass(slots=True)
class Exchange:
    """One input, and the reply to it so far."""

    source: Source = Source.KEYBOARD
    letter: LetterScores | None = None  # of the words that were heard
    obeyed: Command | None = None
    done: Command | None = None  # what that stood for, once past the open questions
    offer: Command | None = None  # what the reply suggests
    stake: Stake = Stake.TELLS  # the highest of anything that has been done
    events: tuple[Event, ...] = ()
    afterword: Line | str = ""  # advice, which waits until the results have been said


@dataclass(slots=True)
class Table:
    """Holds the parts together. Their fields are immutable values, so a shallow copy of each is enough.

    The home is only read. A change is reported, and reaches the home once the reply is settled.
    """

    handlers: Mapping[tuple[Action, State], "Handler"]
    equipment: Equipment
    home: Home
    household: Household
    own: Settings  # of whoever is playing, with the machine's
    playing: str  # their id
    match: Match
    voiceprints: Mapping[str, Voiceprint] = field(default_factory=dict)  # those changed in this reply
    talk: Conversation = field(default_factory=Conversation)
    exchange: Exchange = field(default_factory=Exchange)

    def copy(self) -> "Table":
        """The same input, with nothing yet said in reply. A guess is tried on one of these."""
        unanswered = Exchange(self.exchange.source, self.exchange.letter)
        return replace(self, match=self.match.copy(), talk=copy(self.talk), exchange=unanswered)

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def settings(self) -> Settings:
        """Those in force. In a game for two, the house rules are that pair's."""
        rules = self.household.pair(self.match.players).rules if self.match.players[1:] else None
        return replace(self.own, **rules) if rules else self.own

    @property
    def player(self) -> Person:
        return self.household.find(self.playing, self.own.name)

    @property
    def todays_try(self) -> Try | None:
        return self.player.record.tries.get(self.equipment.today())

    @property
    def seated(self) -> tuple[Person, ...]:
        return self.household.seated(self.match.players, self.game.names)

    @property
    def own_match(self) -> Match:
        """The game in hand, or the one that is waiting for the lesson to end."""
        return self.talk.lesson.put_aside if self.talk.lesson else self.match

    @property
    def spoken(self) -> bool:
        return self.exchange.source is Source.VOICE

    @property
    def to_save(self) -> Game | None:
        """The game that the next launch should offer."""
        match = self.own_match
        if match.offer:
            return match.offer.game
        return match.game if match.is_worth_keeping and not match.game.winner else None

    @property
    def me(self) -> Seat:
        """The person whom the game is talking to."""
        seat = self.game.up_next
        return seat if seat.here else self.game.people[0]

    @property
    def opponent(self) -> Seat:
        return self.game.seat(self.game.other(self.me.side))

    @property
    def target(self) -> Chart:
        return self.game.chart(self.me.side)

    @property
    def shooter(self) -> Seat:
        """Whose shot a square would be: the player's, unless they are passing on a friend's."""
        return self.opponent if self.game.friend_to_call else self.me

    @property
    def under_fire(self) -> Chart:
        return self.game.chart(self.shooter.side)

    @property
    def incoming(self) -> Chart:
        return self.game.chart(self.opponent.side)

    @property
    def damage(self) -> Chart:
        """The incoming shots as the player knows them, which may be better than their opponent does."""
        return self.game.damage(self.me.side)

    @property
    def shown_fleet(self) -> Fleet:
        return self.game.shown_fleet(self.me.side)

    @property
    def ship_to_place(self) -> Ship | None:
        fleet = self.game.fleets.get(self.me.side)
        return next(iter(self.game.rules.missing(fleet)), None) if fleet else None

    @property
    def secret(self) -> bool:
        return self.game.is_secret(self.me.side) and not self.game.started

    @property
    def discreet(self) -> bool:
        """Whether saying where a ship was put could tell the opponent more than they have heard already."""
        return self.secret or (self.opponent.friend and not (self.spoken or self.settings.headphones))

    @property
    def needs_fire(self) -> bool:
        """Whether a spoken square counts only after the word "fire"."""
        return self.hears_reader or (self.equipment.microphone and self.settings.fire_prefix)

    @property
    def hears_reader(self) -> bool:
        return self.equipment.microphone and self.settings.hears_reader

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(event for event in self.exchange.events if isinstance(event, Line))

    def person(self, side: Side) -> Person:
        return self.seated[self.game.mode.sides.index(side)]

    def voiceprint(self, person: Person) -> Voiceprint:
        return self.voiceprints.get(person.id) or self.home.voiceprint(person.id)

    @property
    def voice(self) -> Voiceprint:
        """That of the person whom the game is talking to."""
        return self.voiceprint(self.person(self.me.side))

    def change_game(self, **changes: Any) -> None:
        self.match.game = replace(self.game, **changes)

    @property
    def letters(self) -> Correspondence:
        assert self.match.distant
        return self.match.distant

    def change_letters(self, **changes: Any) -> None:
        self.match.distant = replace(self.letters, **changes)

    def send(self, message: Message) -> None:
        """It leaves the machine only once the game has been saved."""
        self.match.distant = self.letters.sending(message)

    def change_settings(self, **changes: Any) -> None:
        """Changes each for whoever it belongs to: the pair, the player or the machine."""
        players = self.match.players
        if players[1:] and not changes.keys().isdisjoint(HOUSE_RULES):
            rules = {name: changes.pop(name, getattr(self.settings, name)) for name in HOUSE_RULES}
            self.record(lambda now: now.pair_changed(players, lambda pair: replace(pair, rules=rules)))
        if changes:
            self.change_own_settings(**changes)

    def change_own_settings(self, **changes: Any) -> None:
        self.own = replace(self.own, **changes)
        self.report(SettingsChanged(changes))
        if personal := {name: value for name, value in changes.items() if name in PERSONAL}:
            self.change(
                self.player,
                lambda one: replace(one, settings=Settings(**{**one.settings, **personal}).personal),
            )

    def change_voiceprint(self, person: Person, after: Voiceprint, before: Voiceprint | None = None) -> None:
        now = self.voiceprint(person)
        if (merged := now.merged(before or now, after)) != now:
            self.voiceprints = {**self.voiceprints, person.id: merged}
            self.report(VoiceLearned(person.id, now, merged))

    def name_the_seats(self) -> None:
        """Names are the household's, and a game only repeats them."""
        people = self.seated
        names = (people[0].name, people[1].name) if people[1:] else self.own.names
        if self.opponent.outsider:  # so only the game has their name
            names = (names[0], self.game.names[1])
        self.match.players = tuple(each.id for each in people)
        if names != self.game.names:
            self.change_game(names=names)

    def take_up(self, match: Match) -> None:
        """Changes the game in hand. The one that it replaces was saved with the last reply."""
        self.match, self.talk.lesson = match, None
        self.talk.cursor, self.talk.call, self.talk.follow_ups = None, None, {}
        self.talk.topic, self.talk.located = Topic(), Fleet()
        self.name_the_seats()

    def set_microphone(self, is_open: bool) -> None:
        self.equipment = replace(self.equipment, mic_open=is_open)

    def say(self, *lines: Line | str) -> None:
        self.report(*(Line(line) if isinstance(line, str) else line for line in lines if line))

    def unsay(self, *lines: Line) -> None:
        self.exchange.events = tuple(event for event in self.exchange.events if event not in lines)

    def report(self, *events: Event) -> None:
        self.exchange.events += events

    def record(self, change: Change) -> None:
        self.household = change(self.household)
        self.report(HouseholdChanged(change))

    def change(self, person: Person, change: Callable[[Person], Person] = lambda same: same) -> None:
        self.record(lambda household: household.changed(person, change))
