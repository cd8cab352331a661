"""Checks that the game's dependencies can be installed, with no compiler, on each system that it is for.

This only resolves them: it runs nothing on those systems, and writes no file. It needs `uv` on PATH.
"""

import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PLATFORMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS on Intel": "x86_64-apple-darwin",
    "macOS on Apple silicon": "aarch64-apple-darwin",
    "Linux x86_64": "x86_64-unknown-linux-gnu",
    "Linux aarch64": "aarch64-unknown-linux-gnu",
}
PYTHONS = ("3.11", "3.13", "3.14", "3.15")
# uv gives the markers no kernel version, so it cannot be told that a Mac is too old for onnxruntime.
MAC = {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
PURE_PYTHON_SOURCES = ("srt",)  # published with no wheel, but there is nothing in them to compile


def resolves(platform: str, python: str) -> bool:
    command = ["uv", "pip", "compile", str(PYPROJECT), "--quiet", "--no-python-downloads"]
    command += ["--python-platform", platform, "--python-version", python, "--only-binary=:all:"]
    command += [f"--no-binary={name}" for name in PURE_PYTHON_SOURCES]
    return (
        subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=os.environ | MAC)
        == 0
    )


def main() -> int:
    if not shutil.which("uv"):
        sys.exit("This check needs uv: run pip install uv.")
    failures = 0
    for (name, platform), python in product(PLATFORMS.items(), PYTHONS):
        resolved = resolves(platform, python)
        failures += not resolved
        print(f"{name}, Python {python}: {'resolves' if resolved else 'DOES NOT RESOLVE'}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
