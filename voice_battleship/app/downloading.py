"""A download that the player agreed to. It has a thread of its own, so the game still shows and answers."""

from collections.abc import Callable
from dataclasses import replace
from threading import Event, Thread

from ..catalogue import State
from ..dialogue import MOST_CHARACTERS, Reply
from ..model import ModelError, StoppedError
from ..narration import Line, choices
from ..narration.talk import control
from ..prompt import Prompt
from ..understanding import Heard, Listening, Source
from ..understanding.reading import read
from .faults import keep_fault
from .inbox import DownloadEnded, Inbox, Input

BEGUN = "All right."
NOT_YET = "I am still downloading."
LISTENING = Listening(State.SETUP, asking=True)


class Download:
    def __init__(
        self, install: Callable[..., object], inbox: Inbox, then: Callable[[str], None], if_skipped: str = ""
    ) -> None:
        """`then` carries on with the game, and is given what to say if not everything came."""
        self._install, self._inbox, self._then = install, inbox, then
        self._stop, self._trouble = Event(), if_skipped
        self._put_off: list[Input] = []

    def start(self) -> None:
        Thread(target=self._run, name="download", daemon=True).start()

    def put_off(self, happened: Input) -> None:
        self._put_off.append(happened)

    def stop(self) -> None:
        self._stop.set()

    def end(self) -> None:
        self.stop()
        for happened in self._put_off:
            self._inbox.post(happened)
        self._then(self._trouble)

    def _run(self) -> None:
        try:
            self._install(self._report, stop=self._stop)
            self._trouble = ""
        except StoppedError:
            pass
        except ModelError as error:
            self._trouble = str(error)
        except Exception as error:  # any fault must end the download, or the game would hang
            self._trouble = control.fault(keep_fault(error), playing_on=True).text
        if not self._stop.is_set():
            self._inbox.post(DownloadEnded())

    def _report(self, line: str) -> None:
        if not self._stop.is_set():
            self._inbox.warn(line)


def read_typed(line: str, source: Source) -> Heard:
    return replace(read(line[:MOST_CHARACTERS], LISTENING), source=source)


def meanwhile(reply: Reply, opening: str) -> Reply:
    """The reply during a download. It hides the game's next question, so nothing answers that too soon."""
    # "Skip" does not come last, where its echo could be taken for the player's answer.
    line = Line(f'{"Say" if reply.equipment.microphone else "Type"} "skip" to stop the download.')
    prompt = Prompt(line, line.text, LISTENING, choices=choices.SKIP)
    return replace(
        reply, events=(Line(opening), line), scene=replace(reply.scene, prompt=prompt, lobby=False)
    )
