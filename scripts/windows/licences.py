"""Gathers the licence of everything that went into the download. One that cannot be found ends the build."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = Path(sys.base_prefix)

Texts = dict[str, Path]  # by the name that each gets


def copy_licences(sources: list[Path], folder: Path, with_model: bool) -> None:
    used = set(sources)
    parts = {
        "voice-battleship": {"LICENSE": HERE.parent.parent / "LICENSE"},
        "python": {file.name: file for file in PYTHON.glob("LICENSE*.txt")},
        **dict(_python_packages(used)),
        **dict(_conda_packages(used)),
        **dict(_left_out_of_wheels()),
        **({"speech-model": _apache()} if with_model else {}),
    }
    for part, texts in parts.items():
        if not texts:
            sys.exit(f"No licence was found for {part}, so no zip was made.")
        (folder / part).mkdir(parents=True)
        for name, file in texts.items():
            stem = re.sub(r"(?i)\.(txt|md)$", "", name)
            shutil.copyfile(file, folder / part / f"{stem}.txt")  # which Enter opens
    shutil.copyfile(HERE / "NOTICE.txt", folder / "NOTICE.txt")


def _python_packages(used: set[Path]) -> Iterator[tuple[str, Texts]]:
    for package in distributions():
        if package.name != "voice-battleship" and any(file.locate() in used for file in package.files or ()):
            texts = _apache() if package.name == "vosk" else dict(_texts(package))
            yield f"{package.name}-{package.version}", texts


def _texts(package: Distribution) -> Iterator[tuple[str, Path]]:
    for file in package.files or ():
        is_licence = re.match(r"(?i)licen[cs]e|copying|(thirdparty)?notice", file.name)
        lists_its_parts = file.parent.name == "sboms"
        if (is_licence or lists_its_parts) and _is_text(path := Path(file.locate())):
            yield "-".join(part for part in file.parts if not part.endswith((".dist-info", "licenses"))), path


def _is_text(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() not in (".py", ".pyc", ".docx", ".rtf")


def _apache() -> Texts:
    """Vosk and its model name this licence, but come with no copy of it."""
    return {"Apache-2.0": dict(_texts(distribution("requests")))["LICENSE"]}


def _left_out_of_wheels() -> Iterator[tuple[str, Texts]]:
    """Some wheels hold another project's library without its licence, so a copy is kept in `texts`."""
    for library in (HERE / "texts").iterdir():
        yield library.name, {file.name: file for file in library.iterdir()}


def _conda_packages(used: set[Path]) -> Iterator[tuple[str, Texts]]:
    """python.org's licence file covers OpenSSL and the like. conda-forge has them as separate packages."""
    for record in PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] != "python" and any(PYTHON / file in used for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            yield (
                f"{package['name']}-{package['version']}",
                {file.name: file for file in texts if _is_text(file)},
            )
