"""Learning the player's voice."""

from ...people.voiceprint import Voiceprint
from ...rules import Square
from ..english import listed
from ..line import NATO, Line

ADVICE = (
    'Some letters sound alike to me. Say "learn my voice" and I will learn yours, in under a minute. '
    f"Code words are clearer: {listed(NATO.values())}."
)
START = 'Say each square after me, with its letter. To stop, say "cancel".'
ONCE_MORE = "Just the letter and the number."
NOT_THAT_SQUARE = "That sounded like another square."
HELP = 'Say the letter and the number, or "cancel" to stop. What I have learned so far is kept.'
NEEDS_A_MICROPHONE = "I need a microphone to learn your voice."
NEEDS_HEADPHONES = (
    'I would learn your screen reader\'s voice. Put on headphones, and say "headphones on" first.'
)
FORGOTTEN = 'I have forgotten your voice. "Undo" brings it back.'
WILL_ASK_LESS = "I will stop asking once I know your voice."


def say(square: Square) -> Line:
    """The code word comes first, since a synthetic B, D and E sound alike."""
    row = square.row
    return Line(f"Row {row.name}. Say {square}.", speech=f"Row {NATO[row]}. Say {row.name}-{square.column}.")


def finish(voice: Voiceprint) -> Line | str:
    if not voice.examples:
        return "I heard no letters, so I learned nothing. Code words like Delta 4 still work."
    rows = sorted({row for pair in voice.alike() for row in pair})
    if not rows:
        return "Thank you. I have learned your letters."
    opening = "Thank you. Some of your letters sound alike to me, so for those use a code word:"
    return Line(
        f"{opening} {listed(f'{NATO[row]} for {row.name}' for row in rows)}.",
        speech=f"{opening} {listed(NATO[row] for row in rows)}.",
    )
