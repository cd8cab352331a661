"""What playing a distant friend costs, with real processes and real relays: python -m benchmarks.friends

Linux only. Run scripts/test first, to fetch ntfy.

It exits with 1 if a 95th percentile is over 0.1 s, if the launch is over 5% slower, or if waiting costs more
than solo by more than the solo games differ. Typed waiting always does: a typed solo game never wakes, but a
waiting one needs a heartbeat to notice a lost friend, and must answer the relays' pings.
"""

import argparse
import compileall
import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from tests.app.copies import SIZE, Copy, pair
from tests.relays import Mailbox, Ntfy
from tests.running_game import PATIENCE, command
from tests.soundcard import SoundCard, wait_until
from voice_battleship.rules import Ruleset

ROOT = Path(__file__).resolve().parent.parent
TYPED, LISTENING = "--keyboard --silent", "--silent"
GAMES, ROUNDS = 3, 20  # more rounds at this pace would spend ntfy's burst, and then time only its ration
SETTLING, WAITING = 10, 60
LAUNCHES = 40
SLOWEST_ANSWER = 0.1
SOLOS = tuple(f"solo {number}" for number in range(5))  # all alike, so they show what is only noise
OLD_SOLO = "solo, before distant play"
MOST_SLOWER = 0.05


@contextmanager
def copy(name: str, relays: str, seed: int) -> Iterator[Copy]:
    with tempfile.TemporaryDirectory() as folder, Copy(Path(folder), name, relays, seed) as game:
        yield game


def answer(shooter: Copy, square: str) -> float:
    """Seconds from typing a shot until its result is in the log."""
    wait_until(lambda: shooter.has_the_turn)
    with shooter.game.log.open() as log:
        log.seek(0, os.SEEK_END)
        written, started = "", time.perf_counter()
        shooter.game.send(square)
        while (seconds := time.perf_counter() - started) < PATIENCE:
            for event in map(json.loads, written.split("\n")[:-1]):
                if (event["event"], event.get("by"), event.get("square")) == ("shot", "player", square):
                    return seconds
            time.sleep(0.001)
            written += log.read()
    raise TimeoutError(f"{square} was not answered")


def answers(relays: str) -> list[float]:
    times = []
    for _ in range(GAMES):
        with copy("Ann", relays, 1) as host, copy("Sam", relays, 2) as guest:
            pair(host, guest)
            for square in Ruleset.of_size(SIZE).squares[:ROUNDS]:
                times += [answer(each, str(square)) for each in (host, guest)]
    return times


def processor_seconds(game: Copy) -> float:
    """Of all its threads. The usual counters move in steps of 10 ms, which is too coarse for an idle game."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(game.game.process.pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value)


def waiting(routes: dict[str, str], old: Path) -> dict[tuple[str, str], float]:
    """Processor seconds, by how it is played and by route. All wait at once, so that they share any noise."""
    with ExitStack() as stack:
        card, games = stack.enter_context(SoundCard()), {}
        for how in (TYPED, LISTENING):
            for route in (*SOLOS[:2], OLD_SOLO, *routes, *SOLOS[2:]):  # those launched last tend to cost more
                relays = routes.get(route, "none")
                game = games[how, route] = stack.enter_context(copy("Sam", relays, 2))
                game.env |= card.variables
                if route == OLD_SOLO:
                    game.env |= {"PYTHONPATH": str(old), "PYTHONSAFEPATH": "1"}
                options = f"--quick --size {SIZE}"
                if route in routes:
                    host = stack.enter_context(copy("Ann", relays, 1)).launch(f"--invite {options}")
                    options = f"--quick --join {host.code}"
                game.launch(options, how)
                expects = "friend" if route in routes else "shot"
                wait_until(lambda: game.events("ready")[-1]["expects"] == expects)  # noqa: B023
        time.sleep(SETTLING)
        before = {key: processor_seconds(game) for key, game in games.items()}
        time.sleep(WAITING)
        return {key: processor_seconds(game) - before[key] for key, game in games.items()}


def launch(checkout: Path, home: Path) -> float:
    """Seconds until a new solo game is ready for its first shot."""
    environment = {**os.environ, "VOICE_BATTLESHIP_HOME": str(home), "PYTHONPATH": str(checkout)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    started = time.perf_counter()
    with subprocess.Popen(
        command(f"{TYPED} --quick"), cwd=checkout, env=environment, text=True, **pipes
    ) as game:
        assert game.stdout
        assert any(line.endswith("Your shot.\n") for line in game.stdout)
        seconds = time.perf_counter() - started
        game.communicate()
    return seconds


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        compileall.compile_dir(Path(folder, "voice_battleship"), quiet=1)
        yield Path(folder)


def launches(old: Path) -> tuple[float, float]:
    """The medians for that checkout and for this one."""
    times = [
        (launch(old, old / f"then{number}"), launch(ROOT, old / f"now{number}")) for number in range(LAUNCHES)
    ]  # in turn, so that both share any noise
    then, now = map(median, zip(*times, strict=True))
    return then, now


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="c34297a", help="a commit from before distant play")
    commit = parser.parse_args().against
    os.environ["VOICE_BATTLESHIP_RELAYS"] = "none"  # unset would mean the public ones
    compileall.compile_dir(ROOT / "voice_battleship", quiet=1)
    is_missed = False
    with checked_out(commit) as old, ExitStack() as servers:
        mailbox, ntfy = servers.enter_context(Mailbox()), servers.enter_context(Ntfy())
        routes = {"both relays": f"{mailbox.url} {ntfy.url}", "ntfy alone": ntfy.url}
        for route, relays in routes.items():
            times = answers(relays)
            slow = quantiles(times, n=20)[-1]
            print(
                f"{len(times)} answers, {route}: median {median(times):.3f} s, 95th percentile {slow:.3f} s"
            )
            is_missed |= slow > SLOWEST_ANSWER
        print(f"Load: {os.getloadavg()[0]:.1f}")
        used = waiting(routes, old)
        servers.close()
        then, now = launches(old)
    for how in (TYPED, LISTENING):
        solos = [1000 * used[how, each] for each in SOLOS]
        solo, spread = median(solos), max(solos) - min(solos)
        print(f"Processor time in {WAITING} s, {how}, solo: median {solo:.1f} ms, spread {spread:.1f} ms")
        print(f"  solo at {commit}: {1000 * used[how, OLD_SOLO]:.1f} ms")
        for route in routes:
            is_dearer = (spent := 1000 * used[how, route]) > solo + spread
            print(f"  waiting, {route}: {spent:.1f} ms, {'ABOVE' if is_dearer else 'not above'} that spread")
            is_missed |= is_dearer
    print(f"Solo launch: {now:.3f} s, and {then:.3f} s at {commit}. Slower by {now / then - 1:.1%}")
    print(f"Load: {os.getloadavg()[0]:.1f}")
    return int(is_missed or now / then - 1 > MOST_SLOWER)


if __name__ == "__main__":
    sys.exit(main())
