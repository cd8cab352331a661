"""Lines that name a key. On the big board Enter fires, so while that is open they give its keys too."""

from ..catalogue.settings import ABOUT
from .setup import house_rules
from .talk import cursor

IN_A_TERMINAL = (
    "On an empty line, the arrows move over the grid and read each square. Space fires there, or places "
    "a ship. Tab changes grid, and Enter cuts me short.",
    "Home, End, Page Up and Page Down jump to the edges, with Shift on a Mac. "
    "Function key 1 gives help, 2 repeats, 3 gives the score, and 4 says whose turn it is. "
    "5 and 6 go back and forward through my messages.",
    "Function key 7 jumps to wounded ships, and 8 turns the ship that you are placing. 9 starts the "
    "battle, or fires a full salvo. 12 offers the house rules. Escape clears what you have typed.",
)
ON_THE_BOARD = (
    "On the big board, just type, and press Enter. The arrows move over the grid, and Enter fires there, or "
    "places a ship. Function key 8 turns the ship, and 9 starts the battle, or fires a full salvo.",
    "On the big board, function key 1 gives help, and 2 repeats. Comma changes grid, slash opens the menu, "
    "full stop opens the microphone, and Escape cuts me short. Shift with Down or Up reads on or back.",
)
STOP_FOR_ENTER = "On the big board, use the full stop key instead."


def welcome(on_board: bool) -> str:
    stop = "On the big board, Escape" if on_board else "Enter"
    return f'Welcome to Battleship. {stop} cuts me short. Say "help" when stuck, or "teach me" for a lesson.'


def mic_closed(on_board: bool) -> str:
    if on_board:
        return (
            "The microphone is off. To open it, press full stop on the big board, or Enter in the terminal."
        )
    return "The microphone is off. Press Enter to open it."


_ON_THE_PAGE = {
    **dict.fromkeys(IN_A_TERMINAL, 'The terminal has its own keys. For those of this page, type "keys".'),
    welcome(on_board=False): welcome(on_board=True),
    **dict.fromkeys(map(mic_closed, (False, True)), "The microphone is off. Press full stop to open it."),
    ABOUT["push_to_talk"].told[True]: "Push to talk is on. Full stop opens and closes the microphone.",
    STOP_FOR_ENTER: "",
    cursor.WRONG_GRID.text: "That is your own grid. Comma goes back to the other.",
    house_rules.HELP_OFFER: "The menu has every house rule.",
}


def for_the_page(text: str) -> str:
    """The page shows every reply, even one to the terminal, whose keys would do something else there."""
    for in_a_terminal, on_the_page in _ON_THE_PAGE.items():
        text = text.replace(in_a_terminal, on_the_page)
    return text
