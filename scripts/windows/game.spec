# What PyInstaller puts in the download. build.py runs this, and PyInstaller supplies the undefined names.
import json
import tomllib
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(SPECPATH).parent.parent
PACKAGE = ROOT / "voice_battleship"
# Libraries import these, but only for work that the game never asks of them.
UNUSED = """
    _pytest pytest hypothesis psutil setuptools pkg_resources distutils pygments packaging
    pycparser cffi.cparser cffi.recompiler cffi.verifier cffi.ffiplatform
    numpy.f2py numpy.distutils numpy.testing
    tkinter sqlite3 unittest doctest pdb pydoc xmlrpc multiprocessing
    win32com win32ui pywin win32evtlog win32evtlogutil win32pdh
""".split()

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
metadata = Path(workpath, "METADATA")  # for --version
metadata.write_text("Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".format(**project["project"]))

# The same files as a wheel has.
placed = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
datas = [(ROOT / source, Path(to).parent if (ROOT / source).is_file() else to) for source, to in placed.items()]
files = [file for file in PACKAGE.rglob("*.*") if file.suffix not in (".py", ".pyc")]
datas += [(file, file.parent.relative_to(ROOT)) for file in [*files, *PACKAGE.rglob("pyttsx3_child.py")]]
datas += [(metadata, "voice_battleship.dist-info")]

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(ROOT)],
    datas=[(str(source), str(to)) for source, to in datas],
    # The game never imports vosk. It finds this folder as a namespace package, and loads the library itself.
    binaries=[(str(distribution("vosk").locate_file("vosk/*.dll")), "vosk")],
    hiddenimports=[
        "_cffi_backend",
        "voice_battleship.network",
        "voice_battleship.sound.speech.pyttsx3_child",
    ],
    excludes=UNUSED,
    # Their licences, the MPL and the LGPL, give players the right to read and replace them.
    module_collection_mode={"pyttsx3": "py", "soxr": "py"},
)


def is_wanted(name):
    """Windows 10 has its own C library. The other PortAudios are for other processors, or hold ASIO.

    onnxruntime.dll is for programs in C. Python's module holds its own copy.
    """
    name = Path(name).name.lower()
    unwanted = ("libportaudio", "api-ms-", "ucrtbase", "onnxruntime.dll")
    return name == "libportaudio64bit.dll" or not name.startswith(unwanted)


binaries, datas = ([entry for entry in part if is_wanted(entry[0])] for part in (found.binaries, found.datas))
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="voice-battleship")
COLLECT(program, binaries, datas, name="game")

sources = [source for _, source, _ in [*found.pure, *found.scripts, *binaries, *datas] if source]
Path(DISTPATH, "sources.json").write_text(json.dumps(sources))
