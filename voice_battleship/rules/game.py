"""A game is its set-up plus a list of moves. A single shot is a salvo of one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from .chart import Chart
from .fleet import Fleet
from .goal import Goal
from .ruleset import CLASSIC, Ruleset
from .seat import Level, Mode, Seat, Side
from .ship import Ship
from .shot import Shot
from .square import Square
from .weapons import WEAPONS, Aim, Sonar, Torpedo, Weapon


@dataclass(frozen=True)
class Move:
    """One shot, salvo or weapon. `waiting` holds the squares that an own board has yet to answer."""

    by: Side
    shots: tuple[Shot, ...]
    waiting: tuple[Square, ...] = ()
    weapon: Weapon | None = None

    @property
    def square(self) -> Square:
        """The one by which a player would refer to it."""
        return (
            self.weapon.square if self.weapon else self.waiting[0] if self.waiting else self.shots[0].square
        )

    @property
    def aim(self) -> Aim:
        """What was called, without its answer."""
        return Sonar(self.square) if isinstance(self.weapon, Sonar) else self.weapon or self.square

    @property
    def sonar(self) -> Sonar | None:
        """Its sonar, once that has been answered."""
        return self.weapon if isinstance(self.weapon, Sonar) and not self.waiting else None


class IllegalMoveError(ValueError):
    pass


class AlreadyTriedError(IllegalMoveError):
    def __init__(self, earlier: Shot) -> None:
        super().__init__(f"{earlier.square} was already tried")
        self.earlier = earlier


@dataclass(frozen=True)
class Game:
    mode: Mode
    fleets: Mapping[Side, Fleet]  # a player with their own board has no entry
    seed: int = 0  # whatever is left to chance follows from this, so a continued game plays the same
    first: Side = Side.PLAYER
    started: bool = True  # False while ships are being placed
    hand_placed: bool = False  # the player chose where some ships lie
    moves: tuple[Move, ...] = ()
    corrections: int = 0
    resigned: Side | None = None
    rules: Ruleset = CLASSIC
    names: tuple[str, str] = ("", "")  # of the people in the two seats, if they have given any
    level: Level | None = None  # the easiest at which the computer has played in this game
    daily: date | None = None  # whose challenge this is
    mission: str = ""  # its id in the campaign
    goal: Goal = field(default_factory=Goal)
    series: tuple[int, int] | None = None  # in a best of three, each seat's wins before this game
    remarks: tuple[str, ...] = ()  # which have been made, so that none comes twice
    # What is begun but not settled. It is saved with the rest, so that leaving loses nothing.
    placer: Side = Side.PLAYER  # who is placing ships
    aimed: tuple[Square, ...] = ()  # a salvo that is called but not fired
    correctable: Side | None = None  # whose last shot may still be taken back
    last_answer: Square | None = None  # set while an answer from an own board is the latest entry
    disputed: tuple[Shot, ...] = ()  # impossible answers, held until an amendment explains them
    caller: Side = Side.COMPUTER  # whose shots those last two are about

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        one, two = (
            replace(seat, name=name) if seat.name and name else seat
            for seat, name in zip(self.mode.seats, self.names, strict=True)
        )
        return one, two

    def seat(self, side: Side) -> Seat:
        return self.seats[self.mode.sides.index(side)]

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats of those who are here."""
        return tuple(seat for seat in self.seats if seat.here)

    @cached_property
    def up_next(self) -> Seat:
        """The seat that has to place, fire or answer before the game can go on."""
        if not self.started:
            return self.seat(self.placer)
        return self.seat(self.other(self.turn) if self.awaits_answer else self.turn)

    def is_secret(self, owner: Side) -> bool:
        """Whether the game holds this fleet, and its opponent would overhear anything said about it."""
        return self.seat(owner).fleet_known and self.seat(self.other(owner)).here

    def other(self, side: Side) -> Side:
        one, two = self.mode.sides
        return two if side is one else one

    def chart(self, shooter: Side) -> Chart:
        """The shots that this side has fired."""
        return self._charts[shooter]

    @cached_property
    def _charts(self) -> dict[Side, Chart]:
        shots = {side: [move.shots for move in self.moves if move.by is side] for side in Side}
        sonars = {side: [move.sonar for move in self.moves if move.by is side] for side in Side}
        return {
            side: Chart(sum(shots[side], ()), self.rules, (*filter(None, sonars[side]),)) for side in Side
        }

    def spent(self, side: Side) -> int:
        """How many shots the side has had answered. A weapon counts as one, whatever it settled."""
        return sum(
            not move.waiting if move.weapon else len(move.shots) for move in self.moves if move.by is side
        )

    def left(self, side: Side, kind: type[Weapon]) -> int:
        """How many such weapons the side still has."""
        used = sum(move.by is side and isinstance(move.weapon, kind) for move in self.moves)
        return kind.carried - used if self.rules.weapons else 0

    def weapons_left(self, side: Side) -> tuple[type[Weapon], ...]:
        return tuple(kind for kind in WEAPONS if self.left(side, kind))

    def afloat(self, owner: Side) -> tuple[Ship, ...]:
        return self.chart(self.other(owner)).afloat

    @cached_property
    def winner(self) -> Side | None:
        if self.resigned:
            return self.other(self.resigned)
        one, two = self.mode.sides
        if not self.to_sink(one):
            return one
        return two if not self.to_sink(two) or self.shots_allowed == 0 else None

    def to_sink(self, side: Side) -> tuple[Ship, ...]:
        """The ships that stand between this side and a win."""
        wanted = self.goal.ship if side is self.mode.sides[0] else None
        return tuple(ship for ship in self.chart(side).afloat if wanted in (None, ship))

    @property
    def shots_allowed(self) -> int | None:
        """How many more shots the goal leaves the first player, if it sets a limit."""
        return None if self.goal.shots is None else max(self.goal.shots - self.spent(self.mode.sides[0]), 0)

    @property
    def is_final(self) -> bool:
        """Whether the game is over, and did not end on an answer or a friend's call that may be a slip."""
        return bool(self.winner and not (self.last_answer or self.friend_may_be_corrected))

    @property
    def friend_to_call(self) -> bool:
        """Whether the next square that the player gives is their friend's shot, and not their own."""
        return self.started and not (self.winner or self.awaits_answer) and self.seat(self.turn).friend

    @property
    def friend_may_be_corrected(self) -> bool:
        return self.correctable is not None and self.seat(self.correctable).friend

    @property
    def took_effort(self) -> bool:
        """Whether the player has put in anything that they would be sorry to lose."""
        return bool(self.moves or self.hand_placed or self.aimed)

    def shown_fleet(self, owner: Side) -> Fleet:
        """The ships that may be spoken of or drawn. The computer's are shown once the game is final."""
        hidden = self.is_secret(owner) and (self.seat(owner).person or not self.is_final)
        return Fleet() if hidden else self.fleets.get(owner, Fleet())

    def damage(self, owner: Side) -> Chart:
        """The shots at this side. Whoever may see its ships knows which was hit, whatever the rules."""
        chart, fleet = self.chart(self.other(owner)), self.shown_fleet(owner)
        if self.rules.name_hits or not fleet.placements:
            return chart
        named = (replace(shot, ship=fleet.ship_at(shot.square)) for shot in chart.shots)
        return Chart(tuple(named), replace(self.rules, name_hits=True), chart.sonars)

    def without_secrets(self) -> "Game":
        """What a view is given. The seed goes too, since the computer's fleet follows from it."""
        return replace(self, fleets={side: self.shown_fleet(side) for side in self.fleets}, seed=0)

    @cached_property
    def turn(self) -> Side:
        """Turns are counted, so that a shot taken back gives the other side no extra turn."""
        if (call := self.call) and self.seat(call.by).person:
            return call.by
        if self.goal.unopposed:
            return self.mode.sides[0]
        second = self.other(self.first)
        return self.first if self._turns(self.first)[0] <= self._turns(second)[0] else second

    @property
    def goes_again(self) -> bool:
        """Whether a house rule gives another shot to the side that has just fired."""
        last = self.moves[-1] if self.moves else None
        if last is None or last.waiting or last.by is not self.turn:
            return False
        return self._is_free(last) or bool(self._turns(last.by)[1])

    def _turns(self, side: Side) -> tuple[int, int]:
        """How many turns the side has finished, and how many shots of its next turn it has spent."""
        in_a_turn, spent = 2 if side is self.rules.handicap and not self.mode.salvo else 1, 0
        for move in self.moves:
            if move.by is side and not (move.waiting or self._is_free(move)):
                spent += in_a_turn - spent % in_a_turn if move.weapon else 1
        return divmod(spent, in_a_turn)

    def _is_free(self, move: Move) -> bool:
        return self.rules.again_on_hit and not (self.mode.salvo or move.weapon) and move.shots[0].is_hit

    @property
    def shots_due(self) -> int:
        if not self.mode.salvo:
            return 1
        side = self.turn
        due = min(len(self.afloat(side)) + (side is self.rules.handicap), len(self.chart(side).untried))
        return min(due, self.shots_allowed or due) if side is self.mode.sides[0] else due

    @cached_property
    def call(self) -> Move | None:
        """The move at an own board that has not been answered in full."""
        return next((move for move in self.moves if move.waiting), None)

    @property
    def waiting(self) -> tuple[Square, ...]:
        return self.call.waiting if self.call else ()

    @property
    def sonar_called(self) -> Sonar | None:
        """The sonar that is waiting for its answer."""
        return self.call.weapon if self.call and isinstance(self.call.weapon, Sonar) else None

    @property
    def awaits_answer(self) -> bool:
        """Nothing can be fired until a call is answered. Only a correction comes before that."""
        return self.call is not None and self.call.by is self.turn

    def waiting_for(self, caller: Side) -> tuple[Square, ...]:
        """The caller's shots that are yet to be answered. A sonar is no shot."""
        return self.call.waiting if self.call and self.call.by is caller and not self.sonar_called else ()

    def last_move(self, side: Side) -> Move | None:
        """The side's last move that has had any answer."""
        answered = (move for move in reversed(self.moves) if move.shots or move.sonar)
        return next((move for move in answered if move.by is side), None)

    def last_call(self, side: Side) -> Move | None:
        """The side's last move, whether or not it has been answered."""
        return next((move for move in reversed(self.moves) if move.by is side), None)

    def last_called(self, side: Side) -> Square | None:
        move = self.last_call(side)
        return move.square if move else None

    def aim_at(self, side: Side, square: Square) -> Aim:
        """The side's latest call that goes by this square."""
        calls = (move for move in reversed(self.moves) if move.by is side)
        return next((move.aim for move in calls if move.square == square), square)

    def answered_at(self, side: Side, square: Square) -> Move | None:
        answered = (move for move in reversed(self.moves) if move.by is side and not move.waiting)
        return next((move for move in answered if move.square == square), None)

    def fire(self, squares: Sequence[Square]) -> "Game":
        """Plays the move. Shots at an own board wait for `answers.amend`; all others are answered here."""
        shooter = self.turn
        chart = self.chart(shooter)
        self._require_a_move_due()
        if len(set(squares)) != len(squares) or len(squares) != self.shots_due:
            raise IllegalMoveError(f"this turn takes {self.shots_due} different squares")
        for square in squares:
            if not self.rules.holds(square):
                raise IllegalMoveError(f"{square} is off the grid")
            if square in chart.tried:
                raise AlreadyTriedError(chart.tried[square])
        return self._after(tuple(squares))

    def use(self, weapon: Weapon) -> "Game":
        """As `fire`, for a weapon."""
        self._require_a_move_due()
        if not self.left(self.turn, type(weapon)):
            raise IllegalMoveError(f"there is no {weapon.name} left")
        if not weapon.fits(self.rules):
            raise IllegalMoveError(f"the {weapon.name} is off the grid")
        squares = self.chart(self.turn).path(weapon) if isinstance(weapon, Torpedo) else (weapon.square,)
        if not squares:
            raise IllegalMoveError("every square in its way has been tried")
        return self._after(squares, weapon)

    def _require_a_move_due(self) -> None:
        if not self.started or self.winner or self.awaits_answer:
            raise IllegalMoveError("no shot is due")

    def _after(self, squares: tuple[Square, ...], weapon: Weapon | None = None) -> "Game":
        shooter, chart, target = self.turn, self.chart(self.turn), self.fleets.get(self.other(self.turn))
        if target is None:
            move = Move(shooter, (), squares, weapon)
        elif isinstance(weapon, Sonar):
            move = Move(shooter, (), weapon=weapon.sounding(target))
        else:
            for square in squares:
                chart = chart.after(chart.answer(square, target))
                if weapon and chart.shots[-1].is_hit:
                    break
            move = Move(shooter, chart.shots[len(self.chart(shooter).shots) :], weapon=weapon)
        return replace(self, moves=(*self.moves, move))

    def take_back(self, side: Side, square: Square | None = None) -> "Game":
        """Removes the side's last move, or its last answered one at a square. Any reply stands.

        A move that was answered counts as a correction, unless it is a distant friend's.
        """
        last = self.answered_at(side, square) if square else self.last_call(side)
        if last is None:
            raise IllegalMoveError("there is no move to take back")
        moves = tuple(move for move in self.moves if move is not last)
        if self.seat(side).distant:
            return replace(self, moves=moves)
        # A friend often says that their call was wrong only once the player has made the next one.
        correctable = moves[-1].by if moves and self.seat(moves[-1].by).friend else None
        corrections = self.corrections + bool(last.shots or last.sonar)
        game = replace(self, moves=moves, corrections=corrections, correctable=correctable)
        return replace(game, last_answer=None, disputed=()) if side is self.caller else game
