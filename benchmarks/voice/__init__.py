"""How clear each voice is, to a recogniser that stands in for a listener."""

import voice_battleship  # noqa: F401 (it holds numpy to one thread, which is far quicker on a busy machine)
