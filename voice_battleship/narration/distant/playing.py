"""News of a distant friend during a game, and after it."""

from ...catalogue import Action, Command
from ...distant.correspondence import Friend
from ...distant.messages import Saying
from ...rules import CLASSIC, Aim, Game, Seat, Side
from .. import choices
from ..english import called
from ..line import Line

OFFLINE = "I cannot reach a relay. Your game is saved, and I will keep trying."
SPENT = (
    "One relay is down, and the other takes no more messages from here today. "
    "Your game is saved, and I will keep trying."
)
ONLINE = "I can reach a relay again."
SHIPS_ARE_SEALED = "Your ships are sealed for this game, so they stay where they are."
STARTS_BY_TURNS = "Between distant friends, you take turns to start."
ENOUGH_SAID = "I can send no more of those until the next move."
NOT_BEGUN = 'The battle has not begun, so there is nothing to give up. You can say "delete this game".'
MAY_HAVE_WON = "Your last shot may have won, so wait for its answer."
GIVE_UP_FIRST = "Your friend is still in that game. Give up first, so that they are told."
DELETE_IT = 'To clear it away, say "delete this game".'
ONLY_THEY_CAN = "Only your friend can do that, in their own game."
AGAINST_THE_COMPUTER = "This one is against the computer."
HELP_WAITING = (
    "You can ask about the board while you wait, or quit and come back, since the game is saved. "
    'You can also send "good luck", "nice shot" or "back in five minutes".'
)
HELP_ALLOWING = "They have heard the answer to that shot. If you say yes, they fire again in its place."
WHILE_WAITING = {"Score": Command(Action.SCORE)} | choices.UNDO | choices.HELP
SAYINGS = {
    Saying.HELLO: "Hello",
    Saying.GOOD_LUCK: "Good luck",
    Saying.NICE_SHOT: "Nice shot",
    Saying.BACK_SOON: "Back in five minutes",
    Saying.THANKS: "Thank you",
    Saying.GOOD_GAME: "Good game",
}


def _about(friend: Friend, text: str) -> Line:
    return Line(text, names=(friend.name,))


def connection(working: bool, is_spent: bool) -> str:
    return ONLINE if working else SPENT if is_spent else OFFLINE


def presence(friend: Friend, here: bool) -> Line:
    return _about(friend, f"{friend.name} is {'back' if here else 'away'}.")


def move_waiting(friend: Friend) -> Line:
    text = f'{friend.name} has a move waiting for you. To go to that game, say "play {friend.name}".'
    return _about(friend, text)


def left_waiting(friend: Friend) -> Line:
    return _about(friend, f'{friend.name} has left your game. To go to it, say "play {friend.name}".')


def invited(friend: Friend) -> Line:
    return _about(friend, f'{friend.name} has begun a new game. To join it, say "play {friend.name}".')


def out_of_date(friend: Friend, mine: bool) -> Line:
    which, who = (
        ("a newer", "You need to update yours") if mine else ("an older", "They need to update theirs")
    )
    return _about(friend, f"{friend.name} has {which} Battleship. {who} before you can play.")


def bad_letter(friend: Friend) -> Line:
    return _about(
        friend, f"{friend.name}'s game sent something against the rules. I ignored it, and nothing is lost."
    )


def their_rules(game: Game, wanted: Game) -> str:
    if game.mode.salvo or game.rules != CLASSIC:
        return f"{game.seats[1].name} chose those rules."
    return f"{game.seats[1].name} chose the standard rules." * (wanted.mode.salvo or wanted.rules != CLASSIC)


def another_called(name: str, instead: str) -> str:
    return (
        f"You already have a friend called {name}, so this one is {instead}. "
        f'If they are the same person, say "forget {name}", and I can keep your score.'
    )


def whereabouts(friend: Seat, is_away: bool) -> str:
    return f"You are playing {called(friend)}, who is {'away' if is_away else 'here'}."


def who_starts(game: Game) -> str:
    return "You fire first." if game.first is Side.PLAYER else f"{game.seats[1].name} fires first."


def waiting_to_begin(game: Game) -> str:
    if not game.names[1]:
        return "Waiting to hear from their game."
    return f"Waiting for {called(game.seats[1])} to {'place their ships' if game.started else 'join'}."


def is_ready(friend: Seat) -> str:
    return f"{friend.name} is ready."


def gave_up(friend: Seat) -> str:
    return f"{friend.name} gives up."


def has_left(friend: Seat) -> str:
    return f"{friend.name} has left this game for good."


def asked_back(friend: Seat, aim: Aim) -> str:
    return f"I have asked {friend.name} to let you take back {aim}."


def may_they_take_back(friend: Seat, square: str) -> str:
    return f"{friend.name} asks to take back {square}. Do you allow it?"


def it_stands(friend: Seat, aim: Aim) -> str:
    return f"{friend.name} says no, so {aim} stands."


def we_refuse(aim: Aim) -> str:
    return f"Then {aim} stands."


def we_say(friend: Seat, saying: Saying) -> str:
    return f'I sent {friend.name} "{SAYINGS[saying].lower()}".'


def they_say(friend: Seat, saying: Saying) -> str:
    if saying is Saying.PAUSED:
        return f"{friend.name} has paused."
    return f'{friend.name} says "{SAYINGS[saying].lower()}".'


def audit(friend: Seat, fair: bool | None) -> str:
    if fair is None:
        return f"{friend.name}'s ships have not come yet, so the game is not checked."
    if fair:
        return f"I checked {friend.name}'s answers against their ships, and all were true."
    return f"The answers from {friend.name}'s game were not all true."
