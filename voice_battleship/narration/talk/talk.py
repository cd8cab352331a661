"""Explanations, and answers to small talk."""

from ...rules import Game, Seat
from ..battle import weapons
from ..campaign import missions
from ..english import listed, number
from ..guidance import the_grid
from ..line import NATO, Line
from ..setup import teaching

CHAT = {
    "hello": "Hello.",
    "there": "Yes, I am here, and I can hear you.",
    "thanks": "You are welcome.",
    "praise": "Thank you.",
    "cannot": "Sorry, I cannot do that. Ask for help to hear what I can do.",
    "online": 'For a friend at another machine, say "invite a friend", or "join a friend". '
    'For someone in the room, say "two players", or "play a friend" if they have their own board.',
    "awards": 'I have no ranks or leaderboard. Say "my medals", or "my record" for your wins and best game.',
    "extras": 'I do not have that. I do have missions, sonar and torpedoes: say "campaign", or "weapons on".',
    "match": 'I have no clock, and the only match that I can run is "best of three".',
    "mark": "I cannot mark a square, but I remember every shot, so you can ask about any.",
    "unclear": "I am not sure what that refers to. Please name it.",
}
_EXPLAINED = {
    "salvo": f'{teaching.SALVO} To play it, say "salvo" before the first shot.',
    "own_board": "With your own board, your ships stay on a real set. I call squares, and you tell "
    "me miss, hit or sunk. "
    'To play that way, say "own board" before the first shot.',
    "two_players": "With two players, you share this microphone and I referee. I never say where a ship is. "
    'To play that way, say "two players" before the first shot, '
    'or if you each have a set, "two real boards".',
    "sonar": weapons.SONAR,
    "torpedo": weapons.TORPEDO,
    "weapons": weapons.HOW_THEY_WORK,
    "levels": "There are three levels. Easy fires at random until it hits. Normal follows a line of hits. "
    'Hard weighs every place where a ship could be. Say "easier" or "harder" at any time.',
    "sizes": 'The grid is always square, from 6 by 6 to 10 by 10. Say, for example, "grid size 8".',
    "code_words": f"Each row has a code word that starts with its letter: {listed(NATO.values())}. "
    f"You can say either.",
    "sounds": "A plop is a miss, a blast is a hit, and a long slide down is a sinking. A falling "
    "whistle is my shot. "
    "Two rising notes mean your turn, and two low ones that I did not understand.",
}


def why_it_is_fair(opponent: Seat) -> str:
    if opponent.distant:
        return (
            "Your friend is not told where your ships are until the end. Their own cannot be moved once the "
            "battle starts, and at the end I check every answer against them."
        )
    if opponent.friend:
        return (
            "I answer your friend's calls truthfully, from your ships. I cannot see their board, "
            "but I tell you if their answers cannot all be true."
        )
    if opponent.person:
        return "I only keep the score. I never tell either of you where the other's ships are."
    return "I never look at your ships. I go only by the hits and misses that we have both heard."


def explain(subject: str, game: Game) -> Line | str:
    match subject:
        case "fleet":
            ships = (f"{ship}, {number(ship.length)} long" for ship in game.rules.ships)
            return f"Each side has these ships: {'; '.join(ships)}."
        case "grid":
            return the_grid(game.rules)
        case "sounds" if game.rules.weapons:
            return f"{_EXPLAINED[subject]} {weapons.SOUNDS}"
        case "touching":
            return teaching.lying(game.rules)
        case "turns":
            return missions.standing(game) or (
                f"We take turns to fire. {teaching.extra_shots(game)} "
                "A ship sinks when all its squares are hit. The first to sink every ship wins."
            )
    return _EXPLAINED[subject]
