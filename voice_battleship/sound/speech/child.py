"""A child process that writes a sound file, and is killed if it takes too long."""

import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO


class Child:
    """One thread uses it, and any may close it. Every failure is an OSError."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._closed = False
        self._process: subprocess.Popen[bytes] | None = None
        self._file = Path()

    @property
    def running(self) -> bool:
        process = self._process
        return process is not None and process.poll() is None

    def start(self, command: Callable[[Path], list[str]]) -> None:
        """Run the command, which is told the path of the file to write."""
        with self._lock:
            self.stop()
            if self._closed:
                raise ChildProcessError("closed")
            self._file = Path(tempfile.mkdtemp(prefix="voice-battleship-")) / "speech.wav"
            try:
                self._process = subprocess.Popen(
                    command(self._file),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    # Apart from the terminal, so that Ctrl-C goes to the game alone.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
            except OSError:
                self._file.parent.rmdir()
                raise

    def ask(self, request: bytes, timeout: float) -> bytes:
        """Send a request, and wait for a line in reply."""
        with self._pipes(timeout) as (requests, replies):
            requests.write(request)
            requests.flush()
            reply = replies.readline()
        if not reply:
            raise ChildProcessError("hung or died")
        return reply

    def finish(self, text: bytes, timeout: float) -> bytes:
        """Send all of the input, wait for a successful exit, and give what it printed."""
        process = self._process
        with self._pipes(timeout) as (requests, replies):
            requests.write(text)
            requests.close()
            printed = replies.read()
            if process is None or process.wait() != 0:
                raise ChildProcessError("hung or failed")
        return printed

    def take_file(self) -> bytes:
        contents = self._file.read_bytes()
        self._file.unlink()
        return contents

    def stop(self) -> None:
        """Leave no process and no file behind."""
        with self._lock:
            process, self._process = self._process, None
            if process is None:
                return
            process.kill()
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
                for pipe in filter(None, (process.stdin, process.stdout)):
                    with suppress(OSError):
                        pipe.close()
            shutil.rmtree(self._file.parent, ignore_errors=True)

    def close(self) -> None:
        """Stop, and refuse to start again."""
        self._closed = True
        self.stop()

    @contextmanager
    def _pipes(self, timeout: float) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """Killing the child when time is up ends any wait on it."""
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise ChildProcessError("not running")
        timer = threading.Timer(timeout, process.kill)
        timer.daemon = True
        timer.start()
        try:
            yield process.stdin, process.stdout
        except ValueError as error:
            raise ChildProcessError("closed by another thread") from error
        finally:
            timer.cancel()
