"""Reads a letter from the friend's game. It can be their side's next step, but never a command."""

from dataclasses import replace
from itertools import count

import msgspec

from ...catalogue.settings import HOUSE_RULES, Settings, unusual
from ...distant import fair_play, messages
from ...distant.correspondence import Correspondence
from ...distant.messages import BadLetterError, OutOfDateError
from ...narration.battle import battle
from ...narration.distant import playing as playing_lines
from ...people.player_names import LONGEST_NAME, is_same_name, plain_name
from ...rules import SIZES, Mode, Ruleset, Shot, Side, Sonar, Square, Torpedo, Weapon, answers
from ...rules.seat import FRIEND
from ..battle import ending, turns
from ..core.events import Audited, Request
from ..core.table import Table
from ..setup import starting
from . import asking

NAMELESS = "Friend"


def read(table: Table, letter: str) -> None:
    """Raises ValueError for one that cannot be taken, so the caller tries it on a copy of the table."""
    message, letters, game = messages.read(letter), table.letters, table.game
    _require(isinstance(message, messages.Hello) == (letters.received == 0))
    table.change_letters(received=letters.received + 1)
    in_battle = game.started and bool(letters.their_seal) and not game.winner
    match message:
        case messages.Hello():
            _greeted(table, message, letters)
        case messages.Ready(seal) if not letters.their_seal:
            table.change_letters(their_seal=seal)
            table.say(playing_lines.is_ready(table.opponent))
            if game.started:
                turns.carry_on(table, say_whose_turn=True)
        case messages.Call(squares) if in_battle and game.turn is Side.PLAYER2:
            _fired_at(table, [Square.parse(each) for each in squares])
        case messages.Ping(square) if in_battle and game.turn is Side.PLAYER2:
            _fired_at(table, Sonar(Square.parse(square)))
        case messages.Launch(square, direction) if in_battle and game.turn is Side.PLAYER2:
            _fired_at(table, Torpedo(Square.parse(square), direction))
        case messages.Answer() | messages.Echo() if in_battle and game.waiting:
            _answered(table, message)
        case messages.Resign() if in_battle:
            _they_give_up(table, playing_lines.gave_up(table.opponent))
        case messages.Reveal() if game.winner and not letters.revealed:
            table.change_letters(revealed=letter)
            fair = fair_play.their_fleet(game, table.letters) is not None
            table.report(Audited(fair))
            table.say(playing_lines.audit(table.opponent, fair))
        case messages.AskBack() | messages.Verdict() | messages.Courtesy():
            asking.hear(table, message)
        case _ if game.resigned is Side.PLAYER and isinstance(message, messages.InBattle):
            pass  # it crossed our giving up on the way
        case _:
            raise BadLetterError("it is out of turn")


def do_without(table: Table) -> None:
    """The friend has deleted the game, or forgotten us. In a battle, that is giving up."""
    if not (table.game.started and table.letters.their_seal):
        table.say(playing_lines.has_left(table.opponent), playing_lines.DELETE_IT)
    elif not table.game.winner:
        _they_give_up(table, playing_lines.has_left(table.opponent))
    ending.say_if_unchecked(table)


def _they_give_up(table: Table, line: str) -> None:
    table.say(line)
    table.change_game(resigned=Side.PLAYER2, correctable=None, aimed=())
    ending.finish(table, Side.PLAYER)


def _require(condition: bool) -> None:
    if not condition:
        raise BadLetterError("it is against the rules")


def _greeted(table: Table, hello: messages.Hello, letters: Correspondence) -> None:
    ours = letters.we_start if hello.claim is letters.claim else letters.claim > hello.claim
    wanted = table.game
    if ours and not unusual(table.game.rules).keys() <= set(hello.knows):
        raise OutOfDateError(mine=False)
    if not ours:
        mode = replace(table.game.mode, salvo=hello.salvo)
        table.change_game(mode=mode, rules=fair_play.from_the_other_side(_rules_in(hello, mode)))
    if table.opponent.name.rstrip(" 0123456789") in (FRIEND.name, NAMELESS):
        table.change_game(names=(table.game.names[0], _name_for(table, hello.name)))
    table.say(*starting.name_game(table), "" if ours else playing_lines.their_rules(table.game, wanted))
    table.say(playing_lines.who_starts(table.game))
    table.talk.question = None
    starting.go_on(table, table.talk.quick)


def _rules_in(hello: messages.Hello, mode: Mode) -> Ruleset:
    if not hello.rules.keys() <= set(HOUSE_RULES):
        raise OutOfDateError(mine=True)
    try:
        settings = msgspec.convert(hello.rules, Settings)
    except msgspec.ValidationError as error:
        raise BadLetterError("there are no such rules") from error
    _require(settings.size in SIZES)
    rules = settings.rules_for(mode)
    _require(unusual(rules) == hello.rules)
    return rules


def _name_for(table: Table, given: str) -> str:
    """Their own name as plain text, with a number if another friend has it too."""
    name = plain_name(given)[: LONGEST_NAME - 3].strip()
    name = name if any(map(str.isalnum, name)) else NAMELESS
    taken = [
        each.name for each in table.household.friends_of(table.player) if each.id != table.letters.friend
    ]
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    free = next(each for each in names if not any(is_same_name(each, other) for other in taken))
    table.say(playing_lines.another_called(name, free) * (free != name))
    return free


def _fired_at(table: Table, call: list[Square] | Weapon) -> None:
    """A new shot withdraws any request to take the last one back."""
    table.change_letters(they_ask_back="", we_said=0, they_said=0)
    turns.take_turn(table, call)
    _carry_on(table)


def _answered(table: Table, answer: messages.Answer | messages.Echo) -> None:
    game, letters = table.game, table.letters
    _require(isinstance(answer, messages.Echo) == bool(game.sonar_called))
    if table.talk.on_screen == (battle.waiting_for(game),):
        table.report(Request.SILENCE)  # the answer need not wait for the game to finish saying that
    if isinstance(answer, messages.Echo):
        table.match.game = answers.sound(game, answer.contact)
    else:
        results = zip(game.waiting[: len(answer.results)], answer.results, strict=True)
        shots = tuple(Shot(square, *result) for square, result in results)
        table.match.game = answers.amend(game, Side.PLAYER, {shot.square: shot for shot in shots})
        if table.game.moves[-1].shots != shots:  # such as a sinking that is called a mere hit
            raise answers.ImpossibleAnswerError(table.target)
        ran_through_a_ship = game.moves[-1].weapon and any(shot.is_hit for shot in shots[:-1])
        _require(not (table.game.waiting or ran_through_a_ship))
    is_about_this_one = letters.we_ask_back == str(game.moves[-1].square)
    table.change_letters(we_ask_back=letters.we_ask_back * is_about_this_one, we_said=0, they_said=0)
    turns.announce(table, table.game.moves[-1])
    _carry_on(table)


def _carry_on(table: Table) -> None:
    """A question that was open is about a position that has gone."""
    table.talk.question = None
    turns.carry_on(table, say_whose_turn=table.game.up_next.here)
