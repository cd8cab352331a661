"""Builds the picture: one JSON message that holds everything the page shows."""

from ...campaign import mission_of
from ...catalogue import State
from ...narration.campaign import missions, series
from ...narration.keys import for_the_page
from ...narration.setup import house_rules
from ...prompt import Expects
from ...scene import Scene
from .controls import buttons, menu
from .grids import grids
from .headline import headline
from .progress import progress

_WAITING = (Expects.ANSWER, Expects.WAKE, Expects.FRIEND)  # in these the game is not waiting for a square


def picture(scene: Scene) -> dict[str, object]:
    prompt = scene.prompt
    naming, line = (
        prompt.listening.naming or prompt.listening.code is not None,
        for_the_page(prompt.line.text),
    )
    is_asking = prompt.listening.asking and not prompt.offers
    return {
        "headline": headline(scene),
        "activity": _activity(scene),
        "exchange": scene.exchange,
        "heard": "" if scene.secret else scene.heard,
        "said": [*filter(None, map(for_the_page, scene.said))],
        "question": line if is_asking or prompt.expects in _WAITING else "",
        "prompt": line,
        "waiting": prompt.expects is Expects.FRIEND,
        "voiced": scene.voiced,
        "secret": scene.secret and not naming,
        "mustType": naming or bool(scene.secret and prompt.ship),
        "player": scene.player,
        "lobby": scene.lobby,
        "lesson": scene.lesson,
        "rules": _in_brief(scene),
        "over": scene.game.winner is not None,
        "placing": prompt.ship,
        "grids": grids(scene),
        "progress": scene.trend and progress(scene.trend),
        "buttons": buttons(scene),
        "menu": menu(scene),
    }


def _in_brief(scene: Scene) -> list[str]:
    who = [f"Playing as {scene.playing_as}"] if scene.playing_as and not scene.game.mode.two_players else []
    if scene.lesson:
        return [*who, "Lesson"]
    game, mission = scene.game, mission_of(scene.game)
    kind, *rules = house_rules.in_brief(game)
    against = f"Against {mission.captain.name}" if mission else ""
    return [*filter(None, (*who, kind, against, missions.standing(game), series.named(game), *rules))]


def _activity(scene: Scene) -> str:
    if scene.talking:
        return "talking"
    if scene.prompt.listening.state is State.ASLEEP:
        return "paused"
    return "listening" if scene.listening else "off"
