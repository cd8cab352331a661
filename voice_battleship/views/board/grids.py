"""Describes the two grids for the page. It gets every peg, but only the ships that are not secret."""

from collections.abc import Iterable

from ...rules import Chart, Game, Move, Placement, Ship, Side, Square, Torpedo
from ...scene import Scene
from .controls import grid_action


def grids(scene: Scene) -> list[dict[str, object]]:
    """The grid that the player fires at comes first. They never swap places, even with two players."""
    return [_grid(scene, owner) for owner in reversed(scene.game.mode.sides)]


def _grid(scene: Scene, owner: Side) -> dict[str, object]:
    game = scene.game
    chart = game.damage(owner)
    shown = game.shown_fleet(owner)
    ships = shown if shown.placements else chart.wrecks
    shooter = game.other(owner)
    last_move = game.last_move(shooter)
    latest = _ringed(last_move) if last_move else []
    contact = sorted({square for squares in chart.contacts.values() for square in squares})
    run = _torpedo_runs(game, shooter)
    action = grid_action(scene, owner)
    placing = _is_being_placed(game, owner)
    active = owner is _in_play(scene)
    under_fire = game.started and owner is not game.turn
    queued = game.aimed if under_fire else ()
    is_the_players_target = game.seat(owner).friend if game.mode.friend else under_fire
    hinted = [scene.hint] if scene.hint and is_the_players_target else []
    disputed = scene.disputed if not game.seat(owner).fleet_known and (active or not game.people[1:]) else ()
    # While two players set up, the open question may be about where a ship goes.
    asked = scene.prompt.square if active and not scene.secret else None
    called = game.waiting_for(shooter)
    framed = [*chart.contacts]
    if game.sonar_called and game.call and game.call.by is shooter:
        called, framed = game.sonar_called.squares(game.rules), [*framed, game.sonar_called]
    questioned = list(dict.fromkeys(square for square in (asked, *called) if square))
    lifted = ships.find(scene.prompt.ship) if placing and scene.prompt.ship else None

    words = {square: [f"{placement.ship}"] for placement in ships for square in placement.squares}
    for shot in chart.shots:
        words[shot.square] = [*filter(None, (chart.peg(shot.square), chart.ship_at(shot.square)))]
    notes: dict[str, Iterable[Square]] = {
        "picked up": lifted.squares if lifted else (),
        "clear by sonar": chart.clear,
        "near a sonar contact": contact,
        "in a torpedo's run": run,
        "last sonar" if last_move and last_move.sonar else "last shot": latest,
        "in the salvo": queued,
        "in question": questioned,
        "hint": hinted,
        "please check": disputed,
    }
    for note, squares in notes.items():
        for square in squares:
            words.setdefault(square, []).append(note)

    return {
        "title": _title(game, owner),
        "size": game.rules.size,
        "touch": game.rules.touch,
        "badge": _badge(scene, action),
        "aiming": scene.aiming if action == "fire" and not scene.prompt.options else "",
        "active": active,
        "action": action,
        "blank": "water" if placing or not game.rules.missing(ships) else "untried",
        "words": {str(square): ", ".join(parts) for square, parts in words.items()},
        "pegs": {str(shot.square): chart.peg(shot.square) for shot in chart.shots},
        "ships": [_ship(placement, chart, placement == lifted) for placement in ships],
        "clear": _names(sorted(chart.clear)),
        "contact": _names(contact),
        "sonars": len(chart.sonars),
        "areas": [_names(sonar.squares(game.rules)) for sonar in framed],
        "run": {str(square): direction for square, direction in run.items()},
        "latest": _names(latest),
        "queued": _names(queued),
        "questioned": _names(questioned),
        "hinted": _names(hinted),
        "disputed": _names(disputed),
        "asked": next(iter(_names(filter(None, [asked, *hinted, *disputed]))), None),
        "fleet": [_condition(ship, chart, placing and not ships.find(ship)) for ship in game.rules.ships],
    }


def _badge(scene: Scene, action: str | None) -> str:
    if action == "fire" and scene.game.friend_to_call:
        return "Their call"
    return {"fire": f"{scene.aiming or 'fire'} here".capitalize(), "place": "Place here"}.get(
        action or "", ""
    )


def _ringed(move: Move) -> list[Square]:
    """A sonar is ringed where it was aimed, and a torpedo where it stopped."""
    squares = [shot.square for shot in move.shots]
    return [move.square] if move.sonar else squares[-1:] if move.weapon else squares


def _torpedo_runs(game: Game, shooter: Side) -> dict[Square, str]:
    """Each square that a torpedo passed through or stopped at, and which way it was going."""
    runs: dict[Square, str] = {}
    for move in game.moves:
        if move.by is shooter and isinstance(move.weapon, Torpedo):
            line = move.weapon.squares(game.rules)
            hits = (line.index(shot.square) + 1 for shot in move.shots if shot.is_hit)
            runs |= dict.fromkeys(line[: min(hits, default=len(line))], move.weapon.direction)
    return runs


def _is_being_placed(game: Game, owner: Side) -> bool:
    seat = game.seat(owner)
    return not game.started and seat.fleet_known and not game.is_secret(seat.side)


def _in_play(scene: Scene) -> Side:
    """Returns the side whose grid is being fired at or set up just now."""
    game = scene.game
    one, two = game.seats
    if two.friend and scene.answering:
        return two.side
    if two.person:
        return game.other(game.winner or game.turn) if game.started else game.placer
    return one.side if scene.answering or not game.started else two.side


def _title(game: Game, owner: Side) -> str:
    seat = game.seat(owner)
    return f"{seat.name}'s fleet" if seat.name else "Your fleet" if seat.person else "Enemy fleet"


def _ship(placement: Placement, chart: Chart, lifted: bool) -> dict[str, object]:
    return {
        "ship": placement.ship,
        "squares": _names(placement.squares),
        "sunk": placement.ship not in chart.afloat,
        "lifted": lifted,
    }


def _condition(ship: Ship, chart: Chart, to_place: bool) -> dict[str, object]:
    hits = ship.length if ship in chart.sunk else len(chart.hits(ship))
    return {"ship": ship, "length": ship.length, "hits": hits, "toPlace": to_place}


def _names(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]
