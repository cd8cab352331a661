"""Getting a name from the player: asking for it, checking it and having it spelled. A seat is 0 or 1 here."""

from dataclasses import replace

from ...catalogue import Action, Naming, Stake
from ...narration import Line, choices
from ...narration.people import naming as naming_lines
from ...narration.people import switching as switching_lines
from ...people.player_names import GUEST, LONGEST_NAME, fault_in, is_same_name, plain_name
from ...understanding import Listening
from ..core.handlers import handles, perform
from ..core.prompts import ask, only_tell, remind, state
from ..core.table import Table
from . import seating, switching


def marked(table: Table, line: Line) -> Line:
    """The line with the names that it may hold, so that a player called D4 is not spoken as a square."""
    return replace(line, names=(*line.names, *table.game.names, *table.settings.names))


@handles(Action.NAME)
def _name(table: Table, command: Naming) -> None:
    is_about_a_seat = command.purpose in ("", "change") and not command.whose
    at = _seat(table, command) if is_about_a_seat else 0
    if command.kind == "tell":
        only_tell(table, naming_lines.tell(table.game))
    elif command.kind == "keep":
        remind(table, naming_lines.UNCHANGED)
    elif command.kind == "mine":
        _act(table, command, 0, table.player.name)
    elif command.kind == "forget_both":
        _forget_both(table)
    elif command.value and command.kind != "letters":
        _given(table, command, at, command.value)
    elif at is None:
        _ask_whose(table, command)
    elif command.kind == "forget":
        seating.give(table, at, "")
    elif command.kind in ("spell", "letters"):
        _spell(table, command, at)
    else:
        table.exchange.stake = Stake.TELLS
        _ask_for_it(table, command, at)


def _forget_both(table: Table) -> None:
    for at in (1, 0):
        seating.give(table, at, "")
    table.unsay(*table.lines)
    remind(table, naming_lines.BOTH_FORGOTTEN)


def _seat(table: Table, command: Naming) -> int | None:
    """Whose name is meant, or None if the game has to ask."""
    game = table.game
    if command.choice or not game.mode.two_players:
        return (command.choice or 1) - 1
    mine = game.mode.sides.index(table.me.side)
    takes_turns = not game.winner and (game.started or table.match.placing)
    seats = (mine, 1 - mine) if takes_turns else (0, 1)
    if command.kind == "forget" or command.purpose == "change":
        likely = [at for at in seats if game.names[at]] or [seats[0]]
    else:
        # Two people who give their names one after the other each take a seat that has none.
        known = [at for at in seats if is_same_name(game.names[at], command.value)]
        likely = known or [at for at in seats if not game.names[at]][:1] or list(seats)
    return likely[0] if takes_turns or len(likely) == 1 else None


def _ask_whose(table: Table, command: Naming) -> None:
    answers = {Action.YES: replace(command, choice=1), Action.NO: replace(command, choice=2)}
    ask(table, naming_lines.which_player(table.game), answers)


def _ask_for_it(table: Table, command: Naming, at: int) -> None:
    ways, listening = _ways_to_give_it(command, at), Listening(state(table), asking=True, naming=True)
    if command.purpose in ("", "change"):
        ask(table, naming_lines.what_is_it(table.game, at), ways, help=naming_lines.HELP, listening=listening)
        return
    removing = command.purpose == "remove"
    people = [each for each in switching.everyone(table) if removing or each.id != table.playing]
    people = people[: switching_lines.MOST_LISTED]
    options = tuple(replace(ways[Action.NAME], value=each.name or GUEST) for each in people)
    ask(
        table,
        switching_lines.which(people, removing),
        ways,
        help=switching_lines.HELP_REMOVING if removing else switching_lines.HELP,
        listening=replace(listening, choosing=True),
        options=options,
        choices=dict(zip(map(switching_lines.label, people), options, strict=True)) | choices.CANCEL,
    )


def _ways_to_give_it(command: Naming, at: int | None) -> dict[Action, Naming]:
    choice = None if at is None else at + 1
    name = Naming(Action.NAME, kind="asked", purpose=command.purpose, whose=command.whose, choice=choice)
    return {Action.NAME: name, Action.SPELL: replace(name, kind="spell")}


