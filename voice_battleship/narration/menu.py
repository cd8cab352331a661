"""What the board page offers besides the prompt's own choices, so that nobody needs to know a phrase."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TypeVar

from ..catalogue import (
    AIMING,
    AWAKE,
    BATTLE,
    Action,
    Adjusting,
    Asking,
    Befriending,
    Choosing,
    Command,
    Firing,
    Joining,
    Naming,
    State,
)
from ..catalogue.settings import ABOUT, Settings, Step
from . import choices
from .choices import Choices
from .distant.playing import SAYINGS

AnyCommand = TypeVar("AnyCommand", bound=Command)

# Every other action on the menu works whenever the game is awake.
_ONLY = {
    Action.HINT: AIMING,
    Action.GIVE_UP: BATTLE,
    Action.READY: (State.SETUP,),
    Action.WHO_STARTS: (State.SETUP,),
    Action.LAST_LAYOUT: (State.SETUP,),
    Action.REVEAL: (State.OVER,),
    Action.REVIEW: (State.SETUP, State.OVER),
    Action.QUIT: (*AWAKE, State.ASLEEP),
}


@dataclass(frozen=True)
class Section:
    title: str
    choices: Choices
    in_lobby: bool = False  # it is also shown before a game, in place of the grids
    sets_rules: bool = False  # once this game's rules are fixed, its buttons apply to the next game

    def heading(self, rules_are_fixed: bool) -> str:
        return f"{self.title} for the next game" if self.sets_rules and rules_are_fixed else self.title


def states_for(command: Command) -> Collection[State]:
    return _ONLY.get(command.action, AWAKE)


def toggled(command: AnyCommand, settings: Settings) -> AnyCommand:
    """Pressing a switch or a house rule that is on turns it off."""
    if not isinstance(command, Adjusting) or command.action is not Action.SET:
        return command
    if getattr(settings, command.setting) != command.value:
        return command
    if isinstance(command.value, bool):
        return replace(command, value=not command.value)
    is_rule = command in HOUSE_RULES.values()
    return replace(command, value=ABOUT[command.setting].default) if is_rule else command


def _change(setting: str, value: str | int | Step) -> Adjusting:
    if isinstance(value, Step):
        return Adjusting(Action.ADJUST, setting=setting, step=value.value)
    return Adjusting(Action.SET, setting=setting, value=value)


def _settings(section: str) -> dict[str, Adjusting]:
    """The buttons that the catalogue puts in this section. Pairs such as Slower and Faster come first."""
    buttons = {name: about.menu[section] for name, about in ABOUT.items() if section in about.menu}
    names = sorted(buttons, key=lambda name: Step.DOWN not in buttons[name].values())
    return {label: _change(name, value) for name in names for label, value in buttons[name].items()}


def _kinds(**labels: str) -> Choices:
    return {label: Command(Action.MODE, kind=kind) for kind, label in labels.items()}


_THIS_GAME = {
    **choices.UNDO,
    **choices.HINT,
    **choices.REPEAT,
    "Score": Command(Action.SCORE),
    "Move list": Asking(Action.MOVES),
    "My hits": Command(Action.WOUNDED),
    "Ships left": Command(Action.WHATS_LEFT),
    "My fleet": Command(Action.MY_FLEET),
    "My weapons": Command(Action.WEAPONS),
    "Briefing": Command(Action.BRIEFING),
    "Rules in force": Command(Action.HOUSE_RULES),
    "Enemy ships": Command(Action.REVEAL),
    **choices.REVIEW,
    "Pause": Command(Action.SLEEP),
    "New game": Command(Action.NEW_GAME),
    "Give up": Command(Action.GIVE_UP),
    **choices.QUIT,
}
_HELP = {
    **choices.HELP,
    "Rules": Command(Action.RULES),
    "Tips": Command(Action.TIPS),
    "My record": Command(Action.RECORD),
    "Statistics": Command(Action.RECORD, kind="levels"),
    "My missions": Command(Action.MISSIONS),
    "My medals": Command(Action.MEDALS),
    "My progress": Command(Action.PROGRESS),
    "Settings": Adjusting(Action.READ_SETTINGS),
}
_PLAY = {
    "Start": Command(Action.READY),
    "Lesson": Command(Action.LESSON),
    "Campaign": Choosing(Action.CAMPAIGN),
    "Best of three": Command(Action.SERIES),
    "Daily challenge": Command(Action.DAILY),
    "My games": Choosing(Action.MY_GAMES),
    "My name": Naming(Action.NAME),
    "Switch player": Naming(Action.NAME, purpose="switch"),
}
_HOUSEHOLD = {
    "Just one game": Command(Action.SERIES, kind="off"),
    "Previous game": Command(Action.PREVIOUS_GAME),
    "Delete a game": Choosing(Action.DELETE_GAME),
    "Who is playing": Command(Action.WHO_IS_PLAYING),
    "Change my name": Naming(Action.NAME, purpose="change"),
    "Remove a player": Naming(Action.NAME, purpose="remove"),
}
_DISTANT = {
    "Invite": Command(Action.INVITE),
    "Join": Joining(Action.JOIN),
    "My friends": Befriending(Action.PLAY_FRIEND),
    "Forget a friend": Befriending(Action.FORGET_FRIEND),
}
_SETTING_UP = {
    "Continue saved game": Command(Action.CONTINUE),
    "Last layout": Command(Action.LAST_LAYOUT),
    **choices.YOU_START,
    **_settings("Setting up"),
}
HOUSE_RULES = _settings("House rules")
GRIDS = _settings("Grid")
_STANDARD = {"Standard rules": Command(Action.STANDARD_RULES)}
_LISTENING = {
    "Learn my voice": Firing(Action.LEARN_VOICE),
    "Mic on": Command(Action.MIC_ON),
    "Mic off": Command(Action.MIC_OFF),
    **_settings("Listening"),
}

MENU = (
    Section("This game", _THIS_GAME),
    Section("Help", _HELP),
    Section("Play", _PLAY, in_lobby=True),
    Section("Kind of game", _kinds(classic="Classic", salvo="Salvo"), in_lobby=True),
    Section(
        "Players",
        _kinds(
            computer="One player",
            two_players="Two players",
            friend="A friend",
            own_board="Own board",
            two_boards="Two real boards",
        ),
        in_lobby=True,
    ),
    Section("Level", _settings("Level"), in_lobby=True),
    Section("Grid", GRIDS, in_lobby=True, sets_rules=True),
    Section("House rules", HOUSE_RULES | _STANDARD, in_lobby=True, sets_rules=True),
    Section("A distant friend", _DISTANT),
    Section(
        "Tell your friend",
        {text: Command(Action.COURTESY, kind=kind.value) for kind, text in SAYINGS.items()},
    ),
    Section("Games and people", _HOUSEHOLD),
    Section("Setting up", _SETTING_UP),
    Section("Speech", _settings("Speech")),
    Section("Sounds", _settings("Sounds")),
    Section("Listening", _LISTENING),
    Section("Pace", _settings("Pace")),
    Section("At launch", _settings("At launch")),
)
