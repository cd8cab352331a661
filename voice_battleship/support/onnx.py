"""Runs a network on onnxruntime, which is slow to import and is not on every system."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

_would_not_start = False


class NetworkError(ValueError):
    """onnxruntime will not start here, or cannot run this model."""


class Network:
    def __init__(self, model: bytes | Path, threads: int = 1) -> None:
        """Takes a file's contents, so that what runs is what was checked, whatever becomes of the file.

        For a big model, give the path of a private copy. Loading that takes half of the memory, and does not
        hold up the other threads.
        """
        try:
            onnxruntime = _onnxruntime()
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = threads
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle ones sleep
            options.enable_cpu_mem_arena = False  # which never gives memory back
            options.enable_mem_pattern = options.enable_mem_reuse = False  # both hold on to it for longer
            options.log_severity_level = 4
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors have no narrower class in common
            raise NetworkError(str(error)) from error
        # It keeps the contents, only to start again on another kind of processor.
        self._session.disable_fallback()
        self._session._model_bytes = None

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[Any]]:
        try:
            return list(self._session.run(None, inputs))
        except Exception as error:
            raise NetworkError(str(error)) from error


def networks_may_run() -> bool:
    """As far as is known without importing onnxruntime."""
    return not _would_not_start and find_spec("onnxruntime") is not None


def networks_can_run() -> bool:
    """Finds out by importing onnxruntime, which can be installed and yet lack a library of the system's."""
    global _would_not_start
    try:
        _onnxruntime()
    except Exception:
        _would_not_start = True
    return not _would_not_start


def _onnxruntime() -> Any:
    # Left to itself, onnxruntime reports its use to Microsoft, and keeps an identifier for that.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # older builds for Windows go by this alone
    return onnxruntime
