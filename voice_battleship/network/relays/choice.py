"""Which relays to use."""

from ..timing import Timing
from .link import Address, Link, Owner
from .mailbox import MailboxLink
from .ntfy import BURST, NtfyLink
from .pace import Allowance

# Magic Wormhole publishes two addresses for its mailbox.
PUBLIC = "wss://relay.magic-wormhole.io/v1 ws://relay.magic-wormhole.io:4000/v1 https://ntfy.sh"


class Relay:
    def __init__(self, url: str, timing: Timing) -> None:
        self.url, self._timing = url, timing
        self._allowance = Allowance(BURST, timing.ration)  # one for all friends, as ntfy counts by address

    def link(self, address: Address, owner: Owner) -> Link:
        if self.url.startswith("ws"):
            return MailboxLink(self.url, address, owner, self._timing)
        return NtfyLink(self.url.rstrip("/"), address, owner, self._timing, self._allowance)


def choose_relays(setting: str | None, timing: Timing) -> list[Relay]:
    """Only with no setting at all are the public ones used: a mistyped one must not fall back on them."""
    urls = dict.fromkeys((PUBLIC if setting is None else setting).split())
    return [Relay(url, timing) for url in urls if url.startswith(("ws://", "wss://", "http://", "https://"))]
