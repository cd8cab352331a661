"""Battleship played by speaking.

The one public Python name is `voice_battleship.cli.main`. Every other module is private and may change.
"""

import atexit
import gc
import os

# Read when numpy loads. Its spare threads would spin on every core after each second opinion.
for _library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(_library, "1")

# The grammars are many small objects that last as long as the game, so searching them for garbage is wasted.
gc.set_threshold(10_000)
atexit.register(gc.freeze)
