"""Sonars and torpedoes: using them, what they found, and what is left."""

from ...catalogue import Action, Command, Firing
from ...catalogue.settings import ABOUT
from ...rules import Chart, Game, Move, Ruleset, Side, Sonar, Square, Torpedo, Weapon
from ..english import called, count, listed, sentence
from ..line import Line, puzzled

WHERE = "Sonar at which square?"
WHICH_LINE = "Torpedo along which row or column?"
HELP_WHERE = 'Say the square in the middle of the nine to search, like "Echo 5". Or say "cancel".'
HELP_LINE = 'Say something like "row Echo", or "column 4 from the bottom". Or say "cancel".'
HELP_ANSWERING = (
    "Say yes if any ship lies on one of those squares, even a ship that is sunk. Otherwise say no."
)
BEFORE_IT_MISSED = "The squares before it missed."
SHORT_CUT = 'You can say "all misses", or the first square that is a hit, like "{} hit".'
SONAR = (
    'Say "sonar E5" to learn whether any ship lies in that square or the eight around it. '
    "It takes your turn, and settles no square."
)
TORPEDO = (
    'Say "torpedo row E" or "torpedo column 4". It passes the squares that you have tried, and stops at the '
    'first new hit. It starts at the left or the top, unless you add "from the other end".'
)
SOUNDS = "One long ping is a clear sonar, and a ping with two echoes is a contact. A motor is a torpedo."
HOW_THEY_WORK = (
    "Each side has two sonars and one torpedo, and using one takes the turn. "
    'To hear how, say "explain sonar" or "explain torpedo".'
)


def not_in_play(game: Game) -> str:
    if game.mode.salvo:
        return ABOUT["weapons"].not_in_salvo
    if game.mission or game.daily:
        return f"This {'mission' if game.mission else 'challenge'} has no weapons."
    return f'This game has no weapons. To have them{" in the next" * bool(game.moves)}, say "weapons on".'


def none_left(game: Game, side: Side, kind: type[Weapon]) -> Line:
    seat = game.seat(side)
    return puzzled(f"{f'{seat.name} has' if seat.friend else 'You have'} no {kind.name} left.")


def nothing_in_its_way(torpedo: Torpedo) -> Line:
    return puzzled(f"Every square in {torpedo.line_name} has been tried, so the torpedo is kept.")


def already_sounded(earlier: Sonar) -> Line:
    return puzzled(f"There has been a {earlier} already: {'contact' if earlier.contact else 'clear'}.")


def row_or_column(square: Square) -> str:
    return f"Torpedo along row {square.row.name}, or column {square.column}?"


def shall_i_use(weapon: Weapon, misheard: bool = False) -> str:
    return f"Was that {weapon}?" if misheard else f"Use {weapon}?"


def area(sonar: Sonar, rules: Ruleset) -> str:
    first, *_, last = sonar.squares(rules)
    return f"{first} to {last}"


def found(move: Move, rules: Ruleset, hit: str) -> str:
    """Such as "sonar E5: clear, from D4 to F6". `hit` is how the torpedo's last square is told."""
    if sonar := move.sonar:
        return f"{sonar}: {'contact, somewhere' if sonar.contact else 'clear,'} from {area(sonar, rules)}"
    misses = sum(not shot.is_hit for shot in move.shots)
    if misses == len(move.shots):
        return f"{move.weapon}: {count(misses, 'miss')}, and no hit"
    before = f"{count(misses, 'miss')}, then " if misses else "at once, "
    return f"{move.weapon}: {before}{hit}"


def sounds(move: Move) -> tuple[str, ...]:
    if move.sonar:
        return ("contact" if move.sonar.contact else "clear",)
    return ("torpedo", move.shots[-1].result)


def known_ship(chart: Chart, sonar: Sonar) -> str:
    """A contact beside an old hit says less than it seems to."""
    hits = [shot.square for shot in chart.shots if shot.is_hit and sonar.covers(shot.square)]
    return f"That may only be the ship that you hit at {hits[-1]}." if hits and sonar.contact else ""


def call(game: Game, move: Move) -> Line:
    """A weapon that is aimed at a real board."""
    owner, caller = game.seat(game.other(move.by)), game.seat(move.by)
    whose = "Call out" if owner.friend else f"{caller.name}'s" if caller.name else "My"
    opening = f"{whose} {move.weapon}."
    if game.sonar_called:
        return Line(
            f"{opening} {any_ship(game)}", () if owner.friend else ("incoming",), move.square, asks=True
        )
    short_cut = f" {SHORT_CUT.format(move.waiting[-1])}" * bool(move.waiting[1:])
    first = f"What is {called(owner)}'s answer for" if owner.friend else "First,"
    return Line(f"{opening}{short_cut} {first} {move.waiting[0]}?", ("torpedo",), move.square, asks=True)


def any_ship(game: Game) -> str:
    assert game.call and game.sonar_called
    owner, block = game.seat(game.other(game.call.by)), area(game.sonar_called, game.rules)
    who = f"Does {called(owner)}" if owner.friend else f"{owner.name}, do you" if owner.name else "Do you"
    return f"{who} have any ship in the block from {block}?"


def left(game: Game, side: Side) -> str:
    return listed(
        [count(game.left(side, kind), kind.name) for kind in game.weapons_left(side)] or ["no weapons"]
    )


def report(game: Game, me: Side) -> list[str]:
    other = game.seat(game.other(me))
    theirs = f", and {f'{called(other)} has' if other.name else 'I have'} {left(game, other.side)}"
    return [f"You have {left(game, me)}{theirs * (not game.goal.unopposed)}.", *showed(game.chart(me))]


def showed(chart: Chart) -> list[str]:
    def told(sonar: Sonar) -> str:
        block = area(sonar, chart.rules)
        if not sonar.contact:
            return f"{sonar} found {block} clear"
        return f"{sonar} had contact from {block}" + ", and that ship is still to be found" * (
            sonar in chart.contacts
        )

    return [sentence(told(sonar)) for sonar in chart.sonars]


def reminder(game: Game) -> str:
    """It follows the help for a shot, so it begins with a space."""
    examples = {Sonar: '"sonar Echo 5"', Torpedo: '"torpedo row Echo"'}
    ways = [examples[kind] for kind in game.weapons_left(game.turn)]
    return f" For a weapon, say {listed(ways, 'or')}." if ways else ""


def buttons(game: Game) -> dict[str, Command]:
    def label(kind: type[Weapon]) -> str:
        return f"{kind.name.capitalize()}, {game.left(game.turn, kind)} left"

    return {label(kind): Firing(Action[kind.name.upper()]) for kind in game.weapons_left(game.turn)}


def lines_through(square: Square, from_far_end: bool) -> dict[str, Command]:
    """A button for each way through the square. The first two are the row and the column, as asked for."""
    ways = (
        Firing(Action.TORPEDO, kind="other_end" if far else "", row=row, column=column)
        for far in (from_far_end, not from_far_end)
        for row, column in ((square.row, None), (None, square.column))
    )
    near, far = (f"Row {square.row.name}", f"Column {square.column}"), ("From right", "From bottom")
    return dict(zip(far + near if from_far_end else near + far, ways, strict=True))
