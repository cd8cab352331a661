import json
from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.player import answered, squares
from tests.storage.games import MODES, NEW, SAMPLES, after, every_position, round_trip, saved
from voice_battleship.people.household import Household
from voice_battleship.rules import Fleet, Game, Mode, Ship, Side
from voice_battleship.storage import save_format
from voice_battleship.storage.files import DamagedError, NewerError


def load(data):
    return save_format.load(data, "any").game


def sample(name):
    return json.loads((SAMPLES / f"save-{name if name[0].isdigit() else '1-' + name}.json").read_bytes())


def tampered(fields, place, value):
    reduce(getitem, place[:-1], fields)[place[-1]] = value
    return json.dumps(fields).encode()


def places_in(value, place=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [found for key in keys for found in [(*place, key), *places_in(value[key], (*place, key))]]


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_every_position_of_a_whole_game_comes_back_the_same(mode):
    for game in every_position(mode, seed=3):
        assert round_trip(game) == game


def test_a_salvo_left_oversized_by_an_amended_answer_comes_back_the_same():
    game = Game(Mode.of(salvo=True, own_board=True), {Side.COMPUTER: NEW.fleets[Side.COMPUTER]})
    game = game.fire(squares("A1 A2 A3 A4 A5")).fire(squares("A1 A2 C3 E5 G7"))
    game = answered(game, dict.fromkeys(game.waiting)).fire(squares("B1 B2 B3 B4 B5"))
    game = answered(game, dict.fromkeys(squares("A1 A2"), Ship.DESTROYER))
    assert len(game.afloat(Side.PLAYER)) < len(game.last_move(Side.PLAYER).shots)
    assert round_trip(game) == game


def test_a_game_in_which_the_computer_has_yet_to_place_comes_back_the_same():
    game = replace(NEW, fleets={**NEW.fleets, Side.COMPUTER: Fleet()}, started=False)
    assert round_trip(game) == game


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_notepad_has_saved_again_opens(encoding):
    game = replace(NEW, names=("José", ""))
    assert round_trip(game, encoding) == game


@pytest.mark.parametrize("field", sample("3-daily"))
def test_a_save_that_lacks_a_field_is_refused(field):
    fields = sample("3-daily")
    del fields[field]
    with pytest.raises(DamagedError):
        load(json.dumps(fields).encode())


def test_a_rule_that_is_newer_than_the_save_takes_its_default():
    fields = sample("3-two-boards")
    assert fields["rules"].pop("again_on_hit")
    assert not load(json.dumps(fields).encode()).rules.again_on_hit


def test_a_very_large_seed_is_kept():
    assert round_trip(replace(NEW, seed=2**200)).seed == 2**200


@pytest.mark.parametrize(
    ("name", "place", "value"),
    [
        ("classic", ["version"], 0),
        ("classic", ["version"], True),
        ("classic", ["seed"], 1.5),
        ("classic", ["started"], "yes"),
        ("classic", ["started"], False),
        ("classic", ["corrections"], -1),
        ("classic", ["first"], "player2"),
        ("classic", ["resigned"], "player2"),
        ("classic", ["mode", "own_board"], True),
        ("classic", ["fleets"], {}),
        ("classic", ["fleets", "player"], {"carrier": "A1 across"}),
        ("classic", ["fleets", "player", "destroyer"], "A1 down"),
        ("classic", ["fleets", "player", "destroyer"], "J10 down"),
        ("classic", ["moves", 3, "by"], "player2"),
        ("classic", ["moves", 3, "shots"], []),
        ("classic", ["moves", 3, "shots"], ["J1 miss", "J2 miss"]),
        ("classic", ["moves", 3, "shots"], ["K1 miss"]),
        ("classic", ["moves", 3, "shots"], ["A1 hit carrier"]),
        ("classic", ["moves", 3, "shots"], ["A2 miss"]),
        ("classic", ["moves", 3, "shots"], ["A2 hit"]),
        ("classic", ["moves", 3, "shots"], ["A2 sunk carrier"]),
        ("classic", ["moves", 3], {"by": "computer", "shots": [], "waiting": ["J1"]}),
        ("placing", ["resigned"], "player"),
        ("2-placing", ["placer"], "computer"),
        ("2-placing", ["aimed"], ["A1"]),
        ("2-salvo", ["aimed"], ["A1", "A1"]),
        ("2-salvo", ["aimed"], ["A1", "A2", "A3", "A4", "A5", "A6"]),
        ("2-salvo", ["correctable"], "player"),
        ("2-salvo", ["rules", "size"], 9),
        ("2-salvo", ["rules", "size"], 11),
        ("2-salvo", ["rules", "ships"], ["carrier"]),
        ("3-daily", ["rules", "touch"], "yes"),
        ("3-daily", ["names"], ["\x1b[2J", ""]),
        ("2-own-board", ["last_answer"], "J10"),
        ("2-own-board", ["disputed"], ["J10 miss"]),
        ("own-board-salvo", ["mode", "two_players"], True),
        ("own-board-salvo", ["moves", 0, "waiting"], ["A1", "A1"]),
        ("own-board-salvo", ["moves", 0, "waiting"], ["B7"]),
        ("own-board-salvo", ["moves", 0, "shots"], ["B7 hit cruiser", "D4 hit cruiser"]),
        (
            "own-board-salvo",
            ["moves"],
            [{"by": "computer", "shots": [], "waiting": [s]} for s in ("A1", "A2")],
        ),
    ],
)
def test_a_save_that_no_game_could_have_written_is_refused(name, place, value):
    with pytest.raises(DamagedError):
        load(tampered(sample(name), place, value))


PLAUSIBLE = ["player", "player2", "computer", "A1", "J5 miss", "F6 hit carrier", "H1 across", 0, 1, 2]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(PLAUSIBLE),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
SAVES = sorted(path.stem.removeprefix("save-") for path in SAMPLES.glob("save-*"))


def refused_or_playable(data):
    """Gives the game, or None if it was refused."""
    try:
        kept = save_format.load(data, "any")
    except (DamagedError, NewerError):
        return None
    game = kept.game
    assert (load(save_format.dump(kept).encode()) if kept.distant else round_trip(game)) == game
    if game.winner:
        household = after(Household(), saved(game))
        assert household.people[0].record.played == (0 if game.mode.two_players else 1)
        assert sum(sum(pair.wins) for pair in household.pairs) == game.mode.two_players
    elif game.started and not game.waiting:
        assert len(game.fire(game.chart(game.turn).untried[: game.shots_due]).moves) == len(game.moves) + 1
    return game


@settings(max_examples=200)
@given(st.sampled_from(SAVES), st.data())
def test_a_tampered_save_is_either_refused_or_playable(name, data):
    fields = sample(name)
    refused_or_playable(tampered(fields, data.draw(st.sampled_from(places_in(fields))), data.draw(JSON)))


def test_so_is_a_save_with_a_plausible_value_in_any_place():
    """Values drawn at random are nearly all refused, which leaves nothing to play."""
    games = [
        refused_or_playable(tampered(sample(name), place, value))
        for name in SAVES
        for place in places_in(sample(name))
        for value in (*PLAUSIBLE, None, True, False, [])
    ]
    assert sum(game is not None for game in games) > 200
    assert {game.mode.two_players for game in games if game and game.winner} == {False, True}
