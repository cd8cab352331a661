"""Each side seals its fleet before the first shot, and opens the seal after the last."""

import json
from dataclasses import replace
from hashlib import sha256

from ..rules import Fleet, Game, Placement, Ruleset, Side, Square
from . import messages
from .correspondence import Correspondence
from .messages import Layout, Reveal

_OTHER_SIDE = {Side.PLAYER: Side.PLAYER2, Side.PLAYER2: Side.PLAYER}


def from_the_other_side(rules: Ruleset) -> Ruleset:
    """On each machine its own player has the first seat, so a handicap changes seats on the way."""
    return replace(rules, handicap=rules.handicap and _OTHER_SIDE[rules.handicap])


def our_reveal(game: Game, letters: Correspondence) -> Reveal:
    fleet = game.fleets[Side.PLAYER]
    return Reveal(letters.salt, {each.ship: (str(each.start), each.direction) for each in fleet})


def our_seal(game: Game, letters: Correspondence) -> str:
    return _seal(our_reveal(game, letters), game, game.rules, letters, letters.we_invited)


def their_fleet(game: Game, letters: Correspondence) -> Fleet | None:
    """The fleet that they showed, if it is the sealed one, is legal, and gives all their answers."""
    reveal = messages.read(letters.revealed)
    assert isinstance(reveal, Reveal)
    seal = _seal(reveal, game, from_the_other_side(game.rules), letters, not letters.we_invited)
    fleet = _legal_fleet(reveal.fleet, game.rules)
    if seal != letters.their_seal or fleet is None:
        return None
    return fleet if game.chart(Side.PLAYER).agrees_with(fleet) else None


def _seal(reveal: Reveal, game: Game, rules: Ruleset, letters: Correspondence, by_the_inviter: bool) -> str:
    """It covers the game and the seat too, so that a seal cannot be copied from the other side."""
    parts = [
        reveal.salt,
        letters.friend,
        letters.number,
        by_the_inviter,
        game.mode.salvo,
        rules.differences,
        reveal.fleet,
    ]
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _legal_fleet(layout: Layout, rules: Ruleset) -> Fleet | None:
    try:
        fleet = Fleet(tuple(Placement.at(ship, Square.parse(at), way) for ship, (at, way) in layout.items()))
    except ValueError:
        return None
    return fleet if rules.allows(fleet) and not rules.missing(fleet) else None
