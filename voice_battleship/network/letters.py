"""The letters that have come from a friend, and which of ours they still lack. None of it is on disk."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from ..distant.news import LONGEST_LETTER, Log

MOST_LETTERS = 2000  # in one game
LAST_GAME = 1_000_000
_OTHER_GAMES = 3  # how many are kept, besides those with a log
_LAST_FEW = 6  # what is sent before the friend has said how many they have

Game = Annotated[int, Meta(ge=1, le=LAST_GAME)]
Total = Annotated[int, Meta(ge=0, le=MOST_LETTERS)]


class Letter(NamedTuple):
    game: Game
    number: Annotated[int, Meta(ge=0, lt=MOST_LETTERS)]
    text: Annotated[str, Meta(max_length=LONGEST_LETTER, pattern=r"\A[\x00-\x7f]*\Z")]


class Count(NamedTuple):
    game: Game
    saved: Total
    held: Total  # with those that are only in memory: no use sending again, but a kill would lose them


class Tray:
    """What has come. The network's thread fills it, and any thread may look."""

    def __init__(self) -> None:
        self._games: dict[int, dict[int, str]] = {}
        self.newest_game = 0
        self.oldest_game = 1  # the friend has none that is earlier, so no more letters will come for those

    def get(self, game: int, number: int) -> str | None:
        return self._games.get(game, {}).get(number)

    def add(self, letters: Iterable[Letter], logs: Sequence[Log]) -> bool:
        """Says whether there is anything new to pull. A letter that has come is never replaced."""
        saved = {log.game: log.received for log in logs}
        new = [letter for letter in letters if self.get(letter.game, letter.number) is None]
        for game, number, text in new:
            self._games.setdefault(game, {}).setdefault(number, text)
            self.newest_game = max(self.newest_game, game)
        for game in sorted(self._games.keys() - saved)[:-_OTHER_GAMES]:
            del self._games[game]
        return any(game in self._games and number >= saved.get(game, 0) for game, number, _ in new)

    def counts(self, logs: Sequence[Log]) -> Iterator[Count]:
        for game, saved in (dict.fromkeys(self._games, 0) | {log.game: log.received for log in logs}).items():
            held = saved
            while self.get(game, held) is not None:
                held += 1
            yield Count(game, saved, held)


class Outbox:
    """Our logs, and how much of them the friend is known to have saved."""

    def __init__(self) -> None:
        self.logs: Sequence[Log] = ()
        self._saved: dict[int, int] | None = None
        self._oldest = 0

    @property
    def oldest_game(self) -> int:
        return min((log.game for log in self.logs), default=0)

    def acknowledge(self, counts: Iterable[Count], oldest: int, is_current: bool) -> None:
        """A frame that may be old can only raise a count. A current one is believed, whatever it says."""
        if is_current or self._saved is None:
            self._saved, self._oldest = {}, 0
        self._oldest = max(self._oldest, oldest)
        saved = self._saved | {game: max(count, self._saved.get(game, 0)) for game, count, _ in counts}
        ours = {log.game for log in self.logs}
        self._saved = {game: saved[game] for game in saved.keys() & {*ours, *sorted(saved)[-_OTHER_GAMES:]}}

    def unacknowledged(self) -> Iterator[Letter]:
        for log in self.logs:
            if log.game >= self._oldest:
                start = len(log.sent) - _LAST_FEW if self._saved is None else self._saved.get(log.game, 0)
                for number in range(max(start, 0), len(log.sent)):
                    yield Letter(log.game, number, log.sent[number])
