"""Everyone who plays on this machine, and how what is known of them changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import blake2s
from itertools import count

from ..distant.correspondence import Friend
from ..rules import Side
from .person import FRIENDS, SECOND, Person
from .player_names import name_key
from .records import Outcome, Pair
from .saved_game import SavedGame

_UNDOABLE = ("name", "former_name", "settings")


@dataclass(frozen=True)
class Household:
    """Nobody has to be enrolled. Asking for a new name gives a new person, who is kept once they change."""

    welcomed: bool = False  # the first-launch introduction has been heard or skipped
    playing: str = ""  # the id of whoever last sat down
    people: tuple[Person, ...] = ()  # in the order that they came
    pairs: tuple[Pair, ...] = ()  # the latest to play comes last
    friends: tuple[Friend, ...] = ()  # at other machines
    looked_back: bool = True  # False until games that an earlier release counted have been gone over

    # Finding people.

    def known(self, name: str) -> Person | None:
        return self._by_name.get(name_key(name))

    def with_id(self, person: str) -> Person | None:
        return self._by_id.get(person)

    def named(self, name: str) -> Person:
        """A new id follows from the name, so that two copies of the game give a newcomer the same one."""
        ids = (blake2s(f"{n} {name_key(name)}".encode(), digest_size=6).hexdigest() for n in count())
        return self.known(name) or Person(next(each for each in ids if each not in self._by_id), name)

    def second(self, name: str) -> Person:
        """Whoever has this name as player 2. With none, that is not the guest."""
        return self.named(name) if name else SECOND

    def find(self, person: str, name: str) -> Person:
        """The name stands in for an id that is not known, so that games outlive a damaged records file."""
        if person == SECOND.id:
            return self.with_id(person) or SECOND
        return self.with_id(person) or self.known(name) or Person(person, name)

    def seated(self, players: Sequence[str], names: Sequence[str]) -> tuple[Person, ...]:
        one, *other = map(self.find, players, names)
        return (one, *(SECOND if each.id == one.id else each for each in other))

    def pair(self, players: Sequence[str]) -> Pair:
        found = (each for each in self.pairs if set(each.players) == set(players))
        return next(found, Pair(tuple(players))).seen_by(players[0])

    def pairs_of(self, person: Person) -> list[Pair]:
        """The latest comes first, and this person is first in each."""
        return [pair.seen_by(person.id) for pair in self.pairs[::-1] if person.id in pair.players]

    def rivalries_of(self, person: Person) -> list[Pair]:
        """Those of their pairs that are with someone of the household."""
        outsiders = {FRIENDS.id, *(each.id for each in self.friends)}
        return [pair for pair in self.pairs_of(person) if outsiders.isdisjoint(pair.players)]

    def with_friends(self, person: Person) -> Pair:
        return self.pair((person.id, FRIENDS.id))

    def friend(self, friend: str) -> Friend | None:
        return next((each for each in self.friends if each.id == friend), None)

    def friends_of(self, person: Person) -> list[Friend]:
        return [each for each in self.friends if each.owner in (person.id, *person.claimed)]

    def guest_to_claim(self, person: Person) -> Person | None:
        """The guest, if their games may be this person's. A "no" can be changed until finishing a game."""
        guest = self.known("")
        if not (person.name and guest and guest.record.games) or any(self.pair((person.id, guest.id)).wins):
            return None
        return None if person.not_the_guest and person.record.games else guest

    # Changing them. Each change may be made again on a household that another copy has changed meanwhile.

    def changed(self, person: Person, change: Callable[[Person], Person] = lambda same: same) -> "Household":
        now = self.with_id(person.id) or (None if person.id == SECOND.id else self.known(person.name))
        if now is None:
            return replace(self, people=(*self.people, change(Person(person.id, person.name))))
        return replace(self, people=tuple(change(each) if each is now else each for each in self.people))

    def pair_changed(self, players: Sequence[str], change: Callable[[Pair], Pair]) -> "Household":
        others = (each for each in self.pairs if set(each.players) != set(players))
        return replace(self, pairs=(*others, change(self.pair(players))))

    def befriended(self, friend: Friend) -> "Household":
        """Adds them, or brings them up to date in their old place, so that their number in the list stays."""
        friends = {each.id: each for each in (*self.friends, friend)}
        return replace(self, friends=tuple(friends.values()))

    def unfriended(self, friend: str) -> "Household":
        pairs = tuple(each for each in self.pairs if friend not in each.players)
        return replace(self, pairs=pairs, friends=tuple(each for each in self.friends if each.id != friend))

    def with_rules_moved(self, before: Sequence[str], players: Sequence[str]) -> "Household":
        rules = self.pair(before).rules
        household = self.pair_changed(before, lambda pair: replace(pair, rules={}))
        return household.pair_changed(players, lambda pair: replace(pair, rules=rules))

    def after(self, saved: SavedGame) -> "Household":
        """Counts a finished game once, however often it is given."""
        one, *other = self._rivals_in(saved)
        if not other:
            return self.changed(one, lambda person: person.after(Outcome.of(saved)))
        first_won = saved.game.winner is Side.PLAYER
        return self.pair_changed((one.id, other[0].id), lambda pair: pair.after(saved.id, first_won))

    def without(self, saved: SavedGame) -> "Household":
        """Takes back a game that proves not to be over."""
        one, *other = self._rivals_in(saved)
        if not other:
            return self.changed(one, lambda person: person.without(saved.id))
        return self.pair_changed((one.id, other[0].id), lambda pair: pair.without(saved.id))

    def may_take_back(self, saved: SavedGame) -> bool:
        """Whether its result is in the records, and could still be taken out again."""
        people = self._rivals_in(saved)
        if people[1:]:
            return saved.id in self.pair([each.id for each in people]).first_won
        return any(game.id == saved.id for game in people[0].unsettled)

    def renamed(self, person: Person, name: str) -> "Household":
        if (holder := self.known(name)) and holder.id != person.id:
            return self
        return self.changed(person, lambda one: replace(one, name=name, former_name=one.name))

    def claimed(self, person: Person) -> "Household":
        """The guest proves to have been this person."""
        if not (guest := self.known("")):
            return self
        household = self.removed(guest).changed(person, lambda one: one.having_been(guest))
        for pair in self.pairs_of(guest):
            if (other := pair.players[1]) != person.id:
                household = household.pair_changed((person.id, other), partial(Pair.joined, other=pair))
        return household

    def removed(self, person: Person) -> "Household":
        people = tuple(each for each in self.people if each.id != person.id)
        return replace(self, people=people, pairs=tuple(p for p in self.pairs if person.id not in p.players))

    def restored(self, before: "Household", after: "Household") -> "Household":
        """Takes back one change to names, settings or house rules, and nothing that has happened since."""
        people = []
        for now in self.people:
            was, then = before.with_id(now.id), after.with_id(now.id)
            if was and then:
                fields = (name for name in _UNDOABLE if getattr(was, name) != getattr(then, name))
                people.append(replace(now, **{name: getattr(was, name) for name in fields}))
            elif now != then:  # or else that change brought them, and they have done nothing
                people.append(now)
        pairs = (
            pair if old == after.pair(pair.players).rules else replace(pair, rules=old)
            for pair in self.pairs
            for old in [before.pair(pair.players).rules]
        )
        playing = self.playing if before.playing == after.playing else before.playing
        kept = tuple(p for p in pairs if p != Pair(p.players))
        return replace(self, playing=playing, people=tuple(people), pairs=kept)

    def _rivals_in(self, saved: SavedGame) -> tuple[Person, ...]:
        """A game between two counts in their score, and leaves the record against the computer alone."""
        outsider = Person(saved.distant.friend) if saved.distant else FRIENDS
        return self.seated(saved.players, saved.game.names) + (outsider,) * saved.game.seats[1].outsider

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {each: person for person in self.people for each in (person.id, *person.claimed)}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {name_key(person.name): person for person in self.people if person.id != SECOND.id}
