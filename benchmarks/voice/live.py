"""What the natural voice costs the whole program, on a virtual sound card. Linux only.

It is measured twice: with nothing in its cache, and once it has got its pieces ready.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.hearing import live
from benchmarks.hearing.clips import load
from tests.running_game import command, running_game
from tests.soundcard import SoundCard, wait_until
from voice_battleship.app.voice import NATURAL_MODELS
from voice_battleship.model import find_extra

NO_EARCONS = 'earcons = "off"\n'


def get_ready(home: Path) -> None:
    with SoundCard() as card, tempfile.TemporaryDirectory() as name:
        env = card.env | {"VOICE_BATTLESHIP_HOME": str(home)}
        with running_game(Path(name), "--quick --keyboard", env):
            start = time.monotonic()

            def has_finished() -> bool:
                newest = max((file.stat().st_mtime for file in home.glob("cache/*/*")), default=time.time())
                return time.time() - newest > 10

            wait_until(has_finished, patience=1800)
            seconds = time.monotonic() - start - 10
    size = sum(file.stat().st_size for file in home.glob("cache/*/*")) / 1e6
    print(f"Getting ready: {seconds:.0f} s, for a cache of {size:.1f} MB", flush=True)
    shutil.rmtree(home / "saves", ignore_errors=True)


def run_from(home: Path, check: list[str]) -> int:
    """Runs a check that makes a home of its own. The game that it finds on PATH first copies this one in."""
    with tempfile.TemporaryDirectory() as name:
        launcher = Path(name) / "voice-battleship"
        copy = f'cp -R {shlex.quote(str(home))}/. "${{VOICE_BATTLESHIP_HOME:?}}"'
        launcher.write_text(f'#!/bin/sh\n{copy} && exec {shlex.join(command([]))} "$@"\n')
        launcher.chmod(0o700)
        env = os.environ | {"PATH": name + os.pathsep + os.environ["PATH"]}
        env.pop("VOICE_BATTLESHIP_HOME", None)  # so that no real player's settings are copied over
        return subprocess.call(check, env=env)


def measure(home: Path, options: argparse.Namespace) -> None:
    clips = load(options.folder, "all")
    squares, talk = ([clip for clip in clips if clip.group == group] for group in ("square", "talk"))
    live.measure_replies(squares, home)
    if not options.replies:
        live.measure(talk, options.minutes, home)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice.live", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="of recordings, as for benchmarks.hearing")
    parser.add_argument(
        "--minutes", type=float, default=1.5, help="of talk, for the running game to overhear"
    )
    parser.add_argument("--voice", choices=NATURAL_MODELS, default="natural")
    parser.add_argument("--only", choices=["cold", "ready"])
    parser.add_argument("--replies", action="store_true", help="measure nothing but the reply times")
    parser.add_argument("--no-earcons", action="store_true", help="so that a reply's first sound is a word")
    parser.add_argument(
        "--run",
        nargs=argparse.REMAINDER,
        help="a command to run instead, which starts voice-battleship in a VOICE_BATTLESHIP_HOME of its own",
    )
    options = parser.parse_args()
    if bool(options.folder) == bool(options.run):
        parser.error("give either a folder of recordings or --run COMMAND")
    if not find_extra(NATURAL_MODELS[options.voice]) or "VOICE_BATTLESHIP_EXTRAS" not in os.environ:
        parser.error("VOICE_BATTLESHIP_EXTRAS must name a folder that holds the natural voice")
    failed = False
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        (home / "settings.toml").write_text(f'voice = "{options.voice}"\n' + NO_EARCONS * options.no_earcons)
        for cache in [options.only] if options.only else ["cold", "ready"]:
            print(f"\nThe natural voice, with its cache {cache}", flush=True)
            if cache == "ready":
                get_ready(home)
            if options.run:
                failed |= run_from(home, options.run) != 0
            else:
                measure(home, options)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
