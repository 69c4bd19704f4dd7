"""The int8 network on a CPU."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnxruntime

from promptslot.decoding import Array
from promptslot.folder import GRAPHS, ModelFolder

_MAX_THREADS = 4  # one short message cannot keep more busy
_BATCH_TOKENS = 200  # attention over a batch is quadratic, and beyond this outweighs the gain


class OnnxRuntime:
    xp: Any = np
    rounding = 1

    def __init__(self, graphs: Mapping[str, bytes], batch_tokens: int = _BATCH_TOKENS) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        n_threads = min(cores or 1, _MAX_THREADS)
        self._sessions = {name: _session(graph, n_threads) for name, graph in graphs.items()}
        self._inputs = {
            name: [one.name for one in own.get_inputs()] for name, own in self._sessions.items()
        }
        self.batch_tokens = batch_tokens

    @classmethod
    def from_folder(cls, folder: ModelFolder) -> "OnnxRuntime":
        files = folder.config["files"]
        graphs = {graph: folder.read(name) for graph, name in GRAPHS.items() if name in files}
        # Format 1 rounds by the range of a whole pass, so messages would sway each other.
        return cls(graphs, _BATCH_TOKENS if folder.version > 1 else 0)

    def put(self, array: Array) -> Array:
        return array

    def fetch(self, array: Array) -> Array:
        return array

    def run(self, graph: str, **inputs: Array) -> Sequence[Array]:
        """A graph of an earlier format takes only some of the inputs."""
        taken = {name: inputs[name] for name in self._inputs[graph]}
        for name, array in taken.items():
            if array.dtype == np.float64:
                taken[name] = array.astype(np.float32)
        return self._sessions[graph].run(None, taken)


def _session(graph: bytes, n_threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = n_threads
    options.log_severity_level = 3
    # Between messages the cores belong to Rasa and the action server.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
