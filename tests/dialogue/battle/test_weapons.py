from random import Random

import pytest

from tests import quick
from tests.babble import MODES, babble
from tests.player import Player, honest_answer, in_battle
from tests.storage.games import round_trip
from voice_battleship.catalogue.settings import Handicap
from voice_battleship.dialogue.core.events import ShotTakenBack, SonarAnswered
from voice_battleship.rules import Mode, Side, Sonar, Square, Torpedo

TWO = Mode.of(two_players=True)
TWO_BOARDS = Mode.of(own_board=True, two_players=True)
FRIEND = Mode.of(friend=True)


def armed(mode=None, **settings):
    return in_battle(mode, weapons=True, **settings)


def calls(player, side=Side.PLAYER):
    return [str(move.aim) for move in player.game.moves if move.by is side]


def test_a_sonar_says_contact_or_clear_with_its_own_sound_and_settles_nothing():
    player = armed()
    assert player.type("sonar B2").startswith("Sonar B2: clear, from A1 to C3. My ")
    assert SonarAnswered(Side.PLAYER, Sonar(Square.parse("B2"), False)) in player.events
    assert ("clear",) in [getattr(each, "earcons", None) for each in player.events]
    assert player.type("sonar E5").startswith("Sonar E5: contact, somewhere from D4 to F6. My ")
    assert player.type("sonar H8") == "You have no sonar left. Your shot."
    assert player.shots() == ""


def test_a_sonar_that_is_said_twice_is_recalled_and_not_spent():
    player = armed()
    assert player.type("sonar B2", "sonar B2") == "There has been a sonar B2 already: clear. Your shot."
    player.type("no, I said D2")
    assert calls(player) == ["sonar B2", "sonar D2"]


def test_a_torpedo_reports_each_square_that_it_settles():
    player = armed(TWO)
    assert (
        player.type("torpedo row D") == "Torpedo row D: three misses, then D4: hit, cruiser. Player 2's turn."
    )
    assert [str(shot.square) for shot in player.settled] == ["D1", "D2", "D3", "D4"]
    assert player.type("torpedo row B from the right").startswith(
        "Torpedo row B from the right: ten misses, and no hit."
    )


def test_the_board_the_cursor_and_the_hint_know_what_a_sonar_showed():
    player = armed()
    player.type("sonar B2", "sonar E5")
    assert player.type("have I tried B3") == "B3 is untried. Your sonar found it clear."
    assert player.type("have I tried F6") == "F6 is untried. It is within the contact of your sonar E5."
    assert player.type("read row D") == "Row D: 4 to 6, in a sonar contact. The rest untried."
    assert player.press("down right") == "B2, clear by sonar."
    assert "your sonar's contact" in player.type("hint")
    assert "Sonar E5 had contact from D4 to F6, and that ship is still to be found." in player.type(
        "my weapons"
    )


def test_a_hint_may_be_a_weapon_and_a_yes_uses_it():
    player = armed()
    assert player.type("hint").startswith("I suggest torpedo")
    player.type("yes")
    assert isinstance(player.game.moves[0].weapon, Torpedo)


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["sonar", "E5"], "sonar E5"),
        (["sonar", "E", "5"], "sonar E5"),
        (["sonar", "have I tried E5", "E5"], "sonar E5"),
        (["sonar", "cancel", "E5"], "E5"),
        (["torpedo", "row C"], "torpedo row C"),
        (["torpedo", "7"], "torpedo column 7"),
        (["torpedo from the other end", "C7", "the column"], "torpedo column 7 from the bottom"),
        (["torpedo C7", "row C"], "torpedo row C"),
        (["sonar D5", "no, I said B5"], "sonar B5"),
        (["sonar D5", "undo", "no, I said B5"], "sonar B5"),
        (["sonar D5", "undo", "B5"], "B5"),
        (["E5", "no, I said sonar E5"], "sonar E5"),
        (["sonar E5", "no, I said torpedo row E"], "torpedo row E"),
        (["torpedo row D from the right", "no, I said B"], "torpedo row B from the right"),
        (["torpedo row D", "no, I said D4"], "D4"),
    ],
)
def test_half_calls_and_corrections_come_to_what_was_meant(lines, meant):
    player = armed()
    player.type(*lines)
    assert calls(player) == [meant]
    assert len(calls(player, Side.COMPUTER)) == 1


@pytest.mark.parametrize(
    ("doubted", "expects", "reply", "meant"),
    [
        ("sonar D5", "confirm D5", "yes", ["sonar D5"]),
        ("sonar D5", "confirm D5", "no", []),
        ("sonar D5", "confirm D5", "no, I said B5", ["sonar B5"]),
        ("sonar D5", "confirm D5", "B5", ["sonar B5"]),
        ("D5", "confirm D5", "no, I said sonar D5", ["sonar D5"]),
        ("torpedo row D", "other", "yes", ["torpedo row D"]),
        ("torpedo row D", "other", "row B", ["torpedo row B"]),
    ],
)
def test_a_doubtful_weapon_is_asked_about_and_the_shot_before_stands(doubted, expects, reply, meant):
    player = armed()
    player.type("A1")
    assert player.say(doubted, sure=False) == f"Was that {doubted}?"
    assert (player.expects, calls(player)) == (expects, ["A1"])
    player.say(reply)
    assert calls(player) == ["A1", *meant]


