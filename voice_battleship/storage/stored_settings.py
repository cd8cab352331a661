"""The settings file, which holds the settings of whoever is playing now."""

from collections.abc import Mapping
from typing import Any

from ..catalogue.settings import NAMES, PERSONAL, Settings
from ..people.player_names import name_key
from ..support.folders import settings_folder
from . import files, settings_format
from .settings_format import MOST_KILOBYTES, NAME, SettingsFile
from .shared_file import SharedFile
from .troubles import Troubles

_PROBLEMS_SPOKEN = 5


class StoredSettings:
    def __init__(self, troubles: Troubles) -> None:
        self._troubles = troubles
        self._file = SharedFile(
            settings_folder() / NAME, "settings", MOST_KILOBYTES, settings_format.load, troubles
        )

    def load(self) -> Settings | None:
        if not (file := self._file.load()):
            return None
        self._report(file)
        return Settings(**file.values)

    @property
    def is_left_alone(self) -> bool:
        """Whether there is a file, and it cannot be read as it is."""
        return self._file.load() is None and files.stamp(self._file.path) is not None

    def change(self, now: Settings, changes: Mapping[str, Any]) -> bool:
        """Writes just these settings, and keeps the rest of the file as the player has it."""
        return self._file.change(lambda file: _edited(file, now, changes))

    def _report(self, file: SettingsFile) -> None:
        if file.is_newer:
            # Settings that only a newer version knows are not mistakes, so no problems are listed.
            self._troubles.left_alone(self._file.path, files.NewerError())
            return
        for problem in file.problems[:_PROBLEMS_SPOKEN]:
            self._troubles.say(problem)
        if len(file.problems) > _PROBLEMS_SPOKEN:
            self._troubles.say(f"In all, {NAME} has {len(file.problems)} problems.")


def _edited(file: SettingsFile | None, now: Settings, changes: Mapping[str, Any]) -> str:
    if file and file.is_newer:
        raise files.NewerError
    there = Settings(**file.values if file else {})
    if name_key(there.name) != name_key(now.name):  # the file must never hold a mixture of two people
        changes = {**changes, **now.unlike(there, (*NAMES, *PERSONAL))}
    return settings_format.edit(file, changes)
