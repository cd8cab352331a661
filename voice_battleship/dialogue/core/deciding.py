"""The one decision. Whatever the player gave the game, it acts, asks, gives a cue or does nothing."""

from dataclasses import dataclass, replace

from ...catalogue import AIMING, Action, Command, Firing, Stake
from ...narration import guidance
from ...understanding import Guess, Heard, grammar
from ...understanding.heard import is_beyond
from ..context.references import in_context
from . import checking, overhearing, routing, unheard
from .checking import A_FAIR_GUESS, WORTH_ASKING, WORTH_ASKING_ALOUD
from .events import Request, ShotSettled, ShotTakenBack
from .prompts import prompt, remind
from .table import Table

# How likely a guess must be for the game to act on it unasked.
SURE = {
    Stake.TELLS: A_FAIR_GUESS,
    Stake.ANSWERS: A_FAIR_GUESS,
    Stake.UNDOABLE: 0.85,
    Stake.LASTING: 0.88,
    Stake.FINAL: 0.95,
}
SURE_OVER_TALK = 0.9  # that it is being spoken to, where there is a television or it keeps missing
BEYOND_THE_GRID = 0.6  # so that in a close call on a small grid, the square that is on it comes first
TRIED = 4  # of the likeliest guesses
CALLING_OUT = 0.6  # that a voice is trying to reach the paused game

_CALLS = (Action.FIRE, Action.AIM, Action.KEEP_GOING, Action.CORRECT)


@dataclass(frozen=True)
class Outcome:
    """A guess, and the table as it would be after it, which records the stake of what was done."""

    guess: Guess
    command: Command
    after: Table

    @property
    def is_safe(self) -> bool:
        stake = self.after.exchange.stake
        return self.guess.chance >= SURE[stake] and not (self.guess.hedged and stake >= Stake.UNDOABLE)


def decide(table: Table, heard: Heard) -> Table:
    """Gives the table to go on with: this one, or the copy on which the chosen guess was tried."""
    if table.talk.asleep:
        _wake(table, heard)
        return table
    return _weigh(table, *_in_this_voice(table, in_context(table, heard)))


def _in_this_voice(table: Table, heard: Heard) -> tuple[Heard, list[Outcome]]:
    """The more is at stake, the better the game must know how this player says the letter."""
    outcomes = _outcomes(table, heard)
    if not outcomes or (stake := outcomes[0].after.exchange.stake) < Stake.UNDOABLE:
        return heard, outcomes
    lasting = stake >= Stake.LASTING and not table.talk.lesson  # which learns nothing, so would ask for ever
    in_doubt = heard.in_this_voice(table.voice, table.game.rules, lasting)
    return in_doubt, outcomes if in_doubt is heard else _outcomes(table, in_doubt)


def _weigh(table: Table, heard: Heard, outcomes: list[Outcome]) -> Table:
    best = outcomes[0] if outcomes else None
    if heard.exact and not best:
        return table  # it was not meant for the game
    if heard.runs_on and table.talk.just_obeyed and not (heard.exact or (best and best.command.squares)):
        return table  # the rest of "no, I would rather not", whose "no" has been answered
    if table.spoken and (stand_in := checking.as_any_speech(prompt(table), heard)):
        routing.obey(table, stand_in)
    elif checking.is_at_least_a_no(table, heard, best.guess if best else None):
        routing.obey(table, Command(Action.NO))
    elif best and not (unheard.is_wary(table) and heard.for_the_game < SURE_OVER_TALK):
        if best.is_safe:
            table = best.after
            table.talk.misses = table.talk.overheard = 0
        elif best.guess.chance >= (WORTH_ASKING_ALOUD if table.spoken else WORTH_ASKING):
            shots = (_shot(table, each) for each in outcomes if each.guess.chance >= WORTH_ASKING)
            checking.ask_first(table, heard, best.guess, [*filter(None, shots)] if _shot(table, best) else [])
            table.talk.misses += table.spoken and bool(table.exchange.events) and not heard.exact
    if not (table.exchange.events or table.exchange.obeyed or heard.exact):
        unheard.say_so(table, heard)
    return table


def certain(table: Table, command: Command) -> None:
    """A key is never in doubt, and shows that someone is there."""
    table.talk.asleep, table.talk.misses, table.talk.overheard = False, 0, 0
    routing.obey(table, command)


def _wake(table: Table, heard: Heard) -> None:
    """Typing cannot be overheard, so any line wakes the game. None but "quit" does more than that."""
    guess = heard.guesses[0] if heard.guesses else Guess(0, None)
    action = guess.command.action if guess.command and guess.chance == 1 and not guess.hedged else None
    if table.spoken and overhearing.may_be_the_reader(table, heard):
        return
    if not table.spoken or action is Action.WAKE:
        table.talk.asleep = False
        routing.obey(table, Command(Action.QUIT if action is Action.QUIT and heard.exact else Action.WAKE))
    elif not table.talk.reminded and _calls_out(heard):
        table.talk.reminded = True
        remind(table)


def _calls_out(heard: Heard) -> bool:
    """A mere "hello" does not count, since that is how a phone is answered."""
    calls = (Command(Action.RECAP), Command(Action.CONTINUE), Command(Action.CHAT, kind="there"))
    chance = sum(guess.chance for guess in heard.guesses if guess.command in calls)
    return chance > CALLING_OUT or (bool(heard.guesses) and grammar().mentions("<calling_out>", heard.text))


def _outcomes(table: Table, heard: Heard) -> list[Outcome]:
    """Tries each guess on a copy. Those that get the same reply, as "yes" and "go on" may, count as one."""
    found: dict[object, Outcome] = {}
    for guess in heard.guesses[:TRIED]:
        if guess.command and overhearing.is_meant_for_the_game(table, heard, guess.command):
            after = table.copy()
            routing.obey(after, guess.command)
            after.exchange.afterword = guidance.ONLY_THE_FIRST if guess.partial else after.exchange.afterword
            key = (after.lines, *(event for event in after.exchange.events if isinstance(event, Request)))
            earlier = found.setdefault(key, Outcome(replace(guess, chance=0), guess.command, after))
            hedged = earlier.guess.hedged or (guess.hedged and guess.chance >= WORTH_ASKING)
            chance = earlier.guess.chance + guess.chance
            found[key] = replace(earlier, guess=replace(earlier.guess, chance=chance, hedged=hedged))
    return sorted(
        (each for each in found.values() if each.after.exchange.events or heard.exact),
        key=lambda each: -each.guess.chance * BEYOND_THE_GRID ** is_beyond(each.command, table.game.rules),
    )


def _shot(table: Table, outcome: Outcome) -> Command | None:
    """The plain shot or weapon that a guess amounts to, so that "one up" can be checked as its square."""
    command, after = outcome.command, outcome.after
    if is_beyond(command, table.game.rules) or any(
        isinstance(each, ShotTakenBack) for each in after.exchange.events
    ):
        return None
    if isinstance(command, Firing) and command.weapon(table.game.rules):
        return command if after.game.moves != table.game.moves else None
    if command.action not in _CALLS or prompt(table).listening.state not in AIMING:
        return None
    if command.action is Action.FIRE:
        return command
    squares = [
        e.shot.square for e in after.exchange.events if isinstance(e, ShotSettled) and e.by is table.me.side
    ]
    if command.action is not Action.CORRECT:  # which in a salvo is a swap
        squares += [square for square in after.game.aimed if square not in table.game.aimed]
    return Firing(Action.FIRE, tuple(squares)) if squares else None
