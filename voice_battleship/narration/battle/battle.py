"""Shots, their results, and shots that were not fired."""

from collections.abc import Sequence

from ...catalogue.settings import Detail
from ...rules import Aim, Game, Move, Result, Row, Ruleset, Seat, Ship, Shot, Side, Square
from ..english import called, count, listed, number, sentence, with_squares
from ..line import Line, about_rows, puzzled
from . import weapons

NOTHING_FIRED = "Nothing fired."
NOTHING_TO_CORRECT = "There is no shot to take back. Only your last one can be."
OVER_THE_EDGE = puzzled("That would be off the board. Try another direction, or name a square.")
NOTHING_TO_GO_BY = puzzled("There is no shot to go from yet. Name a square first.")
NO_LINE = puzzled('There is no line of hits to follow. Say a direction like "one up", or name a square.')
NONE_WOUNDED = puzzled("No ship is wounded, so there is no hit to go from. Name a square.")
WHICH_INSTEAD = puzzled('To change your last shot, say "no, I meant" and the square.')
CHANGE_IT = "Change your last shot to that?"
COUNTS_AS_A_HINT = "When I pick, it counts as a hint."
ALL_TRIED = puzzled("Every square next to it has been tried. Name another.")
STRICT = "Strict mode is on, so the shot stands."
REPLY_STANDS = "My shot stands."
GAME_IS_OVER = "The game is over."
BY_CODE_WORD = 'Then it stands. To change it, use a code word, as in "no, Delta 4".'


def off_board(rules: Ruleset) -> Line:
    text = f"That is off the board. Rows are {{}}, and columns 1 to {rules.size}."
    return about_rows(text, rules.rows[-1], ("not_understood",))


def outcome(shot: Shot, whose: str = "") -> str:
    return f"{shot.result}, {whose}{shot.ship}" if shot.ship else shot.result.value


def best_of(move: Move) -> Shot:
    return max(move.shots, key=lambda shot: list(Result).index(shot.result))


def results(game: Game, move: Move, detail: Detail, corrected: bool = False) -> Line:
    """What a shot or a salvo did. `game` is the game after it.

    Of two players, the one who fired has just been named, unless the turn had passed and this corrects it.
    """
    seat = game.seat(move.by)
    if move.weapon:
        return _weapon_results(game, move, detail)
    computer, incoming = not seat.person, not seat.heard
    best = best_of(move)
    kind = "salvo" if game.mode.salvo else "shot"
    runs_on = computer and [earlier.by for earlier in game.moves[-2:-1]] == [move.by]
    if seat.name:
        opening = f"{seat.name}, " if corrected or incoming or detail is Detail.FULL else ""
    elif runs_on and detail is not Detail.FULL:
        opening = "Then "
    elif computer:
        opening = "Mine, " if detail is Detail.BRIEF else f"My {kind}, "
    else:
        opening = f"Your {kind}, " if detail is Detail.FULL else ""
    whose = "your " if incoming and detail is not Detail.BRIEF else ""
    if game.mode.salvo:
        text = sentence(opening + _salvo(move.shots, whose, detail))
    else:
        text = f"{opening}{best.square}: {outcome(best, whose)}."
        if detail is Detail.FULL and best.result is Result.HIT and best.ship:
            text += f" That makes {len(game.chart(move.by).hits(best.ship))} of {best.ship.length}."
    if best.result is Result.SUNK:
        text += ships_left(game, move.by, detail)
    earcons: tuple[str, ...] = (best.result,)
    if incoming and not (runs_on and best.is_hit):
        earcons = ("incoming", best.result) if best.is_hit and detail is not Detail.BRIEF else ("incoming",)
    return Line(text, earcons, best.square)


def _weapon_results(game: Game, move: Move, detail: Detail) -> Line:
    seat = game.seat(move.by)
    whose = "" if seat.heard else f"{seat.name}'s " if seat.name else "my "
    text = sentence(whose + told(game, move, "" if seat.heard else "your "))
    if move.shots and move.shots[-1].result is Result.SUNK:
        text += ships_left(game, move.by, detail)
    return Line(text, weapons.sounds(move), move.shots[-1].square if move.shots else move.square)


