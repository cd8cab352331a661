"""Getting a game going: the devices, the speech model, and any download that has to come first."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ..catalogue.settings import HOUSE_RULES
from ..dialogue import Dialogue, Equipment, Launch, ModelMissing, Reply
from ..dialogue.core.events import DownloadAnswered, Request
from ..dialogue.core.inputs import ExtrasFetched
from ..model import (
    PUBLISHED,
    ModelError,
    ModelMissingError,
    find_model,
    install_extras,
    install_model,
    missing_megabytes,
)
from ..narration import keys
from ..narration.talk import control
from . import downloading
from .downloading import Download
from .inbox import BackgroundChange
from .options import Options
from .parts import Parts
from .replies import Replies
from .screen_reader import screen_reader_running


class Starter:
    def __init__(self, options: Options, parts: Parts) -> None:
        self._options, self._parts = options, parts
        self._voice, self._ears = parts.voice, parts.ears
        equipment = Equipment(
            voices=parts.voice.voices, on_board=lambda: self._opens_board or parts.board.is_open
        )
        parts.store.open()
        flags = {name: value for name, value in options.settings.items() if name not in HOUSE_RULES}
        self.dialogue = Dialogue(parts.store, options.seed, equipment, flags)
        self._opens_board = options.board or self.dialogue.latest.settings.open_board
        self.replies = Replies(parts, self.dialogue)
        self.download: Download | None = None
        self._model: Path | None = None

    def start(self) -> None:
        options, inbox = self._options, self._parts.inbox
        self._parts.keyboard.open()
        if not options.silent:
            self._voice.open(
                self.dialogue.latest.settings.speaker, lambda: inbox.post(BackgroundChange()), inbox.warn
            )
        self.launch(may_offer=True)

    def launch(self, trouble: str = "", may_offer: bool = False) -> None:
        """Starts play, or first offers to download a missing model. `trouble` is why a download failed."""
        options, inbox, is_terminal = self._options, self._parts.inbox, self._parts.keyboard.is_terminal
        try:
            self._model = None if options.keyboard or trouble else find_model(options.model)
        except ModelError as error:
            if isinstance(error, ModelMissingError) and may_offer and is_terminal:
                self.replies.give(
                    self._with_the_board(self.dialogue.respond(ModelMissing(PUBLISHED.megabytes)))
                )
                return
            trouble = str(error)
        if self._model and self._ears.open(self.dialogue.latest.settings.microphone):
            self.replies.awaiting_microphone = not self._ears.is_open
        self.replies.equip(microphone=self._ears.is_open and not self.replies.awaiting_microphone)
        if trouble:
            inbox.warn(trouble)
        if not (options.keyboard or self.dialogue.latest.equipment.microphone):
            inbox.warn(control.BY_KEYBOARD)
        # As with the speech model, nothing is downloaded for a script.
        extras = missing_megabytes() if self._model and is_terminal else 0
        rules = {name: value for name, value in options.settings.items() if name in HOUSE_RULES}
        alone = "name" in options.settings and not options.mode.two_players
        how = Launch(
            options.mode,
            options.quick,
            options.resume,
            rules,
            alone,
            extras,
            screen_reader_running(),
            options.pairing,
            options.campaign,
        )
        reply, self.replies.launched = self.dialogue.respond(how), True
        self.replies.give(self._with_the_board(reply))
        if self.dialogue.latest.equipment.microphone:
            self._load()

    def _with_the_board(self, reply: Reply) -> Reply:
        if self._opens_board and not self._parts.board.is_open:
            return replace(reply, events=(Request.BIG_BOARD, *reply.events))
        return reply

    def take_up_microphone(self) -> None:
        self.replies.awaiting_microphone = False
        self.replies.equip(microphone=True)
        if not self.dialogue.latest.equipment.mic_open:
            self.replies.output.tell(keys.mic_closed(self._parts.board.is_open))
        self._load()

    def _load(self) -> None:
        live = not self._options.recordings
        if self._model and not self._ears.load(self._model, self._voice.played, live):
            self.replies.equip(microphone=False)
            self._parts.inbox.warn(control.BY_KEYBOARD)

    def download_for(self, reply: Reply) -> bool:
        """Begins any download that the reply agrees to, and says whether there is one."""
        if Request.EXTRAS in reply.events:
            then = partial(self._take_up_extras, reply)
            self._begin_download(Download(install_extras, self._parts.inbox, then, control.EXTRAS_LATER))
        elif DownloadAnswered(agreed=True) in reply.events:
            self._begin_download(Download(install_model, self._parts.inbox, self.launch))
        else:
            return False
        return True

    def _begin_download(self, download: Download) -> None:
        self.replies.output.present(
            downloading.meanwhile(self.dialogue.latest, downloading.BEGUN), then_ready=False
        )
        self.download = download
        download.start()

    def end_download(self) -> None:
        if download := self.download:
            self.download = None
            download.end()

    def _take_up_extras(self, agreed: Reply, trouble: str) -> None:
        for line in trouble.splitlines():
            self._parts.inbox.warn(line)
        fetched = self.dialogue.respond(ExtrasFetched())
        self.replies.keep(fetched)
        self.replies.present(replace(fetched, events=(*fetched.events, *agreed.events)))
        self._load()
