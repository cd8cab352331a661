"""Shows which replies have changed since an earlier commit, over a few hundred seeded, typed games.

    python scripts/replay.py 4619107

That commit plays the games first, in every mode and with every house rule, and its logs are kept in
.cache/replays. The checkout is then given the same lines. Each game's first difference is printed, since
the rest follow from it, and the exit code is 1 if there is any.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date
from itertools import product, zip_longest
from pathlib import Path
from random import Random
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
MODES = [" ".join(flags) for flags in product(("", "--salvo"), ("", "--own-board"), ("", "--two-players"))]
# A rule is given as a flag if it has one, and otherwise as the first line.
RULES = ("", "--size 6", "--size 8", "--no-touch", "--again-on-hit", "name ships only when sunk", "handicap")
LEVELS = ("easy", "normal", "hard")
MOST_LINES = 260
SHIPS = {"cruiser": ("A", 3), "submarine": ("C", 3), "destroyer": ("E", 2), "battleship": ("G", 4)}
SHIPS |= {"carrier": ("I", 5)}
SLIPS = (
    "undo|no, I said {square}|{square}, not {other}|K4|D|4|{square} {other}|yes|no|cancel|wait||xyzzy|help|"
    "repeat|score|hint|what have I hit|read row C|have I tried {square}?|the rules|more|faster|volume 50|"
    "be brief|pause|give up|new game|my name is Sam|house rules|settings|one to the right|keep going|"
    "{square} was a miss|hit|sunk|you pick|what did you hear|where are my ships|shuffle"
)

Event = dict[str, Any]
Turn = tuple[str | None, list[Event]]  # the line that was typed, or None for the launch, and what was logged


class Game:
    def __init__(self, process: subprocess.Popen[str], log: Iterator[str]) -> None:
        self._process, self._log = process, log
        self.turns: list[Turn] = [(None, self._reply())]

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)
        self.turns.append((line, self._reply()))

    @property
    def ready(self) -> Event | None:
        """What it is waiting for, or None if it has ended."""
        return next((event for event in self.turns[-1][1] if event["event"] == "ready"), None)

    def _reply(self) -> list[Event]:
        events = []
        for line in self._log:
            events.append(json.loads(re.sub(r"http://[\w.:/-]+", "URL", line)))  # each launch has its own
            if events[-1]["event"] == "ready":
                break
        return events


@contextmanager
def launched(source: Path, flags: str) -> Iterator[Game]:
    reader, writer = os.pipe()
    command = [sys.executable, "-m", "voice_battleship", "--keyboard", "--silent", *flags.split()]
    with tempfile.TemporaryDirectory() as home, os.fdopen(reader) as log:
        process = subprocess.Popen(
            [*command, "--log", f"/dev/fd/{writer}"],
            cwd=source,
            env={**os.environ, "VOICE_BATTLESHIP_HOME": home, "BROWSER": "true"},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[writer],
            text=True,
        )
        os.close(writer)
        try:
            yield Game(process, log)
        finally:
            process.kill()
            process.wait()


class Player:
    """Chooses each line from what the game has just logged, and slips now and then."""

    def __init__(self, seed: int, size: int, sentences: list[str]) -> None:
        self._rng, self._sentences = Random(seed), sentences
        self._squares = [f"{row}{n}" for row in "ABCDEFGHIJ"[:size] for n in range(1, size + 1)]
        self._untried: dict[str, list[str]] = defaultdict(list)
        self._turn, self._slips = "player", self._rng.choice((0.03, 0.1, 0.25))
        self._board = {f"{row}{n + 1}": ship for ship, (row, length) in SHIPS.items() for n in range(length)}

    def next_line(self, ready: Event, events: list[Event]) -> str:
        rng, said = self._rng, " ".join(event["text"] for event in events if event["event"] == "say")
        if rng.random() < self._slips:
            slip = rng.choice(self._sentences if rng.random() < 0.25 else SLIPS.split("|"))
            return slip.format(square=rng.choice(self._squares), other=rng.choice(self._squares))
        if ready["expects"] == "answer" and not ready.get("guess"):
            ship = self._board.get(ready["square"])
            return rng.choice(["yes", f"{rng.choice(['hit', 'sunk'])}, {ship}", ship]) if ship else "miss"
        if ready["expects"] == "placement":
            at = f"{rng.choice(self._squares)} {rng.choice(['across', 'down'])}"
            return rng.choice([at, at, at, "no", "yes", "do the rest", "ready", "you start"])
        if ready["expects"] != "shot":
            return rng.choice(["yes", "yes", "no", "ready"])
        if said.endswith("Ready to fire?"):
            return "fire"
        self._turn = "player2" if "Player 2" in said.rpartition(". ")[2] else "player"
        untried = self._untried[self._turn]
        untried += [] if untried else rng.sample(self._squares, len(self._squares))
        return untried.pop()


def record(source: Path, number: int, sentences: list[str]) -> dict[str, Any]:
    mode, rule = list(product(MODES, RULES))[number % (len(MODES) * len(RULES))]
    flags = f"{mode} --seed {number} --level {LEVELS[number % len(LEVELS)]} {'--quick' * (number % 2)}"
    is_a_flag = rule.startswith("--")
    flags += f" {rule}" * is_a_flag
    player = Player(number, int(rule.split()[1]) if rule.startswith("--size") else 10, sentences)
    with launched(source, flags) as game:
        if rule and not is_a_flag:
            game.type(rule)
        while (ready := game.ready) and len(game.turns) < MOST_LINES:
            game.type(player.next_line(ready, game.turns[-1][1]))
        return {"flags": " ".join(flags.split()), "turns": game.turns}


def recorded(commit: str, games: int) -> list[dict[str, Any]]:
    """The daily challenge follows the date, so logs are good for one day."""
    file = ROOT / ".cache" / "replays" / f"{commit}-{games}-{date.today()}.json"
    if not file.exists():
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
            archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
            subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
            examples = sorted(Path(folder, "grammars", "sentences", "examples").glob("*.txt"))
            lines = [line for path in examples for line in path.read_text(encoding="utf-8").splitlines()]
            sentences = [line for line in lines if line[:1].isalpha()]
            logs = list(pool.map(lambda number: record(Path(folder), number, sentences), range(games)))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(logs), encoding="utf-8")
    return list(json.loads(file.read_text(encoding="utf-8")))


def first_difference(log: dict[str, Any]) -> str:
    """Empty if the checkout logs just the same."""
    with launched(ROOT, log["flags"]) as game:
        for at, (line, events) in enumerate(log["turns"]):
            if at:
                game.type(line)
            if game.turns[-1][1] != events:
                typed = " | ".join(each for each, _ in game.turns[1:][-3:] if each is not None)
                pairs = [(was, now) for was, now in zip_longest(events, game.turns[-1][1]) if was != now]
                was, now = (" ".join(map(_shown, filter(None, each))) for each in zip(*pairs, strict=True))
                return f"{log['flags']}, line {at}: {typed}\n  was: {was}\n  now: {now}"
    return ""


def _shown(event: Event) -> str:
    return str(event["text"]) if event["event"] == "say" else f"[{' '.join(map(str, event.values()))}]"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("--games", type=int, default=5 * len(MODES) * len(RULES))
    options = parser.parse_args()
    named = ["git", "rev-parse", "--short", "--verify", f"{options.commit}^{{commit}}"]
    logs = recorded(subprocess.check_output(named, cwd=ROOT, text=True).strip(), options.games)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        differences = [found for found in pool.map(first_difference, logs) if found]
    lines = sum(len(log["turns"]) - 1 for log in logs)
    print(*differences, f"{len(differences)} of {len(logs)} games differ. They hold {lines} lines.", sep="\n")
    return int(bool(differences))


if __name__ == "__main__":
    sys.exit(main())
