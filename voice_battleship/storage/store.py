"""The home, with files beneath it."""

from collections.abc import Callable, Mapping
from functools import partial

from ..catalogue.settings import Settings
from ..people.home import Home
from ..people.household import Household
from ..people.saved_game import Label, SavedGame
from ..people.voiceprint import Voiceprint
from ..rules import Side
from ..support.folders import data_folder
from . import records_format, upgrading, voiceprints_format
from .notation import MOST_KILOBYTES
from .saves import Saves
from .shared_file import SharedFile
from .stored_settings import StoredSettings
from .troubles import Troubles

_NOBODY = Household()


class Store(Home):
    """No method raises for a problem with a file: `warn` gets a sentence fit to be spoken instead.

    A change that cannot be written holds for this run, and is tried again with the next one and on closing.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._troubles, self._folder = Troubles(warn), data_folder()
        self._saves = Saves(self._folder, self._troubles)
        self._settings_file = StoredSettings(self._troubles)
        self._records = SharedFile(
            self._folder / "records.json",
            "records",
            records_format.MOST_KILOBYTES,
            records_format.load,
            self._troubles,
        )
        self._voices: dict[str, SharedFile[Voiceprint]] = {}
        self._old_voices: SharedFile[dict[Side, Voiceprint]] | None = None  # until its lessons are moved
        self._upgraded: set[str] = set()  # games from an earlier release, until they are rewritten
        self._to_file_away: set[str] = set()
        self._in_hand = ""
        self._tried: object = None

    def open(self) -> None:
        """Takes over what an earlier release left, and counts any game whose ending was cut short."""
        self._upgrade()
        if not self.household().looked_back:
            upgrading.look_back(self)
        for game, label in self._saves.labels(with_finished=False).items():
            if label.over and self.take(game) and (saved := self.game(game)):
                self.change_household(partial(Household.after, saved=saved))
                self._to_file_away.add(game)

    def settings(self) -> Settings | None:
        return self._settings or self._settings_file.load()

    def take(self, game: str) -> bool:
        return self._saves.take(game)

    def hold(self, game: str) -> None:
        self._in_hand = game
        self._saves.release(but={game, *self._games, *self._to_file_away})

    def is_open_elsewhere(self, game: str) -> bool:
        is_free = self.take(game)
        self.hold(self._in_hand)
        return not is_free

    def on_disk(self, game: str) -> SavedGame | None:
        """The game without any change that has yet to be written."""
        return self._saves.game(game)

    @property
    def has_saved(self) -> bool:
        """Whether the game in hand is on disk as it stands."""
        return self._in_hand not in self._games

    def write(self, even_if_tried: bool = False) -> None:
        """The order is such that a kill between any two writes loses nothing.

        A game's last move comes before its record, which can be made again from it. People come before
        the settings file changes hands, since that holds only one person's.
        """
        if self._unwritten == self._tried and not even_if_tried:
            return
        for game, saved in self._games.items():
            self._write_game(game, saved)
        self._write_household()
        if self._old_voices:
            self.write_voices()
        self._write_settings()
        self._tried = self._unwritten
        self.hold(self._in_hand)

    def write_voices(self) -> None:
        """Apart from `write`, since a lesson is not worth keeping the player waiting for."""
        for person in {whose for whose, _, _ in self._lessons}:
            only_adds = all(after.examples for whose, _, after in self._lessons if whose == person)
            # A voice that is forgotten waits for the records, where "undo" will look for it.
            if (only_adds or not self._changes) and self._voice_file(person).change(
                partial(self._voice_text, person)
            ):
                self._lessons = tuple(each for each in self._lessons if each[0] != person)
        if self._old_voices and not self._lessons and self._old_voices.change(lambda _: ""):
            self._old_voices = None

    def close(self) -> None:
        self.write(even_if_tried=True)
        self.write_voices()
        self._saves.release()

    @property
    def _unwritten(self) -> object:
        used = {game: saved and saved.used for game, saved in self._games.items()}
        return used, self._changes, self._new_settings

    def _write_game(self, game: str, saved: SavedGame | None) -> None:
        if self._saves.write(saved) if saved else self._saves.delete(game):
            self._games = {each: waiting for each, waiting in self._games.items() if each != game}
            self._upgraded.discard(game)
            self._to_file_away.discard(game)
            if saved and saved.game.winner:
                self._to_file_away.add(game)

    def _write_household(self) -> None:
        if self._changes and not self._records.change(self._household_text):
            return
        self._changes = ()
        written = self._to_file_away - self._games.keys()
        self._to_file_away -= {game for game in written if self._saves.file_away(game)}

    def _household_text(self, stored: Household | None) -> str:
        return records_format.dump(self._changed(stored or _NOBODY))

    def _write_settings(self) -> None:
        must_wait = "name" in self._new_settings and (self._changes or self._old_voices or self._upgraded)
        is_due = self._new_settings and not must_wait
        if is_due and self._settings and self._settings_file.change(self._settings, self._new_settings):
            self._new_settings = {}

    def _upgrade(self) -> None:
        settings = self.settings() or Settings()
        for old in self._saves.from_earlier_releases():
            self._games = {**self._games, old.id: upgrading.with_players(self, old, settings)}
            self._upgraded.add(old.id)
        file = SharedFile(
            self._folder / "voices.json",
            "voice",
            MOST_KILOBYTES,
            voiceprints_format.load_by_seat,
            self._troubles,
        )
        if not self._settings_file.is_left_alone and (voices := file.load()) is not None:
            upgrading.give_out_voices(self, voices, settings)
            self._old_voices = file

    def _voice_file(self, person: str) -> SharedFile[Voiceprint]:
        if person not in self._voices:
            path = self._folder / "voices" / f"{person}.json"
            self._voices[person] = SharedFile(
                path, "voice", MOST_KILOBYTES, voiceprints_format.load, self._troubles
            )
        return self._voices[person]

    def _voice_text(self, person: str, stored: Voiceprint | None) -> str:
        return voiceprints_format.dump(self._taught(person, stored or Voiceprint()))

    def _stored_household(self) -> Household:
        return self._records.load() or _NOBODY

    def _stored_voiceprint(self, person: str) -> Voiceprint:
        return self._voice_file(person).load() or Voiceprint()

    def _stored_labels(self, with_finished: bool) -> Mapping[str, Label]:
        return self._saves.labels(with_finished)

    def _stored_game(self, game: str) -> SavedGame | None:
        return self._saves.game(game)
