"""Asking whether the game has understood, before it acts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...catalogue import Action, Adjusting, Choosing, Command, Firing, Stake
from ...narration import Line, choices, guidance
from ...narration.battle import battle, weapons
from ...narration.line import asking
from ...narration.people import preferences
from ...narration.setup import house_rules, placing
from ...prompt import Expects, Prompt
from ...rules import Aim, Sonar, Square
from ...understanding import Guess, Heard, Listening, grammar
from ...understanding.heard import is_beyond
from ...understanding.sentences.hedges import opens_with_a_no
from ..battle import firing
from ..people import learning
from .handlers import perform
from .prompts import ask, prompt, remind, state
from .table import Table

A_COMMAND = 0.85  # at a check of the voice, speech that is less likely than this to be one is only a sound
A_FAIR_GUESS = 0.5  # is enough for whatever changes nothing
WORTH_ASKING, WORTH_ASKING_ALOUD = 0.18, 0.32  # what is typed is at least meant for the game


def may_name_a_square(command: Command | None) -> bool:
    return command is None or command.action in (Action.PLACE, Action.OFF_BOARD) or bool(command.squares)


def as_any_speech(now: Prompt, heard: Heard) -> Command | None:
    """What speech stands for at a check of the voice, where doubt does not matter. None for a command."""
    if heard.command and now.any_speech:
        return heard.command if heard.command.action in now.answers else None
    commands = [each for each in heard.guesses if each.command and each.command.action is not Action.CHAT]
    # A sentence that asks for several things is plainly a command, though no one guess at it is sure.
    others = sum(each.chance for each in commands if each.command and each.command.action not in now.answers)
    return None if max([others, *(each.chance for each in commands)]) > A_COMMAND else now.any_speech


def is_at_least_a_no(table: Table, heard: Heard, best: Guess | None) -> bool:
    """Whether it turns down the game's guess, as "no, not him" does, and asks for nothing else instead."""
    now = prompt(table)
    if not now.guess or heard.exact or not opens_with_a_no(grammar().words(heard.text)):
        return False
    # A guess with no question of its own would come to nothing, unless it is likely enough to be answered.
    enough = WORTH_ASKING_ALOUD if best and best.question else A_FAIR_GUESS
    command = best.command if best and best.chance >= enough else None
    return command is None or now.is_repeated_by(command) or command.action in (Action.NO, Action.RECAP)


def ask_first(table: Table, heard: Heard, guess: Guess, shots: Sequence[Command]) -> None:
    """`shots` are what the guess and its rivals come to, if it is a shot. Some guesses have no question."""
    command, question = guess.command, table.talk.question
    assert command
    table.exchange.afterword = guidance.ONLY_THE_FIRST * guess.partial
    if table.secret and table.spoken and may_name_a_square(command):
        table.say(placing.TYPE_IT)
    elif shots:
        is_misheard = heard.letter or not heard.sure
        check_shots(table, shots, battle.was_that if is_misheard else battle.fire_at)
    elif is_beyond(command, table.game.rules) or command.action is Action.OFF_BOARD:
        perform(table, Command(Action.OFF_BOARD))  # the grid's range tells more than a question would
        if question:
            remind(table)
    elif _only_answers(table, guess, command):
        table.talk.question = question and replace(question, guess=True)
        remind(table, guidance.YES_OR_NO)
    elif table.secret and command.squares:
        _check(table, command, guidance.PLACE_THERE)
    elif not (heard.sure or (guess.hedged and guess.question)):  # or the words would not name the act
        _check(table, command, battle.did_you_say(heard.text))
    elif line := _naming_the_act(table, command, guess):
        _check(table, command, line, after_no=guess.after_no if guess.hedged else None)


def _only_answers(table: Table, guess: Guess, command: Command) -> bool:
    """Whether the doubted words are only a yes or a no, in which case the question is simply repeated."""
    now, is_an_answer = prompt(table), command.action.stake is Stake.ANSWERS
    if Action.YES not in now.answers or Action.YES in table.talk.follow_ups:  # in which case none was asked
        return False
    is_a_yes = now.is_repeated_by(now.meaning(command) or command)
    is_a_check = table.talk.question is not None and now.expects is not Expects.ANSWER
    return (is_an_answer and guess.hedged) or (is_a_check and (is_a_yes or (now.guess and is_an_answer)))


