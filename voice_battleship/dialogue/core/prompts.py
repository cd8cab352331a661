"""What the game is waiting for, and how to ask something on top of that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...campaign import MISSIONS, mission_of, series
from ...catalogue import Action, Answering, Choosing, Command, Stake, State, Trait
from ...narration import Line, choices, guidance
from ...narration.battle import battle, ending, friend, own_board, salvo, weapons
from ...narration.campaign import missions as mission_lines
from ...narration.campaign import series as series_lines
from ...narration.distant import playing
from ...narration.line import asking
from ...narration.setup import placing
from ...narration.talk import control
from ...prompt import Answers, Expects, Prompt
from ...rules import Result, Side, Square
from ...understanding import Listening
from ..distant import waiting
from .table import Table


def prompt(table: Table) -> Prompt:
    if table.talk.asleep:
        return Prompt(asking(control.PAUSED), "", Listening(State.ASLEEP), Expects.WAKE, choices=choices.WAKE)
    if table.talk.question:
        return table.talk.question
    game = table.game
    if from_afar := _from_afar(table):
        return from_afar
    standing = _after(table) if game.winner else _in_battle(table) if game.started else _setting_up(table)
    if table.talk.lesson:
        standing = replace(standing, line=table.talk.lesson.task, choices=choices.LESSON)
    elif game.mission and game.started and not game.winner:
        help_ = f"{standing.help} {mission_lines.HELP_IN_A_MISSION}"
        standing = replace(standing, help=help_, choices={**standing.choices, **choices.BRIEFING})
    return replace(standing, answers={**standing.answers, **table.talk.follow_ups})


def state(table: Table) -> State:
    """The state of the game itself, ignoring any question that is open."""
    game = table.game
    if waiting.is_yet_to_begin(table):
        return State.WAITING
    if game.winner or not game.started:
        return State.OVER if game.winner else State.SETUP
    if game.up_next.distant:
        return State.WAITING
    return (
        State.ANSWER
        if game.turn is not table.shooter.side or game.awaits_answer
        else State.SALVO
        if game.mode.salvo
        else State.SHOT
    )


def remind(table: Table, *first: Line | str) -> None:
    table.say(*first, prompt(table).line)


def only_tell(table: Table, *lines: Line | str) -> None:
    """For a command that is refused or changes nothing, so that nobody is first asked if they meant it."""
    table.exchange.stake = Stake.TELLS
    remind(table, *lines)


def ask(table: Table, line: Line | str, answers: Answers, **details: Any) -> None:
    """Opens a question. `details` are the other fields of a Prompt."""
    usual: dict[str, Any] = {
        "help": guidance.HELP_YES_OR_NO if Action.YES in answers else guidance.HELP_QUESTION,
        "listening": Listening(state(table), asking=True),
        "choices": choices.YES_OR_NO if Action.YES in answers else choices.CANCEL,
    }
    table.talk.question = Prompt(asking(line), answers=answers, **usual | details)
    table.match.last_square = table.talk.question.square or table.match.last_square
    remind(table)


def make_sure(table: Table, line: str, command: Command, **details: Any) -> bool:
    """True if the player has agreed to the command. If not, asks, and a yes will bring it back."""
    if not command.confirmed:
        table.exchange.stake = Stake.TELLS  # so that nobody is asked whether they want to be asked
        ask(table, line, {Action.YES: replace(command, confirmed=True)}, **details)
    return command.confirmed


def read_out(table: Table, pieces: Sequence[str]) -> None:
    """Gives the first piece. Until the last has been given, a yes means "more" and nothing else."""
    table.say(pieces[0])
    if pieces[1:]:
        under, more = prompt(table), Command(Action.MORE)
        table.talk.question = Prompt(
            asking(guidance.SAY_MORE),
            guidance.HELP_MORE,
            replace(under.listening, asking=True),
            Expects.OTHER if under.expects is Expects.CONFIRM else under.expects,
            square=None if under.expects is Expects.CONFIRM else under.square,
            answers={
                Action.YES: more,
                Action.CONTINUE: more,
                Action.KEEP_GOING: more,
                Action.UNDO: Command(Action.UNDO),
            },
            choices=choices.MORE,
            unread=tuple(pieces[1:]),
            outlasts=Trait.READS_ON,
            beneath=table.talk.question,
        )
        remind(table)


def prefix_reminders(table: Table) -> list[str]:
    """Speech without its prefix is ignored in silence, so the player has to be told."""
    answers = (
        friend.SAY_ANSWER if table.opponent.friend else own_board.SAY_ANSWER * (not table.me.fleet_known)
    )
    return [placing.SAY_FIRE * table.needs_fire, answers * table.hears_reader]


def _yes_or_no(table: Table, line: str, help_: str, yes: Command, no: Command) -> Prompt:
    answers = {Action.YES: yes, Action.NO: no}
    listening = Listening(state(table), asking=True)
    return Prompt(asking(line), help_, listening, answers=answers, choices=choices.YES_OR_NO)


def _from_afar(table: Table) -> Prompt | None:
    """Whatever about a distant friend comes before the game's own next step."""
    if pairing := table.talk.pairing:
        return waiting.while_pairing(pairing)
    if waiting.is_yet_to_begin(table):
        return waiting.for_a_move(playing.waiting_to_begin(table.game))
    letters = table.match.distant
    if letters and letters.they_ask_back and not table.game.winner:
        aim = table.game.aim_at(Side.PLAYER2, Square.parse(letters.they_ask_back))
        line = playing.may_they_take_back(table.opponent, str(aim))
        yes, no = (Command(Action.ALLOW, kind=each) for each in ("yes", "no"))
        return _yes_or_no(table, line, playing.HELP_ALLOWING, yes, no)
    return None


