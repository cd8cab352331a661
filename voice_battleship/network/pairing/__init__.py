"""Turning a spoken code into a key, by SPAKE2.

The guest knocks, the host greets it, the guest makes its guess, and the host gives a verdict. The guest
repeats itself until it is answered, so no relay need keep anything, and whatever one has kept is ignored.
"""

from .guest import join
from .host import invite

__all__ = ["invite", "join"]
