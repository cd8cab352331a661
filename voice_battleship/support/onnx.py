"""Runs a network on onnxruntime, which is slow to import and is not on every system."""

import os
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray


class NetworkError(ValueError):
    """onnxruntime will not start here, or cannot run this model."""


class Network:
    def __init__(self, model: bytes) -> None:
        """Takes the file's contents, so that what runs is what was checked, whatever becomes of the file."""
        # Left to itself, onnxruntime reports its use to Microsoft, and keeps an identifier for that.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime

            onnxruntime.disable_telemetry_events()  # older builds for Windows go by this alone
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = 1  # more would spin on every core
            options.enable_cpu_mem_arena = False  # which never gives memory back
            options.log_severity_level = 4
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors have no narrower class in common
            raise NetworkError(str(error)) from error

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[Any]]:
        return list(self._session.run(None, inputs))
