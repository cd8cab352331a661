"""The install scripts' second try, on a system that onnxruntime is not built for."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the scripts are for macOS and Linux")

ROOT = Path(__file__).resolve().parents[2]


def install_lacking(package):
    """Runs it with a stand-in for pip, which prints the project that it was able to install."""
    script = f"""set -eu; root='{ROOT}'; . "$root/scripts/set-up.sh"
    pip() {{
        grep -q '"{package}>' "$1/pyproject.toml" || {{ cat "$1/pyproject.toml"; return; }}
        echo "ERROR: No matching distribution found for {package}"; return 1
    }}
    with_or_without_onnxruntime pip && printf '%s' "$log"
    """
    return subprocess.run(["sh", "-c", script], capture_output=True, text=True)


def dependencies(text):
    return tomllib.loads(text)["project"]["dependencies"]


def test_only_onnxruntime_is_left_out_and_the_player_is_told():
    done = install_lacking("onnxruntime")
    wanted = dependencies((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert dependencies(done.stdout) == [each for each in wanted if not each.startswith("onnxruntime")]
    assert "no onnxruntime" in done.stderr


def test_any_other_failure_is_not_blamed_on_it():
    done = install_lacking("numpy")
    assert (done.returncode, done.stderr) == (1, "")
