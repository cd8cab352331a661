"""Help, the rules, tips, and what to try when the game did not understand."""

from ..rules import Ruleset
from .english import with_squares
from .line import Line, about_rows, asking, puzzled

LEAVE_IT_TO_THE_READER = "A screen reader is running. Shall I leave the talking to it?"
MICROPHONE_CHECK = 'Say "Delta 4" to check the microphone.'
HELP_MICROPHONE_CHECK = 'Say anything, so that I know I can hear you. Or say "skip" to start.'
OTHER_GAMES = (
    'For other games, say "campaign", or "salvo", or "own board", or "two players", or "play a friend", '
    'or "house rules".'
)

HELP_OFFER = 'Say "yes" for the saved game, or "no" for a new one.'
HELP_LOBBY = (
    f'Say "yes" for a random fleet, or "no" to place it yourself. {OTHER_GAMES} '
    "You can also ask for the rules."
)
HELP_OWN_BOARD_LOBBY = (
    'I call squares and you answer from your board. For a game without it, say "one player".'
)
HELP_PLACING = (
    'Give a square and a direction like "A1 across", or both ends like "C3 to C5". '
    'You can also say "undo", or "do the rest", or "read my fleet".'
)
HELP_PLACED = 'Say "ready" to start, or "read my fleet", or "shuffle". To move a ship, say its name.'
HELP_SHOT = (
    'To shoot, say {fire}a square like "Delta 4". If I mishear, say "undo". '
    'You can ask for the score, a hint or the rules, or say "read row D", or "pause", or "quit".'
)
HELP_SALVO = (
    'Call your squares together or one by one, and then say "fire". '
    'Before that you can say "change C3 to C4", or "undo", or "what have I got".'
)
HELP_TWO_BOARDS_LOBBY = (
    "One of you calls a square and the other answers, and I keep both records. "
    'To let the other player begin, say "player two starts". For a game without boards, say "two players".'
)
HELP_OVER = f'Say "yes" to play again, or "no" to leave. {OTHER_GAMES}'
ABOUT_KEYS = 'Say "keys" for the keyboard.'
ASK_AGAIN = "Ask again for more."
MORE_HELP = (
    'You can just talk to me. Say "repeat" to hear something again, and "slower", "faster", "louder" '
    'or "softer" '
    f'to change my voice. "Settings" reads the rest, and "big board" opens a large-print board. {ASK_AGAIN}',
    'You can ask things like "what have I hit", "what is left", "where are my ships", "read the '
    'board" or "move list". '
    f'After a hit, try "one to the right", "keep going" or "the other end". {ASK_AGAIN}',
    'Say "the rules" or "tips" to learn the game, and "easier" or "harder" to change my play. '
    '"House rules" has smaller grids and other ways to play. '
    '"Campaign" starts your next mission, and "best of three" plays for two wins. '
    'There is also "pause", "new game", "my games", "switch player", "give up" and "quit". '
    "That is all the help.",
)
PARDON = "Sorry?"
YES_OR_NO = puzzled("I need a plain yes or no.")
ONLY_THE_FIRST = "I took only the first part, so give me the rest afterwards."
PLACE_THERE = "Place the ship there?"
HELP_MORE = 'Say "more" for the next part, or "cancel" to go back to the game.'
HELP_QUESTION = 'Answer the question, or say "cancel".'
HELP_YES_OR_NO = 'Say "yes" or "no", or "cancel".'

SAY_MORE = 'Say "more" to go on.'
NO_MORE = "There is no more."

HOLDS_A_SQUARE = puzzled("That has a square in it, but is not a command that I know, so I did nothing.")
TWO_MEANINGS = puzzled("That could mean more than one thing, so I did nothing.")
NOT_NOW = puzzled("That does not apply just now.")
NOT_UNDERSTOOD = puzzled("I did not understand that.")
NO_QUESTION = "No question is open."
NOTHING_BEHIND = 'There is nothing to go back to. To leave the game, say "quit".'


def help_answer(rules: Ruleset, prefix: str) -> str:
    hit = f'"{prefix}hit"{"" if rules.name_hits else ","}'
    return (
        f'Say "{prefix}miss", or {hit} or "{prefix}sunk" with the name of the ship. '
        'To change an earlier answer, say something like "B5 was a miss".'
    )


def the_grid(rules: Ruleset) -> Line:
    return about_rows(
        f"Rows are {{}} from the top, and columns 1 to {rules.size} from the left.", rules.rows[-1]
    )


def in_short(help_: str) -> str:
    """The first sentence of a prompt's help, which says what would work just now."""
    return help_.partition(". ")[0].removesuffix(".") + "."


def not_caught(help_: str) -> Line:
    return puzzled(f"Sorry, I did not catch that. {in_short(help_)}")


def too_long(limit: int) -> Line:
    return puzzled(f"That line is over {limit} characters, so I did nothing.")


def left_out(words: str) -> str:
    return f'I left out "{with_squares(words.rstrip("?!. "))}".'


def heard_you(words: object | None) -> str:
    if words is None:
        return "The microphone works."
    return "I hear you well." if str(words) == "D4" else f"The microphone works, though I heard {words}."


def try_again(failures: int, about_a_square: bool) -> Line:
    """Each failure in a row gets different help: a short ask, an example, then the keyboard."""
    if failures == 1:
        text = "Which square?" if about_a_square else "Please say it again."
    elif failures == 2:
        text = 'Try a code word for the row, like "Delta 4".' if about_a_square else "Try it more slowly."
    else:
        text = "You can also type it, and press Enter."
    return asking(puzzled(text)) if about_a_square else puzzled(text)