def test_undo_gives_the_torpedo_back_with_every_square_unless_the_game_is_strict():
    player, strict = armed(), armed(strict=True)
    assert player.type("torpedo row D", "undo") == "Torpedo row D taken back. My shot stands. Your shot."
    assert sum(isinstance(each, ShotTakenBack) for each in player.events) == 4
    assert (player.shots(), player.game.left(Side.PLAYER, Torpedo), player.game.corrections) == ("", 1, 1)
    assert strict.type("sonar E5", "undo").startswith("Strict mode is on")
    assert strict.type("no, I said sonar B5").startswith("Strict mode is on")
    assert calls(strict) == ["sonar E5"]


def test_a_player_who_checks_every_shot_is_asked_about_a_weapon():
    player = armed(confirm_shots=True)
    assert (player.type("sonar E5"), calls(player)) == ("Use sonar E5?", [])
    player.type("yes")
    assert calls(player) == ["sonar E5"]


def test_a_game_without_weapons_says_why_and_fires_nothing():
    plain, salvo = in_battle(), armed(Mode.of(salvo=True))
    assert plain.type("sonar E5") == 'This game has no weapons. To have them, say "weapons on". Your shot.'
    assert salvo.type("sonar E5").startswith("Weapons cannot be combined with Salvo")
    assert not (plain.game.moves or salvo.game.moves or salvo.game.aimed)


def test_a_sonar_at_a_real_board_is_a_yes_or_no_that_can_be_changed():
    player = armed(TWO_BOARDS)
    assert player.type("sonar A1").endswith("Player 2, do you have any ship in the block from A1 to B2?")
    assert player.type("no").startswith("Sonar A1: clear")
    assert player.type("undo").endswith("from A1 to B2?")
    player.type("contact")
    assert player.game.chart(Side.PLAYER).sonars == (Sonar(Square.parse("A1"), True),)
    assert player.game.turn is Side.PLAYER2


@pytest.mark.parametrize(
    ("answers", "pegs"),
    [
        (["miss", "miss", "hit, cruiser"], "E1 E2 E3"),
        (["E3 hit", "cruiser"], "E1 E2 E3"),
        (["miss", "only E3", "cruiser"], "E1 E2 E3"),
        (["all misses"], "E1 E2 E3 E4 E5 E6 E7 E8 E9 E10"),
        (["hit, cruiser", "undo", "miss", "hit, cruiser"], "E1 E2"),
    ],
)
@pytest.mark.parametrize("mode", [TWO_BOARDS, FRIEND], ids=["two boards", "friend"])
def test_a_torpedo_at_a_real_board_runs_until_it_is_told_of_a_hit(mode, answers, pegs):
    player = armed(mode)
    player.type("torpedo row E")
    assert player.expects == "answer E1"
    player.type(*answers)
    assert (player.shots(), player.game.turn, player.game.waiting) == (pegs, Side.PLAYER2, ())


def test_a_friends_weapon_is_answered_from_the_players_fleet():
    player = armed(FRIEND)
    player.type("A1", "miss")
    assert player.type("torpedo row C").startswith(
        "Tell your friend, torpedo row C: two misses, then C3: hit, cruiser."
    )
    assert player.say("torpedo row C") == "Is torpedo row C your own shot?"


def step(player, fleets, rng):
    game = player.game
    chart, target = game.chart(game.turn), fleets[game.other(game.turn)]
    if game.sonar_called:
        return "yes" if game.sonar_called.sounding(target).contact else "no"
    if game.awaits_answer:
        return honest_answer(target, chart, game.waiting[0])
    square = max(chart.untried, key=lambda at: rng.random() + 0.7 * bool(target.ship_at(at)))
    return rng.choice([f"sonar {square}", f"torpedo row {square.row.name}", *[str(square)] * 2])


@pytest.mark.parametrize("mode", [each for each in MODES if not each.salvo], ids=str)
@pytest.mark.parametrize(
    "rules",
    [{}, {"again_on_hit": True, "name_hits": False}, {"touch": False, "handicap": Handicap.PLAYER}],
    ids=str,
)
def test_a_whole_game_with_weapons_saves_at_every_step_and_ends_truly(mode, rules):
    player, rng = Player(3, weapons=True, size=7).open(mode, quick=True, rules=rules), Random(1)
    fleets = {
        side: player.game.fleets.get(side) or player.game.rules.random_fleet(rng) for side in mode.sides
    }
    for _ in range(400):
        if player.game.winner:
            break
        player.type(step(player, fleets, rng))
        assert round_trip(player.game) == player.game
    game = player.game
    assert game.winner
    assert all(game.chart(side).agrees_with(fleets[game.other(side)]) for side in mode.sides)
    assert {move.by for move in game.moves if move.weapon} == set(mode.sides)


@pytest.mark.parametrize("mode", quick.sample([each for each in MODES if not each.salvo], every=3), ids=str)
def test_weapons_among_any_other_words_leave_a_game_that_saves(mode):
    lines = [
        "sonar E5",
        "sonar",
        "torpedo",
        "torpedo row C",
        "no, I said sonar B2",
        "undo",
        "no, I said C3",
        "yes",
        "no",
    ]
    lines += [
        "all misses",
        "C3 hit",
        "E5 was a miss",
        "miss",
        "hit cruiser",
        "C3",
        "E5",
        "hint",
        "recap",
        "new game",
    ]
    rng, used = Random(5), 0
    for seed in range(12):
        player = armed(mode)
        for _ in babble(player, seed, 8):
            for line in rng.choices(lines, k=5):
                player.say(line, sure=rng.random() < 0.8)
                assert round_trip(player.game) == player.game, player.transcript[-12:]
                used += any(move.weapon for move in player.game.moves)
    assert used
