"""The computer's shots and fleets, and the player's hints and review. It knows only what was announced."""

from .daily import daily_fleet
from .faults import Fault
from .hints import Hint, hint
from .levels import choose_fleet, choose_shots
from .reviews import review
from .weapons import choose_weapon

__all__ = ["Fault", "Hint", "choose_fleet", "choose_shots", "choose_weapon", "daily_fleet", "hint", "review"]
