"""What a mission changes in the battle itself."""

from random import Random

from ...campaign import mission_of
from ...opponent import captains
from ...rules import Chart, Game, Placement, Result, Ruleset, Shot, Side, Square

_COUNTED_AT = (15, 10, 5, 3, 1)  # shots left


def shots(game: Game, rng: Random) -> tuple[Square, ...]:
    """The captain's next shot or salvo. There is none outside a mission."""
    mission, chart = mission_of(game), game.chart(Side.COMPUTER)
    return captains.shots(mission.captain, chart, game.shots_due, rng, game.mode.salvo) if mission else ()


def sought(game: Game, chart: Chart) -> Chart:
    """The chart to give a hint from. Where one ship is the goal, a hit on any other is as good as a miss."""
    if not (ship := game.goal.ship):
        return chart
    shots = (shot if shot.ship is ship else Shot(shot.square, Result.MISS) for shot in chart.shots)
    return Chart(tuple(shots), Ruleset(chart.rules.size, (ship,)))


def not_worth_a_hint(game: Game) -> tuple[Square, ...]:
    """The squares that the briefing rules out, so that a hint does not go against it."""
    mission, chart = mission_of(game), game.chart(Side.PLAYER)
    squares = captains.ruled_out(mission.captain, chart, game.goal.ship) if mission else ()
    has_enough = len({*chart.untried} - {*squares}) >= game.shots_due
    return squares if has_enough else ()


def haunts(game: Game) -> set[Placement]:
    """Where the briefing says that the ships may be, so that a hint's weapon does not go against it."""
    mission = mission_of(game)
    return captains.all_haunts(mission.captain, game.rules) if mission else set()


def is_time_to_count(game: Game) -> bool:
    """Whether to say how many shots are left, which would be tiresome on every turn."""
    return game.shots_allowed in _COUNTED_AT
