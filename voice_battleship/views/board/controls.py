"""What can be pressed on the page. A press is a command, and counts only if it is on offer."""

from collections.abc import Iterator
from dataclasses import fields

from ...catalogue import Action, Adjusting, Answering, Command, Placing
from ...narration.menu import MENU, states_for, toggled
from ...prompt import Expects
from ...rules import Direction, Side
from ...scene import Scene


def as_json(command: Command) -> dict[str, object]:
    """The command as the page holds it, without the fields that are at their defaults."""
    details = ((each.name, getattr(command, each.name), each.default) for each in fields(command))
    given = {name: value for name, value, default in details if value != default}
    return given | ({"squares": [str(square) for square in command.squares]} if command.squares else {})


def pressed(scene: Scene, message: object) -> tuple[str, Command] | None:
    """The label and the command that a page's message stands for, unless the game has moved on."""
    return next(
        ((label, command) for label, command in _on_offer(scene) if as_json(command) == message), None
    )


def buttons(scene: Scene) -> list[dict[str, object]]:
    """One that the menu has too is spare: a small window may leave it out."""
    return [
        {
            "label": label,
            "command": as_json(command),
            "spare": any(command in s.choices.values() for s in MENU),
        }
        for label, command in scene.prompt.choices.items()
    ]


def menu(scene: Scene) -> list[dict[str, object]]:
    """What does not apply is greyed and not removed, so that the rest stay where they are."""
    return [
        {
            "title": section.heading(scene.rules_are_fixed),
            "inLobby": section.in_lobby,
            "buttons": [
                {
                    "label": label,
                    "command": as_json(toggled(command, scene.settings)),
                    "enabled": _applies(scene, command),
                    "chosen": _is_chosen(scene, command),
                }
                for label, command in section.choices.items()
            ],
        }
        for section in MENU
    ]


def grid_action(scene: Scene, owner: Side) -> str | None:
    """What Enter or a click does on this grid. A question about something else has to be answered first."""
    game, expects = scene.game, scene.prompt.expects
    seat = game.seat(owner)
    if expects is Expects.WAKE:
        return "wake"
    is_due = not game.winner and (expects in (Expects.SHOT, Expects.CONFIRM) or scene.aiming)
    if game.started and is_due and owner is not game.turn:
        return "fire"
    if not seat.fleet_known:
        may_amend = (
            seat.heard
            and game.started
            and not game.is_final
            and (game.winner or expects is not Expects.OTHER)
        )
        return "amend" if may_amend else None
    may_place = (
        not game.started and expects is Expects.PLACEMENT and not (scene.lobby or game.is_secret(seat.side))
    )
    return "place" if may_place else None


def _on_offer(scene: Scene) -> Iterator[tuple[str, Command]]:
    yield from scene.prompt.choices.items()
    for section in MENU:
        for label, command in section.choices.items():
            if _applies(scene, command):
                yield label, toggled(command, scene.settings)
    for owner in scene.game.mode.sides:
        yield from _on_the_grid(scene, owner)


def _on_the_grid(scene: Scene, owner: Side) -> Iterator[tuple[str, Command]]:
    game, ship = scene.game, scene.prompt.ship
    match grid_action(scene, owner):
        case "fire":
            for square in game.rules.squares:
                action = Action.REMOVE if square in game.aimed else Action.FIRE
                yield str(square), action.command(squares=(square,))
        case "amend":
            for square in game.chart(game.other(owner)).tried:
                yield f"Change {square}", Answering(Action.AMEND, (square,))
        case "place":
            for each in game.rules.ships:
                yield f"Move the {each}", Placing(Action.PLACE, ship=each)
                yield f"Turn the {each}", Placing(Action.TURN, ship=each)
            for square in game.rules.squares if ship else ():
                for way in (Direction.ACROSS, Direction.DOWN):
                    yield f"{square} {way}", Placing(Action.PLACE, (square,), ship=ship, direction=way)


def _applies(scene: Scene, command: Command) -> bool:
    if command.action is Action.COURTESY and not scene.game.seats[1].distant:
        return False
    return scene.prompt.listening.state in states_for(command)


def _is_chosen(scene: Scene, command: Command) -> bool | None:
    """None for a button that does something, and is neither on nor off."""
    if command.action is Action.MODE:
        return scene.game.mode.changed_to(command.kind) == scene.game.mode
    if isinstance(command, Adjusting) and command.action is Action.SET:
        return bool(getattr(scene.settings, command.setting) == command.value)
    return None
