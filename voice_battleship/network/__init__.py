"""Carries numbered letters between friends, through relays that cannot read them. docs/relays.md has how."""

from .post import Post
from .timing import Timing

__all__ = ["Post", "Timing"]
