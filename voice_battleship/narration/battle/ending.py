"""The end of a game."""

from collections.abc import Sequence

from ...people.records import MOST_HELP, RUN_FOR_AN_OFFER, Outcome, Record
from ...people.saved_game import SavedGame
from ...rules import Fleet, Game, Goal, Ship, Shot, Side
from ..campaign import missions
from ..english import count, listed, number, span
from ..line import Line
from ..people import records
from ..setup import daily

AGAIN = "Shall we play again?"
WAY_BACK = 'If that answer was a slip, say "undo".'
WAY_BACK_TO_A_CALL = 'If that call was a slip, say "undo".'
MAY_BE_A_SLIP = f'{WAY_BACK} If not, you can ask "where were your ships".'
GAME_GOES_ON = "So the game goes on."
NONE_OF_THEIRS_SURVIVED = "You sank all their ships."
NONE_SURVIVED = "You sank all my ships."
WILL_REMEMBER = 'I will remember where you put your ships. Say "forget my habits" to wipe that.'
TRY_A_REVIEW = 'Try asking "how did I do".'


def result(saved: SavedGame, winner: Side) -> list[Line | str]:
    game = saved.game
    lines: list[Line | str] = [_verdict(game, winner, saved.hints(winner))]
    for seat in sorted(game.people, key=lambda seat: seat.side is not winner):
        if game.goal.shots:
            continue  # the few shots that it allows say nothing of their aim
        if seat.side is winner and not game.resigned:  # the verdict has counted their shots
            lines.append(f"Accuracy {_percent(game.chart(winner).shots)}.")
        elif game.last_move(seat.side):
            lines.append(accuracy(game, seat.side, saved.hints(seat.side)))
    return lines


def way_back(game: Game) -> str:
    return "" if game.is_final else WAY_BACK if game.last_answer else WAY_BACK_TO_A_CALL


def for_the_record(game: Game, outcome: Outcome, before: Record, now: Record) -> list[str]:
    if before.is_practice(game.daily, game.seed):
        return [daily.WAS_PRACTICE]
    best = _personal_best(game, outcome, before, now) if outcome.won else ""
    return [daily.counted(game.daily) if game.daily else "", best]


def my_ships(game: Game) -> str:
    return survivors(game, only=game.goal.ship) if game.is_final else MAY_BE_A_SLIP


def offer(now: Record) -> str:
    """It asks nothing, so that a "yes" still means another game."""
    way, word = (1, "harder") if now.stay.run > 0 else (-1, "easier")
    run = records.running(way * RUN_FOR_AN_OFFER, f" at {now.stay.level}")
    return f'{run} To change level, say "{word}".'


def _verdict(game: Game, winner: Side, hints: int) -> Line:
    seat = game.seat(winner)
    who = f"{seat.name} wins" if seat.name else "You win" if seat.person else "I win"
    if game.goal != Goal() and seat.person:
        who = f"You sank {missions.quarry(game)}"
    elif game.goal.unopposed or game.shots_allowed == 0:
        return Line(missions.LOST if game.resigned else missions.OUT_OF_SHOTS, ("loss",))
    text = who if game.resigned else f"{who} in {count(game.spent(winner), 'shot')}"
    help_ = _with_help(game.corrections if seat.here else 0, hints)
    return Line(f"{text}{help_}.", ("win" if seat.here else "loss",))


def _with_help(corrections: int, hints: int) -> str:
    had = [count(amount, kind) for amount, kind in ((corrections, "correction"), (hints, "hint")) if amount]
    return f", with {listed(had)}" if had else ""


def accuracy(game: Game, side: Side, hints: int = 0) -> str:
    shots = game.chart(side).shots
    hits = sum(shot.is_hit for shot in shots)
    who = game.seat(side).name or "You"
    if not shots:
        return f"{who} had no shots."
    text = f"{who} had {count(hits, 'hit')} in {count(len(shots), 'shot')}: {_percent(shots)}"
    lost_to_me = game.winner and not game.seat(game.winner).person
    return f"{text}{_with_help(game.corrections if lost_to_me else 0, hints)}."


def _percent(shots: Sequence[Shot]) -> str:
    return f"{round(100 * sum(shot.is_hit for shot in shots) / len(shots))} percent"


def _personal_best(game: Game, outcome: Outcome, before: Record, now: Record) -> str:
    earlier = before.fewest_shots.get(outcome.kind)
    if outcome.leaves_the_streak:
        return f"With more than {number(MOST_HELP)} hints, it sets no personal best and adds to no streak."
    if not outcome.may_set_a_best:
        kinds = "hints and corrections" if outcome.hints else "corrections"
        return f"With more than {number(MOST_HELP)} {kinds}, it sets no personal best."
    if now.fewest_shots.get(outcome.kind) == earlier:
        return records.best(now, game)
    if earlier:
        return f"A new personal best, down from {earlier}."
    return f"That is your personal best{records.by_these_rules(game)}."


def survivors(game: Game, revealed: Fleet | None = None, only: Ship | None = None) -> str:
    """Where the ships that the player did not sink were: the computer's, or those that a friend revealed."""
    whose, side = ("Their", Side.PLAYER2) if revealed else ("My", Side.COMPUTER)
    ships = (each for each in revealed or game.shown_fleet(side) if each.ship in game.afloat(side))
    return " ".join(
        f"{whose} {each.ship} was at {span(each)}." for each in ships if only in (None, each.ship)
    )
