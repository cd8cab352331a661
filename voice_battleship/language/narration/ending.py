"""The end of a game, and the player's record."""

from ...records import MOST_CORRECTIONS, Records
from ...rules import Game, Mode, Side
from .english import count, number, share, span
from .line import Line

AGAIN = "Shall we play again?"
MAY_BE_A_SLIP = 'If that answer was a slip, say "undo". If not, you can ask "where were your ships".'
GAME_GOES_ON = "So the game goes on."
NONE_SURVIVED = "You sank all my ships."
NO_BEST = f"With more than {number(MOST_CORRECTIONS)} corrections, it sets no personal best."
WILL_REMEMBER = 'I will remember where you put your ships. Say "forget my habits" to wipe that.'


def summary(game: Game, winner: Side, best_before: int | None, best_now: int | None) -> list[Line | str]:
    lines: list[Line | str] = [_verdict(game, winner)]
    lines += [accuracy(game, seat.side) for seat in game.people if game.last_move(seat.side)]
    if not game.people[1:]:
        lines.append(NO_BEST if game.seat(winner).person and game.corrections > MOST_CORRECTIONS else "")
        lines += [personal_best(best_before, best_now), survivors(game) if game.is_final else MAY_BE_A_SLIP]
    return lines


def _verdict(game: Game, winner: Side) -> Line:
    seat = game.seat(winner)
    who = f"{seat.name} wins" if seat.name else "You win" if seat.person else "I win"
    text = who if game.resigned else f"{who} in {count(len(game.chart(winner).shots), 'shot')}"
    if game.corrections and seat.person:
        text += f", with {count(game.corrections, 'correction')}"
    return Line(text + ".", ("win" if seat.person else "loss",))


def accuracy(game: Game, side: Side) -> str:
    shots = game.chart(side).shots
    hits = sum(shot.is_hit for shot in shots)
    who = game.seat(side).name or "You"
    if not shots:
        return f"{who} had no shots."
    percent = round(100 * hits / len(shots))
    text = f"{who} had {count(hits, 'hit')} in {count(len(shots), 'shot')}: {percent} percent"
    if game.corrections and game.winner and not game.seat(game.winner).person:
        text += f", with {count(game.corrections, 'correction')}"
    return text + "."


def personal_best(before: int | None, now: int | None) -> str:
    if now is None:
        return ""
    if now == before:
        return f"Your best is {now} shots."
    return f"A new personal best, down from {before}." if before else "That is your personal best."


def survivors(game: Game) -> str:
    afloat = game.afloat(Side.COMPUTER)
    ships = (placement for placement in game.shown_fleet(Side.COMPUTER) if placement.ship in afloat)
    return " ".join(f"My {placement.ship} was at {span(placement)}." for placement in ships)


def record(records: Records, mode: Mode) -> str:
    if not records.played:
        return "You have not finished a game against me yet."
    best = records.best(mode)
    if records.played == 1:
        won = f"You have played one game, and {'won' if records.won else 'lost'} it."
    else:
        won = f"You have won {share(records.won, records.played, 'game')}."
    return f"{won} {personal_best(best, best)}".strip()
