import pytest

from tests.games.transcripts import TRANSCRIPTS, lines_of, replay


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_game_goes_as_its_transcript_says(path):
    player, lines = replay(path)
    assert lines == lines_of(path), "if the change is meant, run: python -m tests.games.transcripts"
    assert player.game.winner
