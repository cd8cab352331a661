"""The first lesson: a tiny real game, played while the player's own is put aside.

Commands go to their usual handlers. The next step is worked out from the pegs, so the player may stray.
"""

from dataclasses import replace
from random import Random

from ...catalogue import Action, Adjusting, Command, Stake, Trait
from ...catalogue.settings import HOUSE_RULES
from ...narration import Line, guidance
from ...narration.line import YOUR_TURN
from ...narration.setup import lesson as lesson_lines
from ...narration.setup.lesson import Step
from ...narration.talk import coaching, reports
from ...rules import Direction, Fleet, Game, Mode, Placement, Row, Ruleset, Ship, Side, Square
from ..core.conversation import Lesson
from ..core.events import Request, ShotSettled, ShotTakenBack
from ..core.handlers import handles, perform
from ..core.match import Match
from ..core.prompts import ask, remind
from ..core.table import Table
from . import starting

RULES = Ruleset(size=6, ships=(Ship.CRUISER,))
FIRST_SHOT = Square(Row.D, 4)
TARGET = Placement.at(Ship.CRUISER, Square(Row.C, 1), Direction.ACROSS)
PLAYERS_SHIP = Placement.at(Ship.CRUISER, Square(Row.F, 3), Direction.ACROSS)

_LEAVES = (Action.CANCEL, Action.SKIP, Action.GIVE_UP)
_OTHER_GAMES = (
    Action.NEW_GAME,
    Action.QUICK_GAME,
    Action.DAILY,
    Action.CAMPAIGN,
    Action.MODE,
    Action.STANDARD_RULES,
    Action.OPEN_GAME,
)
_MOVES_SHIPS = (Action.PLACE, Action.WHO_STARTS)


@handles(Action.LESSON)
def _begin(table: Table, command: Command) -> None:
    if command.kind == "offer":
        table.exchange.stake = Stake.TELLS
        ask(table, coaching.OFFER_A_LESSON, {Action.YES: Command(Action.LESSON)}, after_no=coaching.NO_LESSON)
        return
    own, has_a_game = table.own_match, table.to_save
    fleets = {Side.PLAYER: Fleet((PLAYERS_SHIP,)), Side.COMPUTER: Fleet((TARGET,))}
    table.take_up(Match(Random(0), (table.playing,), Game(Mode(), fleets, rules=RULES)))
    table.talk.lesson = Lesson(own, _replies())
    table.say(lesson_lines.OPENING, lesson_lines.KEPT if has_a_game else "", lesson_lines.HOW_TO_LEAVE)
    table.say(guidance.the_grid(RULES))
    _coach(table, table.talk.lesson)


def _replies() -> tuple[Square, ...]:
    """The computer misses, hits once, and then fires only at water, so that the player always wins."""
    water = [square for square in RULES.squares if square not in PLAYERS_SHIP.squares]
    Random(0).shuffle(water)
    return (water[0], PLAYERS_SHIP.start, *water[1:], *PLAYERS_SHIP.squares[1:])


def takes(table: Table, command: Command) -> bool:
    """Carries out a command during the lesson. One that is about another game only ends the lesson."""
    lesson, action = table.talk.lesson, command.action
    if lesson is None or action is Action.LESSON:
        return False
    if action is Action.PREVIOUS_GAME and lesson.put_aside.is_worth_keeping:
        action = Action.CANCEL
    wants_own_game = action is Action.PREVIOUS_GAME or (action is Action.CONTINUE and table.to_save)
    sets_a_rule = action is Action.SET and isinstance(command, Adjusting) and command.setting in HOUSE_RULES
    if action in _OTHER_GAMES or wants_own_game or sets_a_rule:
        _leave(table, lesson, lesson_lines.LEFT)
        table.talk.question = None
        return False
    if action in _LEAVES and not command.squares:  # "not B4" is only about that square
        _leave(table, lesson, lesson_lines.LEFT)
        _back_to_the_game(table)
    elif action in _MOVES_SHIPS or action.has(Trait.ARRANGES):
        remind(table, lesson_lines.SHIPS_STAY)
    else:
        _follow(table, lesson, command)
    return True


