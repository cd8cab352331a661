r"""Builds the Windows download: a zip that needs no Python.

    py -m pip install ".[freeze]"
    py scripts\windows\build.py --model FOLDER_OR_ZIP

On Linux, `scripts/check-windows build` runs this under Wine.
"""

import argparse
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from licences import copy_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def usable_model(given: Path, work: Path) -> Path:
    """By the game's own checks, so that a bad one is refused before the slow part."""
    sys.path.insert(0, str(ROOT))
    from voice_battleship.model import ModelError, find_model
    from voice_battleship.model.unpack import unpack

    try:
        return unpack(given, work / "unpacked") if given.is_file() else find_model(given)
    except ModelError as error:
        sys.exit(str(error))


def freeze(work: Path) -> tuple[Path, list[Path]]:
    """Gives the program's folder, and the files that it was made from."""
    options = ["--log-level=WARN", f"--workpath={work / 'build'}", f"--distpath={work}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, HERE / "game.spec"]):
        sys.exit("PyInstaller failed, so no zip was made.")
    return work / "game", list(map(Path, json.loads((work / "sources.json").read_text())))


def write_zip(folder: Path, target: Path, level: int) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".part")
    with zipfile.ZipFile(
        draft, "w", zipfile.ZIP_DEFLATED, compresslevel=level, strict_timestamps=False
    ) as zipped:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            zipped.write(file, file.relative_to(folder))
    draft.replace(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--model", type=Path, help="a speech model to take in; without one, the game offers it"
    )
    parser.add_argument("--to", type=Path, default=ROOT / "dist/voice-battleship-windows.zip", metavar="ZIP")
    parser.add_argument("--quick", action="store_true", help="compress less")
    arguments = parser.parse_args()
    if sysconfig.get_platform() != "win-amd64":
        sys.exit("This needs the x64 Python for Windows. On Linux, run scripts/check-windows build.")
    if not find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing. In the checkout, run: py -m pip install ".[freeze]"')
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        model = arguments.model and usable_model(arguments.model, Path(work))
        game, sources = freeze(Path(work))
        if model:
            shutil.copytree(model, game / "_internal/voice_battleship/models/speech")
        shutil.copy(HERE / "README.txt", game)
        copy_licences(sources, game / "licences", with_model=bool(model))
        write_zip(game, arguments.to, 1 if arguments.quick else 9)
    print(f"{arguments.to.name} is {arguments.to.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
