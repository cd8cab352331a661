"""What two paired friends send each other, and its sealing."""

import os
from typing import Annotated

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from msgspec import Meta, Struct

from .keys import Key
from .letters import Count, Letter
from .untrusted import parse

VERSION = 1
MOST_BYTES = 3000  # in base64, that fits ntfy's 4,096
_NONCE_BYTES = 12

Token = Annotated[str, Meta(max_length=32)]


class Header(Struct, frozen=True, omit_defaults=True):
    """No version may change this or the sealing, so that any two can tell which of them must update."""

    version: int
    session: Token  # new at each launch
    ask: Token = ""  # "are you there?"
    echo: Token = ""  # the `ask` that this answers
    leaving: bool = False


class Frame(Header, frozen=True, omit_defaults=True):
    oldest: int = 0  # no letter of an earlier game is wanted
    counts: Annotated[tuple[Count, ...], Meta(max_length=8)] = ()
    letters: tuple[Letter, ...] = ()


class Seal:
    """There is a key for each direction, so a relay cannot pass our own frames off as the friend's."""

    def __init__(self, key: Key) -> None:
        self._ours = ChaCha20Poly1305(key.derive(f"frames from {key.side}"))
        self._theirs = ChaCha20Poly1305(key.derive(f"frames from {key.other_side}"))

    def close(self, frame: Header) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)  # a counter would repeat after a kill, or in a second copy
        return nonce + self._ours.encrypt(nonce, msgspec.json.encode(frame), None)

    def open(self, data: bytes) -> Header | None:
        """Gives a whole `Frame`, or only the header if the version is another, or None for anything else."""
        if not _NONCE_BYTES < len(data) <= MOST_BYTES:
            return None
        try:
            plain = self._theirs.decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], None)
        except InvalidTag:
            return None
        header: Header | None = parse(plain, Header)
        return parse(plain, Frame) if header and header.version == VERSION else header
