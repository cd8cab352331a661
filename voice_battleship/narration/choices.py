"""The likely replies to each prompt, for the board page's buttons: a label, and the command that it gives."""

from collections.abc import Iterable, Mapping

from ..catalogue import Action, Answering, Choosing, Command, Firing, Placing
from ..rules import Chart, Direction, Result, Ship, Square

Choices = Mapping[str, Command]

YES_OR_NO = {"Yes": Command(Action.YES), "No": Command(Action.NO)}
CANCEL = {"Cancel": Command(Action.CANCEL)}
UNDO = {"Undo": Command(Action.UNDO)}
HINT = {"Hint": Command(Action.HINT)}
HELP = {"Help": Command(Action.HELP)}
REPEAT = {"Repeat": Command(Action.REPEAT)}
READY = {"Ready": Command(Action.READY)}
YOU_START = {"Fire second": Choosing(Action.WHO_STARTS, kind="other")}
WAKE = {"Wake up": Command(Action.WAKE)}
SKIP = {"Skip": Command(Action.SKIP)}
JUST_MORE = {"More": Command(Action.MORE)}
MORE = JUST_MORE | {"Stop reading": Command(Action.RECAP)}
REVIEW = {"How did I do?": Command(Action.REVIEW)}
QUIT = {"Quit": Command(Action.QUIT)}

OWN_BOARD = READY | YOU_START | HELP
_TURN = {"Turn last": Placing(Action.TURN)}
PLACING = _TURN | {"Do the rest": Command(Action.PLACE_REST)} | UNDO
PLACED = READY | _TURN | {"Shuffle": Command(Action.SHUFFLE)} | UNDO
WAYS = {way.capitalize(): Placing(Action.PLACE, direction=way) for way in (Direction.ACROSS, Direction.DOWN)}

SHOT = REPEAT | HINT | UNDO | HELP
LESSON = SHOT | {"Leave lesson": Command(Action.CANCEL)}
SALVO = {"Clear": Command(Action.CLEAR)} | HINT | UNDO | HELP
FULL_SALVO = {"Fire salvo": Command(Action.LAUNCH), "Clear": Command(Action.CLEAR)} | UNDO | HELP
_MORE_GAMES = {"Campaign": Choosing(Action.CAMPAIGN), "Best of three": Command(Action.SERIES)}
_NEW_GAME = {"New game": Command(Action.NEW_GAME)}
OVER = {"Play again": Command(Action.YES)} | REVIEW | _MORE_GAMES | QUIT
BRIEFING = {"Briefing": Command(Action.BRIEFING)}
MISSION_WON = {"Next mission": Command(Action.YES)} | REVIEW | _NEW_GAME | QUIT
MISSION_LOST = {"Try again": Command(Action.YES)} | REVIEW | _NEW_GAME | QUIT
NEXT_OF_THREE = (
    {"Next game": Command(Action.YES), "Just one game": Command(Action.SERIES, kind="off")} | REVIEW | QUIT
)
RESULTS = {result.capitalize(): Answering(Action.ANSWER, result=result) for result in Result}


def numbered(what: str, numbers: Iterable[int]) -> dict[str, Command]:
    return {f"{what} {number}": Choosing(Action.PICK, choice=number) for number in numbers}


def shots_at(squares: Iterable[Square]) -> dict[str, Command]:
    return {str(square): Firing(Action.FIRE, (square,)) for square in squares}


def ships_struck(chart: Chart, square: Square) -> dict[str, Command]:
    """Every ship, since after a slip the true one may not fit. The pegs tell whether this hit sinks it."""

    def result(ship: Ship) -> Result:
        if not chart.rules.name_hits:
            return Result.SUNK  # nothing else is named
        shot = chart.strike(square, ship)
        return shot.result if chart.after(shot).is_possible() else Result.HIT

    return {
        ship.capitalize(): Answering(Action.ANSWER, ship=ship, result=result(ship))
        for ship in chart.rules.ships
    }