def told(game: Game, move: Move, whose: str = "") -> str:
    """What a weapon found."""
    hit = max(move.shots, key=lambda shot: shot.is_hit, default=None)
    return weapons.found(move, game.rules, f"{hit.square}: {outcome(hit, whose)}" if hit else "")


def ships_left(game: Game, shooter: Side, detail: Detail) -> str:
    """This follows the news of a sinking, so it begins with a space."""
    if detail is Detail.BRIEF or game.winner:
        return ""
    if game.goal.ship and game.seat(shooter).here:
        return f" You still need the {game.goal.ship}."
    left = number(len(game.chart(shooter).afloat))
    return " " + (sentence(f"{left} to go") if game.seat(shooter).heard else f"You have {left} left.")


def _salvo(shots: Sequence[Shot], whose: str, detail: Detail) -> str:
    """Hits come first, ship by ship. Misses are only counted, so that it can be remembered."""
    misses = [shot.square for shot in shots if not shot.is_hit]
    missed = count(len(misses), "miss")
    if misses and (detail is Detail.FULL or len(shots) == 1):
        missed += f": {listed(misses)}"
    unnamed = [shot.square for shot in shots if shot.is_hit and not shot.ship]
    struck = [listed(unnamed)] if unnamed else []
    for ship in Ship:
        if hits := [shot for shot in shots if shot.ship is ship]:
            sunk = ", sunk" if hits[-1].result is Result.SUNK else ""
            struck.append(f"{whose}{ship} at {listed(shot.square for shot in hits)}{sunk}")
    if not struck:
        return missed
    text = f"{count(len(shots) - len(misses), 'hit')}: {'; '.join(struck)}"
    return f"{text}. {sentence(missed, end='')}" if misses else text


def your_shot(game: Game) -> str:
    due = count(game.shots_due, "shot") if game.mode.salvo else "go again" if game.goes_again else "your shot"
    if name := game.seat(game.turn).name:
        return f"{name}, {due}."
    return f"You have {due}." if game.mode.salvo else sentence(due)


def waiting_for(game: Game) -> str:
    return f"Waiting for {called(game.up_next)} to {'answer' if game.awaits_answer else 'fire'}."


def whose_turn(game: Game) -> str:
    """This follows a result between two players, and so also shows whose shot that was."""
    name = game.seat(game.turn).name
    return your_shot(game) if game.mode.salvo else f"{name} again." if game.goes_again else f"{name}'s turn."


def already_tried(earlier: Shot, shooter: Seat) -> Line:
    if shooter.friend:
        return puzzled(
            f"{shooter.name} already called {earlier.square}: {outcome(earlier)}. Ask for another."
        )
    return puzzled(f"You already tried {earlier.square}: {outcome(earlier)}. Pick another.")


def other_half(row: Row | None, column: int | None) -> str:
    return f"Which column in row {row.name}?" if row else f"Which row in column {column}?"


def which_square(squares: Sequence[Square]) -> str:
    return f"One shot a turn. Do you want {listed(squares, 'or')}?"


def was_that(squares: Sequence[Square]) -> str:
    return f"Was that {listed(squares)}?"


def fire_at(squares: Sequence[Square]) -> str:
    return f"Fire at {listed(squares)}?"


def did_you_say(words: str) -> str:
    return f'Did I hear "{with_squares(words)}"?'


def did_you_mean(words: str) -> str:
    return f'Do you want "{words.rstrip("?! ")}"?'


def too_old(square: Square) -> str:
    return f"{square} is too old to change. Only the last shot can be."


def never_fired(square: Square) -> str:
    return f"There is no shot at {square} to take back."


def shall_i_fire(square: Square) -> str:
    return f"Shall I fire at {square}?"


def instead_of(aim: Aim, earlier: Aim, shooter: Seat) -> str:
    whose = f"{called(shooter)}'s" if shooter.friend else "your"
    return f"Is {aim} instead of {whose} {'last shot at ' * isinstance(earlier, Square)}{earlier}?"


def shall_i_take_back(seat: Seat) -> str:
    return f"Take back {called(seat)}'s last shot?"


def taken_back(aim: Aim) -> str:
    return sentence(f"{aim} taken back")


def stands(aim: Aim) -> str:
    return sentence(f"{aim} is what I heard, so it stands")
