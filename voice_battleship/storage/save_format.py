"""A game as JSON, and the checks that keep a damaged one out of play."""

from dataclasses import replace
from datetime import date
from typing import Any, TypedDict

from msgspec import Struct, convert
from msgspec.structs import asdict

from ..distant import messages
from ..distant.correspondence import Correspondence
from ..people.saved_game import Label, SavedGame
from ..rules import SIZES, Game, Level, Mode, Move, Ship, Side, Sonar, Square
from ..rules.seat import DISTANT, YOU
from . import notation
from .notation import Count, Fields, WrittenFleet, read_fleet, read_shot, require, write_fleet, write_shot

VERSION = 6
_FIRST_WITH_PLAYERS = 4

# An older save is given the fields that it lacks. A rule that `rules` leaves out takes its default.
_ADDED_IN_VERSION: dict[int, Fields] = {
    2: {
        "rules": {},
        "placer": "player",
        "aimed": [],
        "correctable": None,
        "last_answer": None,
        "disputed": [],
    },
    3: {"caller": "computer", "names": ["", ""], "level": None, "daily": None, "remarks": []},
    6: {"mission": "", "goal": {}, "series": None},
}


class _StoredMode(Struct):
    salvo: bool
    own_board: bool
    two_players: bool
    friend: bool = False  # these two since version 5
    distant: bool = False

    @classmethod
    def of(cls, mode: Mode) -> "_StoredMode":
        stored = cls(mode.salvo, mode.own_board, mode.two_players, mode.friend, mode.seats[1].distant)
        if stored.read() != mode:
            raise ValueError("a save cannot describe these seats")
        return stored

    def read(self) -> Mode:
        require(
            self.friend + self.distant + (self.own_board or self.two_players) <= 1, "there are no such seats"
        )
        if self.distant:
            return Mode((YOU, DISTANT), self.salvo)
        return Mode.of(self.salvo, self.own_board, self.two_players, self.friend)


class _StoredMove(Struct, omit_defaults=True):
    by: Side
    shots: tuple[str, ...]
    waiting: tuple[str, ...] = ()
    weapon: str = ""  # since version 6

    @classmethod
    def of(cls, move: Move) -> "_StoredMove":
        weapon = notation.write_weapon(move.weapon) if move.weapon else ""
        return cls(move.by, tuple(map(write_shot, move.shots)), tuple(map(str, move.waiting)), weapon)

    def read(self) -> Move:
        shots, waiting = tuple(map(read_shot, self.shots)), tuple(map(Square.parse, self.waiting))
        return Move(self.by, shots, waiting, notation.read_weapon(self.weapon) if self.weapon else None)


class _StoredGame(Struct):
    """This lists only the fields whose type in the file is not their type in `Game`."""

    mode: _StoredMode
    fleets: dict[Side, WrittenFleet]
    moves: list[_StoredMove]
    corrections: Count
    aimed: list[str]
    last_answer: str | None
    disputed: list[str]


class _StoredKeeping(Struct):
    """What a save holds besides the game."""

    players: tuple[str, ...]
    over: bool
    used: int
    played: date
    playing_at: Level
    hinted: dict[Side, list[str]]
    layout: Fields | None
    distant: Correspondence | None = None  # since version 5


class _LabelFields(TypedDict, total=False):
    version: Any
    players: Any
    names: Any
    over: Any
    used: Any


def dump(saved: SavedGame) -> str:
    hinted = {side: [str(at) for whose, at in sorted(saved.hinted) if whose is side] for side in Side}
    keeping = _StoredKeeping(
        saved.players,
        saved.label.over,
        saved.used,
        saved.played,
        saved.level,
        {side: squares for side, squares in hinted.items() if squares},
        _write_game(saved.layout) if saved.layout else None,
        saved.distant,
    )
    return notation.dump(VERSION, asdict(keeping) | _write_game(saved.game))


def load(data: bytes, game: str) -> SavedGame:
    """A save from before games had players comes with none."""
    return notation.load(data, VERSION, lambda fields: _read_saved(fields, game))


def load_label(data: bytes) -> Label:
    """The moves are passed over, since a launch reads the label of every unfinished game."""
    return notation.load(data, VERSION, _read_label, only=_LabelFields)


def _read_label(fields: Fields) -> Label:
    if fields["version"] < _FIRST_WITH_PLAYERS:
        return Label((), (), over=False, used=0)
    label = convert(fields, Label)
    require(1 <= len(label.players) <= len(label.names) == 2, "a game is for one or two")
    notation.require_ids(*label.players)
    return label


def _read_saved(fields: Fields, name: str) -> SavedGame:
    game, label = _read_game(fields), _read_label(fields)
    if not label.players:
        require(not game.seats[1].distant, "a save this old has no letters")
        return SavedGame(name, game, ())
    kept = convert(fields, _StoredKeeping)
    hinted = frozenset((side, Square.parse(at)) for side, squares in kept.hinted.items() for at in squares)
    layout = None if kept.layout is None else _read_game(kept.layout | {"version": fields["version"]})
    saved = SavedGame(
        name, game, kept.players, kept.playing_at, hinted, layout, kept.played, kept.used, kept.distant
    )
    require(saved.label == label and len(label.players) == 1 + game.mode.two_players, "a false label")
    require(not (layout and layout.started), "a layout is from before the battle")
    require(game.seats[1].distant == bool(kept.distant), "letters are for a distant friend")
    if kept.distant:
        _check_letters(kept.distant, game)
    return saved


