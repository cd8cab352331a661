"""What a player can ask for, and how each kind of request is treated. The words are in `grammars/`."""

from enum import Flag, IntEnum, StrEnum, auto
from typing import Any

from .command import (
    Adjusting,
    Answering,
    Asking,
    Befriending,
    Choosing,
    Command,
    Firing,
    Joining,
    Naming,
    Placing,
)


class Stake(IntEnum):
    """What it would cost to do a command that was not meant."""

    TELLS = auto()  # nothing changes, so answering a mishearing costs less than asking about it would
    ANSWERS = auto()  # nothing by itself, but it takes the stake of whatever it stands for just now
    UNDOABLE = auto()  # it says what changed, and "undo" brings back what was there
    LASTING = auto()  # "undo" cannot put everything back, as when a shot's result has been heard
    FINAL = auto()  # something is lost, so its handler first asks a question that names it


class Trait(Flag):
    NONE = 0
    ASIDE = auto()  # it leaves a question open
    QUIET = auto()  # and asking that question again would only get in the way
    READS_ON = auto()  # it leaves a long read-out where it was
    UNREPEATED = auto()  # "repeat" skips the reply to it, and gives what came before
    BACKS_OUT = auto()  # it leaves any question
    SHOT = auto()  # spoken, it may need the word "fire" first
    ANSWER = auto()  # or the word "answer"
    SETS_UP = auto()  # it is a step into a new game
    ARRANGES = auto()  # it needs the game to hold the player's ships
    WORDLESS = auto()  # it has no phrase, and is only ever what the answer to a question stands for


IN_PASSING = Trait.ASIDE | Trait.QUIET | Trait.READS_ON