def _follow(table: Table, lesson: Lesson, command: Command) -> None:
    table.exchange.letter = table.talk.call = (
        None  # a mishearing that is only pretended must not teach it the voice
    )
    perform(table, command)
    if table.talk.lesson is None:  # another player has sat down
        return
    took_back = any(isinstance(event, ShotTakenBack) for event in table.exchange.events)
    if took_back:
        table.talk.follow_ups = {}  # the next shot is a new one
        table.say(lesson_lines.UNDONE if lesson.step is Step.UNDO else "")
        lesson = replace(lesson, practised=lesson.practised | {Step.UNDO})
    if command.action is Action.HELP:
        table.say("" if lesson.step is Step.HELP else lesson_lines.HOW_TO_LEAVE)
        lesson = replace(lesson, practised=lesson.practised | {Step.HELP})
    table.talk.lesson = lesson
    if table.game.winner:
        needless = {Step.UNDO} if table.settings.strict else set()
        _leave(table, lesson, lesson_lines.WON, *lesson_lines.not_practised(lesson.practised | needless))
        if not (table.game.started or table.to_save) and table.game.rules.size > RULES.size:
            table.say(guidance.the_grid(table.game.rules), lesson_lines.NEXT)
        _back_to_the_game(table)
    elif table.lines and not (
        table.talk.question
        or table.talk.asleep
        or command.action.has(Trait.QUIET)
        or Request.QUIT in table.exchange.events
    ):
        _coach(table, lesson)


def _coach(table: Table, lesson: Lesson) -> None:
    """Ends the reply with what to do next."""
    step = _next_step(table, lesson)
    task, cued = _task(table, step), YOUR_TURN in table.exchange.events
    table.unsay(lesson.task, YOUR_TURN)
    table.talk.lesson = replace(lesson, step=step, task=task, explained=lesson.explained | {step})
    table.say(
        "" if step in lesson.explained else lesson_lines.EXPLAINED[step], task, YOUR_TURN if cued else ""
    )


def _next_step(table: Table, lesson: Lesson) -> Step:
    shots, hits = table.target.shots, len(table.target.wounds)
    fired = any(isinstance(event, ShotSettled) for event in table.exchange.events)

    def is_due(step: Step) -> bool:
        """A player who shoots instead of doing a practice step is not asked to do it again."""
        return step not in lesson.practised and (
            step not in lesson.explained or (step is lesson.step and not fired)
        )

    if not table.game.moves:
        return Step.FIRST_SHOT
    can_undo = shots and table.game.correctable and not table.settings.strict
    if can_undo and not shots[-1].is_hit and is_due(Step.UNDO):
        return Step.UNDO
    if hits == 2 and is_due(Step.HELP):
        return Step.HELP
    return (Step.FIND, Step.FOLLOW, Step.SINK)[hits]


def _task(table: Table, step: Step) -> Line:
    chart, typed = table.target, not table.equipment.microphone
    if step in (Step.UNDO, Step.HELP):
        return lesson_lines.ask_for(step, typed)
    if step is Step.SINK and chart.shots[-1].is_hit:  # after a wrong guess, the square is given
        return lesson_lines.finish_it(chart.wounds)
    unhit = (square for square in TARGET.squares if square not in chart.tried)
    square = min(unhit, key=lambda at: min(map(at.distance, chart.wounds), default=0))
    return lesson_lines.shoot_at(FIRST_SHOT if step is Step.FIRST_SHOT else square, typed, table.needs_fire)


def _leave(table: Table, lesson: Lesson, *last_words: Line | str) -> None:
    table.take_up(lesson.put_aside.copy())
    table.exchange.stake = Stake.LASTING
    table.say(*last_words)


def _back_to_the_game(table: Table) -> None:
    game = table.game
    if not (game.winner or table.match.offer):
        table.say(lesson_lines.BACK if game.started else "", *starting.name_game(table))
        table.say(*reports.recap(game, table.me))
    remind(table)
