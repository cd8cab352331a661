"""Naming the house rules."""

from collections.abc import Sequence
from dataclasses import replace

from ...campaign import mission_of
from ...catalogue.settings import ABOUT, HOUSE_RULES, Handicap, Settings, unusual
from ...rules import CLASSIC, Game, Ruleset
from ..campaign import missions
from ..english import called, count, listed, number

REALLY_CLEAR = "The ships would have to be placed again. Do you want to change the rules?"
NOT_THIS_GAME = 'That starts with the next game. To start one now, say "new game".'
NEXT_GAME = "The next game has other rules."
NO_SECOND_PLAYER = 'The handicap is for player 2, so it waits until you say "two players".'
STANDARD = "The rules are the standard ones."
HELP_OFFER = "Space chooses a house rule, and function key 12 offers the next."
_SUGGESTED = ", ".join(f'"{phrase}"' for name in HOUSE_RULES for phrase in ABOUT[name].suggested)
HOW_TO_CHANGE = f'You can say {_SUGGESTED}, or "standard rules".'


def named(game: Game) -> list[str]:
    """Each rule that is not the standard one. This opens every game, so it is brief."""
    rules = game.rules
    grid = f"The grid is {rules.size} by {rules.size}, with {count(len(rules.ships), 'ship')}."
    from_the_game = {"size": grid, "handicap": handicap(game)}
    if game.goal.unopposed:
        from_the_game["weapons"] = missions.OWN_WEAPONS
    return [from_the_game.get(name) or ABOUT[name].sentence(value) for name, value in unusual(rules).items()]


def in_brief(game: Game) -> list[str]:
    """The board page shows these beside the grid. A rule goes by the label of its button."""
    labels = [
        handicap(game).removesuffix(".") if name == "handicap" else ABOUT[name].label(value)
        for name, value in unusual(game.rules).items()
    ]
    return [kind_of_game(game), *(labels or ["Standard rules"])]


def kind_of_game(game: Game) -> str:
    if mission := mission_of(game):
        return missions.title(mission)
    return "Daily challenge" if game.daily else "Salvo" if game.mode.salvo else "Classic"


def in_force(game: Game, next_time: Ruleset) -> list[str]:
    later = [NEXT_GAME, *(named(replace(game, rules=next_time)) or [STANDARD])]
    return [*(named(game) or [STANDARD]), *(later if next_time != game.rules else ()), HOW_TO_CHANGE]


def changed(settings: Settings, names: Sequence[str], game: Game) -> list[str]:
    rules = settings.rules_for(game.mode)
    if len(names) == len(HOUSE_RULES):
        return [STANDARD]
    match names[0]:
        case "size":
            return [_grid(rules)]
        case "handicap" if rules.handicap:
            return [handicap(Game(game.mode, {}, rules=rules, names=game.names))]
        case "handicap" if settings.handicap is Handicap.PLAYER2:
            return [NO_SECOND_PLAYER]
        case name if why := settings.left_out_of(game.mode).get(name):
            return [f"That is kept for classic games. {why}"]
        case name:
            return [ABOUT[name].sentence(getattr(settings, name))]


def offer(name: str, value: object) -> str:
    return ABOUT[name].offers.get(value) or f"{ABOUT[name].sentence(value)} Do you want that?"


def shall_i_help(game: Game, whom: str) -> str:
    """The question that checks a handicap. It is empty if `whom` is nobody in this game."""
    seats = (seat for seat in game.seats if seat.person and seat.side == whom)
    return "".join(f"Give {called(seat) or 'you'} one more shot each turn?" for seat in seats)


def next_game(rules: Ruleset) -> str:
    return f"The next game is {rules.size} by {rules.size}."


def handicap(game: Game) -> str:
    name = game.seat(game.rules.handicap).name if game.rules.handicap else ""
    return f"{f'{name} gets' if name else 'You get'} one more shot each turn."


def _grid(rules: Ruleset) -> str:
    fleet = (
        f"all {number(len(rules.ships))} ships"
        if rules.ships == CLASSIC.ships
        else f"a {listed(rules.ships)}"
    )
    return f"The grid is {rules.size} by {rules.size}, ending at {rules.squares[-1]}, with {fleet}."
