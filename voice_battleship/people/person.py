"""One member of the household."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, reduce
from typing import Any

from ..rules import Fleet
from .records import Habits, Outcome, Record, Try
from .voiceprint import Voiceprint

MOST_UNSETTLED = 10


@dataclass(frozen=True)
class Forgotten:
    """What they asked the game to forget. It waits here until they play on, so that "undo" can reach it."""

    habits: Habits = field(default_factory=dict)
    voice: Voiceprint = field(default_factory=Voiceprint)


@dataclass(frozen=True)
class Person:
    """A game that ended on an answer may yet be reopened, and a streak cannot be counted backwards.

    So that game waits in `unsettled`, with any that follow it, and is added whenever the record is read.
    """

    id: str  # games and files go by this, so that a name can change and is never a path
    name: str = ""  # the guest has none
    former_name: str | None = None
    claimed: tuple[str, ...] = ()  # the ids of guests who proved to be this person
    not_the_guest: bool = False  # they have said that the games with no name are not theirs
    settings: Mapping[str, Any] = field(default_factory=dict)  # the personal ones that are not the default
    settled: Record = field(default_factory=Record)
    unsettled: tuple[Outcome, ...] = ()
    counted: tuple[str, ...] = ()  # the ids of the games in `settled`, so that none counts twice
    forgotten: tuple[Forgotten, ...] = ()  # oldest first
    may_connect: bool = False  # they have agreed to use the network

    @cached_property
    def record(self) -> Record:
        return reduce(Record.after, self.unsettled, self.settled)

    def after(self, game: Outcome) -> "Person":
        if game.id in self.counted:
            return self
        settled, counted, waiting = self.settled, self.counted, [*self.without(game.id).unsettled, game]
        while waiting and (waiting[0].final or len(waiting) > MOST_UNSETTLED):
            settled, counted = settled.after(waiting[0]), (*counted, waiting.pop(0).id)
        return replace(self, settled=settled, counted=counted, unsettled=tuple(waiting))

    def without(self, game: str) -> "Person":
        """Takes back a game that proves not to be over."""
        return replace(self, unsettled=tuple(each for each in self.unsettled if each.id != game))

    def with_layout(self, size: int, layout: Fleet) -> "Person":
        return self._with(last_layouts={**self.settled.last_layouts, size: layout})

    def with_try(self, day: date, attempt: Try) -> "Person":
        return self if day in self.record.tries else self._with(tries={**self.settled.tries, day: attempt})

    def without_habits(self) -> "Person":
        games = tuple(replace(game, layout=Fleet()) for game in self.unsettled)
        return replace(self._with(habits={}), unsettled=games).forgetting(Forgotten(self.record.habits))

    def forgetting(self, what: Forgotten) -> "Person":
        return self if what == Forgotten() else replace(self, forgotten=(*self.forgotten, what))

    def remembering(self) -> "Person":
        """Takes back what was last forgotten. A voice is kept apart, so the caller puts that back."""
        earlier = Record(habits=self.forgotten[-1].habits if self.forgotten else {})
        return replace(
            self._with(habits=earlier.followed_by(self.settled).habits), forgotten=self.forgotten[:-1]
        )

    def having_been(self, guest: "Person") -> "Person":
        return replace(
            self,
            claimed=(*self.claimed, guest.id),
            settled=guest.settled.followed_by(self.settled),
            unsettled=guest.unsettled + self.unsettled,
            counted=guest.counted + self.counted,
        )

    def _with(self, **changes: Any) -> "Person":
        return replace(self, settled=replace(self.settled, **changes))


SECOND = Person("second")  # whoever is player 2 and has given no name
FRIENDS = Person("friends")  # everyone who is played by word of mouth, as the other half of one score
