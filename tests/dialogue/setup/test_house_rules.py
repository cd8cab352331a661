"""Choosing house rules, and what follows from each. Whole games are in tests/games."""

import pytest

from tests.player import Player, fleet, in_battle, with_record
from voice_battleship.app.voice import cues
from voice_battleship.catalogue.settings import Handicap, Settings
from voice_battleship.dialogue.core.events import SettingsChanged
from voice_battleship.narration import Line
from voice_battleship.narration.setup.placing import BREAKS_THE_RULES
from voice_battleship.people.records import Record
from voice_battleship.rules import CLASSIC, Mode, Ruleset, Side, Square

RULES = {
    "a short game": ({"size": 6}, "The grid is 6 by 6"),
    "grid size 8": ({"size": 8}, "The grid is 8 by 8"),
    "no touching": ({"touch": False}, "Ships may not touch"),
    "another shot after a hit": ({"again_on_hit": True}, "A hit earns another shot."),
    "name ships only when sunk": ({"name_hits": False}, "Ships are named only when sunk."),
    "handicap": ({"handicap": Handicap.PLAYER}, "You get one more shot each turn."),
}


@pytest.mark.parametrize(
    ("size", "lengths"), [(6, "332"), (7, "4332"), (8, "4332"), (9, "54332"), (10, "54332")]
)
def test_each_grid_has_its_fleet(size, lengths):
    assert "".join(str(ship.length) for ship in Ruleset.of_size(size).ships) == lengths


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("words", RULES)
def test_a_rule_applies_until_the_first_shot_and_is_remembered_and_named(words, quick):
    (settings, told), player = RULES[words], Player().open(quick=quick)
    assert told in player.type(words)
    assert SettingsChanged(settings) in player.events
    assert player.game.rules == Settings(**settings).rules_for(Mode()) != CLASSIC
    assert player.game.started == quick
    assert told in Player(**settings).open(quick=quick).reply
    player.type("standard rules")
    assert player.game.rules == CLASSIC


def test_after_the_first_shot_a_rule_waits_for_the_next_game():
    player = in_battle()
    assert "That starts with the next game." in player.type("D4", "no touching")
    assert (player.game.rules, player.shots()) == (CLASSIC, "D4")
    assert "Ships may not touch" in player.type("new game")


def test_asking_for_a_short_game_puts_the_long_one_aside():
    player = in_battle()
    assert "Your game is put aside." in player.type("D4", "a short game")
    assert player.twin().type("previous game", "D5").startswith("D5: hit, cruiser.")
    assert (player.game.rules.size, player.game.moves) == (6, ())


def test_placed_ships_stay_if_they_fit_and_are_asked_about_if_not():
    player = Player(size=6).open()
    player.type("no", "A1 across", "B1 across", "grid size 8")
    assert player.shown_ships == ["cruiser", "submarine"]
    assert "placed again" in player.type("no touching")
    player.type("no")
    assert (player.shown_ships, player.table.settings.touch) == (["cruiser", "submarine"], True)
    player.type("no touching", "yes")
    assert (player.shown_ships, player.game.rules.touch) == ([], False)


def test_a_saved_game_keeps_its_own_rules():
    earlier = Player(size=6, touch=False).open(quick=True)
    player = Player().open(saved=earlier.to_save)
    assert "Ships may not touch" in player.type("yes")
    assert player.game == earlier.game


def test_the_game_says_why_a_rule_does_not_apply():
    assert "In Salvo a hit earns no extra shot" in Player(again_on_hit=True).open(Mode.of(salvo=True)).reply
    assert "two players" in Player().open().type("handicap for player two")


def test_a_small_grid_refuses_what_is_not_in_it():
    player = Player(size=6).open()
    assert player.type("carrier A1 across").startswith("There is no carrier on a grid of this size.")
    assert "start at column 4 or before" in player.type("cruiser A5 across")
    player.type("random", "ready")
    for call in ("G1", "A7"):
        assert player.type(call) == "That is off the board. Rows are A to F, and columns 1 to 6."
    assert player.type("rules").startswith("Each side hides three ships on a grid of six by six.")


@pytest.mark.parametrize("where", ["B1 across", "A6 across", "B6 down"])
def test_ships_may_not_meet_at_a_side_an_end_or_a_corner(where):
    player = Player(touch=False).open()
    assert player.type("no", "A1 across", where).startswith("That would touch your carrier.")
    assert player.type("C1 across").startswith("Battleship placed")


def test_a_ship_beside_another_is_refused_for_touching_unless_there_is_a_gap():
    player = Player(touch=False).open()
    assert player.type("no", "A1 across", "right underneath it").startswith("Ships may not touch")
    assert player.type("two rows below it").startswith("Battleship placed from C1")