def _spell(table: Table, command: Naming, at: int) -> None:
    runs, more = command.spelled, command.value
    if len("".join(runs) + more) > LONGEST_NAME:
        table.say(naming_lines.TOO_LONG)
    elif more:
        runs += (more,)
    elif command.kind == "letters":
        table.say(naming_lines.NO_LETTERS)
    letters, name = "".join(runs), _ways_to_give_it(command, at)[Action.NAME]
    answers = {Action.NAME: replace(name, spelled=runs)}
    details = {"choices": naming_lines.SPELLING_CHOICES} if runs else {}
    if runs:
        answers[Action.YES] = replace(name, value=_capitalised(letters), confirmed=True)
        answers[Action.NO] = replace(name, kind="spell", spelled=runs[:-1])
    ask(
        table,
        naming_lines.so_far(letters) if runs else naming_lines.spell_it(table.game, at),
        answers,
        help=naming_lines.HELP_SPELLING,
        listening=Listening(state(table), asking=True, naming=True, spelling=True),
        **details,
    )


def _capitalised(letters: str) -> str:
    return plain_name(letters).title()


def _given(table: Table, command: Naming, at: int | None, name: str) -> None:
    # A known player's name is said back in the reply, and "undo" or a question stands behind it.
    is_known = table.household.with_id(switching.called(table, name).id) or is_same_name(name, GUEST)
    needs_no_check = command.purpose == "remove" or (command.purpose == "switch" and is_known)
    if fault := fault_in(name):
        _refuse(table, command, naming_lines.TOO_LONG if fault == "too_long" else naming_lines.NEEDS_A_LETTER)
    elif (table.spoken or command.unsure) and not (command.confirmed or needs_no_check):
        _check(table, command, at, name)
    elif at is None:
        _ask_whose(table, replace(command, confirmed=True))
    else:
        _act(table, command, at, name)


def _act(table: Table, command: Naming, at: int, name: str) -> None:
    person = switching.called(table, command.whose) if command.whose else seating.in_seat(table, at)
    if command.purpose == "switch":
        switching.switch(table, switching.called(table, name))
    elif command.purpose == "remove":
        table.exchange.stake = Stake.TELLS
        perform(table, Naming(Action.REMOVE_PLAYER, value=name))
    elif is_same_name(name, GUEST) and not table.household.known(name):
        if command.whose:
            _refuse(table, command, switching_lines.is_taken(GUEST.capitalize()))
        else:
            seating.give(table, at, "")
    elif not command.whose and is_same_name(name, other := _other_name(table, at)):
        _refuse(table, command, naming_lines.taken(1 - at, other))
    elif command.purpose == "change" and person.name:
        seating.rename(table, person, name)
    else:
        seating.give(table, at, name)


def _refuse(table: Table, command: Naming, why: Line) -> None:
    """It asks again only if it had asked, or the player's next shot would be taken for a name."""
    if command.kind == "asked" and command.choice:
        table.say(why)
        _ask_for_it(table, command, command.choice - 1)
    else:
        remind(table, why)


def _other_name(table: Table, at: int) -> str:
    """The name that this seat may not take. Someone playing alone may use player 2's usual name."""
    game = table.game
    return game.seats[1 - at].name if game.mode.two_players else game.names[0] if at else ""


def _check(table: Table, command: Naming, at: int | None, name: str) -> None:
    """Nothing changes until a yes, so neither a mishearing nor "call me later" can cost a name."""
    answers = _ways_to_give_it(command, at)
    answers[Action.YES] = replace(answers[Action.NAME], value=name, confirmed=True)
    answers[Action.NO] = Naming(Action.NAME, kind="keep") if command.unsure else answers[Action.SPELL]
    if command.purpose == "switch" and not command.unsure:  # most likely a known name was misheard
        answers[Action.NO] = answers[Action.NAME]
    line = (
        switching_lines.shall_i_add(name)
        if command.purpose == "switch"
        else naming_lines.is_it(table.game, at, name)
    )
    table.exchange.stake = Stake.TELLS
    ask(table, line, answers, help=naming_lines.HELP_CHECKING, guess=command.unsure)
