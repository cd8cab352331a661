"""Briefings, how a mission stands and ends, and how far the campaign has got."""

from collections.abc import Mapping

from ...campaign import MISSIONS, Hiding, Hunting, Mission, next_mission
from ...rules import Game, Goal, Side
from ..english import count, number

TRY_AGAIN = "Shall we try that mission again?"
ORDINARY_GAME = "Shall we play an ordinary game?"
HELP_OVER = (
    'Say "yes" to go on, or "no" to leave. You can also say "my missions", or "new game" for an ordinary one.'
)
HELP_IN_A_MISSION = 'Say "briefing" to hear the mission again.'
NOT_IN_ONE = 'This is no mission, so the first to sink the whole fleet wins. For a mission, say "campaign".'
COMPLETE = f"That was the last mission. You have won all {len(MISSIONS)}, and the campaign is yours."
ALL_WON = f'You have won all {len(MISSIONS)} missions. To play one again, say something like "mission 5".'
NO_SUCH = f"The missions go from 1 to {len(MISSIONS)}."
THIS_ONE = 'You are in that mission now. To start it afresh, say "try the mission again".'
NOBODY_FIRES = "Only you fire in this mission."
LEVEL_WAITS = "That is for ordinary games. In a mission, the captain decides how to play."
OWN_WEAPONS = "You have two sonars and a torpedo."
LOST = "The mission is lost."
OUT_OF_SHOTS = f"Out of shots. {LOST}"

_HIDES = {
    Hiding.ACROSS: "lays every ship across",
    Hiding.DOWN: "lays every ship down a column",
    Hiding.EDGE: "keeps every ship along the edge",
    Hiding.MIDDLE: "keeps every ship away from the edge",
    Hiding.TOGETHER: "keeps the ships touching each other",
    Hiding.ANYWHERE: "may hide anywhere",
}
_HUNTS = {
    Hunting.BY_ROTE: "fires at every other square from the top, without ever following up a hit",
    Hunting.FROM_THE_TOP: "searches from the top row downwards",
    Hunting.FROM_THE_EDGE: "searches the edge first",
    Hunting.FROM_THE_MIDDLE: "searches from the middle outwards",
    Hunting.NEAR_HITS: "searches close to earlier hits",
    Hunting.BY_THE_ODDS: "fires where a ship has the most room",
}


def title(mission: Mission) -> str:
    return f"Mission {mission.number}: {mission.title}"


def named(mission: Mission, game: Game) -> str:
    """One who comes back to a mission gets its goal, and can ask for the rest."""
    return f"{title(mission)}. {HELP_IN_A_MISSION if game.moves else mission.briefing}"


def captain(mission: Mission) -> str:
    who = mission.captain
    hunts = "does not fire in this mission" if mission.goal.unopposed else _HUNTS[who.hunts]
    return f"{who.name} {_HIDES[who.hides]}, and {hunts}."


def tip(mission: Mission) -> str:
    return f"A tip: {mission.teaches[0].lower()}{mission.teaches[1:]}"


def quarry(game: Game) -> str:
    """What has to be sunk."""
    ships = (game.goal.ship,) if game.goal.ship else game.rules.ships
    return "every ship" if ships[1:] else f"the {ships[0]}"


def standing(game: Game) -> str:
    """The goal, unless it is that of any game."""
    if game.goal == Goal() or game.winner:
        return ""
    left = "" if game.shots_allowed is None else f", and have {count(game.shots_allowed, 'shot')} left"
    return f"You have to sink {quarry(game)}{left}."


def shots_left(left: int) -> str:
    return "Your last shot." if left == 1 else f"You have {count(left, 'shot')} left."


def won(mission: Mission, game: Game, before: Mapping[str, int]) -> str:
    """`before` has the fewest shots for each mission that had been won already."""
    best, shots = before.get(mission.id), game.spent(Side.PLAYER)
    if best is None:
        is_the_last = next_mission({*before, mission.id}) is None
        return COMPLETE if is_the_last else f"Mission {mission.number} of {len(MISSIONS)} is won."
    if shots < best:
        return f"A new best for this mission, down from {best}."
    return f"Your best for this mission is {count(best, 'shot')}."


def go_on_from(mission: Mission) -> str:
    return f"Shall we go on to mission {mission.number + 1}?"


def progress(best: Mapping[str, int]) -> list[str]:
    """How far they have got, and then each mission that they can play again."""
    upcoming, done = next_mission(best), [each for each in MISSIONS if each.id in best]
    summary = ALL_WON
    if upcoming:
        so_far = f"You have won {number(len(done))} of the" if done else "The campaign has"
        summary = (
            f"{so_far} {len(MISSIONS)} missions. Next is mission {upcoming.number}: {upcoming.title}. "
            'Say "campaign" to play it.'
        )
    return [summary, *(f"{title(each)}, won in {count(best[each.id], 'shot')}." for each in done)]


def locked(wanted: Mission, upcoming: Mission) -> str:
    return (
        f"Mission {wanted.number} opens when you have won mission {wanted.number - 1}. "
        f"Your next is mission {upcoming.number}."
    )
