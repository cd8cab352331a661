"""Lines that name a key. On the big board Enter fires, so while that is open they give its keys too."""

IN_A_TERMINAL = (
    "On an empty line, the arrows move over the grid and read each square. Space fires there, or places "
    "a ship. Tab changes grid, and Enter cuts me short.",
    "Home, End, Page Up and Page Down jump to the edges. Function key 1 gives help, 2 repeats, 3 gives the "
    "score, and 4 says whose turn it is. 5 and 6 go back and forward through my messages.",
    "Function key 7 jumps to wounded ships, and 8 turns the ship that you are placing. 9 starts the "
    "battle, or fires a full salvo. 12 offers the house rules. Escape clears what you have typed.",
)
ON_THE_BOARD = (
    "On the big board, the arrows move over the grid. Enter fires there, or places a ship, and R turns one. "
    "G changes grid, M opens the menu, L opens the microphone, and Escape cuts me short. "
    "The terminal has other keys."
)
L_FOR_ENTER = "On the big board, use the L key instead."


def every_key(on_board: bool) -> tuple[str, ...]:
    return (ON_THE_BOARD, *IN_A_TERMINAL) if on_board else IN_A_TERMINAL


def welcome(on_board: bool) -> str:
    stop = "On the big board, the Escape key" if on_board else "The Enter key"
    return (
        f"Welcome to Battleship. Speak or type. {stop} cuts me short. "
        'Say "help" when stuck, or "teach me" for a lesson.'
    )


def mic_closed(on_board: bool) -> str:
    if on_board:
        return "The microphone is off. To open it, press L on the big board, or Enter in the terminal."
    return "The microphone is off. Press Enter to open it."
