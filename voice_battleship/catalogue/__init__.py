"""Every command, setting and house rule, each declared once. The words for them are in `grammars/`."""

from .actions import Action, Stake, Trait
from .command import (
    Adjusting,
    Answering,
    Asking,
    Befriending,
    Choosing,
    Command,
    Firing,
    Joining,
    Naming,
    Placing,
)
from .states import AIMING, AWAKE, BATTLE, State

__all__ = [
    "AIMING",
    "AWAKE",
    "BATTLE",
    "Action",
    "Adjusting",
    "Answering",
    "Asking",
    "Befriending",
    "Choosing",
    "Command",
    "Firing",
    "Joining",
    "Naming",
    "Placing",
    "Stake",
    "State",
    "Trait",
]
