"""The things that the loop joins. A test can hand it others."""

from dataclasses import dataclass

from ..sound import Microphone
from ..storage import Store
from ..support.pcm import Int16Samples
from .big_board import BigBoard
from .ears import Ears, NoMicrophone
from .inbox import Inbox, MicrophoneFound, Sound
from .keyboard import Keyboard
from .log import Log
from .mail import Mailroom
from .options import Options
from .voice import Voice


@dataclass(frozen=True)
class Parts:
    inbox: Inbox
    store: Store
    keyboard: Keyboard
    voice: Voice
    ears: Ears
    board: BigBoard
    log: Log
    mail: Mailroom

    def close(self) -> None:
        try:
            self.keyboard.close()
            self.ears.close()
            self.voice.close()
            self.board.close()
            self.mail.close()
        finally:
            self.store.close()


def real_parts(options: Options, log: Log) -> Parts:
    inbox, voice = Inbox(), Voice()
    log.on_trouble = inbox.warn

    def on_block(samples: Int16Samples) -> None:
        inbox.post(Sound(samples, voice.talking))

    def microphone(name: str) -> Microphone:
        return Microphone(name, on_block, inbox.warn, lambda: inbox.post(MicrophoneFound()))

    ears = Ears(NoMicrophone if options.recordings else microphone, inbox.warn)
    store = Store(inbox.warn)
    return Parts(
        inbox, store, Keyboard(inbox.post), voice, ears, BigBoard(inbox.post), log, Mailroom(store, inbox)
    )
