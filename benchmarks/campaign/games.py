"""Plays missions in the rules alone, with no dialogue."""

from random import Random

from voice_battleship.campaign import Captain, Mission
from voice_battleship.opponent import captains, choose_weapon
from voice_battleship.rules import CLASSIC, Chart, Fleet, Game, Side

from .players import UNKNOWN, Beginner, Task, out_of_the_way


def play(mission: Mission, player: Beginner, rng: Random) -> Game:
    captain, rules = mission.captain, mission.rules
    theirs, places = captains.fleet(captain, rules, rng), mission.placing and player.heeds
    mine = out_of_the_way(captain, rules, rng) if places else rules.random_fleet(rng)
    game = Game(mission.mode, {Side.PLAYER: mine, Side.COMPUTER: theirs}, rules=rules, goal=mission.goal)
    task = Task(captain if player.heeds else UNKNOWN, mission.goal.ship)
    while not game.winner:
        chart, kinds, due = game.chart(game.turn), game.weapons_left(game.turn), game.shots_due
        if game.turn is Side.PLAYER:
            weapon = player.weapon(chart, kinds, task, rng)
            game = game.use(weapon) if weapon else game.fire(player.shots(chart, due, task, rng))
        else:
            weapon = choose_weapon(chart, kinds, rng)
            game = (
                game.use(weapon)
                if weapon
                else game.fire(captains.shots(captain, chart, due, rng, mission.salvo))
            )
    return game


def shots_to_sink(captain: Captain, player: Beginner, knows: bool, rng: Random) -> int:
    """The player's shots at the captain's fleet, on the classic grid."""
    fleet, chart, task = captains.fleet(captain, CLASSIC, rng), Chart(), Task(captain if knows else UNKNOWN)
    while chart.afloat:
        chart = chart.after(chart.answer(player.shots(chart, 1, task, rng)[0], fleet))
    return len(chart.shots)


def shots_survived(captain: Captain, knows: bool, rng: Random) -> int:
    """The captain's shots at the player's fleet, on the classic grid."""
    fleet: Fleet = out_of_the_way(captain, CLASSIC, rng) if knows else CLASSIC.random_fleet(rng)
    chart = Chart()
    while chart.afloat:
        chart = chart.after(chart.answer(captains.shots(captain, chart, 1, rng)[0], fleet))
    return len(chart.shots)
