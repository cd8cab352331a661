"""Which relays to use."""

from pathlib import Path

from ..timing import Timing
from .link import Address, Link, Owner
from .mailbox import MailboxLink
from .ntfy import BURST, NtfyLink
from .pace import Allowance
from .quota import Quota

# Magic Wormhole publishes two addresses for its mailbox.
PUBLIC = "wss://relay.magic-wormhole.io/v1 ws://relay.magic-wormhole.io:4000/v1 https://ntfy.sh"
EACH_DAY = {"ntfy.sh": 245}  # it allows 250, and several may be on their way at once. Others set no limit


class Relay:
    def __init__(self, url: str, timing: Timing, folder: Path) -> None:
        self.url, self._timing = url, timing
        self._allowance = Allowance(BURST, timing.ration)  # one for all friends, as ntfy counts by address
        self.quota = Quota(folder / "messages-today.json", EACH_DAY.get(url.split("/")[2].lower()))

    def link(self, address: Address, owner: Owner) -> Link:
        if self.url.startswith("ws"):
            return MailboxLink(self.url, address, owner, self._timing)
        return NtfyLink(self.url.rstrip("/"), address, owner, self._timing, self._allowance, self.quota)


def choose_relays(setting: str | None, timing: Timing, folder: Path) -> list[Relay]:
    """Only with no setting at all are the public ones used: a mistyped one must not fall back on them."""
    urls = dict.fromkeys((PUBLIC if setting is None else setting).split())
    schemes = ("ws://", "wss://", "http://", "https://")
    return [Relay(url, timing, folder) for url in urls if url.startswith(schemes)]
