"""The natural voices behind the synthesizer, with the real models."""

import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing

import numpy as np
import pytest
import soxr

from tests.ears import cached_extras, commands, obeyed
from tests.natural import VOICES, is_kept, natural, source
from tests.soundcard import wait_until
from tests.voices import RATE
from voice_battleship.sound import Style, check_voice
from voice_battleship.sound.speech.engines import engines_for
from voice_battleship.sound.speech.natural import piper
from voice_battleship.sound.speech.natural.piper import Piper
from voice_battleship.sound.speech.natural.symbols import numbered
from voice_battleship.sound.speech.synthesizer import Synthesizer
from voice_battleship.support.onnx import Network

MODEL = cached_extras() / source().name
NATURAL = Style(voice="natural")
USUAL = engines_for()[0].name
SENTENCE = "Delta 4: hit, cruiser."


@pytest.fixture(scope="module")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("speech")


@pytest.fixture
def launch(troubles, shared_cache):
    """Gives a synthesizer and its natural engine, as a new launch of the game would have them."""
    with ExitStack() as stack:

        def start(cache=shared_cache, model=None, system=True, voice="natural"):
            engine = natural(cache, model, voice)
            engines = [*engines_for()[0 if system else 1 :], engine]
            return stack.enter_context(closing(Synthesizer(troubles.append, engines))), engine

        yield start


