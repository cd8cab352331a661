"""Pausing, the equipment, and leaving."""

from pathlib import Path

from ...rules import Seat
from ...support.invocation import COMMAND
from ...support.printable import printable
from ..english import called, with_squares
from ..line import Line

PAUSED = 'Paused. To carry on say "Battleship wake up" or press Enter.'
MIC_SHUT = "Not listening."
MIC_OPEN = "Listening."
NO_MICROPHONE = "This game has no microphone."
NEEDS_KEYBOARD = (
    'There is no keyboard to open the microphone with, so it stays on. You can say "pause" instead.'
)
REALLY_QUIT = "Do you want to quit?"
NOTHING_TO_GIVE_UP = "No battle is under way."
NOTHING_DONE = "Nothing changed."
CARRY_ON = "All right."
EXTRAS_LATER = f"All right. To get it later, run {COMMAND} setup --extras."
GOODBYE = "Goodbye for now."
SAVED = "Your game is saved."
NOT_SAVED = "Your game could not be saved."
HEARD_NOTHING = "I have heard nothing yet."
BY_KEYBOARD = "You can play by keyboard."


def really_give_up(loser: Seat, winner: Seat) -> str:
    if loser.friend:
        return f"You would win. Does {called(loser)} give up?"
    if loser.name:
        return f"{winner.name} would win. {loser.name}, do you want to give up?"
    return "Do you want to give up?"


def fault(details: Path | None, playing_on: bool) -> Line:
    opening = f"Something went wrong in the game{', but you can play on' if playing_on else ''}."
    if details is None:
        return Line(opening)
    return Line(
        f"{opening} The details are in {details}", speech=f"{opening} The details are in {details.name}."
    )


def how_saved(has_game: bool, saved: bool) -> str:
    if not has_game:
        return "There is no game to save just now."
    return (
        f"{SAVED} I save it after every move." if saved else f"{NOT_SAVED} I will try again after each move."
    )


def cannot_read(name: str, why: object) -> str:
    return f"Cannot read {printable(name)}: {why}."


def last_heard(text: str) -> str:
    return f'I heard "{with_squares(text)}".'


def shall_i_download(megabytes: int) -> str:
    return (
        f"To hear you, I need a speech model of {megabytes} megabytes. Shall I download it? Type yes or no."
    )


def shall_i_get_extras(megabytes: int) -> str:
    return f"Shall I download {megabytes} megabytes, to speak naturally and understand you better?"


def board_opened(url: str) -> Line:
    opening = "The big board is opening in your browser."
    return Line(f"{opening} Its address is {url}", speech=opening)


def no_board(error: OSError) -> str:
    return f"The big board could not start: {error.strerror or error}."
