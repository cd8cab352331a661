"""What a player can ask for, and how each kind of request is treated. The words are in `grammars/`."""

from enum import Flag, StrEnum, auto


class Trait(Flag):
    NONE = 0
    HARMLESS = auto()  # it changes nothing, so answering a mishearing costs less than asking about it would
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


QUERY = Trait.HARMLESS | Trait.ASIDE
IN_PASSING = Trait.ASIDE | Trait.QUIET | Trait.READS_ON


class Action(StrEnum):
    """`hear` prints these names, so they are public."""

    traits: Trait

    def __new__(cls, name: str, traits: Trait = Trait.NONE) -> "Action":
        action = str.__new__(cls, name)
        action._value_, action.traits = name, traits
        return action

    # Firing
    FIRE = auto(), Trait.SHOT | Trait.SETS_UP
    HALF_SQUARE = auto(), Trait.SHOT
    OFF_BOARD = auto(), Trait.SHOT | Trait.HARMLESS
    RANDOM_SHOT = auto(), Trait.SHOT
    AIM = auto(), Trait.SHOT
    KEEP_GOING = auto(), Trait.SHOT
    WAIT = auto(), Trait.HARMLESS | Trait.BACKS_OUT
    # Salvo
    LAUNCH = auto()
    SWAP = auto()
    REMOVE = auto(), Trait.ARRANGES
    READ_SALVO = auto(), Trait.HARMLESS
    # Putting things right
    YES = auto()
    NO = auto()
    CANCEL = auto(), Trait.BACKS_OUT
    PICK = auto()
    DONT_KNOW = auto()
    CORRECT = auto()
    UNDO = auto(), Trait.BACKS_OUT
    WHAT_HEARD = auto(), QUERY
    # Setting up
    DOWNLOAD = auto(), Trait.WORDLESS
    MODE = auto()
    QUICK_GAME = auto(), Trait.SETS_UP
    DAILY = auto(), Trait.SETS_UP
    LESSON = auto()
    CONTINUE = auto()
    SKIP = auto()
    PLACE = auto(), Trait.SETS_UP
    PLACE_NEAR = auto(), Trait.SETS_UP | Trait.ARRANGES
    PLACE_ALL = auto(), Trait.SETS_UP | Trait.ARRANGES
    PLACE_REST = auto(), Trait.SETS_UP | Trait.ARRANGES
    PLACE_MYSELF = auto(), Trait.SETS_UP | Trait.ARRANGES
    SHUFFLE = auto(), Trait.SETS_UP | Trait.ARRANGES
    CLEAR = auto(), Trait.SETS_UP | Trait.ARRANGES
    TURN = auto(), Trait.ARRANGES
    LAST_LAYOUT = auto(), Trait.SETS_UP | Trait.ARRANGES
    WHO_STARTS = auto(), Trait.SETS_UP
    READY = auto(), Trait.SETS_UP
    # Own board
    ANSWER = auto(), Trait.ANSWER
    AMEND = auto()
    ANSWER_SALVO = auto(), Trait.ANSWER
    # Asking
    ASK_SQUARE = auto(), QUERY
    ASK_MY_SQUARE = auto(), QUERY
    READ = auto(), QUERY
    READ_MINE = auto(), QUERY
    OPEN_SQUARES = auto(), QUERY
    AROUND = auto(), QUERY
    WOUNDED = auto(), QUERY
    WHATS_LEFT = auto(), QUERY
    MY_FLEET = auto(), QUERY
    WHERE_IS = auto(), QUERY
    WHERE_COULD = auto(), QUERY
    HOW_LONG = auto(), QUERY
    THEIR_SHOTS = auto(), QUERY
    MY_SHOTS = auto(), QUERY
    MOVES = auto(), QUERY
    MISSES = auto(), QUERY
    OPEN_WATER = auto(), QUERY
    HITS_NEEDED = auto(), QUERY
    SHOTS_DUE = auto(), QUERY
    SCORE = auto(), QUERY
    ACCURACY = auto(), QUERY
    RECAP = auto(), QUERY
    HINT = auto(), QUERY
    SHOW_BOARD = auto(), QUERY
    BIG_BOARD = auto(), Trait.ASIDE
    RECORD = auto(), QUERY
    CLAIM_RECORD = auto(), Trait.WORDLESS
    REVIEW = auto(), QUERY
    REVEAL = auto(), Trait.ASIDE
    # Control
    REPEAT = auto(), QUERY | IN_PASSING | Trait.UNREPEATED
    SPELL = auto(), QUERY | Trait.UNREPEATED
    HELP = auto(), QUERY
    KEYS = auto(), QUERY
    RULES = auto(), QUERY
    TIPS = auto(), QUERY
    EXPLAIN = auto(), QUERY
    CHAT = auto(), QUERY | Trait.UNREPEATED
    MORE = auto(), QUERY | Trait.READS_ON
    STOP = auto(), QUERY | IN_PASSING
    SLEEP = auto()
    WAKE = auto(), Trait.ASIDE
    MIC_OFF = auto(), IN_PASSING
    MIC_ON = auto(), IN_PASSING | Trait.UNREPEATED
    NEW_GAME = auto(), Trait.SETS_UP
    SAVE = auto(), QUERY
    GIVE_UP = auto()
    QUIT = auto()
    # Settings
    SET = auto(), Trait.ASIDE
    ADJUST = auto(), Trait.ASIDE | Trait.READS_ON | Trait.UNREPEATED
    READ_SETTINGS = auto(), QUERY
    HOUSE_RULES = auto(), QUERY
    STANDARD_RULES = auto(), Trait.ASIDE
    NAME = auto()
    FORGET_HABITS = auto(), Trait.ASIDE
    LEARN_VOICE = auto()
    FORGET_VOICE = auto()

    def has(self, traits: Trait) -> bool:
        """Whether it has any of these."""
        return bool(self.traits & traits)

    @property
    def is_harmless(self) -> bool:
        return self.has(Trait.HARMLESS)
