"""Flags and command names that have been released. Add to these lists, and never take from them."""

import pytest

from voice_battleship.catalogue import Action
from voice_battleship.cli.flags import make_parser

COMMAND_NAMES = """
fire half_square off_board random_shot wait launch swap remove read_salvo yes no cancel pick correct undo
what_heard mode quick_game continue skip place place_all place_rest place_myself shuffle clear turn
last_layout who_starts ready answer amend answer_salvo ask_square ask_my_square read read_mine open_squares
around wounded whats_left my_fleet where_is where_could how_long their_shots my_shots score accuracy recap
hint show_board big_board record repeat spell help rules tips more stop sleep wake mic_off mic_on new_game
save give_up quit set adjust read_settings forget_habits
"""
COMMAND_LINES = [
    "--quick --continue --salvo --own-board --two-players --friend --seed 1",
    "--keyboard --silent --board --model folder --log file",
    "--level easy --level normal --level hard --rate 100 --rate 450",
    "--screen-reader --no-screen-reader --headphones --no-headphones --microphone name --speaker name",
    "setup",
    "setup --extras",
    "--recordings",
    "--name Sam",
    "setup --from model.zip",
    "doctor --model folder --microphone name --speaker name",
    "hear --json --model folder one.wav two.flac",
]


def test_hear_keeps_the_names_of_its_commands():
    assert set(COMMAND_NAMES.split()) <= set(Action)


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_a_released_command_line_is_still_accepted(line):
    assert make_parser().parse_known_args(line.split())[1] == []
