"""Reading what a relay or a friend has sent, which may be anything."""

from typing import Any

import msgspec


def parse(data: bytes | str, shape: Any) -> Any:
    """Gives a value of that shape, or None."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None
