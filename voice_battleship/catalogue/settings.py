"""Every setting and house rule, each declared once. The phrases that change them are in `grammars/`."""
# ruff: noqa: RUF009  (`setting` returns a dataclass field, so no default is shared)

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, StrEnum
from typing import Any

from ..rules import CLASSIC, SIZES, Level, Mode, Ruleset

NAMES = ("name", "second_name")


class Detail(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    FULL = "full"


class Earcons(StrEnum):
    STEREO = "stereo"
    MONO = "mono"
    OFF = "off"


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    RELAXED = "relaxed"


class Handicap(StrEnum):
    """Who is helped."""

    NONE = "none"
    PLAYER = "player"
    PLAYER2 = "player2"


class Step(Enum):
    """The value of a button that moves a setting along, such as Slower."""

    DOWN = -1
    UP = 1


@dataclass(frozen=True)
class About:
    """One entry. Its default gives its type: a switch, a choice (an enum), a number or a name."""

    default: Any
    meaning: str  # for the settings file and the manual
    told: str | tuple[str, str] = ""  # its read-out: a sentence with {} for the value, or (when off, when on)
    unless: Mapping[Any, str] = field(default_factory=dict)  # read-outs for values that `told` does not fit
    allowed: range | None = None  # every number needs this
    step: int = 1  # how far one "faster" or "louder" goes
    flag: str = ""  # its line in --help; without one it has no flag
    menu: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # {section: {label: value or Step}}
    shared: bool = False  # it is the machine's, so it stays as it is when the player changes
    # The rest are for house rules, which are the settings that have a `records_key`.
    records_key: str = ""  # stored with personal bests, so it must never change; {} is the value
    suggested: tuple[str, ...] = ()  # the phrases that the reply to "house rules" suggests
    offers: Mapping[Any, str] = field(default_factory=dict)  # what F12 asks, where the read-out would not do
    not_in_salvo: str = ""  # why Salvo leaves it out, if it does

    def setting(self, **details: Any) -> Any:
        """Makes the entry a field of `Settings`. The details are any of the fields above."""
        return field(default=self.default, metadata={"about": replace(self, **details)})

    def sentence(self, value: Any) -> str:
        if isinstance(self.told, tuple):
            return self.told[bool(value)]
        return self.unless.get(value) or self.told.format("the default" if value == "" else value)

    def label(self, value: Any) -> str:
        """The label of the button that chooses this value, or failing that its read-out."""
        labels = {its: label for buttons in self.menu.values() for label, its in buttons.items()}
        return labels.get(value) or self.sentence(value).removesuffix(".")


def _button_for_each(values: type[StrEnum]) -> dict[str, str]:
    return {each.capitalize(): each.value for each in values}


@dataclass(frozen=True)
class Settings:
    """Read-outs, flags, buttons and records keys follow the order of these entries."""

    level: Level = About(Level.NORMAL, "How well the computer plays").setting(
        told="The level is {}.", flag="the computer's strength", menu={"Level": _button_for_each(Level)}
    )
    strict: bool = About(False, "Forbid correcting a shot").setting(
        told=("Shots can be corrected.", "Strict mode is on, so shots cannot be corrected."),
        menu={"Setting up": {"Strict mode": True}},
    )
    rate: int = About(200, "Speed of speech, in words a minute").setting(
        told="The rate is {} words a minute.",
        allowed=range(100, 451),
        step=25,
        flag="words a minute",
        menu={"Speech": {"Slower": Step.DOWN, "Faster": Step.UP}},
    )
    volume: int = About(80, "Loudness, in per cent").setting(
        told="The volume is {}.",
        allowed=range(10, 101),
        step=20,
        menu={"Speech": {"Softer": Step.DOWN, "Louder": Step.UP}},
    )
    voice: str = About("", "The voice that speaks").setting(
        told="The voice is {}.",
        menu={
            "Speech": {
                "Next voice": Step.UP,
                "Default voice": "",
                "Natural voice": "natural",
                "Woman's voice": "natural woman",
            }
        },
    )
    detail: Detail = About(Detail.NORMAL, "How much the game says").setting(
        told="The detail is {}.", menu={"Speech": {"Talk less": Step.DOWN, "Talk more": Step.UP}}
    )
    nato: bool = About(True, "Speak squares as Delta 4, not D 4").setting(
        told=("I say squares with letters.", "I say squares with code words."),
        menu={"Speech": {"Code words": True}},
    )
    earcons: Earcons = About(Earcons.STEREO, "Sound effects").setting(
        told="Sounds are in {}.",
        unless={Earcons.OFF: "Sounds are off."},
        menu={"Sounds": _button_for_each(Earcons)},
    )
    screen_reader: bool = About(False, "Leave the talking to your screen reader").setting(
        told=("I do the talking.", "Your screen reader does the talking."),
        flag="leave the talking to your reader",
        menu={"Speech": {"Screen reader": True}},
    )
    headphones: bool = About(False, "The microphone cannot hear the game").setting(
        told=("You are on loudspeakers, so wait until I finish.", "With headphones, you can talk over me."),
        flag="any command can be spoken over the game",
        menu={"Listening": {"Headphones": True}},
        shared=True,
    )
    confirm_shots: bool = About(False, "Ask before firing each shot").setting(
        told=("I ask only when in doubt.", "I check every shot with you."),
        menu={"Listening": {"Confirm shots": True}},
    )
    fire_prefix: bool = About(False, 'A spoken shot must begin with "fire"').setting(
        told=("A square alone fires.", "A spoken square counts only after the word fire."),
        menu={"Listening": {"Require fire": True}},
    )
    push_to_talk: bool = About(False, "Listen only after Enter is pressed").setting(
        told=("I listen all the time.", "Push to talk is on. Enter opens and closes the microphone."),
        menu={"Listening": {"Push to talk": True}},
    )
    pace: Pace = About(Pace.NORMAL, "How long the game waits for you to finish").setting(
        told="The pace is {}.", menu={"Pace": _button_for_each(Pace)}
    )
    open_board: bool = About(False, "Open the large-print board at every launch").setting(
        told=("The big board opens when you ask.", "The big board opens at every launch."),
        menu={"At launch": {"Open this board": True}},
    )
    microphone: str = About("", "The microphone to listen to").setting(
        told="The microphone is {}.", flag="the microphone to use, by a name that doctor lists", shared=True
    )
    speaker: str = About("", "The speaker to play through").setting(
        told="The speaker is {}.", flag="the speaker to use, by a name that doctor lists", shared=True
    )
    name: str = About("", "Who is playing").setting(
        told="Your name is {}.", unless={"": "You have given no name."}, flag="who is playing"
    )
    second_name: str = About("", "Player 2's name").setting(
        told="The second player's name is {}.", unless={"": "The second player has no name."}
    )

    # Each house rule has a field of the same name in `Ruleset`.
    size: int = About(CLASSIC.size, "Rows and columns in the grid").setting(
        told="The grid is {0} by {0}.",
        allowed=SIZES,
        flag="rows and columns in the grid",
        menu={"Grid": {f"{size} by {size}": size for size in SIZES}},
        records_key="size {}",
        suggested=("a short game", "grid size 8"),
        offers={size: f"A grid of {size} by {size}?" for size in SIZES},
    )
    touch: bool = About(True, "Ships may touch").setting(
        told=("Ships may not touch, even at a corner.", "Ships may touch."),
        flag="whether ships may touch, even at a corner",
        menu={"House rules": {"No touching": False}},
        records_key="no-touch",
        suggested=("no touching",),
    )
    again_on_hit: bool = About(False, "A hit earns another shot").setting(
        told=("A hit earns no extra shot.", "A hit earns another shot."),
        flag="another shot after a hit",
        menu={"House rules": {"Again on a hit": True}},
        records_key="again-on-hit",
        suggested=("another shot after a hit",),
        not_in_salvo="In Salvo a hit earns no extra shot, since all are called before any is answered.",
    )
    name_hits: bool = About(True, "Every hit names its ship").setting(
        told=("Ships are named only when sunk.", "Every hit names the ship."),
        flag="whether every hit names its ship, or only a sinking",
        menu={"House rules": {"Names only when sunk": False}},
        records_key="unnamed-hits",
        suggested=("name ships only when sunk",),
    )
    handicap: Handicap = About(Handicap.NONE, "Who gets one more shot each turn").setting(
        told="The handicap helps {}.",
        unless={Handicap.NONE: "There is no handicap."},
        flag="who gets one more shot each turn",
        menu={"House rules": {"Handicap": "player", "Handicap for player 2": "player2"}},
        records_key="handicap",
        suggested=("handicap",),
        offers={
            Handicap.NONE: "End the handicap?",
            Handicap.PLAYER: "One more shot each turn for the first player?",
            Handicap.PLAYER2: "One more shot each turn for the second player?",
        },
    )
    weapons: bool = About(False, "Each side has two sonars and a torpedo").setting(
        told=("There are no weapons.", "Each side has two sonars and a torpedo."),
        flag="two sonars and a torpedo each",
        menu={"House rules": {"Weapons": True}},
        records_key="weapons",
        suggested=("weapons on",),
        not_in_salvo="Weapons cannot be combined with Salvo, since one would use up a whole salvo.",
    )

    def stepped(self, name: str, way: int, by: int | None = None) -> object:
        """The value one step up (1) or down (-1), or `by` that distance. It stops at either end."""
        now, about = getattr(self, name), ABOUT[name]
        values = list(type(now) if isinstance(now, StrEnum) else about.allowed or ())
        wanted = values.index(now) + way * (about.step if by is None else by)
        return values[min(max(wanted, 0), len(values) - 1)]

    def left_out_of(self, mode: Mode) -> dict[str, str]:
        """The house rules that are on but mean nothing in this kind of game, each with the reason."""
        chosen = (name for name in NOT_IN_SALVO if getattr(self, name) != ABOUT[name].default)
        return {name: ABOUT[name].not_in_salvo for name in chosen if mode.salvo}

    def rules_for(self, mode: Mode) -> Ruleset:
        left_out = self.left_out_of(mode)
        chosen = {name: getattr(self, name) for name in HOUSE_RULES if name not in left_out}
        chosen["handicap"] = next((side for side in mode.sides if side.value == self.handicap.value), None)
        return replace(Ruleset.of_size(self.size), **chosen)

    @property
    def personal(self) -> dict[str, Any]:
        """What the player has changed from the defaults, and takes along when someone else plays."""
        return self.unlike(Settings(), PERSONAL)

    def unlike(self, other: "Settings", names: Iterable[str]) -> dict[str, Any]:
        """Those of these settings that the other has differently, with the values that they have here."""
        return {name: value for name in names if (value := getattr(self, name)) != getattr(other, name)}

    @property
    def names(self) -> tuple[str, str]:
        return self.name, self.second_name

    @property
    def hears_reader(self) -> bool:
        """The microphone may pick up a screen reader, and the game cannot tell when one is talking."""
        return self.screen_reader and not self.headphones


ABOUT: dict[str, About] = {each.name: each.metadata["about"] for each in fields(Settings)}
HOUSE_RULES = tuple(name for name, about in ABOUT.items() if about.records_key)
PERSONAL = tuple(name for name, about in ABOUT.items() if not (about.shared or name in NAMES))
NOT_IN_SALVO = tuple(name for name in HOUSE_RULES if ABOUT[name].not_in_salvo)


def unusual(rules: Ruleset) -> dict[str, Any]:
    """The house rules that differ from the standard ones, with their values."""
    differences = rules.differences
    return {name: differences[name] for name in HOUSE_RULES if name in differences}
