"""Where a sentence can be cut in two, and what each part would ask for if it were said alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto

from ..catalogue import Action, Command, Naming
from .grammar import MOST_WORDS, grammar
from .heard import Guess, Heard, Listening, Source
from .reading import read
from .sentences.hedges import after_joining, has_a_second_thought, is_only_an_opening

PLAIN = 0.85  # the chance at which a part is a wish by itself
FAIR = 0.7  # the same after "and". The dialogue may still ask about it
FAINT = 0.5  # and at which it is too likely a wish to be dropped with no word

# These open or close a sentence that asks for something else, as in "wait, say that again".
IN_PASSING = (
    *(Action.WAIT, Action.STOP, Action.NO, Action.CANCEL, Action.DONT_KNOW, Action.PICK, Action.CORRECT),
    *(Action.MORE, Action.AGAIN, Action.CONTINUE, Action.SAVE, Action.HALF_SQUARE, Action.OFF_BOARD),
)
_ONLY_IF_EXACT = (
    *(Action.YES, Action.READY, Action.UNDO, Action.SLEEP),
    *(Action.RECAP, Action.HELP, Action.REPEAT),
)
_SMALL_TALK = ("hello", "there", "thanks", "praise", "cheating")


class Cut(IntEnum):
    AND = auto()
    COMMA = auto()
    BARE = auto()


@dataclass(frozen=True)
class Sentence:
    heard: Heard
    listening: Listening
    secret: bool = False
    _parts: dict[str, Heard] = field(default_factory=dict, init=False)

    @property
    def whole(self) -> Guess:
        return best(self.heard)

    def part(self, text: str) -> Heard:
        """Reads some of its words as if they were typed, and only once, since the encoder is slow."""
        if text not in self._parts:
            self._parts[text] = read(text, self.listening, self.secret)
        return self._parts[text]

    @property
    def is_one_wish(self) -> bool:
        heard, command = self.heard, self.whole.command
        if not heard.guesses or (heard.exact and not (isinstance(command, Naming) and " " in heard.text)):
            return True
        if heard.exact and isinstance(command, Naming) and not (command.unsure or " and " in command.value):
            return True
        takes_back = command and (
            command.action is Action.CORRECT or (command.action is Action.WAIT and command.confirmed)
        )
        words = grammar().words(heard.text)
        return bool(takes_back) or len(words) > MOST_WORDS or has_a_second_thought(words)

    def cuts(self) -> Iterator[tuple[Cut, str, str]]:
        """Speech has no commas, so there the end of an exact phrase stands for one."""
        line, is_spoken, state = self.heard.text, self.heard.source is Source.VOICE, self.listening.state
        starts = [word.start() for word in re.finditer(r"(?<=\s)\S", line)]
        for at, start in enumerate(starts):
            before, joining = line[:start].rstrip(), after_joining(grammar().words(line[start:]))
            if at + joining < len(starts) and not (
                after_joining(grammar().words(before)[-1:]) or is_only_an_opening(grammar().words(before))
            ):
                pauses = before[-1] in ",.;!?" or (is_spoken and grammar().parse(before, state))
                cut = Cut.AND if joining else Cut.COMMA if pauses else Cut.BARE
                yield cut, before.rstrip(",.;!"), line[starts[at + joining] :]


def best(part: Heard) -> Guess:
    return part.guesses[0] if part.guesses else Guess(0, None)


def hedged(part: Heard) -> Heard:
    return replace(part, guesses=tuple(replace(each, hedged=True) for each in part.guesses))


def wish_in(part: Heard, least: float, is_last: bool = False) -> Command | None:
    """What the part asks for, if it would be a wish when said alone. Only the last may hold several."""
    guess = best(part)
    command = guess.command
    if not command or guess.chance < least or (not is_last and (guess.partial or guess.hedged)):
        return None
    if command.action is Action.CHAT:  # what the game cannot do still gets its answer
        is_a_wish = command.kind not in _SMALL_TALK and guess.chance >= PLAIN
    elif isinstance(command, Naming):
        is_a_wish = bool(command.value or command.kind) and " and " not in command.value
        is_a_wish &= is_last or not command.unsure
    else:
        is_a_wish = command.action not in IN_PASSING
    is_plain = part.exact or (command.action is Action.YES and grammar().words(part.text)[:1] == ("yes",))
    is_too_vague = not is_plain and (command.action in _ONLY_IF_EXACT or " " not in part.text)
    return command if is_a_wish and not is_too_vague else None
