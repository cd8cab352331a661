"""Writes the natural voices' lexicon, from every word that the game can say. Run it after changing any.

It needs the espeak-ng program, whose phonemes both voices were trained on, and no network.

A word with two readings, or one that a model says badly, can be set in MENDED, or in HERS for the woman
alone. Try a mend with all ten numbers and in a question, since a model says a word differently in each place.
"""
# ruff: noqa: RUF001

import ast
import re
import shutil
import string
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from voice_battleship.campaign import MISSIONS
from voice_battleship.narration.english import count
from voice_battleship.narration.people.preferences import NATURAL_WOMAN
from voice_battleship.sound.speech.natural import lexicon, words

ROOT = Path(__file__).resolve().parent.parent
CODE = ROOT / "voice_battleship"
# A test fails if a word in these files is missing from the lexicon.
NARRATION = [
    *CODE.glob("narration/**/*.py"),
    *(
        CODE / name
        for name in (
            "catalogue/settings.py",
            "people/records/medals.py",
            "rules/ship.py",
            "rules/shot.py",
            "rules/ruleset.py",
            "rules/weapons.py",
            "support/numerals.py",
        )
    ),
    Path(words.__file__),
]
NEVER_SPOKEN = ("flag", "records_key")  # parts of a setting's entry
# Error messages, and words that the game may repeat after the player. A word missed here does no harm.
OTHER_CODE = [
    file for part in ("app", "model", "rules", "sound", "storage") for file in CODE.glob(f"{part}/**/*.py")
]
OTHER_TEXT = [*ROOT.glob("grammars/*.t*"), CODE / "cli/doctor.py"]

# Where espeak, given the word alone, picks the wrong one of two readings.
MENDED = {"close": "klˈəʊz", "use": "jˈuːz"}
# Words that the tuning listeners of benchmarks/voice caught more often like this. Left to itself the model
# swallows a code word's last vowel, or ends it with an r. A + doubles the length of the phoneme before it.
MENDED |= {"alpha": "ˈa+lfˌʌ+", "charlie": "tʃˈɑːɹli", "delta": "dˈɛltʌ", "foxtrot": "fˈɒkstɹˌɒt"}
MENDED |= {"golf": "ɡˈɒ+lf", "india": "ʔˈɪndiːjɐ+", "eight": "ˈeɪːt", "miss": "mːˈɪs"}
# With a ^, only as the first word of a piece. These do harm in "Was that Delta 4?".
MENDED |= {"^bravo": "bɹˈɑ+ː vˌəʊ", "^charlie": "t+ʃ+ˈɑ+ːli", "^delta": "dˈel tɐ+"}
# The woman's model clips both ends of a piece ("it" for "hit", "suck" for "sunk") unless it has room there.
HERS = {lexicon.PIECE: f", {lexicon.PIECE} "}
HERS |= {"foxtrot": "fːˈɒkstɹˌɒt+", "golf": "ɡ+ˈɑːl+f+", "india": "ˈɪ+ndiːjˌʌ+", "juliet": "dʒ+ˈuːlɪˈɛ+t+"}
HERS |= {"^bravo": "bɹˈɑː vˈəʊ", "one": "wˈʌn", "four": "f+ˈɔː", "five": "ffˈaɪv", "six": "sˈɪks+"}
HERS |= {"miss": "mmˈɪs"}


def strings(file: Path) -> Iterator[str]:
    """The strings that may be spoken, with the names of enum members and the plurals of counted things."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    unspoken = {node.value for node in nodes if isinstance(node, ast.Expr)}  # docstrings
    unspoken |= {node.value for node in nodes if isinstance(node, ast.keyword) and node.arg in NEVER_SPOKEN}
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if node not in unspoken:
                yield text
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("auto"))):
                yield name
            case ast.Call(ast.Name("count" | "share"), [*_, thing]):
                for each in ast.walk(thing):
                    if isinstance(each, ast.Constant) and isinstance(each.value, str):
                        yield count(2, each.value)


def words_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())}


def narrated_words() -> set[str]:
    missions = (
        text for each in MISSIONS for text in (each.title, each.briefing, each.teaches, each.captain.name)
    )
    return words_in(text for file in NARRATION for text in strings(file)) | words_in(missions)


def pronounce(phrases: list[str]) -> list[list[str]]:
    command = ["espeak-ng", "-q", "--ipa", "-v", "en"]
    lines = subprocess.check_output(command, input="\n".join(phrases) + "\n", encoding="utf-8").splitlines()
    syllabic = "\N{COMBINING VERTICAL LINE BELOW}"  # too rare for the model to have learned
    return [line.replace(syllabic, "").split() for _, line in zip(phrases, lines, strict=True)]


def said_among(wanted: list[str], following: str) -> list[str]:
    """Each word is put among others, since alone even "the" would be stressed."""
    phrases = pronounce([f"dog {word} {following}" for word in wanted])
    said = ["".join(phrase[1 : -1 if following else None]) for phrase in phrases]
    # espeak's English joins "Delta eight" with an r, which the speaker, an American, never did.
    return [
        its if "r" in word[-2:] else its.removesuffix("ɹ") for word, its in zip(wanted, said, strict=True)
    ]


def entries(wanted: list[str]) -> dict[str, lexicon.Entry]:
    forms = (said_among(wanted, following) for following in ("dog", "apple", ""))
    return dict(zip(wanted, map(lexicon.Entry, *forms), strict=True))


def main() -> None:
    if not shutil.which("espeak-ng"):
        sys.exit("This needs the espeak-ng program.")
    others = [text for file in OTHER_CODE for text in strings(file)]
    others += [file.read_text(encoding="utf-8") for file in OTHER_TEXT]
    found = entries(sorted(narrated_words() | words_in(others)))
    letters = pronounce(["eigh", *string.ascii_uppercase[1:]])
    fixed = MENDED | {letter: said[0] for letter, said in zip(string.ascii_uppercase, letters, strict=True)}
    fixed |= {lexicon.own_key(word, NATURAL_WOMAN): said for word, said in HERS.items()}
    found |= {word: lexicon.Entry(said, said, said) for word, said in fixed.items()}
    lines = (
        "\t".join([word, *(entry if len(set(entry)) > 1 else entry[:1])]) for word, entry in found.items()
    )
    lexicon.FILE.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8", newline="\n")
    print(f"{len(found)} words are in {lexicon.FILE.name}.")


if __name__ == "__main__":
    main()
