"""What is said in a room. Anyone may read it, and none of it gives away the code or the key."""

import msgspec

from ..frames import Token


class Knock(msgspec.Struct, tag=True):
    """No version may change this or `Greeting`, so that any two can tell which of them must update."""

    version: int
    caller: Token
    is_host: bool = False  # only finding out whether the room is taken


class Greeting(msgspec.Struct, tag=True):
    version: int
    caller: Token
    share: bytes


class Guess(msgspec.Struct, tag=True):
    caller: Token
    host_share: bytes
    share: bytes
    proof: bytes


class Verdict(msgspec.Struct, tag=True):
    caller: Token
    proof: bytes = b""  # none for a wrong code
    is_saved: bool = True


class Thanks(msgspec.Struct, tag=True):
    caller: Token


Message = Knock | Greeting | Guess | Verdict | Thanks
