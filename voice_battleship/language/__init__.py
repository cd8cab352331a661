"""Words to commands, and (in `narration`) what happened to sentences."""

from .actions import Action, Stake, Trait
from .command import Command
from .grammar import Grammar, Phrase, grammar
from .heard import AIMING, AWAKE, BATTLE, Guess, Heard, Listening, Source, State
from .prompt import Expects, Prompt

__all__ = [
    "AIMING",
    "AWAKE",
    "BATTLE",
    "Action",
    "Command",
    "Expects",
    "Grammar",
    "Guess",
    "Heard",
    "Listening",
    "Phrase",
    "Prompt",
    "Source",
    "Stake",
    "State",
    "Trait",
    "grammar",
]
