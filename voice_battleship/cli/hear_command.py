"""The `hear` command, which reports what the game would do on hearing each recording."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..app.ears import installed_second_opinion
from ..catalogue import Action
from ..dialogue import Dialogue, Equipment, Launch
from ..dialogue.core.events import ShotSettled
from ..hearing import RATE, HearingPipeline, VoskModel
from ..hearing.signal.sound_files import SoundFileError, blocks
from ..narration.talk.control import cannot_read
from ..people.home import Home
from ..prompt import Expects
from ..rules import Side
from ..support.pcm import Int16Samples
from ..support.printable import printable
from ..understanding import Heard


@dataclass(frozen=True)
class Decision:
    at: float  # seconds of sound consumed
    action: str
    square: str | None = None

    def __str__(self) -> str:
        return f"{self.action.replace('_', ' ')}{f' {self.square}' if self.square else ''} at {self.at:.2f} s"


def hear_files(files: Sequence[str], model_folder: Path, as_json: bool) -> int:
    """Prints one line for each file, and returns the exit code."""
    vosk = VoskModel(model_folder)
    opinion = installed_second_opinion(lambda trouble: print(trouble, file=sys.stderr))
    pipeline, failed = HearingPipeline(vosk, second_opinion=opinion), False
    for name in files:
        try:
            found = list(decisions(pipeline, blocks(Path(name))))
        except SoundFileError as error:
            failed = True
            print(cannot_read(name, error), file=sys.stderr)
            if as_json:
                print(json.dumps({"file": name, "heard": [], "error": str(error)}), flush=True)
            continue
        if as_json:
            heard = [{key: value for key, value in asdict(one).items() if value is not None} for one in found]
            print(json.dumps({"file": name, "heard": heard}), flush=True)
        else:
            print(f"{printable(name)}: {'; '.join(map(str, found)) or 'nothing for the game'}", flush=True)
    return int(failed)


def decisions(pipeline: HearingPipeline, sound: Iterable[Int16Samples]) -> Iterator[Decision]:
    """Plays the sound to a new game, as its microphone would."""
    pipeline.reset()
    dialogue = Dialogue(Home(), seed=0, equipment=Equipment(microphone=True))
    dialogue.respond(Launch(quick=True))
    consumed = 0
    for block in sound:
        consumed += len(block)
        for heard in pipeline.feed(block, dialogue.latest.prompt.listening):
            if outcome := _outcome(dialogue, heard):
                yield Decision(round(consumed / RATE, 2), *outcome)


def _outcome(dialogue: Dialogue, heard: Heard) -> tuple[str, str | None] | None:
    reply = dialogue.respond(heard)
    events, prompt = reply.events, reply.prompt
    for event in events:
        if isinstance(event, ShotSettled) and event.by is Side.PLAYER:
            return "fire", str(event.shot.square)
    if events and prompt.expects is Expects.CONFIRM:
        return "confirm", str(prompt.square)
    if (command := reply.obeyed or (heard.command if heard.sure and not prompt.guess else None)) is None:
        return ("unsure", None) if prompt.guess and prompt.line in events else None
    # A square that was tried already, or two at once, must not be reported as fired.
    return "refused" if command.action is Action.FIRE else command.action.value, None
