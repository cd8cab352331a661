"""The page's heading: whose turn it is, or what is wanted."""

from ...language import Expects
from ...scene import Scene


def headline(scene: Scene) -> str:
    game, prompt = scene.game, scene.prompt
    seat = game.seat(game.winner or game.turn)
    if game.winner and not prompt.square:
        return f"{seat.name} wins" if seat.name else "You win" if seat.person else "The computer wins"
    if prompt.expects is Expects.WAKE:
        return "Paused"
    if scene.lobby:
        return "Choose a game"
    if name := scene.secret and game.seat(game.placer).name:
        return f"{name}: type your {prompt.ship}" if prompt.ship else f"{name}: ready?"
    if not game.started:
        return f"Place your {prompt.ship}" if prompt.ship else "Getting ready"
    if scene.answering:
        return f"Answer for {prompt.square or game.waiting[0]}"
    whose = f"{seat.name}'s" if seat.name else "Your"
    return f"{whose} salvo: {len(game.aimed)} of {game.shots_due}" if game.mode.salvo else f"{whose} shot"
