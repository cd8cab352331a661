"""The two kinds of relay, behind one `Link`."""

from .choice import Relay, choose_relays
from .link import Address, Link, connected, flush

__all__ = ["Address", "Link", "Relay", "choose_relays", "connected", "flush"]
