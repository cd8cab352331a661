"""Everything that outlasts a reply: the settings, the household, their voices and their games."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce
from time import time_ns
from typing import Any

from ..catalogue.settings import Settings
from .household import Household
from .person import Person
from .saved_game import Label, SavedGame
from .voiceprint import Voiceprint

Change = Callable[[Household], Household]


class Home:
    """This one is only in memory. `storage.Store` puts files beneath it, and writes the changes to them.

    Changes are kept as changes, not results, since another copy of the game may be using the same files.
    """

    def __init__(self, settings: Settings | None = None, household: Household | None = None) -> None:
        self._settings = settings
        self._stored = self._household = household or Household()
        self._new_settings: Mapping[str, Any] = {}
        self._changes: tuple[Change, ...] = ()
        self._lessons: tuple[tuple[str, Voiceprint, Voiceprint], ...] = ()
        self._games: Mapping[str, SavedGame | None] = {}  # None for one that is deleted
        self._last_used = 0

    def settings(self) -> Settings | None:
        """Those of whoever played last, or None if there are none that can be read."""
        return self._settings

    def change_settings(self, now: Settings, changes: Mapping[str, Any]) -> None:
        self._settings, self._new_settings = now, {**self._new_settings, **changes}

    def household(self) -> Household:
        if (stored := self._stored_household()) is not self._stored:
            self._stored, self._household = stored, self._changed(stored)
        return self._household

    def change_household(self, change: Change) -> None:
        self._household = change(self.household())
        self._changes += (change,)

    def voiceprint(self, person: str) -> Voiceprint:
        return self._taught(person, self._stored_voiceprint(person))

    def change_voiceprint(self, person: str, before: Voiceprint, after: Voiceprint) -> None:
        self._lessons += ((person, before, after),)

    def games(self, person: Person, over: bool = False) -> list[str]:
        """The ids of their unfinished games, or of their finished ones. The latest in hand comes first."""
        household, labels = self.household(), self.labels(over)
        theirs = [
            game
            for game, label in labels.items()
            if any(each.id == person.id for each in household.seated(label.players, label.names))
        ]
        return sorted(theirs, key=lambda game: -labels[game].used)

    def all_games(self, person: Person) -> list[str]:
        """In the order that they are listed and numbered: the finished ones come last."""
        return self.games(person) + self.games(person, over=True)

    def labels(self, over: bool = False) -> dict[str, Label]:
        new = {game: saved and saved.label for game, saved in self._games.items()}
        every = {**self._stored_labels(over), **new}
        return {game: label for game, label in every.items() if label and label.over == over}

    def game(self, game: str) -> SavedGame | None:
        return self._games[game] if game in self._games else self._stored_game(game)

    def keep(self, saved: SavedGame) -> None:
        self._last_used = max(self._last_used + 1, saved.used + 1, time_ns())
        self._games = {**self._games, saved.id: replace(saved, used=self._last_used)}

    def delete(self, game: str) -> None:
        self._games = {**self._games, game: None}

    def take(self, game: str) -> bool:
        """Reserves the game for this copy until the next `hold`. False if it is open elsewhere."""
        return True

    def hold(self, game: str) -> None:
        """Lets other copies have every game but this one."""

    def _changed(self, household: Household) -> Household:
        return reduce(lambda so_far, change: change(so_far), self._changes, household)

    def _taught(self, person: str, voiceprint: Voiceprint) -> Voiceprint:
        for whose, before, after in self._lessons:
            voiceprint = voiceprint.merged(before, after) if whose == person else voiceprint
        return voiceprint

    def _stored_household(self) -> Household:
        return self._stored

    def _stored_voiceprint(self, person: str) -> Voiceprint:
        return Voiceprint()

    def _stored_labels(self, with_finished: bool) -> Mapping[str, Label]:
        return {}

    def _stored_game(self, game: str) -> SavedGame | None:
        return None