def test_a_ship_that_would_leave_no_room_for_the_rest_is_refused():
    player = Player(size=7, touch=False).open()
    assert "no room for your battleship" in player.type(
        "cruiser E2 down", "submarine A5 down", "destroyer E6 down"
    )
    assert player.type("do the rest").startswith("The rest are placed.")


def test_a_last_layout_that_breaks_the_rules_is_not_used():
    layout = fleet(
        carrier="A1 across",
        battleship="B1 across",
        cruiser="D1 across",
        submarine="F1 across",
        destroyer="H1 across",
    )
    records = with_record(Record(last_layouts={10: layout}))
    player, allowed = (Player(household=records, touch=touch).open() for touch in (False, True))
    assert player.type("same as last time").startswith(BREAKS_THE_RULES)
    allowed.type("same as last time")
    assert (player.shown_ships, allowed.game.fleets[Side.PLAYER]) == ([], layout)


def test_a_hit_or_a_sinking_earns_another_shot():
    player = in_battle(again_on_hit=True)
    assert all(player.type(call).lower().endswith("again.") for call in ("G7", "G8"))
    assert not player.shots(Side.COMPUTER)
    player.type("A1")
    assert player.shots(Side.COMPUTER)


def test_correcting_a_miss_to_a_hit_gives_the_computer_no_second_turn():
    player = in_battle(again_on_hit=True)
    player.type("B4")
    replies = player.shots(Side.COMPUTER)
    assert "My shot stands." in player.type("no, D4")
    assert "My shot stands." not in player.type("undo")
    player.type("D4", "A1")
    assert player.shots(Side.COMPUTER) == replies


def test_the_handicap_is_one_more_shot_each_turn():
    player = in_battle(Mode.of(two_players=True), handicap=Handicap.PLAYER2)
    player.type("H1", "H1", "H2", "H2")
    assert (player.shots(), player.shots(Side.PLAYER2)) == ("H1 H2", "H1 H2")
    assert in_battle(Mode.of(salvo=True), handicap=Handicap.PLAYER).game.shots_due == 6


def test_no_question_gives_away_a_ship_that_is_named_only_when_sunk():
    questions = ["what have I hit", "have I tried D4", "read row D", "move list", "hint", "where were we"]
    questions += ["how many more hits to sink it", "what's around D5", "my last shot", "show board"]
    player = in_battle(Mode.of(two_players=True), name_hits=False)
    replies = [player.type("D4"), player.type("my fleet"), player.type("H1"), *map(player.type, questions)]
    assert "D4: hit." in replies[0]
    assert "cruiser" not in " ".join(replies)
    assert "D6: sunk, cruiser." in player.type("D5", "H2", "D6")
    assert "4 to 6, sunk cruiser" in player.type("H3", "read row D")


def test_a_line_of_unnamed_hits_can_be_followed():
    player = in_battle(name_hits=False, again_on_hit=True)
    assert player.type("J3", "D4", "D5", "keep going").startswith("D6: sunk, cruiser.")


def test_you_still_know_which_of_your_own_ships_is_hit():
    game = in_battle(name_hits=False).game
    game = game.fire([Square.parse("A1")]).fire([Square.parse("A1")])
    assert "Your carrier is hit at A1." in Player().open(saved=game, resume=True).type("my fleet")


def test_rules_can_be_chosen_by_key_alone():
    player = Player().open()
    player.press("f12 space")
    assert player.press("f12 f12 f12 f12 f12 f12").endswith("A grid of 6 by 6?")
    player.press("space")
    assert (player.game.rules.size, player.game.rules.touch) == (6, False)


def test_the_corners_of_a_small_grid_sound_like_those_of_the_full_one():
    def sound(name, size):
        return cues([Line("", ("hit",), Square.parse(name))], Settings(), size)

    assert (sound("A1", 6), sound("F6", 6)) == (sound("A1", 10), sound("J10", 10))


def test_every_letter_can_be_learned_on_a_small_grid():
    player = Player(size=6).open(quick=True)
    player.type("learn my voice", *["skip"] * 6)
    assert (player.prompt.listening.rules, "G7" in player.reply) == (CLASSIC, True)
    assert "off the board" not in player.say("G7")


def test_a_yes_cannot_bring_in_a_square_that_is_off_the_grid():
    player = Player(size=6).open(Mode.of(salvo=True), quick=True)
    player.type("E6")
    assert player.say("sorry I meant G4", sure=False).startswith("That is off the board.")
    player.say("yes")
    assert player.game.aimed == (Square.parse("E6"),)


def test_the_next_game_s_rules_are_never_read_out_as_this_game_s():
    player = in_battle()
    player.type("J10", "no touching")
    assert player.type("house rules").startswith(
        "The rules are the standard ones. The next game has other rules. Ships may not touch"
    )
    settings = player.type("settings")
    while player.prompt.unread:
        settings += player.type("more")
    assert "From the next game, ships may not touch" in settings
    assert settings.count("From the next game") == 1
