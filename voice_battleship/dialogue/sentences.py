"""What to do about words that are no exact command: act, ask, or show the player that they were missed."""

from dataclasses import dataclass, replace

from ..language import Action, Command, Guess, Heard, State, grammar
from ..language.heard import is_beyond
from ..language.narration import Line, battle, guidance
from ..language.narration.line import NOT_CAUGHT
from ..settings import Earcons
from . import doubt, routing
from .events import GameEnded, ShotSettled, ShotTakenBack, Wish
from .inputs import MOST_CHARACTERS
from .prompts import prompt, remind
from .table import Table

# How likely a meaning must be for the game to act on it unasked. The more it costs, the surer it must be.
SURE_TO_TELL, SURE_TO_CHANGE, SURE_TO_PLAY = 0.5, 0.85, 0.88
WORTH_ASKING, WORTH_ASKING_ALOUD = 0.18, 0.32  # what is typed is at least meant for the game
WORTH_A_CUE = 0.04  # the chance that speech was meant for the game at all
# Where there is other talk, such as a television's, or the game keeps missing, it speaks only if this sure.
SURE_OVER_TALK = 0.9
MOST_MISSES = 2  # cues, hints and unanswered questions, until something succeeds
MOST_OVERHEARD = 2
SHORT = 8  # words
BEYOND_THE_GRID = 0.6  # so that in a close call on a small grid, the square that is on it comes first
TRIED = 4  # of the likeliest guesses
_RULE_SUBJECTS = {"touch": "touching", "again_on_hit": "turns"}


@dataclass(frozen=True)
class Outcome:
    """A guess, and the table as it would be after it."""

    guess: Guess
    command: Command
    after: Table


def as_typed(line: str, command: Command | None) -> Command | None:
    """With a question mark, "ships can't touch" asks about the rule and does not make it."""
    subject = _RULE_SUBJECTS.get(command.setting) if command and line.rstrip().endswith("?") else None
    return Command(Action.EXPLAIN, kind=subject) if subject else command


def weigh(table: Table, heard: Heard) -> None:
    best = _likeliest(table, heard)
    chance = best.guess.chance if best else 0
    wary = table.spoken and (table.misses >= MOST_MISSES or table.overheard >= MOST_OVERHEARD)
    if heard.runs_on and table.just_obeyed and not (best and best.command.squares):
        return  # the rest of "no, I would rather not", whose "no" has been answered
    worth_asking = not wary and chance >= (WORTH_ASKING_ALOUD if table.spoken else WORTH_ASKING)
    is_a_command = best and chance > SURE_TO_CHANGE and best.command.action is not Action.CHAT
    if table.spoken and not is_a_command and (any_speech := prompt(table).any_speech):
        routing.obey(table, any_speech)
    elif best and chance >= max(_sureness_needed(table, best.after), SURE_OVER_TALK * wary):
        vars(table).update(vars(best.after), misses=0, overheard=0)
    elif best and worth_asking and _ask(table, best):
        table.misses += table.spoken
    elif table.spoken:
        _missed(table, heard)
    else:
        _refuse(table, heard.text)


def _likeliest(table: Table, heard: Heard) -> Outcome | None:
    """Tries each guess on a copy. Those that get the same reply, as "yes" and "go on" may, count as one."""
    outcomes: dict[object, Outcome] = {}
    for guess in heard.guesses[:TRIED]:
        if guess.command and (not table.spoken or doubt.is_meant_for_the_game(table, heard, guess.command)):
            after = table.copy()
            routing.obey(after, guess.command)
            key = (after.lines, *(event for event in after.events if isinstance(event, Wish)))
            earlier = outcomes.setdefault(key, Outcome(replace(guess, chance=0), guess.command, after))
            outcomes[key] = replace(
                earlier, guess=replace(earlier.guess, chance=earlier.guess.chance + guess.chance)
            )
    return max(
        (each for each in outcomes.values() if each.after.events),
        key=lambda each: each.guess.chance * BEYOND_THE_GRID ** is_beyond(each.command, table.game.rules),
        default=None,
    )


def _sureness_needed(table: Table, after: Table) -> float:
    is_move = any(isinstance(event, ShotSettled | ShotTakenBack | GameEnded) for event in after.events)
    if is_move or Wish.QUIT in after.events or after.game.seed != table.game.seed:
        return SURE_TO_PLAY
    kept = ("game", "settings", "records", "voices", "equipment", "asleep", "may_replace")
    changes = any(getattr(after, name) != getattr(table, name) for name in kept)
    return SURE_TO_CHANGE if changes or Wish.BIG_BOARD in after.events else SURE_TO_TELL


def _ask(table: Table, best: Outcome) -> bool:
    """Tells whether there was a question to ask."""
    command, after = best.command, best.after
    fired = [
        each.shot.square
        for each in after.events
        if isinstance(each, ShotSettled) and each.by is table.me.side
    ]
    aimed = fired or [square for square in after.game.aimed if square not in table.game.aimed]
    if aimed and command.action in (Action.FIRE, Action.AIM, Action.KEEP_GOING):
        doubt.check_shot(table, Command(Action.FIRE, tuple(aimed)), None, battle.fire_at)
    elif command.within(table.game.rules).action is Action.OFF_BOARD:
        routing.obey(table, command)  # the grid's range tells more than a question about no square
    elif table.secret and command.squares:
        doubt.check(table, command, guidance.PLACE_THERE)
    elif best.guess.question:
        doubt.check(table, command, best.guess.question)
    return bool(table.events)


def _missed(table: Table, heard: Heard) -> None:
    """A cue, then a hint, and then it holds its peace."""
    table.missed_speech = True
    for_the_game = sum(guess.chance for guess in heard.guesses if guess.command)
    if doubt.may_be_the_reader(table, heard):
        return
    # Someone who keeps saying short things into silence is probably trying to be heard.
    persists = table.overheard >= MOST_OVERHEARD and len(heard.text.split()) <= SHORT
    if for_the_game < WORTH_A_CUE and not (persists or heard.drowned):
        table.overheard += 1
    elif table.misses < MOST_MISSES:
        table.misses += 1
        cue = guidance.PARDON if table.settings.earcons is Earcons.OFF else NOT_CAUGHT
        table.say(cue if table.misses == 1 else guidance.not_caught(prompt(table).help))


def _refuse(table: Table, text: str) -> None:
    table.failures += 1
    now = prompt(table)
    table.say(
        _why_not(text, now.listening.state), now.help if table.failures > 1 else guidance.in_short(now.help)
    )
    if now.listening.asking:
        remind(table)


def _why_not(text: str, state: State) -> Line:
    if len(text) > MOST_CHARACTERS:
        return guidance.too_long(MOST_CHARACTERS)
    if grammar().meanings(text, state):
        return guidance.TWO_MEANINGS
    if any(grammar().meanings(text, other) for other in State):
        return guidance.NOT_NOW
    return guidance.HOLDS_A_SQUARE if grammar().mentions_a_square(text) else guidance.NOT_UNDERSTOOD
