"""The `--log` file: one JSON object a line, flushed at once."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..dialogue.core.events import (
    Audited,
    CodeGiven,
    Event,
    GameEnded,
    ShotSettled,
    ShotTakenBack,
    SonarAnswered,
)
from ..narration import Line
from ..prompt import Prompt


class Log:
    def __init__(self, path: Path | None) -> None:
        self._file = path.open("ab", buffering=0) if path else None
        self.on_trouble: Callable[[str], None] = print

    def write(self, event: str, **fields: object) -> None:
        if not self._file:
            return
        line, written = json.dumps({"event": event, **fields}, default=str).encode() + b"\n", 0
        try:
            while written < len(line):
                written += self._file.write(line[written:])
        except OSError as error:  # a closed pipe or a full disk must not end the game
            if written:
                with suppress(OSError):  # half a line would spoil the next launch's first
                    self._file.truncate(self._file.tell() - written)
            self.close()
            self.on_trouble(f"The log has stopped: {str(error.strerror).lower()}. You can play on.")

    def ready(self, prompt: Prompt) -> None:
        details = {"square": prompt.square, "guess": prompt.guess}
        self.write("ready", expects=prompt.expects, **{name: it for name, it in details.items() if it})

    def note(self, event: Event) -> None:
        match event:
            case Line(text) if text:
                self.write("say", text=text)
            case ShotSettled(by, shot):
                self.write("shot", by=by, square=shot.square, result=shot.result, ship=shot.ship)
            case SonarAnswered(by, sonar):
                self.write("sonar", by=by, square=sonar.square, contact=sonar.contact)
            case ShotTakenBack(square):
                self.write("undo", square=square)
            case GameEnded(winner):
                self.write("over", winner=winner)
            case CodeGiven(code):
                self.write("code", code=code)
            case Audited(fair):
                self.write("audit", fair=fair)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
