"""Answers "what should I do now" with the next step for this position, and its reason."""

from random import Random

from ...catalogue import AIMING, Action, Command, Firing, Placing, State
from ...narration import guidance
from ...narration.talk import coaching as coaching_lines
from ...opponent import choose_weapon
from ...rules import Placement, Row, Ship, Sonar, Weapon
from ..battle import firing
from ..campaign import captain
from ..core.handlers import handles
from ..core.prompts import prompt, remind, state
from ..core.table import Table


@handles(Action.HINT)
def _next_step(table: Table, _: Command) -> None:
    game, now, ship = table.game, state(table), table.ship_to_place
    if table.shooter.friend:
        _suggest_a_shot(table)
        table.exchange.offer = None  # it is for the player's next turn
        remind(table)
    elif now in AIMING and len(game.aimed) < game.shots_due:
        _suggest_a_shot(table)
    elif now is State.SETUP and ship and table.match.placing and not table.secret:
        _suggest_a_place(table, ship)
    else:
        remind(table, _advice(table, now))


def _suggest_a_shot(table: Table) -> None:
    hint = firing.take_a_hint(table)
    table.match.last_square, table.exchange.offer = hint.square, Firing(Action.FIRE, (hint.square,))
    chart, rng = table.target, Random(f"{table.game.seed} hint {len(table.game.moves)}")
    if weapon := choose_weapon(
        chart, table.game.weapons_left(table.me.side), rng, captain.haunts(table.game)
    ):
        table.exchange.offer = _using(weapon)
        table.say(coaching_lines.use(weapon, hint.square))
    else:
        contact = chart.contact_at(hint.square) is not None
        table.say(
            coaching_lines.fire_at(hint.square, hint.follows_a_hit, hint.wounded, hint.certain, contact)
        )


def _using(weapon: Weapon) -> Firing:
    if isinstance(weapon, Sonar):
        return Firing(Action.SONAR, (weapon.square,))
    row, column = (weapon.line, None) if isinstance(weapon.line, Row) else (None, weapon.line)
    return Firing(Action.TORPEDO, row=row, column=column, kind="other_end" if weapon.from_far_end else "")


def _suggest_a_place(table: Table, ship: Ship) -> None:
    """It is chosen by chance, so that following the advice does not become a habit to be learned."""
    fleet = table.shown_fleet

    def is_apart(place: Placement) -> bool:
        return not any(place.surroundings & other.mask for other in fleet)

    free = list(table.game.rules.free_placements(fleet, ship))
    place = Random(f"{table.game.seed} hint {ship}").choice([*filter(is_apart, free)] or free)
    table.exchange.offer = Placing(Action.PLACE, (place.start,), ship=ship, direction=place.direction)
    table.say(coaching_lines.place_at(place, is_apart(place)))


def _advice(table: Table, now: State) -> str:
    if table.talk.question or table.match.offer or table.secret or now is State.WAITING:
        return guidance.in_short(prompt(table).help)
    if now is State.SETUP:
        is_placed = table.match.placing or not table.me.fleet_known
        return coaching_lines.start(table.me.fleet_known) if is_placed else coaching_lines.LET_ME_PLACE
    if table.game.sonar_called:
        return prompt(table).help
    if now is State.ANSWER:
        return (coaching_lines.ask_about if table.opponent.friend else coaching_lines.look_at)(
            table.game.waiting[0]
        )
    return coaching_lines.LOOK_BACK if now is State.OVER else coaching_lines.SALVO_IS_FULL
