"""A program that has pyttsx3 write speech to a file, once for each line of JSON that it is sent.

pyttsx3 can hang or crash, and prints as it works: hence a process of its own.
It is run by its path and imports nothing of the game, which keeps it small.
"""

import json
import os
import queue
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

import pyttsx3

ENGLISH = 9


def describe_voices() -> dict[str, Any]:
    engine = pyttsx3.Engine()
    if engine.driver_name != "sapi5":
        return {"installed": [], "current": ""}
    return {"installed": list(sapi_voices()), "current": str(engine.getProperty("voice"))}


def sapi_voices() -> Iterator[dict[str, str]]:
    """pyttsx3's own list fails as a whole if one voice has two languages, as "409;9", or lacks a detail."""
    from comtypes.client import CreateObject

    for token in CreateObject("SAPI.SpVoice").GetVoices():
        with suppress(Exception):
            codes = [int(code, 16) for code in token.GetAttribute("Language").split(";") if code]
            english = any(code & 0x3FF == ENGLISH for code in codes)  # the other bits give the country
            yield {"id": token.Id, "name": token.GetDescription(), "language": "en" if english else ""}


def speak(request: dict[str, Any], path: Path, replies: TextIO) -> None:
    engine = pyttsx3.Engine()  # one that is used twice sometimes writes an empty file
    written = threading.Event()
    engine.connect("finished-utterance", lambda **details: written.set())
    engine.connect("error", lambda **details: os._exit(1))  # or half a sentence would pass for a whole one
    if request["voice"]:
        engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], str(path))
    engine.runAndWait()
    if engine.driver_name == "espeak":
        written.wait()  # espeak carries on in a thread of its own
    print("{}", file=replies, flush=True)
    if engine.driver_name == "espeak":
        # That thread must be done with the engine before the engine is thrown away.
        from pyttsx3.drivers import _espeak

        _espeak.Synchronize()


def read_requests(requests: queue.SimpleQueue[bytes], folder: Path) -> None:
    """The pipe closes however the game ends, and then so does this process, even if pyttsx3 is stuck."""
    while line := next_line():
        requests.put(line)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def next_line() -> bytes:
    if sys.platform == "win32":
        import _winapi

        # There, a voice's library could not be loaded while this thread waited in reading the pipe.
        with suppress(OSError):  # it has closed
            while not _winapi.PeekNamedPipe(_winapi.GetStdHandle(_winapi.STD_INPUT_HANDLE))[0]:
                time.sleep(0.01)
    return sys.stdin.buffer.readline()


def main(path: Path) -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever pyttsx3 prints must not pass for a reply
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=read_requests, args=(requests, path.parent), daemon=True).start()
    print(json.dumps(describe_voices()), file=replies, flush=True)
    while True:
        speak(json.loads(requests.get()), path, replies)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
