"""The running game: takes each input in turn to the dialogue, saves, and presents the reply."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..catalogue import Action, Command, State
from ..catalogue.settings import HOUSE_RULES
from ..dialogue import Dialogue, Enter, Equipment, Key, Launch, ModelMissing, Reply
from ..dialogue.core.events import DownloadAnswered, Request
from ..dialogue.core.inputs import ExtrasFetched, FromAfar, KeyLost, Leaving, Letter
from ..distant.news import Connection, Invited, Mail, Mismatch, Paired, PairingFailed, Presence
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
from ..support.folders import full_path
from ..support.pcm import Int16Samples
from ..understanding import Heard, Listening, Source
from ..understanding.sentences.encoder import encoder_trouble
from . import downloading
from .downloading import Download
from .faults import keep_fault
from .inbox import BackgroundChange, DownloadEnded, EndOfTyping, Input, MicrophoneFound, Pressed, Sound, Typed
from .options import Options
from .output import Output
from .parts import Parts
from .screen_reader import screen_reader_running


class App:
    def __init__(self, options: Options, parts: Parts) -> None:
        self._options, self._parts = options, parts
        self._voice, self._ears = parts.voice, parts.ears
        equipment = Equipment(
            voices=parts.voice.voices, on_board=lambda: self._opens_board or parts.board.is_open
        )
        parts.store.open()
        flags = {name: value for name, value in options.settings.items() if name not in HOUSE_RULES}
        self._dialogue = Dialogue(parts.store, options.seed, equipment, flags)
        self._opens_board = options.board or self._latest.settings.open_board
        self._output = Output(parts, self._latest)
        self._launched = self._leaving = self._told_of_the_encoder = False
        self._foreseen: Command | None = None
        self._model: Path | None = None
        self._awaiting_microphone = False
        self._download: Download | None = None

    def run(self) -> None:
        with closing(self._parts), self._parts.inbox.woken_by_signals():
            try:
                self._take(None)
                while not self._leaving or self._voice.talking:
                    self._take(self._parts.inbox.next())
            except KeyboardInterrupt:
                self._voice.close()
                self._say_goodbye()

    @property
    def _latest(self) -> Reply:
        return self._dialogue.latest

    def _take(self, happened: Input | None) -> None:
        """Handles one input, or starts the game if it is given None."""
        over, was_leaving = False, self._leaving
        try:
            match happened:
                case None:
                    self._start()
                case Typed() | Key() | Pressed() if self._leaving:
                    self._voice.stop()
                case Typed(line, source):
                    self._type(line, source)
                case Key() if self._download:
                    self._obey(Heard(happened.value, source=Source.KEYBOARD))
                case Key():
                    self._press(happened)
                case Pressed(label, command):
                    self._obey(Heard.phrase(label, command, Source.BOARD))
                case Sound(samples, over_the_game, after_a_gap):
                    if after_a_gap:
                        self._ears.reset()
                    self._listen(samples, over_the_game)
                case Mail(friend):
                    self._fetch_a_letter(friend)
                case (
                    Invited()
                    | Paired()
                    | PairingFailed()
                    | Presence()
                    | Mismatch()
                    | Connection()
                    | KeyLost()
                ):
                    self._hear_from_afar(happened)
                case DownloadEnded():
                    self._end_download()
                case MicrophoneFound() | EndOfTyping() if self._download:
                    self._download.put_off(happened)
                case MicrophoneFound() if self._awaiting_microphone and not self._leaving:
                    self._take_up_microphone()
                case EndOfTyping():
                    self._equip(keyboard=False)
                    over = self._options.recordings or not self._latest.equipment.microphone
        except Exception as error:  # the dialogue has rolled back, so play can go on
            over = not self._launched
            self._output.fault(keep_fault(error), playing_on=not over)
        self._output.catch_up()
        if over or Request.QUIT in self._latest.events:
            self._say_goodbye()
        if _is_from_the_keyboard(happened) and not was_leaving:
            self._parts.keyboard.carry_on()  # only now is it known whether the next line is secret

    # Starting and stopping.

    def _start(self) -> None:
        options, inbox = self._options, self._parts.inbox
        self._parts.keyboard.open()
        if not options.silent:
            self._voice.open(
                self._latest.settings.speaker, lambda: inbox.post(BackgroundChange()), inbox.warn
            )
        self._launch(may_offer=True)

    def _launch(self, trouble: str = "", may_offer: bool = False) -> None:
        """Starts play, or first offers to download a missing model. `trouble` is why a download failed."""
        options, inbox, is_terminal = self._options, self._parts.inbox, self._parts.keyboard.is_terminal
        try:
            self._model = None if options.keyboard or trouble else find_model(options.model)
        except ModelError as error:
            if isinstance(error, ModelMissingError) and may_offer and is_terminal:
                self._answer(self._with_the_board(self._dialogue.respond(ModelMissing(PUBLISHED.megabytes))))
                return
            trouble = str(error)
        if self._model and self._ears.open(self._latest.settings.microphone):
            self._awaiting_microphone = not self._ears.is_open
        self._equip(microphone=self._ears.is_open and not self._awaiting_microphone)
        if trouble:
            inbox.warn(trouble)
        if not (options.keyboard or self._latest.equipment.microphone):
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
        )
        reply, self._launched = self._dialogue.respond(how), True
        self._answer(self._with_the_board(reply))
        if self._latest.equipment.microphone:
            self._load()

    def _with_the_board(self, reply: Reply) -> Reply:
        if self._opens_board and not self._parts.board.is_open:
            return replace(reply, events=(Request.BIG_BOARD, *reply.events))
        return reply

    def _take_up_microphone(self) -> None:
        self._awaiting_microphone = False
        self._equip(microphone=True)
        if not self._latest.equipment.mic_open:
            self._output.tell(keys.mic_closed(self._parts.board.is_open))
        self._load()

    def _load(self) -> None:
        live = not self._options.recordings
        if self._model and not self._ears.load(self._model, self._voice.played, live):
            self._equip(microphone=False)
            self._parts.inbox.warn(control.BY_KEYBOARD)

    def _say_goodbye(self) -> None:
        if self._leaving:
            return
        self._leaving = True
        if self._launched and self._latest.friends:
            self._output.present(self._dialogue.respond(Leaving()), then_ready=False)
        if self._download:
            self._download.stop()
            self._download = None
        self._ears.close()
        self._parts.store.write(even_if_tried=True)
        saved = control.SAVED if self._parts.store.has_saved else control.NOT_SAVED
        self._output.tell(*[saved] if self._latest.to_save else [], control.GOODBYE)
        self._output.catch_up()

    # Downloads.

    def _begin_download(self, download: Download) -> None:
        self._output.present(downloading.meanwhile(self._latest, downloading.BEGUN), then_ready=False)
        self._download = download
        download.start()

    def _obey_meanwhile(self, heard: Heard) -> None:
        action = heard.command.action if heard.command and heard.sure else None
        answered = action is not None or heard.source is not Source.VOICE
        self._output.heard("" if self._latest.scene.secret else heard.text, heard.source, answered)
        if action in (Action.SKIP, Action.CANCEL):
            self._end_download()
        elif action is Action.QUIT:
            self._say_goodbye()
        elif answered:
            self._output.present(downloading.meanwhile(self._latest, downloading.NOT_YET), then_ready=True)

    def _end_download(self) -> None:
        if download := self._download:
            self._download = None
            download.end()

    def _take_up_extras(self, agreed: Reply, trouble: str) -> None:
        for line in trouble.splitlines():
            self._parts.inbox.warn(line)
        fetched = self._dialogue.respond(ExtrasFetched())
        self._keep(fetched)
        self._present(replace(fetched, events=(*fetched.events, *agreed.events)))
        self._load()

    # Inputs.

    def _listen(self, samples: Int16Samples, over_the_game: bool = False) -> None:
        settings = self._latest.settings
        listening = downloading.LISTENING if self._download else self._latest.prompt.listening
        if over_the_game and (listening.state is State.ASLEEP or not settings.headphones):
            listening = Listening(State.TALKING, saying=self._voice.saying)
        for heard in self._ears.hear(samples, listening):
            self._obey(heard)
        if (likely := self._ears.likely) and likely != self._foreseen and self._voice.works:
            self._voice.prepare(self._dialogue.foresee(likely), settings)
        self._foreseen = likely

    def _type(self, line: str, source: Source) -> None:
        if source is Source.KEYBOARD and self._options.recordings and line.lstrip("\ufeff ").startswith("@"):
            self._play(full_path(line.partition("@")[2].strip().strip("\"'")))
            return
        heard = downloading.read_typed(line, source) if self._download else self._dialogue.read(line, source)
        if heard.text or self._download:
            self._obey(heard)
            return
        interrupted = self._voice.talking
        self._output.heard("", source, answered=True)
        # With push to talk, Enter may come hard on the heels of the last word.
        last_words = self._ears.finish() if self._latest.settings.push_to_talk and not interrupted else []
        self._answer(self._dialogue.respond(Enter(interrupted)))
        for heard in last_words:
            self._obey(heard)

    def _press(self, key: Key) -> None:
        reply = self._dialogue.respond(key)
        self._output.heard(reply.heard, Source.KEYBOARD, answered=True)
        self._answer(reply)

    def _play(self, recording: Path) -> None:
        from ..hearing.signal.sound_files import SoundFileError, blocks  # late, for the reason in ears.py

        with self._output.as_one_reply():
            self._ears.reset()
            try:
                for block in blocks(recording):
                    self._listen(block)
                    if Request.QUIT in self._latest.events:
                        break
            except SoundFileError as error:
                self._output.tell(control.cannot_read(recording.name, error))

    def _obey(self, heard: Heard) -> None:
        if self._download:
            self._obey_meanwhile(heard)
            return
        try:
            reply = self._dialogue.respond(heard)
        except Exception:
            self._output.heard("" if self._latest.scene.secret else heard.text, heard.source, answered=True)
            raise
        if (trouble := encoder_trouble()) and not self._told_of_the_encoder:
            self._told_of_the_encoder = True
            self._parts.inbox.warn(trouble)
        spoken_to = any(event is not Request.SILENCE for event in reply.events)
        answered = spoken_to or heard.source is not Source.VOICE
        self._output.heard(reply.heard, heard.source, answered)
        self._answer(reply, then_ready=answered)

    def _fetch_a_letter(self, friend: str) -> None:
        """A paused game leaves its letters until it is woken."""
        is_busy = self._download or self._leaving or self._latest.prompt.listening.state is State.ASLEEP
        if not is_busy and (letter := self._parts.mail.next_letter(friend, self._latest)):
            self._hear_from_afar(letter)

    def _hear_from_afar(self, news: FromAfar) -> None:
        if not self._leaving:
            reply = self._dialogue.respond(news)
            self._answer(reply, then_ready=bool(reply.events) or isinstance(news, Letter))

    def _equip(self, **changes: Any) -> None:
        self._answer(self._dialogue.respond(replace(self._latest.equipment, **changes)), then_ready=False)

    # Replies.

    def _answer(self, reply: Reply, then_ready: bool = True) -> None:
        self._keep(reply)  # a shot is on disk before anyone hears its result
        self._parts.keyboard.hide_typing(reply.scene.secret)
        if Request.EXTRAS in reply.events:
            then = partial(self._take_up_extras, reply)
            self._begin_download(Download(install_extras, self._parts.inbox, then, control.EXTRAS_LATER))
        elif DownloadAnswered(agreed=True) in reply.events:
            self._begin_download(Download(install_model, self._parts.inbox, self._launch))
        else:
            self._present(reply, then_ready)
            if DownloadAnswered(agreed=False) in reply.events:
                self._launch()

    def _present(self, reply: Reply, then_ready: bool = True) -> None:
        self._output.present(reply, then_ready)
        self._parts.store.write_voices()
        if not (reply.equipment.microphone and reply.equipment.mic_open):
            if not self._awaiting_microphone:
                self._ears.close()
        elif not self._ears.open(reply.settings.microphone):
            self._equip(mic_open=False)

    def _keep(self, reply: Reply) -> None:
        if self._launched:  # the game comes first, so that a full disk is told once
            self._parts.store.write(even_if_tried=Request.SAVE in reply.events)
            self._parts.mail.follow(reply)


def _is_from_the_keyboard(happened: Input | None) -> bool:
    return isinstance(happened, Key) or (isinstance(happened, Typed) and happened.source is Source.KEYBOARD)
