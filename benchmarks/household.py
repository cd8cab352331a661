"""What a full house costs a launch and a shot: python -m benchmarks.household"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from voice_battleship.dialogue import Dialogue, Launch
from voice_battleship.people.records import HABITS_KEPT
from voice_battleship.rules import CLASSIC
from voice_battleship.storage import Store

PEOPLE, GAMES_EACH, SHOTS = 20, 10, 20
LAUNCHES = 40
MOST_SLOWER = 0.10


def fill(home: Path, people: int, games_each: int) -> None:
    """Everyone has finished enough games to have all the habits that are kept, and has more put aside."""
    os.environ["VOICE_BATTLESHIP_HOME"] = str(home)
    with closing(Store(sys.exit)) as store:
        dialogue = Dialogue(store, seed=1)
        dialogue.respond(Launch())
        for person in range(people):
            lines = [f"switch to Name{person}", f"rate {200 + person}", "level easy"]
            lines += ["no", "A1 across", "do the rest", "ready", "give up", "yes", "new game"] * HABITS_KEPT
            lines += ["quick game", *map(str, CLASSIC.squares[:SHOTS])] * games_each
            for line in lines:
                dialogue.respond(dialogue.read(line))
            store.write()
        assert len(store.labels()) == people * games_each


def launch(home: Path, typed: str = "") -> float:
    """Seconds until it is ready for the first shot of the saved game."""
    command = [sys.executable, "-m", "voice_battleship", "--keyboard", "--silent", "--continue"]
    started = time.perf_counter()
    environment = {**os.environ, "VOICE_BATTLESHIP_HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        assert game.stdout
        assert "Your shot.\n" in game.stdout  # which reads up to that line
        seconds = time.perf_counter() - started
        game.communicate(typed)
    return seconds


def stamps(home: Path) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_mtime_ns) for path in home.rglob("*") if path.suffix in (".json", ".toml")}


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        alone, full = Path(folder) / "alone", Path(folder) / "full"
        fill(alone, 1, 1)
        fill(full, PEOPLE, GAMES_EACH)
        times = [
            (launch(alone), launch(full)) for _ in range(LAUNCHES)
        ]  # in turn, so that both share any noise
        one, many = map(median, zip(*times, strict=True))
        before = stamps(full)
        launch(full, "J10\n")
        written = len(stamps(full) - before)
    print(f"Launch with one person and one game: {one:.3f} s")
    print(f"With {PEOPLE} people and {PEOPLE * GAMES_EACH} games put aside: {many:.3f} s")
    print(f"Slower by {many / one - 1:.1%}")
    print(f"Files written by that launch and one shot: {written}")
    return int(many / one - 1 > MOST_SLOWER or written != 1)


if __name__ == "__main__":
    sys.exit(main())
