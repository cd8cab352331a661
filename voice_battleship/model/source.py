"""Which models the game downloads, as `models/model.toml` and `models/extras.toml` describe them."""

import hashlib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import msgspec

from ..support.bundled import bundled


@dataclass(frozen=True)
class Source:
    name: str
    addresses: tuple[str, ...]  # tried in order
    sha256: str
    megabytes: int
    licence: str
    title: str = "the speech model"  # as the player hears it
    needs: str = ""  # a package that not every system has

    @property
    def can_run(self) -> bool:
        return not self.needs or find_spec(self.needs) is not None

    def matches(self, file: Path) -> bool:
        if not file.is_file():
            return False
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


PUBLISHED = msgspec.toml.decode((bundled("models") / "model.toml").read_bytes(), type=Source)
EXTRAS = msgspec.toml.decode((bundled("models") / "extras.toml").read_bytes(), type=dict[str, Source])
