"""How a best of three stands."""

from ...campaign import series
from ...rules import Game
from ..english import count, number

ONLY_HERE = "This machine keeps the count, so your friend should ask theirs for best of three too."
NOT_IN_A_MISSION = 'A mission cannot be part of a best of three. Say "new game" first.'
NOT_IN_A_CHALLENGE = 'The daily challenge cannot be part of a best of three. Say "new game" first.'
NOT_IN_A_LESSON = 'The lesson cannot be part of a best of three. Say "cancel" to leave it first.'
ENDED = "The best of three is off, so each game stands alone."
NONE_IS_ON = "No best of three is on, so each game stands alone."
CONTINUE = "Shall we continue your best of three?"
HELP_OVER = (
    'Say "yes" for the next game, or "no" to leave it for later. "Just one game" ends the best of three.'
)


def named(game: Game) -> str:
    if not (wins := series.wins(game)):
        return ""
    if series.is_decided(game):
        return _ahead(game, wins, "win", " the best of three,")
    lead = _ahead(game, wins, "lead") if wins[0] != wins[1] else "It is one game each." * wins[0]
    return f"Best of three{'' if game.winner else f', game {number(sum(wins) + 1)}'}. {lead}".strip()


def _ahead(game: Game, wins: tuple[int, int], verb: str, what: str = "") -> str:
    seat = game.seats[wins.index(max(wins))]
    who = f"{seat.name} {verb}s" if seat.name else f"You {verb}" if seat.person else f"I {verb}"
    return f"{who}{what} {count(max(wins), 'game')} to {number(min(wins)) if min(wins) else 'none'}."


def next_game(wins: tuple[int, int]) -> str:
    return "Shall we play the deciding game?" if all(wins) else "Shall we play game two?"
