"""The benchmark's judge and its sentences. Its scores are not held here, so that nobody tunes on them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.sentences.judging import OWN_SENTENCES, Game, Outcome, Sentence, judge, read_sentences

ROOT = Path(__file__).parent.parent.parent
MISSIONS = OWN_SENTENCES.with_name("missions.tsv")
HEADING = "flags\tbefore\tsaid\tmeans\n"
CASES = [
    ("fire at D4", "D4", Outcome.RIGHT),
    ("D4?", "D4", Outcome.ASKED),
    ("D5?", "D4", Outcome.MISSED),
    ("score", "D4", Outcome.MISSED),
    ("big board", "save the game", Outcome.MISSED),
    ("D5", "D4", Outcome.WRONG),
    ("xyzzy", "-", Outcome.RIGHT),
    ("D4?", "-", Outcome.ASKED),
    ("D4", "-", Outcome.WRONG),
    ("undo", "-", Outcome.WRONG),
    ("faster", "-", Outcome.WRONG),
    ("pause", "-", Outcome.WRONG),
    ("quit", "-", Outcome.WRONG),
]


def benchmark(folder, text):
    (folder / "sentences.tsv").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "benchmarks.sentences", folder / "sentences.tsv"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def words(line):
    return tuple(re.findall(r"\w+", line.lower()))


@pytest.mark.parametrize(("said", "means", "outcome"), CASES)
def test_a_sentence_is_judged_by_the_reply_to_its_plain_command(said, means, outcome):
    assert judge(Sentence("--quick", "A1", said, means))[0] is outcome


def test_a_file_is_summed_up(tmp_path):
    rows = "".join(f"--quick\tA1\t{said}\t{means}\n" for said, means, _ in CASES)
    assert benchmark(tmp_path, HEADING + rows).stdout.splitlines() == [
        "6 commands: 16.7% right at once, 33.3% with one question, 16.7% wrong",
        "7 remarks: 71.4% acted on, 14.3% asked about",
    ]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("", "has no sentences"),
        ("--size 6\t\tD4\tD4", "--size is not one of"),
        ("\t\tD4", "no 'means' column"),
    ],
)
def test_a_file_that_cannot_be_scored_is_refused(tmp_path, rows, complaint):
    done = benchmark(tmp_path, HEADING + rows)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


@pytest.mark.parametrize("file", [OWN_SENTENCES, MISSIONS])
def test_every_plain_command_is_understood_at_its_moment(file):
    """Otherwise a sentence could be right by failing in the same way."""
    commands = [sentence for sentence in read_sentences(file) if not sentence.is_remark]
    assert commands
    assert [each.means for each in commands if not Game(each).obeys(each.means)] == []


@pytest.mark.parametrize("file", [OWN_SENTENCES, MISSIONS])
def test_no_sentence_is_an_example_that_the_game_learns_from(file):
    files = (ROOT / "grammars" / "sentences" / "examples").glob("*.txt")
    examples = {words(line) for each in files for line in each.read_text(encoding="utf-8").splitlines()}
    assert examples
    assert [each.said for each in read_sentences(file) if words(each.said) in examples] == []
