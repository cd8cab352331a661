"""Checks that the game works once installed, away from this checkout, from a wheel and from a git URL.

    python scripts/check_install.py RECORDING SQUARE

Each installation must hear the recording as a shot at that square. VOICE_BATTLESHIP_MODEL names the model.
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QUIETLY = ("--quiet", "--disable-pip-version-check")

Install = Callable[[str, Path, dict[str, str]], list[str]]


def build_wheel(folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", *QUIETLY, "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def with_pip(requirement: str, home: Path, env: dict[str, str]) -> list[str]:
    """Installs it, and gives the words that start it."""
    venv.create(home, with_pip=True, symlinks=os.name != "nt")
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "pip", "install", *QUIETLY, requirement], cwd=home, env=env, check=True)
    return [str(programs / "voice-battleship")]


def with_the_script(requirement: str, home: Path, env: dict[str, str]) -> list[str]:
    """As a new user would, whose next terminal must then find it on the PATH."""
    kept = {name: value for name, value in env.items() if not name.startswith(("XDG_", "PIPX_", "ZDOTDIR"))}
    path = os.pathsep.join([sysconfig.get_path("scripts"), env["PATH"]])  # which has pipx
    user = {"HOME": str(home), "SHELL": "/bin/bash", "PATH": path}
    subprocess.run([ROOT / "scripts/install", requirement], cwd=home, env=kept | user, check=True)
    return [
        "env",
        f"HOME={home}",
        f"PATH={os.defpath}",
        "bash",
        "--login",
        "-c",
        'voice-battleship "$@"',
        "-",
    ]


def heard_after(install: Install, requirement: str, recording: Path) -> list[tuple[str, str | None]]:
    with tempfile.TemporaryDirectory() as folder:
        # With PYTHONPATH, the checkout could stand in for whatever the installation lacks.
        env = {**os.environ, "PYTHONPATH": "", "VOICE_BATTLESHIP_HOME": folder}
        hear = [*install(requirement, Path(folder), env), "hear", "--json", str(recording)]
        output = subprocess.check_output(hear, cwd=folder, env=env, timeout=300)
    return [(heard["action"], heard.get("square")) for heard in json.loads(output)["heard"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recording", type=Path)
    parser.add_argument("square")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sources = {
            "a wheel": (with_pip, str(build_wheel(Path(folder)))),
            "a git URL": (with_pip if os.name == "nt" else with_the_script, f"git+{ROOT.as_uri()}"),
        }
        for name, (install, requirement) in sources.items():
            heard = heard_after(install, requirement, arguments.recording.resolve())
            if heard != [("fire", arguments.square)]:
                sys.exit(f"Installed from {name}, the game heard {heard}, not a shot at {arguments.square}.")
            print(f"Installed from {name}, the game fires at {arguments.square}.", flush=True)


if __name__ == "__main__":
    main()
