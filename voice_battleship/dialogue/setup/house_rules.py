"""Changing the house rules. They are settings, and they reach this game too until its first shot."""

from dataclasses import replace
from typing import Any

from ...catalogue import Action, Command
from ...catalogue.settings import HOUSE_RULES, Handicap, Settings
from ...narration import menu
from ...narration.setup import house_rules as house_rules_lines
from ...rules import Fleet, Game, Ruleset
from ..core.handlers import handles, perform
from ..core.prompts import ask, make_sure, prompt, remind
from ..core.table import Table
from . import starting


@handles(Action.HOUSE_RULES)
def _read(table: Table, _: Command) -> None:
    remind(table, *house_rules_lines.in_force(table.game, table.settings.rules_for(table.game.mode)))


@handles(Action.STANDARD_RULES)
def _standard(table: Table, command: Command) -> None:
    change(table, command, {name: getattr(Settings(), name) for name in HOUSE_RULES})


def is_on_offer(table: Table) -> bool:
    return table.talk.question is not None and table.talk.question.help == house_rules_lines.HELP_OFFER


def offer_the_next(table: Table) -> None:
    """Each press of a key offers one change, so that the rules can be chosen without words."""
    switches = (menu.toggled(each, table.settings) for each in menu.HOUSE_RULES.values())
    changes = [*switches, *(each for each in menu.GRIDS.values() if each.value != table.settings.size)]
    if not table.opponent.person:
        changes = [each for each in changes if each.value != Handicap.PLAYER2]
    last = prompt(table).answers[Action.YES] if is_on_offer(table) else None
    offer = changes[(changes.index(last) + 1) % len(changes)] if last in changes else changes[0]
    table.say("" if last else house_rules_lines.HELP_OFFER)
    ask(
        table,
        house_rules_lines.offer(offer.setting, offer.value),
        {Action.YES: offer},
        help=house_rules_lines.HELP_OFFER,
    )


def are_fixed(table: Table) -> bool:
    """Whether a change of rules would now have to wait for the next game."""
    return table.match.is_fixed or bool(table.game.winner or table.talk.lesson)


def change(table: Table, command: Command, changes: dict[str, Any]) -> None:
    """Changes the house rules. A command of the kind "game", such as "a short game", also starts one."""
    game = table.game
    rules = replace(table.settings, **changes).rules_for(game.mode)
    too_late = are_fixed(table)
    loses_ships = not too_late and game.hand_placed and not _ships_can_stay(game, rules)
    if loses_ships and not make_sure(table, house_rules_lines.REALLY_CLEAR, command):
        return
    if not game.mode.two_players:
        table.match.usual_rules = {
            **{name: getattr(table.own, name) for name in changes},
            **starting.usual_rules(table),
        }
    table.change_settings(**changes)
    told = house_rules_lines.changed(table.settings, list(changes), game)
    if too_late and command.kind == "game":
        table.talk.question = None
        table.say(house_rules_lines.next_game(rules) if not game.winner else "")
        perform(table, Command(Action.NEW_GAME))
    elif too_late or rules == game.rules:
        remind(
            table, *told, house_rules_lines.NOT_THIS_GAME if rules != game.rules and not game.winner else ""
        )
    else:
        table.talk.question = None
        if table.match.offer:
            starting.put_aside(table)
        table.say(*told)
        _apply(table, rules)


def take_up_the_pairs(table: Table) -> None:
    """Two people who have just sat down together play by their own rules, unless that would lose anything."""
    game, rules = table.game, table.settings.rules_for(table.game.mode)
    if rules == game.rules or are_fixed(table) or (game.hand_placed and not _ships_can_stay(game, rules)):
        remind(table)
    else:
        table.say(*house_rules_lines.named(replace(game, rules=rules)) or [house_rules_lines.STANDARD])
        _apply(table, rules)


def _ships_can_stay(game: Game, rules: Ruleset) -> bool:
    """A secret fleet cannot be opened again, to add a ship or for anything else."""
    mine = game.fleets.get(game.people[0].side, Fleet())
    fit = not game.is_secret(game.people[0].side) and rules.allows(mine) and rules.has_room(mine)
    return fit or rules.has_grid_of(game.rules)


def _apply(table: Table, rules: Ruleset) -> None:
    game, me = table.game, table.game.people[0]
    table.change_game(rules=rules)
    if not rules.has_grid_of(game.rules):
        table.match.layouts, table.match.last_square = (), None
        table.change_game(fleets=dict.fromkeys(game.fleets, Fleet()), started=False, placer=me.side)
        if game.hand_placed and _ships_can_stay(game, rules):
            table.change_game(fleets={**table.game.fleets, me.side: game.fleets[me.side]})
            table.match.placing = True
        elif game.started and me.fleet_known and not game.hand_placed:
            starting.start_at_random(table)
            return
        else:
            table.change_game(hand_placed=False)
            table.match.last_placed = None
    remind(table)
