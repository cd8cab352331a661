"""How the player shot, and one thing to do better."""

from ...rules import Square
from ..english import count, number, sentence

NO_GAME_YET = "Ask me after a game, and I will say how well you aimed."
NEVER_MISSED = "You never missed."
FAULTLESS = "I can fault none of your misses."

# Each tip is a rule to keep, and then what followed "you tried B4" in this game.
Tip = tuple[str, str]
TOUCHING = "remember that ships cannot touch", "but your hit at {clue} had ruled it out"
OFF_THE_LINE = "follow the line of your hits", "when the line through {clue} led to {better}"
CRAMPED_SIDE = "after a hit, try the side with most room", "when {better} was likelier"
LEFT_WOUNDED = "finish a wounded ship first", "when {better}, next to your hit at {clue}, was likelier"
NO_ROOM = "skip gaps that are too small", "where no ship left could fit"
BUNCHED = "spread out a salvo while you hunt", "right next to {clue}. {better} would have searched more"
BESIDE_A_MISS = "hunt away from your misses", "next to your miss at {clue}. {better} had more room"
EDGE = "search the middle before the edge", "when {better} was likelier"
NARROW_WATER = "hunt in the widest open water", "when {better} had more room"

_PRAISE = ((90, "Excellent aim."), (80, "Very good aim."), (70, "Good aim."), (0, ""))
_MUCH_LUCK = 1  # standard deviations, so about one game in six each way


def last_game(description: str) -> str:
    return f"Your last finished game: {description}."


def whose(name: str) -> str:
    return f"For {name}." if name else ""


def too_few(shots: int, over: bool) -> str:
    if not over:
        return "It is too soon to judge. Ask again after a few more shots."
    if not shots:
        return "You fired no shots, so there is nothing to review."
    return sentence(f"{count(shots, 'shot')} {'is' if shots == 1 else 'are'} too few to judge")


def aim(share: float, over: bool) -> str:
    percent = round(100 * share)
    praise = next(words for least, words in _PRAISE if percent >= least)
    how = f"{percent} percent as likely to hit as the best ones"
    return f"{praise} Your shots {'were' if over else 'so far were'} {how}.".strip()


def luck(deviations: float) -> str:
    if abs(deviations) < _MUCH_LUCK:
        return "Your luck was ordinary."
    return f"Luck was {'with' if deviations > 0 else 'against'} you."


def tip(words: Tip, turn: int, salvo: bool, square: Square, better: Square, clue: Square | None) -> str:
    rule, example = words
    when = f"{'In salvo' if salvo else 'On shot'} {number(turn)}"
    return f"One tip: {rule}. {when} you tried {square}, {example.format(better=better, clue=clue)}."
