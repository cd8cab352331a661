"""Learning how each player says the letters: from the shots that they call, and from "learn my voice"."""

from dataclasses import replace

from ...catalogue import Action, Command, Firing, State
from ...narration import choices
from ...narration.people import learning as learning_lines
from ...people.person import Forgotten
from ...people.voiceprint import Call, Voiceprint
from ...rules import Row, Square
from ...understanding import Listening
from ..core.handlers import handles
from ..core.prompts import ask, remind
from ..core.table import Table

MISHEARINGS_BEFORE_ADVICE = 2
# Each row has a column of its own, so the number shows whether it is the square that was asked for.
# No letter runs into its number, as A does into "eight", and none makes an everyday phrase.
_DRILL = dict(zip(Row, (5, 2, 8, 4, 3, 1, 7, 9, 6, 10), strict=True))
_ANY_SPEECH = (Action.FIRE, Action.HALF_SQUARE, Action.OFF_BOARD, Action.CHAT)


def begin(table: Table, square: Square, asked: bool = False) -> None:
    """A square has been called. If that was by voice, it is kept until it is known what was meant."""
    letter, voice = table.exchange.letter, table.voice
    letter = None if table.shooter.friend else letter  # who may have been heard across the table
    table.talk.call = Call(table.me.side, letter, square, square, voice, voice, asked) if letter else None


def teach(table: Table, meant: Square, instead_of: Square | None = None) -> None:
    """Learns which square the last spoken call meant, replacing whatever that call taught before."""
    call = (
        table.talk.call
        if table.talk.call and instead_of in (None, table.talk.call.heard, table.talk.call.meant)
        else None
    )
    if call:
        learned = replace(call, meant=meant).learned
        _leave(table, replace(call, meant=meant), learned)
        # One question needs no excuse. What was learned shows which this is, so no launch says it again.
        is_second = call.asked and call.before.hidden_letters < 2 <= learned.hidden_letters
        table.exchange.afterword = learning_lines.WILL_ASK_LESS * is_second
    if instead_of and instead_of.row != meant.row and (call or table.spoken):
        table.talk.mishearings += 1
        table.exchange.afterword = (
            learning_lines.ADVICE
            if table.talk.mishearings == MISHEARINGS_BEFORE_ADVICE
            else table.exchange.afterword
        )


def retract(table: Table) -> None:
    if table.talk.call:
        _leave(table, table.talk.call, table.talk.call.before)


def _leave(table: Table, call: Call, voice: Voiceprint) -> None:
    """Changes only what this call taught, since another copy may have taught more meanwhile."""
    table.change_voiceprint(table.person(call.side), voice, before=call.after)
    table.talk.call = replace(call, after=voice)


@handles(Action.LEARN_VOICE)
def _learn(table: Table, command: Firing) -> None:
    """Asks for one square from each row. A row that goes unheard twice is passed over."""
    square, table.talk.call = command.about, None
    is_that_square = square and [each.column for each in command.squares] == [square.column]
    letter = (
        table.exchange.letter
        if square and is_that_square and table.exchange.letter and table.exchange.letter.could_be(square.row)
        else None
    )
    if not table.equipment.microphone or table.hears_reader:
        remind(
            table,
            learning_lines.NEEDS_HEADPHONES if table.hears_reader else learning_lines.NEEDS_A_MICROPHONE,
        )
    elif square is None:
        table.say(learning_lines.START)
        _drill(table, Row.A)
    elif not (letter or command.confirmed):
        table.say(learning_lines.NOT_THAT_SQUARE if table.exchange.letter else learning_lines.ONCE_MORE)
        _drill(table, square.row, last_try=True)
    else:
        if letter:
            voice = table.voice.taught(letter, square.row, letter.leader is not square.row)
            table.change_voiceprint(table.person(table.me.side), voice)
        if square.row is Row.J:
            remind(table, learning_lines.finish(table.voice))
        else:
            _drill(table, Row(square.row + 1))


def _drill(table: Table, row: Row, last_try: bool = False) -> None:
    square = Square(row, _DRILL[row])
    said = Firing(Action.LEARN_VOICE, about=square, confirmed=last_try)
    answers = dict.fromkeys(_ANY_SPEECH, said) | {Action.SKIP: replace(said, confirmed=True)}
    listening = Listening(State.SHOT)
    ask(
        table,
        learning_lines.say(square),
        answers,
        help=learning_lines.HELP,
        listening=listening,
        choices=choices.CANCEL,
        any_speech=said,
    )


@handles(Action.FORGET_VOICE)
def _forget(table: Table, _: Command) -> None:
    person, voice, table.talk.call = table.person(table.me.side), table.voice, None
    table.change(person, lambda one: one.forgetting(Forgotten(voice=voice)))
    table.change_voiceprint(person, Voiceprint())
    table.say(learning_lines.FORGOTTEN)
