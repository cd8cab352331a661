"""A game as JSON, and the checks that keep a damaged one out of play."""

from dataclasses import asdict, replace

from ..rules import SIZES, Chart, Game, Level, Mode, Move, Ruleset, Ship, Side, Square
from . import notation
from .notation import (
    Fields,
    expect,
    read_count,
    read_date,
    read_fleet,
    read_shot,
    require,
    write_fleet,
    write_shot,
)

VERSION = 3


def dump(game: Game) -> str:
    return notation.dump(
        VERSION,
        {
            "mode": asdict(game.mode),
            "rules": asdict(game.rules),
            "seed": game.seed,
            "first": game.first,
            "started": game.started,
            "hand_placed": game.hand_placed,
            "corrections": game.corrections,
            "resigned": game.resigned,
            "fleets": {side: write_fleet(fleet) for side, fleet in game.fleets.items()},
            "moves": [_write_move(move) for move in game.moves],
            "placer": game.placer,
            "aimed": [str(square) for square in game.aimed],
            "correctable": game.correctable,
            "last_answer": game.last_answer and str(game.last_answer),
            "disputed": [write_shot(shot) for shot in game.disputed],
            "caller": game.caller,
            "names": game.names,
            "level": game.level,
            "daily": game.daily and game.daily.isoformat(),
            "remarks": game.remarks,
        },
    )


def load(data: bytes) -> Game:
    return notation.load(data, VERSION, _read_game)


def _write_move(move: Move) -> Fields:
    fields: Fields = {"by": move.by, "shots": [write_shot(shot) for shot in move.shots]}
    if move.waiting:
        fields["waiting"] = [str(square) for square in move.waiting]
    return fields


def _read_square(value: object) -> Square:
    return Square.parse(expect(str, value))


def _read_move(value: object) -> Move:
    fields = expect(dict, value)
    return Move(
        by=Side(fields["by"]),
        shots=tuple(read_shot(shot) for shot in expect(list, fields["shots"])),
        waiting=tuple(map(_read_square, expect(list, fields.get("waiting", [])))),
    )


def _read_game(fields: Fields) -> Game:
    mode = expect(dict, fields["mode"])
    game = Game(
        mode=Mode(
            salvo=expect(bool, mode["salvo"]),
            own_board=expect(bool, mode["own_board"]),
            two_players=expect(bool, mode["two_players"]),
        ),
        fleets={Side(side): read_fleet(fleet) for side, fleet in expect(dict, fields["fleets"]).items()},
        seed=expect(int, fields["seed"]),
        first=Side(fields["first"]),
        started=expect(bool, fields["started"]),
        hand_placed=expect(bool, fields["hand_placed"]),
        moves=tuple(_read_move(move) for move in expect(list, fields["moves"])),
        corrections=read_count(fields["corrections"]),
        resigned=None if fields["resigned"] is None else Side(fields["resigned"]),
    )
    game = _from_version_1(game) if fields["version"] == 1 else _with_version_2(game, fields)
    game = _with_version_3(game, fields) if fields["version"] >= 3 else game
    _check_set_up(game)
    _check_moves(game)
    for side in game.mode.sides:
        _check_answers(game, side)
    _check_unsettled(game)
    return game


def _from_version_1(game: Game) -> Game:
    """It did not say who was placing. A first fleet that is complete must not be opened again."""
    first_is_placed = game.mode.two_players and not game.rules.missing(game.fleets[Side.PLAYER])
    return replace(game, placer=Side.PLAYER2) if first_is_placed and not game.started else game


def _with_version_2(game: Game, fields: Fields) -> Game:
    rules = expect(dict, fields["rules"])
    return replace(
        game,
        rules=Ruleset(expect(int, rules["size"]), tuple(map(Ship, expect(list, rules["ships"])))),
        placer=Side(fields["placer"]),
        aimed=tuple(map(_read_square, expect(list, fields["aimed"]))),
        correctable=None if fields["correctable"] is None else Side(fields["correctable"]),
        last_answer=None if fields["last_answer"] is None else _read_square(fields["last_answer"]),
        disputed=tuple(read_shot(shot) for shot in expect(list, fields["disputed"])),
    )


