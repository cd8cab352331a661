"""The page's heading: whose turn it is, or what is wanted."""

from ...prompt import Expects
from ...scene import Scene


def headline(scene: Scene) -> tuple[str, str]:
    """Returns any player's name apart from the rest, so that the page can shorten the name to fit."""
    game, prompt = scene.game, scene.prompt
    seat = game.seat(game.winner or game.turn)
    if game.winner and game.mission and not prompt.square:
        return "", "Mission won" if seat.person else "Mission lost"
    if game.winner and not prompt.square:
        return seat.name, " wins" if seat.name else "You win" if seat.person else "The computer wins"
    if prompt.expects is Expects.WAKE:
        return "", "Paused"
    if prompt.expects is Expects.FRIEND:
        return "", "Waiting for your friend"
    if scene.lobby:
        return (scene.playing_as, ": choose a game") if scene.playing_as else ("", "Choose a game")
    if name := scene.secret and game.seat(game.placer).name:
        return name, f": type your {prompt.ship}" if prompt.ship else ": ready?"
    if not game.started:
        verb = "Move" if prompt.ship and game.shown_fleet(game.placer).find(prompt.ship) else "Place"
        return "", f"{verb} your {prompt.ship}" if prompt.ship else "Getting ready"
    if scene.answering and game.sonar_called:
        return "", f"Any ship near {game.sonar_called.square}?"
    if scene.answering:
        return "", f"Answer for {prompt.square or game.waiting[0]}"
    if scene.aiming:
        return "", f"Aim the {scene.aiming}"
    turn = f"salvo: {len(game.aimed)} of {game.shots_due}" if game.mode.salvo else "shot"
    if game.shots_allowed and seat is game.seats[0] and not game.mode.salvo:
        turn += f": {game.shots_allowed} left"
    return seat.name, f"'s {turn}" if seat.name else f"Your {turn}"