def _check_letters(letters: Correspondence, game: Game) -> None:
    notation.require_ids(letters.friend)
    require(letters.number > 0 and letters.received >= 0, "letters are counted from the first")
    for letter in (*letters.sent, *filter(None, [letters.revealed])):
        messages.read(letter)
    for square, side in ((letters.we_ask_back, Side.PLAYER), (letters.they_ask_back, Side.PLAYER2)):
        called = {move.square for move in game.moves if move.by is side}
        require(not square or Square.parse(square) in called, "that was never called")


def _write_game(game: Game) -> Fields:
    return notation.fields_of(
        game,
        mode=_StoredMode.of(game.mode),
        fleets={side: write_fleet(fleet) for side, fleet in game.fleets.items()},
        moves=[_StoredMove.of(move) for move in game.moves],
        aimed=[str(square) for square in game.aimed],
        last_answer=game.last_answer and str(game.last_answer),
        disputed=[write_shot(shot) for shot in game.disputed],
    )


def _read_game(fields: Fields) -> Game:
    for later in range(fields["version"] + 1, VERSION + 1):
        fields |= _ADDED_IN_VERSION.get(later, {})
    stored = convert(fields, _StoredGame)
    game = notation.build(
        Game,
        fields,
        mode=stored.mode.read(),
        fleets={side: read_fleet(fleet) for side, fleet in stored.fleets.items()},
        moves=[move.read() for move in stored.moves],
        aimed=[Square.parse(square) for square in stored.aimed],
        last_answer=None if stored.last_answer is None else Square.parse(stored.last_answer),
        disputed=[read_shot(shot) for shot in stored.disputed],
    )
    if fields["version"] == 1:
        game = _with_placer(game)
    _check_set_up(game)
    _check_moves(game)
    for side in game.mode.sides:
        _check_answers(game, side)
    _check_unsettled(game)
    return game


def _with_placer(game: Game) -> Game:
    """Version 1 did not say who was placing ships. If player 1's fleet is complete, it is player 2."""
    first_is_placed = game.mode.two_players and not game.rules.missing(game.fleets[Side.PLAYER])
    return replace(game, placer=Side.PLAYER2) if first_is_placed and not game.started else game


def _check_set_up(game: Game) -> None:
    sides, rules = set(game.mode.sides), game.rules
    in_order = tuple(ship for ship in Ship if ship in rules.ships)
    require(rules.size in SIZES and rules.ships == in_order != (), "there are no such rules")
    require(
        game.first in sides and {game.resigned, rules.handicap} <= {*sides, None},
        "a side is not in this game",
    )
    require(game.fleets.keys() == {seat.side for seat in game.mode.seats if seat.fleet_known}, "wrong fleets")
    require("".join(game.names).isprintable(), "a name is not plain text")
    require(game.started or not (game.moves or game.resigned), "there was play before the start")
    require(not (rules.weapons and game.mode.salvo), "Salvo has no weapons")
    require(game.goal.ship in (None, *rules.ships) and (game.goal.shots or 1) > 0, "there is no such goal")
    require(all(0 <= wins <= 1 for wins in game.series or ()), "that series is over")
    for fleet in game.fleets.values():
        require(not game.started or not rules.missing(fleet), "a fleet lacks a ship")
        require(rules.allows(fleet), "a stray ship")


def _most_shots(game: Game) -> int:
    return len(game.rules.ships) + bool(game.rules.handicap) if game.mode.salvo else 1


def _check_moves(game: Game) -> None:
    """Turn order and exact salvo sizes are not checked, because a corrected move can upset both."""
    latest = {move.by: move for move in game.moves}
    for move in game.moves:
        require(move.by in game.mode.sides, "a side is not in this game")
        require(_has_its_shots(game, move), "a move has the wrong shots")
        may_wait = move is latest[move.by] is game.call and game.other(move.by) not in game.fleets
        require(may_wait or not move.waiting, "only the latest call at an own board can wait for an answer")


def _has_its_shots(game: Game, move: Move) -> bool:
    called, weapon = (*(shot.square for shot in move.shots), *move.waiting), move.weapon
    if weapon is None:
        return 1 <= len(called) <= _most_shots(game)
    if not (game.rules.weapons and game.left(move.by, type(weapon)) >= 0 and weapon.fits(game.rules)):
        return False
    if isinstance(weapon, Sonar):
        return not move.shots and move.waiting == (weapon.square,) * (weapon.contact is None)
    return bool(called) and set(called) <= set(weapon.squares(game.rules))


def _check_answers(game: Game, shooter: Side) -> None:
    chart = game.chart(shooter)
    called = [shot.square for shot in chart.shots] + list(game.waiting_for(shooter))
    require(len(set(called)) == len(called), "a square was tried twice")
    require(all(map(game.rules.holds, called)), "a shot is off the grid")
    target = game.fleets.get(game.other(shooter))
    if target is None:
        require(chart.is_possible(), "no fleet gives these answers")
        return
    require(chart.agrees_with(target), "an answer does not agree with the fleet")


def _check_unsettled(game: Game) -> None:
    people = [seat.side for seat in game.seats if seat.heard]
    require(game.placer in [seat.side for seat in game.people], "the placer is not in this game")
    if game.aimed:
        require(game.mode.salvo and game.started and game.turn in people, "no salvo is due")
        free = set(game.aimed) & set(game.chart(game.turn).untried)
        require(len(free) == len(game.aimed) <= _most_shots(game), "the salvo cannot be fired")
    if game.correctable:
        fired = game.correctable in people and game.last_called(game.correctable)
        require(
            bool(fired) and (game.friend_may_be_corrected or not game.mode.salvo),
            "there is no shot to correct",
        )
    answered = game.chart(game.caller).tried.keys() if game.other(game.caller) not in game.fleets else set()
    require(game.last_answer in {None, *answered}, "the last answer was never given")
    require(
        {shot.square for shot in game.disputed} <= {*answered, *game.waiting_for(game.caller)},
        "that was never called",
    )
