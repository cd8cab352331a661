"""What the command line asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..catalogue import Command
from ..rules import Mode


@dataclass(frozen=True)
class Options:
    mode: Mode = field(default_factory=Mode)
    quick: bool = False
    resume: bool = False
    campaign: bool = False
    keyboard: bool = False
    recordings: bool = False
    silent: bool = False
    board: bool = False
    pairing: Command | None = None  # to invite or join a distant friend
    seed: int | None = None
    model: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)  # these win over the settings file