def _with_version_3(game: Game, fields: Fields) -> Game:
    rules, (one, two) = fields["rules"], (expect(str, name) for name in expect(list, fields["names"]))
    require((one + two).isprintable(), "a name is not plain text")
    return replace(
        game,
        rules=replace(
            game.rules,
            touch=expect(bool, rules["touch"]),
            again_on_hit=expect(bool, rules["again_on_hit"]),
            name_hits=expect(bool, rules["name_hits"]),
            handicap=None if rules["handicap"] is None else Side(rules["handicap"]),
        ),
        caller=Side(fields["caller"]),
        names=(one, two),
        level=None if fields["level"] is None else Level(fields["level"]),
        daily=None if fields["daily"] is None else read_date(fields["daily"]),
        remarks=tuple(expect(str, remark) for remark in expect(list, fields["remarks"])),
    )


def _check_set_up(game: Game) -> None:
    sides, rules = set(game.mode.sides), game.rules
    in_order = tuple(ship for ship in Ship if ship in rules.ships)
    require(rules.size in SIZES and rules.ships == in_order != (), "there are no such rules")
    require(
        game.first in sides and {game.resigned, rules.handicap} <= {*sides, None},
        "a side is not in this game",
    )
    require(game.fleets.keys() == {seat.side for seat in game.mode.seats if seat.fleet_known}, "wrong fleets")
    require(game.started or not (game.moves or game.resigned), "there was play before the start")
    for fleet in game.fleets.values():
        require(not game.started or not rules.missing(fleet), "a fleet lacks a ship")
        require(rules.allows(fleet), "a stray ship")


def _most_shots(game: Game) -> int:
    return len(game.rules.ships) + bool(game.rules.handicap) if game.mode.salvo else 1


def _check_moves(game: Game) -> None:
    """Turn order and exact salvo sizes are not checked, since corrections rightly disturb both."""
    latest = {move.by: move for move in game.moves}
    for move in game.moves:
        require(move.by in game.mode.sides, "a side is not in this game")
        require(
            1 <= len(move.shots) + len(move.waiting) <= _most_shots(game),
            "a move has the wrong number of shots",
        )
        may_wait = move is latest[move.by] is game.call and game.other(move.by) not in game.fleets
        require(may_wait or not move.waiting, "only the latest call at an own board can wait for an answer")


def _check_answers(game: Game, shooter: Side) -> None:
    chart = game.chart(shooter)
    called = [shot.square for shot in chart.shots] + list(game.waiting_for(shooter))
    require(len(set(called)) == len(called), "a square was tried twice")
    require(all(map(game.rules.holds, called)), "a shot is off the grid")
    target = game.fleets.get(game.other(shooter))
    if target is None:
        require(chart.is_possible(), "no fleet gives these answers")
        return
    replayed = Chart(rules=game.rules)
    for shot in chart.shots:
        replayed = replayed.after(replayed.answer(shot.square, target))
    require(replayed == chart, "an answer does not agree with the fleet")


def _check_unsettled(game: Game) -> None:
    people = [seat.side for seat in game.people]
    require(game.placer in people, "the placer is not in this game")
    if game.aimed:
        require(game.mode.salvo and game.started and game.turn in people, "no salvo is due")
        free = set(game.aimed) & set(game.chart(game.turn).untried)
        require(len(free) == len(game.aimed) <= _most_shots(game), "the salvo cannot be fired")
    if game.correctable:
        fired = game.correctable in people and game.last_called(game.correctable)
        require(bool(fired) and not game.mode.salvo, "there is no shot to correct")
    answered = game.chart(game.caller).tried.keys() if game.mode.own_board else set()
    require(game.last_answer in {None, *answered}, "the last answer was never given")
    require(
        {shot.square for shot in game.disputed} <= {*answered, *game.waiting_for(game.caller)},
        "that was never called",
    )
