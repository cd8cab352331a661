"""onnxruntime, as the game uses it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ears import cached_extras
from voice_battleship.model import EXTRAS, SENTENCE_ENCODER
from voice_battleship.support.onnx import Network, NetworkError

ROOT = Path(__file__).parents[2]
RUN_A_NETWORK = """
import pathlib, sys, numpy
from voice_battleship.support.onnx import Network
inputs = dict.fromkeys(("input_ids", "attention_mask", "token_type_ids"), numpy.ones((1, 3), numpy.int64))
print(Network(pathlib.Path(sys.argv[1]).read_bytes()).run(inputs)[0].shape)
"""


@pytest.fixture
def model():
    return cached_extras() / EXTRAS[SENTENCE_ENCODER].name


def test_running_a_network_leaves_nothing_in_the_home_folder(model, tmp_path):
    """With its telemetry on, onnxruntime keeps an identifier there."""
    (empty := tmp_path / "empty").mkdir()
    # It also keeps quiet where variables show that this is a test machine, so few are passed on.
    env = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    command = [sys.executable, "-c", RUN_A_NETWORK, model]
    printed = subprocess.check_output(command, cwd=ROOT, env=env | {"HOME": str(empty)}, text=True)
    assert (printed.strip(), list(empty.iterdir())) == ("(1, 3, 384)", [])


def test_nothing_else_imports_onnxruntime():
    files = [
        file
        for part in ("voice_battleship", "benchmarks", "scripts")
        for file in ROOT.glob(f"{part}/**/*.py")
    ]
    importing = [
        file.name for file in files if re.search(rb"(?m)^ *(import|from) onnxruntime", file.read_bytes())
    ]
    assert importing == ["onnx.py"]


def test_a_model_that_will_not_load_or_run_gives_one_kind_of_error(model):
    with pytest.raises(NetworkError):
        Network(model.read_bytes()[:9000])
    with pytest.raises(NetworkError):
        Network(model).run({})
