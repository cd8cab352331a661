"""Gives each reply to everyone who follows the game: the log, the terminal, the speaker and the board."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..dialogue import Reply
from ..dialogue.core.events import Event, Request
from ..narration import Line
from ..narration.talk import control
from ..prompt import Prompt
from ..scene import Scene
from ..understanding import Source
from ..views.grids import grids
from .parts import Parts


class Output:
    def __init__(self, parts: Parts, first: Reply) -> None:
        self._parts, self._reply = parts, first
        self._log, self._voice, self._board = parts.log, parts.voice, parts.board
        self._owed: Prompt | None = None  # a "ready" that waits for the speech to end
        self._holding = False
        self._exchange = 0
        self._heard = ""
        self._said: tuple[str, ...] = ()
        self._shown: Scene | None = None

    def heard(self, text: str, source: Source, answered: bool) -> None:
        """`answered` means that a reply follows, which cuts off the one before."""
        if answered:
            self._cut_short()
            self._heard = text
        self._log.write("heard", text=text, source=source)

    def present(self, reply: Reply, then_ready: bool) -> None:
        """Presents the reply, and if asked to, reports "ready" once it has been spoken."""
        self._reply = reply
        self._owed = reply.prompt if then_ready else self._owed
        self._present(reply.events)

    def tell(self, *lines: str) -> None:
        """Presents lines that come from the app, and not from the dialogue."""
        self._present([Line(line) for line in lines])

    def fault(self, details: Path | None, playing_on: bool) -> None:
        self._owed = self._reply.prompt
        self._present([control.fault(details, playing_on), *[self._owed.line] * playing_on])

    @contextmanager
    def as_one_reply(self) -> Iterator[None]:
        """Logs exactly one "ready" at the end, however many replies are presented meanwhile."""
        self._cut_short()
        self._holding = True
        try:
            yield
        finally:
            self._holding, self._owed = False, self._reply.prompt

    def catch_up(self) -> None:
        """Called after every input, to pass on whatever has changed in the background."""
        self._present(())
        if not self._voice.talking:
            self._ready()
        if self._board.is_open and (scene := self._scene()) != self._shown:
            self._shown = scene
            self._board.show(scene)

    def _present(self, events: Sequence[Event]) -> None:
        lines = []
        for event in [*map(Line, self._parts.inbox.take_warnings()), *events]:
            match event:
                case Request.BIG_BOARD:
                    event = self._open_board()
                case Request.SAVE:
                    event = Line(control.how_saved(bool(self._reply.to_save), self._parts.store.has_saved))
                case Request.GRIDS:
                    self._print(grids(self._reply.scene.game, shutil.get_terminal_size().columns))
                case Request.SILENCE:
                    self._voice.stop()
            self._log.note(event)
            lines += [event] if isinstance(event, Line) else []
        if lines:
            self._voice.say(lines, self._reply.settings, self._reply.scene.game.rules.size)
        if said := tuple(line.text for line in lines if line.text):
            self._print(said)
            self._exchange, self._said = self._exchange + 1, said

    def _print(self, lines: Sequence[str]) -> None:
        self._parts.keyboard.show("\n".join(lines), self._reply.settings.screen_reader)

    def _cut_short(self) -> None:
        self._voice.stop()
        self._ready()

    def _ready(self) -> None:
        if self._owed and not self._holding:
            self._log.ready(self._owed)
            self._owed = None

    def _open_board(self) -> Line:
        try:
            url = self._board.open()
        except OSError as error:
            return Line(control.no_board(error))
        self._log.write("board", url=url)
        return control.board_opened(url)

    def _scene(self) -> Scene:
        return replace(
            self._reply.scene,
            talking=self._voice.talking,
            listening=self._parts.ears.is_open,
            voiced=self._voice.works and not self._reply.settings.screen_reader,
            exchange=self._exchange,
            heard=self._heard,
            said=self._said,
        )
