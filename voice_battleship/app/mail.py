"""Hands the network the letters that are on disk, and fetches those that have come."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..dialogue import Reply
from ..dialogue.core.events import FriendForgotten, GameDeleted, PairingBegun
from ..dialogue.core.inputs import KeyLost, Letter
from ..distant.correspondence import Friend
from ..distant.news import Log, Mail
from ..storage import Store
from ..support.folders import data_folder
from .inbox import Inbox

if TYPE_CHECKING:
    from ..network import Post

KEY_STAYS = "I could not delete that friend's key from the disk."


class Mailroom:
    """Nothing is imported, and no socket is opened, until a player has a use for a distant friend."""

    def __init__(self, store: Store, inbox: Inbox) -> None:
        self._store, self._inbox = store, inbox
        self._opened: Post | None = None
        self._logs: dict[str, list[Log]] = {}  # by friend, for those who are being listened for
        self._is_pairing, self._in_hand = False, ""
        self._handed_over: set[object] = set()
        self._deleted: set[str] = set()  # a save that merely cannot be read must not end the friend's game

    def follow(self, reply: Reply) -> None:
        """Called once the reply has been saved."""
        for event in reply.events:
            if isinstance(event, PairingBegun):
                self._post.join(event.code) if event.code else self._post.invite()
            elif isinstance(event, GameDeleted):
                self._deleted.add(event.id)
            elif isinstance(event, FriendForgotten) and not self._post.forget(event.friend):
                self._inbox.warn(KEY_STAYS)
        if self._is_pairing and not reply.is_pairing:
            self._post.cancel_pairing()
        self._is_pairing = reply.is_pairing
        logs = {
            friend.id: self._on_disk(friend) for friend in reply.friends if self._is_wanted(friend, reply)
        }
        for friend in logs if reply.game_id != self._in_hand else ():
            if not self._post.knows(friend):
                self._inbox.post(KeyLost(friend))
        self._in_hand = reply.game_id
        if logs != self._logs:
            self._logs = logs
            self._post.offer(logs)
        for friend in logs:
            self._inbox.post(Mail(friend))  # the next letter may have come already

    def next_letter(self, friend: str, reply: Reply) -> Letter | None:
        """A letter that the game does not take is given again only once another game is in hand."""
        for known in (each for each in reply.friends if each.id == friend):
            for letter in self._waiting(known):
                key = (letter, reply.game_id == known.game_id(letter.game))
                if key not in self._handed_over:
                    self._handed_over.add(key)
                    return letter
        return None

    def close(self) -> None:
        if self._opened:
            self._opened.close()

    @property
    def _post(self) -> "Post":
        if self._opened is None:
            from ..network import Post

            self._opened = Post(data_folder() / "keys.json", self._inbox.post)
        return self._opened

    def _waiting(self, friend: Friend) -> Iterator[Letter]:
        logs = self._logs.get(friend.id)
        if logs is None:
            return
        due = {self._post.newest_game(friend.id): 0} | {log.game: log.received for log in logs}
        for game, number in sorted(due.items()):
            if (text := self._post.letter(friend.id, game, number)) is not None:
                yield Letter(friend.id, game, number, text)
            elif game < self._post.oldest_game(friend.id) and self._is_unfinished(friend.game_id(game)):
                yield Letter(friend.id, game, number, None)

    def _is_unfinished(self, game: str) -> bool:
        return bool((saved := self._store.on_disk(game)) and saved.is_unfinished)

    def _on_disk(self, friend: Friend) -> list[Log]:
        latest = friend.game_id(friend.games)
        if latest in self._deleted and not self._store.on_disk(latest):
            return [Log(friend.games + 1, (), 0)]  # which tells the friend that every earlier one is gone
        saves = (self._store.on_disk(friend.game_id(number)) for number in (friend.games - 1, friend.games))
        return [saved.distant.log for saved in saves if saved and saved.distant]

    def _is_wanted(self, friend: Friend, reply: Reply) -> bool:
        """A friend is listened for while there is a game to finish, and then until this copy is closed."""
        latest = friend.game_id(friend.games)
        if friend.plays_in(reply.game_id):
            return True
        if friend.id not in self._logs and not self._is_unfinished(latest):
            return False
        return not self._store.is_open_elsewhere(latest)
