"""Python processes that cannot outlive their parent, even one that is killed outright.

The parent holds one end of a socket pair. The child runs this module, which runs the wanted one,
and ends its own process group when the socket closes. The socket also carries a test's clock.
"""

import contextlib
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

GRACE_SECONDS = 5


class Child:
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        stdout: IO[Any] | int,
        stderr: int | None = None,
    ) -> None:
        """Run `python -m COMMAND...` in `folder`, out of reach of the terminal's signals."""
        self._lifeline, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-u", "-m", __name__, str(theirs.fileno()), *command],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def set_clock(self, setting: str) -> None:
        """Have the child pass `setting` to `Clock.set`, and wait until it has."""
        with contextlib.suppress(ConnectionError):  # a dead child is noticed by its next caller
            self._lifeline.sendall(f"{setting}\n".encode())
            self._lifeline.recv(1)

    def stop(self) -> None:
        with self._lifeline:
            _signal_group(self.process.pid, signal.SIGTERM)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(GRACE_SECONDS)
            _signal_group(self.process.pid, signal.SIGKILL)
            self.process.wait()


def _signal_group(leader: int, number: signal.Signals) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):  # the group is empty
        os.killpg(leader, number)


def _follow_parent(lifeline: socket.socket) -> None:
    try:
        for setting in lifeline.makefile():
            from promptslot_rasa.launch.clock import CLOCK

            CLOCK.set(setting.strip())
            lifeline.sendall(b".")
    finally:
        _signal_group(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        _signal_group(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    descriptor, *sys.argv = sys.argv[1:]
    parent = socket.socket(fileno=int(descriptor))
    parent.set_inheritable(False)
    threading.Thread(target=_follow_parent, args=[parent], daemon=True).start()
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
