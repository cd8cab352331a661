"""A player's games, told as a person would tell them."""

from collections.abc import Sequence
from datetime import date

from ...campaign import mission_of
from ...people.person import Person
from ...people.saved_game import SavedGame
from ...rules import CLASSIC, Game, Side
from ..english import called, count, day_and_month, weekday
from ..setup.house_rules import kind_of_game

PUT_ASIDE = 'Your game is put aside. "Previous game" goes back to it.'
OPEN_ELSEWHERE = "That game is open in another copy of Battleship. Close that one to go on with it."
LATEST_OPEN_ELSEWHERE = (
    "Your saved game is open in another copy of Battleship. Close that one to go on with it."
)
ALSO_BEGUN = 'You two also have an unfinished game. For that, say "my games".'
NONE = "You have no games yet."
NO_OTHER = "You have no other game."
NO_SUCH = "I found no such game."
SEVERAL = "More than one game is like that."
THIS_ONE = "That is the game you are in."
DELETED = "That game is deleted."
ASK_FOR_A_REVIEW = 'You can ask "how did I do", or for the move list.'
HELP = (
    'Say the number of a game, or something like "the salvo one" or "yesterday\'s". '
    'To get rid of one, say "delete" and its number. "Cancel" leaves them as they are.'
)
_DAYS_IN_A_WEEK = 7


def describe(saved: SavedGame, people: Sequence[Person], player: Person, today: date) -> str:
    """As in "Salvo against the hard computer, yesterday, you lead 3 ships to 1", by the ships sunk."""
    game = saved.game
    at = next((at for at, person in enumerate(people) if person.id == player.id), 0)
    level = (game.level or saved.level) if game.winner else saved.level
    other = (people[1 - at].name or f"player {2 - at}") if people[1:] else f"the {level} computer"
    other, size = called(game.seats[1]) if game.seats[1].outsider else other, game.rules.size
    other = mission.captain.name if (mission := mission_of(game)) else other
    parts = [
        f"{kind_of_game(game)}{',' * bool(mission)} against {other}",
        "best of three" * (game.series is not None),
        "on your own board" * game.mode.own_board,
        f"{size} by {size}" * (size != CLASSIC.size and not mission),
        _when(saved.played, today),
        _standing(game, game.mode.sides[at]),
    ]
    return ", ".join(filter(None, parts))


def also_known_as(saved: SavedGame) -> str:
    """Words for the game that its description may lack."""
    game = saved.game
    return " ".join(
        [
            "finished" if game.winner else "unfinished",
            "players" if game.mode.two_players else "friend" if game.seats[1].outsider else "solo",
            "campaign" * bool(game.mission),
            "real" * game.mode.own_board,
            "short small" * (game.rules.size != CLASSIC.size),
            weekday(saved.played),
            day_and_month(saved.played),
        ]
    )


def _when(day: date, today: date) -> str:
    ago = (today - day).days
    if ago in (0, 1):
        return "yesterday" if ago else "today"
    year = f", {day.year}" * (abs(ago) > 300)
    return f"on {weekday(day)}" if 0 < ago < _DAYS_IN_A_WEEK else f"on {day_and_month(day)}{year}"


def _standing(game: Game, side: Side) -> str:
    shots, (mine, theirs) = (
        game.spent(side),
        (len(game.chart(s).sunk) for s in (side, game.other(side))),
    )
    if game.winner is side:
        return "you won" if game.resigned else f"you won in {count(shots, 'shot')}"
    if game.winner:
        return "you gave up" if game.resigned else "you lost"
    if not game.started:
        return "still placing ships"
    if game.shots_allowed:
        return f"{count(game.shots_allowed, 'shot')} left"
    if not (mine or theirs):
        return f"nothing sunk after {count(shots, 'shot')}" if shots else "no shot fired"
    ships = f"{mine} ship{'s' * (mine != 1)}"
    if mine == theirs:
        return f"level at {ships} each"
    return f"you {'lead' if mine > theirs else 'trail'} {ships} to {theirs}"


def how_many(unfinished: int, finished: int) -> str:
    games = [count(unfinished, "unfinished game")] * bool(unfinished) + [
        count(finished, "finished game")
    ] * bool(finished)
    return f"You have {' and '.join(games)}."


def entry(number: int, description: str, in_hand: bool, is_free: bool) -> str:
    where = " You are in this one." if in_hand else "" if is_free else " It is open in another copy."
    return f"Game {number}: {description}.{where}"


def which(deleting: bool, has_more: bool) -> str:
    others = '"more", or "cancel"' if has_more else 'or "cancel"'
    return f"Which game{' shall I delete' * deleting}? Say its number, {others}."


def really_delete(description: str) -> str:
    return f"{description}. Do you want to delete that game for good?"


def last_played(day: date, today: date) -> str:
    return "" if day == today else f"You last played it {_when(day, today)}."
