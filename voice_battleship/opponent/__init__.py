"""The computer's shots and fleets, and the player's hints. It knows only what has been announced."""

from .daily import daily_fleet
from .hints import Hint, hint
from .levels import choose_fleet, choose_shots

__all__ = ["Hint", "choose_fleet", "choose_shots", "daily_fleet", "hint"]
