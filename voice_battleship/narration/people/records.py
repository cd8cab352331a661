"""A player's record and statistics, and the score between two."""

from ...people.person import SECOND, Person
from ...people.records import Pair, Record, Score, kind_of
from ...rules import CLASSIC, Game, Level
from ..english import count, number, sentence, share

NO_GAMES = "You have not finished a game against me yet."
NO_SCORE = "You have not finished a game against each other yet."
KEPT_APART = "Then I will keep yours apart."


def record(person: Person, game: Game) -> str:
    player = person.record
    if not player.played:
        return _to(person, NO_GAMES)
    streak = running(player.streak) if player.streak > 1 else ""
    return " ".join(filter(None, (_to(person, _won(player)), streak, best(player, game))))


def statistics(person: Person) -> list[str]:
    player = person.record
    if not player.played:
        return [_to(person, NO_GAMES)]
    tallies = {level: player.levels[level] for level in Level if level in player.levels}
    earlier = player.played - sum(tally.played for tally in tallies.values())
    return [
        _to(person, _won(player)),
        *(f"At {level}, {_wins(tally.won, tally.played)}." for level, tally in tallies.items()),
        f"I have no level or streak for your first {count(earlier, 'game')}." if earlier > 0 else "",
        running(player.streak) if abs(player.streak) > 1 else "",
        f"Your longest streak is {count(player.longest_streak, 'win')}." if player.longest_streak > 1 else "",
    ]


def best(player: Record, game: Game) -> str:
    shots = player.fewest_shots.get(kind_of(game))
    return f"Your best{by_these_rules(game)} is {shots} shots." if shots else ""


def by_these_rules(game: Game) -> str:
    return "" if game.rules == CLASSIC else " by this game's rules"


def running(streak: int, where: str = "") -> str:
    return sentence(f"{count(abs(streak), 'win' if streak > 0 else 'loss')} running{where}")


def standing(score: Score) -> str:
    if not any(score.wins):
        return NO_SCORE
    more, fewer = max(score.wins), min(score.wins)
    who = "You are level" if more == fewer else f"{score.names[score.wins.index(more)]} leads"
    return f"{who}, {_games(more, fewer)}."


def against_friends(pair: Pair) -> str:
    won, lost = pair.wins
    if not won + lost:
        return "You have not finished a game against a friend yet."
    return f"Against friends, you have {count(won, 'win')} and {count(lost, 'loss')}."


def rivalry(rival: Person, pair: Pair) -> str:
    """The score is addressed to the first of the two players."""
    mine, theirs = pair.wins
    how = "lead" if mine > theirs else "trail" if mine < theirs else "are level with"
    name = rival.name or ("Player 2" if rival.id == SECOND.id else "the guest")
    return f"You {how} {name}, {_games(mine, theirs)}."


def are_they_yours(name: str, played: int) -> str:
    return f"I have {count(played, 'game')} on record with no name. Was that you, {name}?"


def _wins(won: int, played: int) -> str:
    return share(won, played, "game") if played > 1 else count(1, "win" if won else "loss")


def _games(wins: int, against: int) -> str:
    return count(wins, "game") + (
        " each" if wins == against else f" to {number(against) if against else 'none'}"
    )


def _won(player: Record) -> str:
    if player.played == 1:
        return f"You have played one game, and {'won' if player.won else 'lost'} it."
    return f"You have won {share(player.won, player.played, 'game')}."


def _to(player: Person, text: str) -> str:
    """Whoever shares the computer can hear whose record it is."""
    return f"{player.name}, {text[0].lower()}{text[1:]}" if player.name else text
