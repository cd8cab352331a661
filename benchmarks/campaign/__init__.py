"""How hard each mission is. Run it with `python -m benchmarks.campaign`."""

from voice_battleship.support.process import set_up_process

set_up_process()  # as in the game. It is here because it must come before any module imports numpy
