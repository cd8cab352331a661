"""How well and how fast the game hears, beside the obvious way of using Vosk."""

import voice_battleship  # noqa: F401 (it holds numpy to one thread, as in the game, only if it comes first)
