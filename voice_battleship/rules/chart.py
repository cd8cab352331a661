"""What everyone at the table knows about one fleet: the pegs on its grid."""

from dataclasses import dataclass, replace
from functools import cached_property

from .fleet import Fleet
from .room import room_for
from .ruleset import CLASSIC, Ruleset
from .ship import Placement, Ship
from .shot import Result, Shot
from .square import Square, mask_of
from .weapons import Sonar, Torpedo


@dataclass(frozen=True)
class Chart:
    """The announced shots and sonars at one fleet, oldest first. It holds nothing that is hidden."""

    shots: tuple[Shot, ...] = ()
    rules: Ruleset = CLASSIC
    sonars: tuple[Sonar, ...] = ()  # those that have been answered

    @cached_property
    def tried(self) -> dict[Square, Shot]:
        return {shot.square: shot for shot in self.shots}

    @cached_property
    def untried(self) -> tuple[Square, ...]:
        tried = {shot.square.index for shot in self.shots}
        return tuple(square for square in self.rules.squares if square.index not in tried)

    @cached_property
    def afloat(self) -> tuple[Ship, ...]:
        sunk = {shot.ship for shot in self.shots if shot.result is Result.SUNK}
        return tuple(ship for ship in self.rules.ships if ship not in sunk)

    @property
    def sunk(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.rules.ships if ship not in self.afloat)

    @property
    def wounded(self) -> tuple[Ship, ...]:
        """The ships that are known by name to be hit. `wounds` also has the hits that named no ship."""
        return tuple(ship for ship in self.afloat if self.hits(ship))

    @cached_property
    def wounds(self) -> tuple[Square, ...]:
        """The hits that are not known to be on a sunk ship, oldest first."""
        sunk = {square for ship in self.sunk for square in self.hits(ship)}
        return tuple(shot.square for shot in self.shots if shot.is_hit and shot.square not in sunk)

    @property
    def wrecks(self) -> Fleet:
        """The sunk ships whose places their hits have given away."""
        found = (Placement(ship, self.hits(ship)) for ship in self.sunk)
        return Fleet(tuple(each for each in found if len(each.squares) == each.ship.length))

    def hits(self, ship: Ship) -> tuple[Square, ...]:
        """The hits that are known to be on it. If hits are not named, none is until it sinks."""
        if ship in self._under_wrecks:
            return self._under_wrecks[ship]
        return tuple(sorted(shot.square for shot in self.shots if shot.ship is ship))

    def ship_at(self, square: Square) -> Ship | None:
        """The ship that a hit is known to be on."""
        return next((ship for ship in self.rules.ships if square in self.hits(ship)), None)

    def peg(self, square: Square) -> Result:
        """What a tried square shows now, which for a hit changes once its ship is sunk."""
        if not self.tried[square].is_hit:
            return Result.MISS
        return Result.HIT if square in self.wounds else Result.SUNK

    def after(self, shot: Shot) -> "Chart":
        return Chart((*self.shots, shot), self.rules, self.sonars)

    def without(self, square: Square) -> "Chart":
        return replace(self, shots=tuple(shot for shot in self.shots if shot.square != square))

    def path(self, torpedo: Torpedo) -> tuple[Square, ...]:
        """The squares that it would settle, if it hit nothing."""
        return tuple(square for square in torpedo.squares(self.rules) if square not in self.tried)

    @cached_property
    def clear(self) -> frozenset[Square]:
        """The untried squares that a sonar has shown to be empty.

        A sonar at a real board can be answered wrongly. If the pegs disagree with it, they are believed.
        """
        if not self.sonars:
            return frozenset()
        shown = 0
        for sonar in self.sonars:
            if not sonar.contact and room_for(
                self._fits, self.rules.berth, shown | sonar.mask, self._unnamed
            ):
                shown |= sonar.mask
        return frozenset(square for square in self.untried if shown >> square.index & 1)

    @cached_property
    def contacts(self) -> dict[Sonar, tuple[Square, ...]]:
        """Each contact that no hit explains yet, with the squares where its ship can still be found."""
        hits, found = mask_of(shot.square for shot in self.shots if shot.is_hit), {}
        for sonar in (each for each in self.sonars if each.contact and not each.mask & hits):
            fitting = (each for ship in self._fits for each in ship if self.clear.isdisjoint(each.squares))
            if squares := {at for each in fitting for at in each.squares if sonar.covers(at)}:
                found[sonar] = tuple(sorted(squares))
        return found

    def contact_at(self, square: Square) -> Sonar | None:
        """The unexplained contact that may be on this square."""
        return next((sonar for sonar, squares in self.contacts.items() if square in squares), None)

    def answer(self, square: Square, fleet: Fleet) -> Shot:
        """What the fleet's owner must say to the next shot."""
        placement = next((each for each in fleet if each.mask >> square.index & 1), None)
        if placement is None:
            return Shot(square, Result.MISS)
        if all(each == square or each in self.tried for each in placement.squares):
            return Shot(square, Result.SUNK, placement.ship)
        return Shot(square, Result.HIT, placement.ship if self.rules.name_hits else None)

    def agrees_with(self, fleet: Fleet) -> bool:
        """Whether the fleet's owner would have given exactly these answers."""
        replayed = Chart(rules=self.rules)
        for shot in self.shots:
            replayed = replayed.after(replayed.answer(shot.square, fleet))
        return replayed.shots == self.shots and all(each == each.sounding(fleet) for each in self.sonars)

    def strike(self, square: Square, ship: Ship | None) -> Shot:
        """The right answer for the next shot, given which ship it finds, where every hit is named."""
        if ship is None:
            return Shot(square, Result.MISS)
        return Shot(square, Result.SUNK if len(self.hits(ship)) + 1 >= ship.length else Result.HIT, ship)

    def fits(self, ship: Ship) -> tuple[Placement, ...]:
        """The placements that agree with every peg, as if the ship were the only one."""
        own = mask_of(shot.square for shot in self.shots if shot.ship is ship)
        hits = mask_of(shot.square for shot in self.shots if shot.is_hit)
        barred = mask_of(self.tried) & ~own & ~self._unnamed
        found = tuple(
            each
            for each in self.rules.placements(ship)
            if each.mask & (own | barred) == own and not self.rules.berth(each) & ~each.mask & hits
        )
        if self.rules.name_hits:
            return found
        if ship in self.afloat:
            return tuple(each for each in found if each.mask & ~hits)
        sank_at = next(at for at, shot in enumerate(self.shots) if shot.ship is ship)
        by_then = mask_of(shot.square for shot in self.shots[: sank_at + 1])
        all_hit = tuple(each for each in found if not each.mask & ~hits)
        # An amended answer can put a sinking before some of the hits that made it.
        return tuple(each for each in all_hit if not each.mask & ~by_then) or all_hit

    def places(self, ship: Ship) -> tuple[Placement, ...]:
        """Where the ship can really be: it fits, leaves room for the others, and agrees with the sonars."""
        others = [fits for other, fits in zip(self.rules.ships, self._fits, strict=True) if other is not ship]
        berth, clear = self.rules.berth, mask_of(self.clear)
        found = [
            each
            for each in self.fits(ship)
            if not each.mask & clear
            and room_for(others, berth, berth(each) | clear, self._unnamed & ~each.mask)
        ]
        for sonar in self.contacts:
            if not any(
                each.mask & sonar.mask and not each.mask & clear for other in others for each in other
            ):
                found = [each for each in found if each.mask & sonar.mask] or found
        return tuple(found)

    def is_possible(self) -> bool:
        """Whether some legal fleet would have given exactly these answers."""
        if len(self.tried) < len(self.shots) or not {s.ship for s in self.shots} <= {None, *self.rules.ships}:
            return False
        for ship in self.rules.ships:
            results = [shot.result for shot in self.shots if shot.ship is ship]
            named = [Result.HIT] * (ship.length - 1) * self.rules.name_hits
            if results != [*named, Result.SUNK][: len(results)]:
                return False
        return not (self.rules.name_hits and self._unnamed) and self.has_room()

    def has_room(self) -> bool:
        return room_for(self._fits, self.rules.berth, 0, self._unnamed)

    def suspects(self, claim: Shot) -> list[Square]:
        """Earlier answers that, if wrong, would explain an impossible one. Misses come first."""
        chart, too_soon = self.after(claim), claim.ship if claim.result is Result.SUNK else None
        if too_soon and (chart.has_room() if self.rules.name_hits else not chart.fits(too_soon)):
            # Some of its hits must have been called as something else.
            hits = set(chart.hits(too_soon))
            covers = (set(placement.squares) for placement in self.rules.placements(too_soon))
            found = {s for cover in covers if hits <= cover <= chart.tried.keys() for s in cover - hits}
        elif not chart.has_room():
            found = {square for square in self.tried if chart.without(square).has_room()}
        else:
            found = set()
        # A ship is more easily overlooked than imagined.
        return sorted(found, key=lambda at: (self.tried[at].is_hit, at.distance(claim.square), at))

    @cached_property
    def _fits(self) -> list[tuple[Placement, ...]]:
        return [self.fits(ship) for ship in self.rules.ships]

    @cached_property
    def _unnamed(self) -> int:
        return mask_of(shot.square for shot in self.shots if shot.is_hit and not shot.ship)

    @cached_property
    def _under_wrecks(self) -> dict[Ship, tuple[Square, ...]]:
        """Where hits are not named, the squares that each sunk ship covers wherever it can have been."""
        places = {} if self.rules.name_hits else {ship: self.places(ship) for ship in self.sunk}
        return {
            ship: tuple(at for at in each[0].squares if all(at in other.squares for other in each))
            for ship, each in places.items()
            if each
        }
