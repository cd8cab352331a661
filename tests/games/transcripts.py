"""Whole games, from the first launch to the end, as the text files beside this one tell them.

A line that starts with ">" is the player's: typed, "(spoken)", or "(unclear)" for speech that was heard
with doubt. A line that starts with "#" is a comment. Every other line is the game's.

After a change of wording, `python -m tests.games.transcripts` rewrites the game's lines. Read the diff.
"""

import re
from pathlib import Path

from tests.player import Player
from voice_battleship.people.household import Household

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))


def lines_of(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line]


def replay(path):
    """The player at the end, and the file's lines as the game would have them now."""
    player, lines = Player(seed=1, household=Household()), []
    for line in lines_of(path):
        if line.startswith("#"):
            lines.append(line)
        elif move := re.fullmatch(r">(?: \((spoken|unclear)\))? ?(.*)", line):
            if not player.transcript:
                lines += player.open().lines
            manner, words = move.groups()
            player.say(words, sure=manner == "spoken") if manner else player.type(words)
            lines += [line, *player.lines]
    return player, lines


def rewrite(path):
    player, lines = replay(path)
    spaced = (
        f"\n{line}" if line[0] in ">#" and before[0] != "#" else line
        for before, line in zip(["#", *lines], lines, strict=False)
    )
    path.write_text("\n".join(spaced) + "\n", encoding="utf-8", newline="\n")
    if not player.game.winner:
        print(f"{path.name} no longer reaches the end of its game, so the player's lines need changing.")


if __name__ == "__main__":
    for each in TRANSCRIPTS:
        rewrite(each)