def _setting_up(table: Table) -> Prompt:
    ready, myself, ship = Command(Action.READY), Command(Action.PLACE_MYSELF), table.ship_to_place
    if table.match.offer:
        go_on, afresh = Command(Action.CONTINUE), Command(Action.NEW_GAME)
        line = placing.CONTINUE if table.match.offer.game.series is None else series_lines.CONTINUE
        offer = _yes_or_no(table, line, guidance.HELP_OFFER, go_on, afresh)
        ask_again = dict.fromkeys((Action.FIRE, Action.PLACE), Command(Action.RECAP))
        return replace(offer, answers={**offer.answers, **ask_again, Action.READY: go_on})
    if not table.me.fleet_known:
        line, shown = placing.set_up_boards(table.game), choices.OWN_BOARD
        help_ = guidance.HELP_TWO_BOARDS_LOBBY if table.opponent.person else guidance.HELP_OWN_BOARD_LOBBY
        return Prompt(asking(line), help_, Listening(State.SETUP), answers={Action.YES: ready}, choices=shown)
    if not table.match.placing:
        line = placing.SHALL_I_PLACE_BOTH if table.secret else placing.SHALL_I_PLACE
        return replace(_yes_or_no(table, line, guidance.HELP_LOBBY, ready, myself), expects=Expects.PLACEMENT)
    all_placed = placing.ALL_PLACED_FOR_A_FRIEND if table.opponent.friend else placing.ALL_PLACED
    line = placing.where(ship) if ship else all_placed
    return Prompt(
        asking(placing.type_where(table.me, ship) if table.secret else line),
        guidance.HELP_PLACING if ship else guidance.HELP_PLACED,
        Listening(State.SETUP),
        Expects.PLACEMENT,
        ship=ship,
        answers={Action.NO: myself} | ({} if ship else {Action.YES: ready}),
        choices=choices.PLACING if ship else choices.PLACED,
    )