class Action(StrEnum):
    """`hear` prints these names, so they are public."""

    family: type[Command]
    stake: Stake
    traits: Trait

    def __new__(cls, name: str, family: type[Command], stake: Stake, traits: Trait = Trait.NONE) -> "Action":
        action = str.__new__(cls, name)
        action._value_, action.family, action.stake, action.traits = name, family, stake, traits
        return action

    # Firing
    FIRE = auto(), Firing, Stake.LASTING, Trait.SHOT | Trait.SETS_UP
    HALF_SQUARE = auto(), Firing, Stake.LASTING, Trait.SHOT
    OFF_BOARD = auto(), Command, Stake.TELLS, Trait.SHOT
    RANDOM_SHOT = auto(), Command, Stake.LASTING, Trait.SHOT
    AIM = auto(), Firing, Stake.LASTING, Trait.SHOT
    KEEP_GOING = auto(), Firing, Stake.LASTING, Trait.SHOT
    WAIT = auto(), Command, Stake.TELLS, Trait.BACKS_OUT
    # Weapons
    SONAR = auto(), Firing, Stake.LASTING, Trait.SHOT
    TORPEDO = auto(), Firing, Stake.LASTING, Trait.SHOT
    WEAPONS = auto(), Command, Stake.TELLS, Trait.ASIDE
    # Salvo
    LAUNCH = auto(), Command, Stake.LASTING
    SWAP = auto(), Command, Stake.UNDOABLE
    REMOVE = auto(), Placing, Stake.UNDOABLE, Trait.ARRANGES
    READ_SALVO = auto(), Command, Stake.TELLS
    # Putting things right
    YES = auto(), Command, Stake.ANSWERS
    NO = auto(), Command, Stake.ANSWERS
    CANCEL = auto(), Command, Stake.ANSWERS, Trait.BACKS_OUT
    PICK = auto(), Choosing, Stake.ANSWERS
    DONT_KNOW = auto(), Command, Stake.ANSWERS
    AGAIN = auto(), Command, Stake.ANSWERS, Trait.ASIDE
    CORRECT = auto(), Firing, Stake.LASTING
    UNDO = auto(), Command, Stake.LASTING, Trait.BACKS_OUT
    WHAT_HEARD = auto(), Command, Stake.TELLS, Trait.ASIDE
    # Setting up
    DOWNLOAD = auto(), Command, Stake.LASTING, Trait.WORDLESS
    MODE = auto(), Command, Stake.UNDOABLE
    QUICK_GAME = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP
    DAILY = auto(), Command, Stake.UNDOABLE
    LESSON = auto(), Command, Stake.LASTING
    CONTINUE = auto(), Command, Stake.LASTING
    SKIP = auto(), Command, Stake.LASTING
    PLACE = auto(), Placing, Stake.UNDOABLE, Trait.SETS_UP
    PLACE_NEAR = auto(), Placing, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    PLACE_ALL = auto(), Command, Stake.LASTING, Trait.SETS_UP | Trait.ARRANGES
    PLACE_REST = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    PLACE_MYSELF = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    SHUFFLE = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    CLEAR = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    TURN = auto(), Placing, Stake.UNDOABLE, Trait.ARRANGES
    LAST_LAYOUT = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP | Trait.ARRANGES
    WHO_STARTS = auto(), Choosing, Stake.LASTING, Trait.SETS_UP
    READY = auto(), Command, Stake.LASTING, Trait.SETS_UP
    # The campaign, and best of three
    CAMPAIGN = auto(), Choosing, Stake.UNDOABLE
    BRIEFING = auto(), Command, Stake.TELLS, Trait.ASIDE
    MISSIONS = auto(), Command, Stake.TELLS, Trait.ASIDE
    SERIES = auto(), Command, Stake.UNDOABLE
    # Own board
    ANSWER = auto(), Answering, Stake.LASTING, Trait.ANSWER
    AMEND = auto(), Answering, Stake.LASTING
    ANSWER_SALVO = auto(), Answering, Stake.LASTING, Trait.ANSWER
    LOCATE = auto(), Placing, Stake.LASTING
    # Asking
    ASK_SQUARE = auto(), Command, Stake.TELLS, Trait.ASIDE
    ASK_MY_SQUARE = auto(), Command, Stake.TELLS, Trait.ASIDE
    READ = auto(), Command, Stake.TELLS, Trait.ASIDE
    READ_MINE = auto(), Command, Stake.TELLS, Trait.ASIDE
    OPEN_SQUARES = auto(), Command, Stake.TELLS, Trait.ASIDE
    AROUND = auto(), Command, Stake.TELLS, Trait.ASIDE
    WOUNDED = auto(), Command, Stake.TELLS, Trait.ASIDE
    WHATS_LEFT = auto(), Command, Stake.TELLS, Trait.ASIDE
    MY_FLEET = auto(), Command, Stake.TELLS, Trait.ASIDE
    WHERE_IS = auto(), Asking, Stake.TELLS, Trait.ASIDE
    WHERE_COULD = auto(), Asking, Stake.TELLS, Trait.ASIDE
    HOW_LONG = auto(), Asking, Stake.TELLS, Trait.ASIDE
    THEIR_SHOTS = auto(), Asking, Stake.TELLS, Trait.ASIDE
    MY_SHOTS = auto(), Asking, Stake.TELLS, Trait.ASIDE
    MOVES = auto(), Asking, Stake.TELLS, Trait.ASIDE
    MISSES = auto(), Command, Stake.TELLS, Trait.ASIDE
    OPEN_WATER = auto(), Command, Stake.TELLS, Trait.ASIDE
    HITS_NEEDED = auto(), Asking, Stake.TELLS, Trait.ASIDE
    SHOTS_DUE = auto(), Command, Stake.TELLS, Trait.ASIDE
    SCORE = auto(), Command, Stake.TELLS, Trait.ASIDE
    ACCURACY = auto(), Command, Stake.TELLS, Trait.ASIDE
    RECAP = auto(), Command, Stake.TELLS, Trait.ASIDE
    HINT = auto(), Command, Stake.TELLS, Trait.ASIDE
    SHOW_BOARD = auto(), Command, Stake.TELLS, Trait.ASIDE
    BIG_BOARD = auto(), Command, Stake.LASTING, Trait.ASIDE
    RECORD = auto(), Command, Stake.TELLS, Trait.ASIDE
    MEDALS = auto(), Command, Stake.TELLS, Trait.ASIDE
    PROGRESS = auto(), Command, Stake.TELLS, Trait.ASIDE
    CLAIM_RECORD = auto(), Command, Stake.FINAL, Trait.WORDLESS
    REVIEW = auto(), Command, Stake.TELLS, Trait.ASIDE
    REVEAL = auto(), Command, Stake.LASTING, Trait.ASIDE
    # Control
    REPEAT = auto(), Command, Stake.TELLS, IN_PASSING | Trait.UNREPEATED
    SPELL = auto(), Command, Stake.TELLS, Trait.ASIDE | Trait.UNREPEATED
    HELP = auto(), Command, Stake.TELLS, Trait.ASIDE
    KEYS = auto(), Command, Stake.TELLS, Trait.ASIDE
    RULES = auto(), Command, Stake.TELLS, Trait.ASIDE
    TIPS = auto(), Command, Stake.TELLS, Trait.ASIDE
    EXPLAIN = auto(), Command, Stake.TELLS, Trait.ASIDE
    CHAT = auto(), Command, Stake.TELLS, Trait.ASIDE | Trait.UNREPEATED
    MORE = auto(), Command, Stake.TELLS, Trait.ASIDE | Trait.READS_ON
    STOP = auto(), Command, Stake.TELLS, IN_PASSING
    SLEEP = auto(), Command, Stake.UNDOABLE
    WAKE = auto(), Command, Stake.ANSWERS, Trait.ASIDE
    MIC_OFF = auto(), Command, Stake.UNDOABLE, IN_PASSING
    MIC_ON = auto(), Command, Stake.UNDOABLE, IN_PASSING | Trait.UNREPEATED
    NEW_GAME = auto(), Command, Stake.UNDOABLE, Trait.SETS_UP
    SAVE = auto(), Command, Stake.TELLS, Trait.ASIDE
    GIVE_UP = auto(), Command, Stake.FINAL
    QUIT = auto(), Command, Stake.LASTING
    # Games and players
    MY_GAMES = auto(), Choosing, Stake.TELLS
    OPEN_GAME = auto(), Choosing, Stake.UNDOABLE
    PREVIOUS_GAME = auto(), Command, Stake.UNDOABLE
    DELETE_GAME = auto(), Choosing, Stake.FINAL
    WHO_IS_PLAYING = auto(), Command, Stake.TELLS, Trait.ASIDE
    REMOVE_PLAYER = auto(), Naming, Stake.FINAL, Trait.WORDLESS
    # A friend at another machine
    INVITE = auto(), Command, Stake.LASTING
    JOIN = auto(), Joining, Stake.LASTING
    KEEP_WAITING = auto(), Command, Stake.TELLS, Trait.WORDLESS | Trait.UNREPEATED
    STOP_PAIRING = auto(), Command, Stake.LASTING, Trait.WORDLESS
    PLAY_FRIEND = auto(), Befriending, Stake.LASTING
    FORGET_FRIEND = auto(), Befriending, Stake.FINAL
    ALLOW = auto(), Command, Stake.LASTING, Trait.WORDLESS
    COURTESY = auto(), Command, Stake.LASTING, Trait.ASIDE
    # Settings
    SET = auto(), Adjusting, Stake.UNDOABLE, Trait.ASIDE
    ADJUST = auto(), Adjusting, Stake.UNDOABLE, Trait.ASIDE | Trait.READS_ON | Trait.UNREPEATED
    READ_SETTINGS = auto(), Adjusting, Stake.TELLS, Trait.ASIDE
    HOUSE_RULES = auto(), Command, Stake.TELLS, Trait.ASIDE
    STANDARD_RULES = auto(), Command, Stake.UNDOABLE, Trait.ASIDE
    NAME = auto(), Naming, Stake.UNDOABLE
    LEARNED = auto(), Command, Stake.TELLS, Trait.ASIDE
    FORGET_HABITS = auto(), Command, Stake.UNDOABLE, Trait.ASIDE
    LEARN_VOICE = auto(), Firing, Stake.LASTING
    FORGET_VOICE = auto(), Command, Stake.UNDOABLE

    def command(self, **details: Any) -> Command:
        """A command for this action. Details that its family has no use for are left out."""
        wanted = self.family.__dataclass_fields__
        return self.family(self, **{name: detail for name, detail in details.items() if name in wanted})

    def has(self, traits: Trait) -> bool:
        """Whether it has any of these."""
        return bool(self.traits & traits)

    @property
    def is_harmless(self) -> bool:
        return self.stake is Stake.TELLS
