"""The int8 network on a CPU."""

import os
from typing import Any

import onnxruntime

from promptslot.decoding import Floats
from promptslot.folder import FILL_GRAPH, READ_GRAPH, ModelFolder
from promptslot.runtimes import Arrays

_MAX_THREADS = 4  # one short message cannot keep more busy


class OnnxRuntime:
    def __init__(self, folder: ModelFolder) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self._read = _session(folder.read(READ_GRAPH), min(cores or 1, _MAX_THREADS))
        self._fill = _session(folder.read(FILL_GRAPH), 1)

    def read(self, inputs: Arrays) -> tuple[Floats, Any]:
        intents, words, keys, values = self._read.run(None, inputs)
        return intents, {"words": words, "keys": keys, "values": values}

    def fill(self, message: Any, inputs: Arrays) -> Floats:
        return self._fill.run(None, message | inputs)[0]


def _session(graph: bytes, n_threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = n_threads
    options.log_severity_level = 3
    # Between messages the cores belong to Rasa and the action server.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
