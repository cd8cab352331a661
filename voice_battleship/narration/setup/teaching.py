"""The rules and tips, as they stand in this game."""

from itertools import groupby

from ...rules import Game, Ruleset
from ..battle import weapons
from ..campaign import missions
from ..english import count, listed, number, sentence
from .house_rules import handicap

WHO_WINS = "The first to sink the other's fleet wins."
SALVO = "In Salvo you have one shot for each of your ships afloat, and call them all before any is answered."


def rules_of(game: Game) -> tuple[str, ...]:
    rules, size = game.rules, number(game.rules.size)
    alone = game.goal.unopposed
    who_hides = "I hide" if alone else "Each side hides"
    return (
        f"{who_hides} {count(len(rules.ships), 'ship')} on a grid of {size} by {size}. "
        "Letters are rows, from the top. Numbers are columns, from the left.",
        f"{_lengths(rules)} {lying(rules)}",
        f"{missions.NOBODY_FIRES if alone else 'We take turns to call a square.'} "
        f"The answer is a miss, a hit or a sinking, and {_naming(rules)}. "
        f"{extra_shots(game)} {missions.standing(game) or WHO_WINS}",
        weapons.HOW_THEY_WORK if rules.weapons else SALVO,
    )


def tips(rules: Ruleset) -> tuple[str, ...]:
    return (
        "Start near the centre, where ships have the most ways to lie.",
        "While hunting, skip every other square. Even the destroyer covers two.",
        "After a hit, try the squares next to it, then follow the line.",
        "Keep your ships apart, so that finding one does not find another."
        if rules.touch
        else "Ships may not touch, so the squares all round a sunk one are empty.",
        "Notice where your opponent tends to fire, and hide elsewhere next time.",
    )


def lying(rules: Ruleset) -> str:
    touching = "may touch, but not overlap" if rules.touch else "may not touch, even at a corner"
    return f"Ships lie across or down, never on a slant. They {touching}."


def extra_shots(game: Game) -> str:
    again = f"A hit earns {'another' if game.rules.again_on_hit else 'no extra'} shot."
    return f"{again} {handicap(game)}" if game.rules.handicap else again


def _naming(rules: Ruleset) -> str:
    return "every hit names the ship" if rules.name_hits else "a ship is named only when it sinks"


def _lengths(rules: Ruleset) -> str:
    alike = [
        (number(length), [f"the {ship}" for ship in ships])
        for length, ships in groupby(rules.ships, lambda ship: ship.length)
    ]
    (length, longest), *rest = alike
    first = f"{listed(longest)} {'are' if longest[1:] else 'is'} {length} squares long"
    *most, last = [first, *(f"{listed(ships)} {length}" for length, ships in rest)]
    return sentence(f"{', '.join(most)}, and {last}" if most else last)
