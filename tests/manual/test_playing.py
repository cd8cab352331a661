"""The manual's turns of play are real, and the game understands whatever it tells the player to say.

A transcript is a `text` block of lines that begin "You:" or "Game:". Its opening fence names the
launch's flags, and after each semicolon something that was typed first. WIN sinks the computer's fleet:

    ```text --quick --seed 1; D4; WIN

If it begins with the game, that is the question which the launch ends on.

Quotation marks are for what a player can say, and italics for the game's own words.
"""

import re
from functools import cache

import pytest

from tests.dialogue.points import POINTS, at
from tests.manual.pages import ROOT, blocks, prose, text
from tests.running_game import running_game
from tests.storage.games import latest_on_disk
from voice_battleship.catalogue import Action
from voice_battleship.rules import Side

FOR_PLAYERS = ("README.md", "CHANGELOG.md", "docs/guide.md", "docs/install.md", "docs/troubleshooting.md")
QUOTED = sorted({phrase for page in FOR_PLAYERS for phrase in re.findall(r'"(.+?)"', prose(page))})
REFUSALS = ("does not apply", "The battle has begun", "No question is open")
# These lean on what went before.
AFTER = {
    "what about E5": ["have I tried D4"],
    "Again": ["louder"],
    "Battleship, wake up": ["pause"],
}


def reply_to(game, line):
    heard_so_far = len(game.said)
    game.type(line)
    return " ".join(game.said[heard_so_far:])


def win(game):
    saved = latest_on_disk()
    for square in (square for ship in saved.fleets[Side.COMPUTER] for square in ship.squares):
        if square not in saved.chart(Side.PLAYER).tried:
            game.type(str(square))


@pytest.mark.parametrize(("how", "shown"), blocks("text"), ids=[how for how, _ in blocks("text")])
def test_a_transcript_is_what_the_program_says(how, shown, tmp_path):
    flags, *first = how.split("; ")
    with running_game(tmp_path, f"--keyboard --silent {flags}") as game:
        played = [f"Game: {game.said[-1]}"] if shown.startswith("Game: ") else []
        for line in first:
            win(game) if line == "WIN" else game.type(line)
        for line in re.findall("^You: (.*)", shown, re.M):
            played += [f"You: {line}", f"Game: {reply_to(game, line)}"]
    assert "\n".join(played) == shown.strip()


@cache
def players():
    return {point: at(point) for point in POINTS}


def obeyed(player, phrase):
    player = player.twin()
    player.type(*AFTER.get(phrase, ()), phrase)
    command = player.dialogue.latest.obeyed
    is_refused = any(words in player.reply for words in REFUSALS)
    return command and command.action is not Action.CHAT and not (player.prompt.guess or is_refused)


@pytest.mark.parametrize("phrase", QUOTED)
def test_a_quoted_phrase_is_obeyed_with_no_question(phrase):
    assert any(obeyed(player, phrase) for player in players().values())


def test_the_messages_in_troubleshooting_are_the_games_own():
    source = "".join(map(text, (ROOT / "voice_battleship").rglob("*.py")))
    messages = re.findall(r" \*([^*]+)\*", prose("docs/troubleshooting.md"))
    assert messages
    assert [message for message in messages if message not in source] == []
