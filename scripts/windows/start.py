"""Where voice-battleship.exe begins.

The game starts the system's voice by giving `sys.executable` a command line of Python's. Here that is this
program.
"""

import runpy
import sys

match sys.argv[1:]:
    case ["-P", script, *arguments] if script.endswith("pyttsx3_child.py"):
        sys.argv[1:] = arguments
        runpy.run_path(script, run_name="__main__")
    case _:
        from voice_battleship.cli import main

        sys.exit(main())
