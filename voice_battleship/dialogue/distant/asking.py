"""Between moves: asking to take a shot back, and sending a courtesy."""

from ...catalogue import Action, Command, Stake
from ...distant.messages import AskBack, BadLetterError, Courtesy, Saying, Verdict
from ...narration.battle import battle
from ...narration.distant import playing as playing_lines
from ...rules import Aim, Side, Square
from ..battle import firing, turns
from ..core.events import taken_back
from ..core.handlers import handles, perform
from ..core.prompts import remind
from ..core.table import Table

MOST_BETWEEN_MOVES = 4  # from each side, so that nobody can keep the other's game talking

_WITH_NOBODY_TO_TELL = {
    Saying.BACK_SOON: Command(Action.SLEEP),
    Saying.HELLO: Command(Action.CHAT, kind="hello"),
    Saying.THANKS: Command(Action.CHAT, kind="thanks"),
}


def _may_send(table: Table) -> bool:
    if table.letters.we_said >= MOST_BETWEEN_MOVES:
        remind(table, playing_lines.ENOUGH_SAID)
        return False
    table.change_letters(we_said=table.letters.we_said + 1)
    return True


@handles(Action.COURTESY)
def _send_a_courtesy(table: Table, command: Command) -> None:
    saying = Saying(command.kind)
    if table.match.distant is None:
        table.exchange.stake = Stake.TELLS
        perform(table, _WITH_NOBODY_TO_TELL.get(saying, Command(Action.CHAT, kind="praise")))
    elif _may_send(table):
        table.send(Courtesy(saying))
        table.say(playing_lines.we_say(table.opponent, saying))


def tell_of_a_pause(table: Table) -> None:
    """A paused game answers no shot, so the friend should know why."""
    letters = table.match.distant
    if letters and letters.received and not table.game.winner and letters.we_said < MOST_BETWEEN_MOVES:
        table.change_letters(we_said=letters.we_said + 1)
        table.send(Courtesy(Saying.PAUSED))


def ask_to_take_back(table: Table, square: Square, instead: Aim | None = None) -> None:
    """An answer cannot be unheard, so this needs the friend's yes. Firing on withdraws the request."""
    asked = table.letters.we_ask_back
    if not asked and not _may_send(table):
        return
    if not asked:
        table.send(AskBack(str(square)))
        table.change_letters(we_ask_back=str(square))
    if asked in ("", str(square)):
        table.talk.instead = (square, instead) if instead else None
    remind(
        table,
        playing_lines.asked_back(
            table.opponent, table.game.aim_at(Side.PLAYER, Square.parse(asked) if asked else square)
        ),
    )


@handles(Action.ALLOW)
def _answer_their_request(table: Table, command: Command) -> None:
    square, allowed = Square.parse(table.letters.they_ask_back), command.kind == "yes"
    table.send(Verdict(allowed))
    table.change_letters(they_ask_back="")
    if allowed:
        _take_back(table, Side.PLAYER2, square)
    remind(table, "" if allowed else playing_lines.we_refuse(table.game.aim_at(Side.PLAYER2, square)))


def hear(table: Table, message: AskBack | Verdict | Courtesy) -> None:
    letters, game = table.letters, table.game
    if isinstance(message, Verdict):
        _hear_their_verdict(table, message.allowed)
        return
    # The two counts are cleared at different moments, so an honest game can be one whole allowance ahead.
    if letters.they_said >= 2 * MOST_BETWEEN_MOVES:
        raise BadLetterError("there are too many")
    table.change_letters(they_said=letters.they_said + 1)
    if isinstance(message, Courtesy):
        table.say(playing_lines.they_say(table.opponent, message.saying))
    elif not game.winner:
        if game.mode.salvo or str(game.last_called(Side.PLAYER2)) != message.square:
            raise BadLetterError("only the last shot can be taken back")
        table.change_letters(they_ask_back=message.square)
        if not table.talk.question:  # or else a yes to that could be taken for a yes to this
            remind(table)


def _hear_their_verdict(table: Table, allowed: bool) -> None:
    asked, (about, instead) = table.letters.we_ask_back, table.talk.instead or (None, None)
    if not (asked and (table.game.winner or table.game.answered_at(Side.PLAYER, Square.parse(asked)))):
        raise BadLetterError("nothing was asked")
    square, table.talk.instead = Square.parse(asked), None
    table.change_letters(we_ask_back="")
    if table.game.winner:  # we gave up meanwhile
        return
    if not allowed:
        remind(table, playing_lines.it_stands(table.opponent, table.game.aim_at(Side.PLAYER, square)))
        return
    _take_back(table, Side.PLAYER, square)
    table.talk.question = None
    if (
        instead
        and about == square
        and table.game.up_next.here
        and not firing.why_not(table.game, Side.PLAYER, instead)
    ):
        firing.fire(table, instead)
    turns.carry_on(table, say_whose_turn=True)


def _take_back(table: Table, side: Side, square: Square) -> None:
    """The shot is found by its square, since a later one may have crossed the answer on the way."""
    move, table.match.game = table.game.answered_at(side, square), table.game.take_back(side, square)
    assert move
    table.report(*taken_back(move))
    table.say(battle.taken_back(move.aim))
