"""The running game: takes each input in turn to the dialogue, until the player leaves."""

from contextlib import closing
from pathlib import Path

from ..catalogue import Action, Command, State
from ..dialogue import Enter, Key, Reply
from ..dialogue.core.events import DownloadAnswered, Request
from ..dialogue.core.inputs import FromAfar, KeyLost, Leaving, Letter
from ..distant.news import Connection, Invited, Mail, Mismatch, Paired, PairingFailed, Presence
from ..narration.talk import control
from ..support.folders import full_path
from ..support.pcm import Int16Samples
from ..understanding import Heard, Listening, Source
from ..understanding.sentences.encoder import encoder_trouble
from . import downloading
from .faults import keep_fault
from .inbox import DownloadEnded, EndOfTyping, Input, MicrophoneFound, Pressed, Sound, Typed
from .options import Options
from .parts import Parts
from .starting import Starter


class App:
    def __init__(self, options: Options, parts: Parts) -> None:
        self._options, self._parts = options, parts
        self._voice, self._ears = parts.voice, parts.ears
        self._starter = Starter(options, parts)
        self._dialogue, self._replies = self._starter.dialogue, self._starter.replies
        self._output = self._replies.output
        self._leaving = self._told_of_the_encoder = False
        self._foreseen: Command | None = None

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
                    self._starter.start()
                case Typed() | Key() | Pressed() if self._leaving:
                    self._voice.stop()
                case Typed(line, source):
                    self._type(line, source)
                case Key() if self._starter.download:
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
                    self._starter.end_download()
                case MicrophoneFound() | EndOfTyping() if self._starter.download:
                    self._starter.download.put_off(happened)
                case MicrophoneFound() if self._replies.awaiting_microphone and not self._leaving:
                    self._starter.take_up_microphone()
                case EndOfTyping():
                    self._replies.equip(keyboard=False)
                    over = self._options.recordings or not self._latest.equipment.microphone
        except Exception as error:  # the dialogue has rolled back, so play can go on
            over = not self._replies.launched
            self._output.fault(keep_fault(error), playing_on=not over)
        self._output.catch_up()
        if over or Request.QUIT in self._latest.events:
            self._say_goodbye()
        if _is_from_the_keyboard(happened) and not was_leaving:
            self._parts.keyboard.carry_on()  # only now is it known whether the next line is secret

    def _say_goodbye(self) -> None:
        if self._leaving:
            return
        self._leaving = True
        if self._replies.launched and self._latest.friends:
            self._output.present(self._dialogue.respond(Leaving()), then_ready=False)
        if self._starter.download:
            self._starter.download.stop()
            self._starter.download = None
        self._ears.close()
        self._parts.store.write(even_if_tried=True)
        saved = control.SAVED if self._parts.store.has_saved else control.NOT_SAVED
        self._output.tell(*[saved] if self._latest.to_save else [], control.GOODBYE)
        self._output.catch_up()

    def _listen(self, samples: Int16Samples, over_the_game: bool = False) -> None:
        settings = self._latest.settings
        listening = downloading.LISTENING if self._starter.download else self._latest.prompt.listening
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
        heard = (
            downloading.read_typed(line, source)
            if self._starter.download
            else self._dialogue.read(line, source)
        )
        if heard.text or self._starter.download:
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
        if self._starter.download:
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

    def _obey_meanwhile(self, heard: Heard) -> None:
        action = heard.command.action if heard.command and heard.sure else None
        answered = action is not None or heard.source is not Source.VOICE
        self._output.heard("" if self._latest.scene.secret else heard.text, heard.source, answered)
        if action in (Action.SKIP, Action.CANCEL):
            self._starter.end_download()
        elif action is Action.QUIT:
            self._say_goodbye()
        elif answered:
            self._output.present(downloading.meanwhile(self._latest, downloading.NOT_YET), then_ready=True)

    def _fetch_a_letter(self, friend: str) -> None:
        """A paused game leaves its letters until it is woken."""
        is_busy = (
            self._starter.download or self._leaving or self._latest.prompt.listening.state is State.ASLEEP
        )
        if not is_busy and (letter := self._parts.mail.next_letter(friend, self._latest)):
            self._hear_from_afar(letter)

    def _hear_from_afar(self, news: FromAfar) -> None:
        if not self._leaving:
            reply = self._dialogue.respond(news)
            self._answer(reply, then_ready=bool(reply.events) or isinstance(news, Letter))

    def _answer(self, reply: Reply, then_ready: bool = True) -> None:
        self._replies.keep(reply)
        if not self._starter.download_for(reply):
            self._replies.present(reply, then_ready)
            if DownloadAnswered(agreed=False) in reply.events:
                self._starter.launch()


def _is_from_the_keyboard(happened: Input | None) -> bool:
    return isinstance(happened, Key) or (isinstance(happened, Typed) and happened.source is Source.KEYBOARD)
