from voice_battleship.distant import fair_play
from voice_battleship.distant.correspondence import Correspondence
from voice_battleship.distant.messages import Claim
from voice_battleship.rules import Direction, Fleet, Game, Mode, Placement, Ruleset, Side, Square
from voice_battleship.rules.seat import DISTANT, YOU


def test_a_seal_is_made_as_it_always_was_or_an_honest_friend_would_be_accused():
    rules = Ruleset.of_size(6)
    starts = map(Square.parse, ("A1", "C1", "E1"))
    ships = (Placement.at(ship, at, Direction.ACROSS) for ship, at in zip(rules.ships, starts, strict=True))
    game = Game(Mode((YOU, DISTANT)), {Side.PLAYER: Fleet(tuple(ships))}, rules=rules)
    letters = Correspondence("0123456789ab", True, 1, Claim.INVITING, "5" * 64)
    assert (
        fair_play.our_seal(game, letters)
        == "1ce74f38b1bb009503bebf2113d78dc803f3d37131d2ea5c55b55772c1a2e9b0"
    )
