"""The daily challenge."""

from datetime import date

from ...people.records import Record, Try
from ...rules import Game
from ..english import count, day_and_month, sentence

STANDARD_RULES = "It has the standard rules."
WAS_PRACTICE = "That was practice, so it does not count."


def named(game: Game, record: Record) -> str:
    if game.daily is None:
        return ""
    name = f"Daily challenge for {day_and_month(game.daily)}."
    if record.is_practice(game.daily, game.seed):
        return f"{name} {first_try(record.tries[game.daily], 'it')} This one is practice, and does not count."
    return name if game.moves else f"{name} Only your first try counts."


def counted(day: date) -> str:
    return f"That is your result for {day_and_month(day)}."


def first_try(attempt: Try, challenge: str = "today's challenge") -> str:
    if attempt.borrowed:
        return sentence(f"{challenge} has been tried under another name")
    if attempt.won is None:
        return f"You have already begun {challenge}."
    return (
        f"You won {challenge} in {count(attempt.shots, 'shot')}." if attempt.won else f"You lost {challenge}."
    )