def pitch(speech):
    """The mean over the voiced moments, in hertz."""
    size, shortest, longest = speech.rate // 25, speech.rate // 250, speech.rate // 70
    moments = np.lib.stride_tricks.sliding_window_view(speech.samples, size)[:: size // 4]
    likeness = [np.correlate(each, each, "full")[size - 1 :] for each in moments if each.std() > 0.02]
    voiced = [each for each in likeness if each[shortest:longest].max() > 0.4 * each[0]]
    return speech.rate / np.mean([shortest + each[shortest:longest].argmax() for each in voiced])


def test_it_is_offered_once_it_is_installed_and_speaks_only_when_chosen(launch, tmp_path, troubles):
    synthesizer, engine = launch(model=tmp_path / MODEL.name)
    assert "natural" not in synthesizer.voices()
    shutil.copy(MODEL, tmp_path)
    assert synthesizer.voices()[-1] == "natural"
    assert (synthesizer.speak(SENTENCE, Style()).engine, engine.renderer.loaded) == (USUAL, False)
    assert synthesizer.speak(SENTENCE, Style(voice="Natural")).engine == "Piper"
    assert troubles == []


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("square", ["Delta 4", "Juliet 10"])
def test_a_recogniser_understands_it(launch, ears, square, voice):
    speech = launch(voice=voice)[0].speak(f"{square}:", Style(voice=voice))
    sound = (soxr.resample(speech.samples, speech.rate, RATE) * 20000).astype(np.int16)
    assert (speech.engine, obeyed(ears.hear(sound))) == ("Piper", commands(square))


@pytest.mark.parametrize(("text", "seconds"), [("Echo 4:", 0.8), ("Echo 6:", 1.0), ("Cruiser.", 0.65)])
def test_no_hum_follows_the_last_word(launch, text, seconds):
    """Left to itself the model ends these with a pause and then a quarter of a second of "er"."""
    speech = launch()[0].speak(text, NATURAL)
    assert speech.engine == "Piper"
    assert len(speech.samples) / speech.rate < seconds


def test_every_rate_has_its_speed_the_same_pitch_and_no_click(launch):
    synthesizer, rates = launch()[0], range(100, 451, 50)
    prose = "Letters are rows, from the top."  # a call has too few cycles at 450 to take its pitch
    spoken = [synthesizer.speak(prose, Style(rate, voice="natural")) for rate in rates]
    usual = spoken[2]
    for rate, speech in zip(rates, spoken, strict=True):
        assert len(speech.samples) * rate == pytest.approx(len(usual.samples) * 200, rel=0.05)
        assert pitch(speech) == pytest.approx(pitch(usual), rel=0.06)
        silent = speech.samples == 0
        pauses = np.convolve(silent, np.ones(41), "same") == 41
        beside_a_pause = np.convolve(pauses, np.ones(61), "same") > 0
        assert pauses.sum() > 0.03 * speech.rate  # the join is one
        assert np.abs(speech.samples[beside_a_pause]).max() < 0.01


def test_what_was_said_once_needs_no_model_at_the_next_launch_and_sounds_the_same(launch):
    first = launch()[0].speak(SENTENCE, NATURAL)
    synthesizer, engine = launch()
    again = synthesizer.speak(SENTENCE, NATURAL, in_seconds=0)
    assert (again.engine, engine.renderer.busy) == ("Piper", False)
    assert np.array_equal(again.samples, first.samples)


def test_the_first_words_load_no_model_and_getting_ready_does_even_with_nothing_to_make(launch):
    launch()[0].speak(SENTENCE, NATURAL)
    synthesizer, engine = launch()
    assert synthesizer.speak("Goodbye for now.", NATURAL, in_seconds=0).engine == USUAL
    assert (engine.renderer.busy, engine.renderer.loaded) == (False, False)
    synthesizer, engine = launch()
    synthesizer.prepare([SENTENCE], NATURAL)
    wait_until(lambda: not engine.renderer.busy, patience=120)
    assert engine.renderer.loaded


def test_each_voice_is_offered_and_only_the_one_that_spoke_last_is_loaded(tmp_path, troubles):
    engines = [natural(tmp_path, voice=voice) for voice in VOICES]
    with closing(Synthesizer(troubles.append, engines)) as synthesizer:
        assert synthesizer.voices() == ["natural", "natural woman"]
        man, woman = (synthesizer.speak("Your ships are placed.", Style(voice=voice)) for voice in VOICES)
        assert [engine.renderer.loaded for engine in engines] == [False, True]
    assert pitch(woman) > 1.3 * pitch(man)
    assert troubles == []


@pytest.mark.parametrize(
    ("sentence", "clauses"),
    [
        (SENTENCE, ["Delta 4:", "hit,", "cruiser."]),
        ("Rows: A, B; Alpha.", ["Rows: A,", "B;", "Alpha."]),  # alone, the A would be the word
        ("Your shot, José.", ["Your shot, José."]),
    ],
)
def test_it_takes_a_sentence_in_clauses_if_it_can_say_them_all(launch, sentence, clauses):
    synthesizer, _ = launch()
    assert synthesizer.clauses(sentence, NATURAL) == clauses
    assert synthesizer.clauses(sentence, Style()) == [sentence]


@pytest.mark.parametrize("in_seconds", [0, 0.001])
def test_a_late_sentence_is_said_by_the_system_and_is_ready_next_time(launch, tmp_path, troubles, in_seconds):
    synthesizer, engine = launch(tmp_path)
    assert synthesizer.speak("Miss.", NATURAL, in_seconds).engine == USUAL
    synthesizer.prepare(["Hit."], NATURAL)
    wait_until(lambda: is_kept(engine, "Miss."), patience=120)
    assert synthesizer.speak("Miss.", NATURAL, in_seconds=0).engine == "Piper"
    assert troubles == []


def test_if_it_was_chosen_and_has_gone_the_player_is_told_how_to_get_it(launch, tmp_path, troubles):
    synthesizer, _ = launch(model=tmp_path / "gone")
    assert {synthesizer.speak(text, NATURAL).engine for text in ("One.", "Two.")} == {USUAL}
    assert troubles == ["The natural voice is not installed, so please run voice-battleship setup --extras."]


def test_with_no_system_voice_it_speaks_however_late(launch, tmp_path, monkeypatch, troubles):
    monkeypatch.setenv("PATH", str(tmp_path))
    synthesizer, _ = launch(tmp_path, system=False)
    assert (synthesizer.speak("Miss.", NATURAL, in_seconds=0).engine, troubles) == ("Piper", [])


def test_the_system_says_what_it_cannot_and_that_is_no_failure(launch, troubles):
    synthesizer, _ = launch()
    for text in ("José wins.", "The speaker is HDA Intel PCH.", "It is in /tmp/last-fault.txt", "Say 007."):
        assert synthesizer.speak(text, NATURAL).engine == USUAL
    assert (synthesizer.speak(SENTENCE, NATURAL).engine, troubles) == ("Piper", [])


@pytest.mark.parametrize("fault", [ValueError, MemoryError])
def test_a_model_that_fails_at_work_loses_no_line(launch, tmp_path, monkeypatch, fault):
    def fail(*_):
        raise fault

    synthesizer, _ = launch(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Network, "run", fail)
        assert synthesizer.speak("Miss.", NATURAL).engine == USUAL
    assert synthesizer.speak("Miss.", NATURAL).engine == "Piper"


def test_once_loaded_it_needs_neither_its_file_nor_the_copy(launch, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    synthesizer, _ = launch(tmp_path / "cache", model := tmp_path / MODEL.name)
    shutil.copy(MODEL, model)
    assert synthesizer.speak("Miss.", NATURAL).engine == "Piper"
    assert source().matches(model) and not list(scratch.iterdir())
    model.write_bytes(b"")
    assert synthesizer.speak("Hit.", NATURAL).engine == "Piper"


@pytest.mark.parametrize(("lost", "zeros"), [(9000, 9000), (9000, 0), (100_000_000, 0)])
def test_a_damaged_model_is_named_once_and_nothing_of_it_is_kept(launch, tmp_path, troubles, lost, zeros):
    (model := tmp_path / MODEL.name).write_bytes(MODEL.read_bytes()[:-lost] + bytes(zeros))
    synthesizer, _ = launch(tmp_path / "cache", model)
    assert {synthesizer.speak(text, NATURAL).engine for text in ("One.", "Two.", "Three.")} == {USUAL}
    assert troubles == ["The natural voice is damaged, so please run voice-battleship setup --extras."]
    assert not (tmp_path / "cache").exists()


@pytest.fixture
def made(monkeypatch):
    """The pieces that a model has been asked for, in order."""
    pieces, speak = [], Piper.speak
    monkeypatch.setattr(Piper, "speak", lambda self, piece: pieces.append(piece) or speak(self, piece))
    return pieces


def test_it_speaks_with_nowhere_to_keep_its_pieces_and_gets_none_ready(launch, tmp_path, made):
    (tmp_path / "file").touch()
    synthesizer, engine = launch(tmp_path / "file")
    synthesizer.prepare(["Hit.", "Sunk.", "Your shot."], NATURAL)
    wait_until(lambda: not engine.renderer.busy, patience=120)
    assert len(made) == 1  # which shows that there is nowhere
    assert synthesizer.speak("Miss.", NATURAL).engine == "Piper"


def test_pieces_that_are_got_ready_give_way_to_what_is_wanted_now(launch, tmp_path, made):
    synthesizer, engine = launch(tmp_path)
    synthesizer.prepare(["Hit.", "Your shot.", "Sunk."], NATURAL)
    assert synthesizer.speak("Miss.", NATURAL).engine == "Piper"
    wait_until(lambda: not engine.renderer.busy, patience=120)
    assert len(made) == 4 and not made[-1].startswith("m")
    assert synthesizer.speak("Sunk.", NATURAL, in_seconds=0).engine == "Piper"


@pytest.mark.parametrize("leave", [lambda it: it.prepare(["Hit."], Style()), Synthesizer.close])
def test_getting_ready_ends_with_the_choice_of_another_voice_or_with_the_game(launch, tmp_path, leave):
    synthesizer, engine = launch(tmp_path)
    synthesizer.prepare([f"Delta {number}." for number in range(100)], NATURAL)
    wait_until(lambda: engine.renderer.loaded, patience=120)
    leave(synthesizer)
    wait_until(lambda: not engine.renderer.busy, patience=120)
    assert not engine.renderer.loaded
    assert not is_kept(engine, "Delta 99.")


def test_python_ends_cleanly_while_it_is_at_work(tmp_path):
    program = f"""
import pathlib, time
from tests.natural import is_kept, natural
engine = natural(pathlib.Path({str(tmp_path)!r}))
engine.prepare([f"Delta {{number}}." for number in range(100)])
while not engine.renderer.loaded:
    time.sleep(0.01)
"""
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=MODEL.parents[2], capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_doctor_is_told_which_engine_spoke(shared_cache):
    assert check_voice(NATURAL, [natural(shared_cache)]) == "Piper"


@pytest.mark.parametrize("voice", VOICES)
def test_the_opened_model_gives_the_sound_of_the_published_one_even_in_parts(voice, monkeypatch):
    """With no noise, and nothing drawn out."""
    model, spoken = cached_extras() / source(voice).name, "dˈɛltə fˈɔː and dˈɛltə fˈaɪv."  # noqa: RUF001
    symbols = np.array([numbered(spoken)], np.int64)
    inputs = {"input_lengths": np.array([symbols.size], np.int64), "scales": np.array([0, 1, 0], np.float32)}
    published = Network(model).run({"input": symbols, **inputs})[0].ravel()
    monkeypatch.setattr(piper, "BREATH", 0)
    monkeypatch.setattr(piper, "_PART", 50)
    sound = Piper(model, source(voice).sha256).speak(spoken)
    assert sound == pytest.approx(published, abs=2e-3)


def test_a_piece_always_sounds_the_same_and_a_mark_draws_it_out():
    model = Piper(MODEL, source().sha256)
    assert np.array_equal(model.speak("ten."), model.speak("ten."))
    assert len(model.speak("te+n.")) > len(model.speak("ten."))