def _naming_the_act(table: Table, command: Command, guess: Guess) -> str:
    if isinstance(command, Choosing) and command.action is Action.WHO_STARTS and command.choice:
        return placing.should_they_start(table.game.seats[command.choice - 1])
    if not isinstance(command, Adjusting):
        return guess.question
    if command.setting == "handicap" and table.opponent.person:
        return house_rules.shall_i_help(table.game, str(command.value)) or guess.question
    if guess.hedged and command.action is Action.SET:  # the player may only have been asking
        return f"{preferences.setting(table.settings, command.setting)} {guess.question}"
    return guess.question


def _check(table: Table, command: Command, line: str, after_no: str | None = None) -> None:
    """Asks whether the command was meant. Any other open question waits underneath.

    Unless `after_no` is given, a no is taken to show a mishearing, and gets advice on that.
    """
    while table.talk.question and table.talk.question.guess:
        table.talk.question = table.talk.question.beneath
    now, table.talk.failures = prompt(table), table.talk.failures + 1
    about_a_call = now.expects is Expects.ANSWER
    try_again = guidance.try_again(table.talk.failures, about_a_square=False)
    ask(
        table,
        line,
        {Action.YES: command},
        listening=replace(now.listening, asking=True, half=False),
        expects=Expects.ANSWER if about_a_call else Expects.OTHER,
        square=now.square if about_a_call else None,
        after_no=try_again if after_no is None else after_no,
        guess=True,
        letter=table.exchange.letter,
        beneath=table.talk.question,
    )


def check_shots(table: Table, shots: Sequence[Command], wording: Callable[[Sequence[Square]], str]) -> None:
    """Asks about the likeliest shot. The runner-up waits underneath, so that a no brings it up."""
    heard = _aim(table, shots[0])
    shots = [replace(each, confirmed=True) for each in shots[:2]]
    # Whoever meant the square that was offered would have said yes, so it was misheard in the same way again.
    shots = shots[::-1] if heard == _asked_about(table) else shots
    # A screen reader's "Fire at D4?" would come back through the microphone as the order.
    wording = battle.was_that if table.hears_reader else wording
    table.talk.question, table.talk.failures = None, table.talk.failures + 1
    after_no: Line | str
    for each in reversed(shots):
        aim = _aim(table, each)
        answers = {Action.YES: each} | ({} if table.game.mode.salvo else {Action.LAUNCH: each})
        square = aim if isinstance(aim, Square) else aim.square if isinstance(aim, Sonar) else None
        if isinstance(aim, Square):
            line, after_no = (
                wording(each.squares),
                guidance.try_again(table.talk.failures, about_a_square=True),
            )
        else:
            line = weapons.shall_i_use(aim, misheard=wording is battle.was_that)
            after_no = battle.NOTHING_FIRED  # since a square by itself would now be a plain shot
            answers[Action.FIRE if square else Action.READ] = firing.once_more(aim)
        table.talk.question = Prompt(
            asking(line),
            guidance.HELP_YES_OR_NO,
            Listening(state(table), asking=True),
            Expects.CONFIRM if square else Expects.OTHER,
            square,
            answers=answers,
            options=tuple(shots),
            choices=choices.YES_OR_NO,
            after_no=after_no,
            guess=True,
            beneath=table.talk.question,
        )
    table.match.last_square = square or table.match.last_square
    if isinstance(heard, Square):
        learning.begin(table, heard, asked=True)
    remind(table)
    firing.expect_correction(table, aim, *[Action.FIRE] * isinstance(aim, Square))


def _aim(table: Table, shot: Command) -> Aim:
    return (shot.weapon(table.game.rules) if isinstance(shot, Firing) else None) or shot.square


def _asked_about(table: Table) -> Aim | None:
    if not (question := table.talk.question):
        return None
    yes = question.answers.get(Action.YES)
    return (yes.weapon(table.game.rules) if isinstance(yes, Firing) else None) or question.square
