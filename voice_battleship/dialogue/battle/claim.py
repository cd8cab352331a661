"""What a player with their own board, or a friend, has said so far about one square."""

from dataclasses import dataclass, replace
from typing import Any

from ...catalogue import Action, Answering
from ...rules import Chart, Game, Result, Seat, Ship, Shot, Side, Square, answers


@dataclass(frozen=True)
class Claim:
    game: Game
    caller: Side
    square: Square
    said: Answering
    misses: tuple[Square, ...] = ()  # the rest of a salvo, answered in the same breath

    @property
    def chart(self) -> Chart:
        """The chart of every answer except this one."""
        return self.game.chart(self.caller).without(self.square)

    @property
    def stops_a_torpedo(self) -> bool:
        call, is_awaited = self.game.call, self.square in self.game.waiting_for(self.caller)
        return bool(is_awaited and call and call.weapon and self.said.result is not Result.MISS)

    @property
    def also_missed(self) -> tuple[Square, ...]:
        """A torpedo's hit shows that it passed the squares before, and it never reaches those beyond."""
        waiting = self.game.waiting
        return waiting[: waiting.index(self.square)] if self.stops_a_torpedo else self.misses

    @property
    def owner(self) -> Seat:
        """Whose board it is."""
        return self.game.seat(self.game.other(self.caller))

    def going_on(self, **details: Any) -> Answering:
        """The command that takes it up again, once a question has been answered."""
        action = Action.ANSWER_SALVO if self.misses else Action.AMEND
        board = self.game.mode.sides.index(self.game.other(self.caller)) + 1
        return replace(self.said, action=action, about=self.square, choice=board, **details)

    def shots(self, ship: Ship | None) -> dict[Square, Shot]:
        result = self.said.result
        if not self.game.rules.name_hits and result in (None, Result.HIT):
            shot = Shot(self.square, Result.HIT)  # a name that slips out is not passed on
        else:
            shot = Shot(self.square, result, ship) if result else self.chart.strike(self.square, ship)
        return {self.square: shot} | {square: Shot(square, Result.MISS) for square in self.also_missed}

    def accepted(self, ship: Ship | None) -> Game | None:
        return answers.accepting(self.game, self.caller, self.shots(ship))

    def fits(self, ship: Ship) -> bool:
        return self.accepted(ship) is not None

    def sinks(self, ship: Ship) -> bool:
        return replace(self, said=replace(self.said, result=Result.SUNK)).fits(ship)

    def sunk_by_its_hit(self, ship: Ship | None) -> Ship | None:
        """If the answer was "hit", gives a ship that this hit could have sunk."""
        ships = self.chart.afloat if ship is None else (ship,)
        return next((each for each in ships if self.said.result is Result.HIT and self.sinks(each)), None)
