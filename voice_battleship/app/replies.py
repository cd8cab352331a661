"""What becomes of each reply: it is saved, its letters are sent, and only then is it presented."""

from dataclasses import replace
from typing import Any

from ..dialogue import Dialogue, Reply
from ..dialogue.core.events import Request
from .output import Output
from .parts import Parts


class Replies:
    def __init__(self, parts: Parts, dialogue: Dialogue) -> None:
        self._parts, self._dialogue = parts, dialogue
        self.output = Output(parts, dialogue.latest)
        self.launched = False  # until then there is nothing to save
        self.awaiting_microphone = False  # it is unplugged, and stays open so as to be found

    def give(self, reply: Reply, then_ready: bool = True) -> None:
        self.keep(reply)  # a shot is on disk before anyone hears its result
        self.present(reply, then_ready)

    def keep(self, reply: Reply) -> None:
        if self.launched:  # the game comes first, so that a full disk is told once
            self._parts.store.write(even_if_tried=Request.SAVE in reply.events)
            self._parts.mail.follow(reply)
        self._parts.keyboard.hide_typing(reply.scene.secret)

    def present(self, reply: Reply, then_ready: bool = True) -> None:
        self.output.present(reply, then_ready)
        self._parts.store.write_voices()
        if not (reply.equipment.microphone and reply.equipment.mic_open):
            if not self.awaiting_microphone:
                self._parts.ears.close()
        elif not self._parts.ears.open(reply.settings.microphone):
            self.equip(mic_open=False)

    def equip(self, **changes: Any) -> None:
        equipment = replace(self._dialogue.latest.equipment, **changes)
        self.give(self._dialogue.respond(equipment), then_ready=False)