def _in_battle(table: Table) -> Prompt:
    game, listening = table.game, Listening(state(table))
    if listening.state is State.WAITING:
        return waiting.for_a_move(battle.waiting_for(game))
    if game.sonar_called and listening.state is State.ANSWER:
        yes, no = (Answering(Action.ANSWER, result=each) for each in (Result.HIT, Result.MISS))
        asked = _yes_or_no(table, weapons.any_ship(game), weapons.HELP_ANSWERING, yes, no)
        return replace(
            asked,
            listening=listening,
            square=game.sonar_called.square,
            choices=choices.YES_OR_NO | choices.UNDO,
        )
    if listening.state is State.ANSWER:
        return about_a_call(table, game.turn, game.waiting[0], Answering(Action.ANSWER))
    if game.friend_to_call:
        line, help_ = (
            friend.what_do_they_call(game),
            friend.HELP_SALVO if game.mode.salvo else friend.HELP_CALL,
        )
    else:
        line = salvo.what_next(len(game.aimed), game.shots_due) if game.aimed else battle.your_shot(game)
        if game.shots_allowed and not game.mode.salvo:
            line = mission_lines.shots_left(game.shots_allowed)
        help_ = guidance.HELP_SALVO if game.mode.salvo else guidance.HELP_SHOT
    help_ = help_.format(fire="the word fire and then " * table.needs_fire)
    if not game.aimed:
        shown = weapons.buttons(game) | choices.SHOT
        return Prompt(asking(line), help_ + weapons.reminder(game), listening, Expects.SHOT, choices=shown)
    if len(game.aimed) != game.shots_due:
        return Prompt(asking(line), help_, listening, Expects.SHOT, choices=choices.SALVO)
    full = _yes_or_no(table, line, help_, Command(Action.LAUNCH), Command(Action.CANCEL))
    return replace(full, expects=Expects.SHOT, choices=choices.FULL_SALVO)


def about_a_call(table: Table, caller: Side, square: Square, answer: Answering) -> Prompt:
    hit, miss = replace(answer, result=Result.HIT), replace(answer, result=Result.MISS)
    return Prompt(
        asking(own_board.hit_or_miss(table.game, caller, square)),
        guidance.help_answer(table.game.rules, "answer " if table.hears_reader else ""),
        Listening(State.ANSWER),
        Expects.ANSWER,
        square,
        answers={Action.YES: hit, Action.NO: miss},
        choices=choices.RESULTS
        | (choices.UNDO if square in table.game.waiting_for(caller) else choices.CANCEL),
    )


def _after(table: Table) -> Prompt:
    def offer(line: str, help_: str, yes: Command, shown: choices.Choices) -> Prompt:
        return replace(
            _yes_or_no(table, line, help_, yes, Command(Action.QUIT, confirmed=True)), choices=shown
        )

    game, mission, again = table.game, mission_of(table.game), Command(Action.NEW_GAME)
    if wins := series.carried_on(game):
        return offer(series_lines.next_game(wins), series_lines.HELP_OVER, again, choices.NEXT_OF_THREE)
    if mission and game.winner is not Side.PLAYER:
        afresh = Choosing(Action.CAMPAIGN, kind="this")
        return offer(mission_lines.TRY_AGAIN, mission_lines.HELP_OVER, afresh, choices.MISSION_LOST)
    if mission and mission is not MISSIONS[-1]:
        line, go_on = mission_lines.go_on_from(mission), Choosing(Action.CAMPAIGN, choice=mission.number + 1)
        return offer(line, mission_lines.HELP_OVER, go_on, choices.MISSION_WON)
    return offer(
        mission_lines.ORDINARY_GAME if mission else ending.AGAIN, guidance.HELP_OVER, again, choices.OVER
    )


def with_what_is_known(table: Table, now: Prompt) -> Prompt:
    """Adds what helps the listener: this player's letters, and the pegs that both players can see."""
    yes, chart = now.answers.get(Action.YES), table.under_fire
    names = table.game.names if table.opponent.person else ()
    final = bool(yes and yes.confirmed and not yes.action.has(Trait.SHOT))
    people = tuple(person.name for person in table.household.people if person.name)
    is_asking = now.listening.asking or Action.YES in table.talk.follow_ups
    offers = table.talk.topic.offer is not None and not is_asking
    listening = replace(
        now.listening,
        asking=is_asking or offers,
        pace=table.settings.pace,
        final=final,
        names=names,
        last_named=table.talk.topic.seat,
        people=people,
        friends=tuple((each.id, each.name) for each in table.household.friends_of(table.player)),
    )
    if not now.any_speech:
        beside = frozenset(each for hit in chart.wounds for each in chart.rules.neighbours(hit))
        tried = frozenset(chart.tried)
        listening = replace(
            listening,
            rules=chart.rules,
            voice=table.voice,
            likely=beside - tried,
            tried=tried,
        )
    return replace(now, listening=listening, offers=offers)
