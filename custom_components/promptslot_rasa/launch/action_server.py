"""A project's action server, on a free loopback port and taking calls only from Rasa."""

import http.client
import logging
import os
import secrets
import subprocess
import threading
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pluggy

from promptslot.errors import PromptslotError
from promptslot.server.access import ACTIONS_TOKEN, guard, token_for
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import LOOPBACK, free_port, rasa_environment
from promptslot_rasa.launch.logs import one_line
from promptslot_rasa.launch.project import OUR_ACTIONS, Project
from promptslot_rasa.versions import require_skills

logger = logging.getLogger("launch")
hook = pluggy.HookimplMarker("rasa_sdk")

START_SECONDS = 120
FIRST_PAUSE_SECONDS = 1  # before a restart; it doubles while the server keeps dying
LAST_PAUSE_SECONDS = 30


class ActionServer(Child):
    def __init__(
        self,
        project: Project,
        log: Path,
        demo: bool = False,
        variables: Mapping[str, str | None] | None = None,
    ) -> None:
        """Start the server, with `variables` set or, where None, removed. It does not wait."""
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}/webhook"
        self.token = secrets.token_urlsafe()
        self.log, self.is_demo = log, demo
        if project.is_our_assistant:
            require_skills()
            command = [OUR_ACTIONS, "serve", *(["--demo"] if demo else [])]
        else:
            command = [__name__, "--actions", str(project.actions_module)]
        private = {"SANIC_HOST": LOOPBACK, ACTIONS_TOKEN: self.token}
        wanted = {**rasa_environment(), **(variables or {}), **private}
        environment = {name: value for name, value in wanted.items() if value is not None}
        self._arguments = [*command, "--port", str(self.port)], project.folder, environment
        self._is_stopping = threading.Event()
        self._watcher: threading.Thread | None = None
        log.write_bytes(b"")
        self._start()

    def _start(self) -> None:
        with self.log.open("ab") as output:
            super().__init__(*self._arguments, output, subprocess.STDOUT)

    def keep_running(self) -> None:
        """From now on, start it again whenever it dies, on the same port."""
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def _watch(self) -> None:
        pause, started = FIRST_PAUSE_SECONDS, time.monotonic()
        while not self._is_stopping.wait(0.2):
            if (status := self.process.poll()) is None:
                continue
            super().stop()  # any workers that it left
            if time.monotonic() - started > 2 * LAST_PAUSE_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            notice = "The action server ended with status %s, and restarts in %s s (log: %s)."
            logger.error(notice, status, pause, self.log)
            if not self._is_stopping.wait(pause):
                with suppress(OSError):  # such as a full disk; the next round tries again
                    self._start()
            pause, started = min(2 * pause, LAST_PAUSE_SECONDS), time.monotonic()

    def stop(self) -> None:
        self._is_stopping.set()
        if self._watcher:
            self._watcher.join()
        super().stop()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_healthy(self.port):
            if self.process.poll() is not None:
                last_lines = self.log.read_text(errors="replace").strip().splitlines()
                cause = last_lines[-1] if last_lines else f"exit status {self.process.returncode}"
                raise PromptslotError(
                    f"the action server did not start: {one_line(cause)} (log: {self.log})"
                )
            if time.monotonic() > deadline:
                raise PromptslotError(
                    f"the action server was not ready after {START_SECONDS} s (log: {self.log})"
                )
            time.sleep(0.05)


def is_healthy(port: int | None) -> bool:
    # Unlike urllib, http.client never goes through the proxy that the environment names.
    with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=5)) as connection:
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == http.HTTPStatus.OK
        except (OSError, http.client.HTTPException):
            return False


@dataclass(eq=False)
class _Guard:
    token: str

    @hook
    def attach_sanic_app_extensions(self, app: Any) -> None:
        guard(app, self.token, open_paths=["/health"])


def guard_actions() -> None:
    from rasa_sdk.plugin import plugin_manager

    plugin_manager().register(_Guard(token_for(os.environ["SANIC_HOST"], ACTIONS_TOKEN)))


if __name__ == "__main__":  # rasa_sdk's server, for a project's own actions
    from rasa_sdk.__main__ import main

    guard_actions()
    main()
