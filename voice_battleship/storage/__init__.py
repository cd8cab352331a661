"""The home on disk. A problem with a file is a warning, and never stops play."""

from .store import Store

__all__ = ["Store"]
