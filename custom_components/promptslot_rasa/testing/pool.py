"""The models and action servers of one pytest run, each made once and shared between tests."""

import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from promptslot.errors import PromptslotError
from promptslot.server.access import bearer
from promptslot.server.logs import SHOW_TEXT
from promptslot_rasa.launch.action_server import ActionServer
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_rasa.launch.freshness import archive_of_rasa, is_fresh
from promptslot_rasa.launch.logs import loading
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.snips import add_snips
from promptslot_rasa.launch.training import archive_for, trained_model

if TYPE_CHECKING:
    from promptslot_rasa.testing.assistant import Assistant

MAX_ACTION_SERVERS = 4


class Pool:
    def __init__(self, logs: Path, uncaptured: Callable[[], AbstractContextManager]) -> None:
        """What is printed inside `uncaptured` reaches the terminal at once."""
        self._logs, self._uncaptured = logs, uncaptured
        self._n_started = 0
        self._made: dict[object, Any] = {}
        self._servers: dict[object, ActionServer] = {}  # the least recently used first

    def model(self, folder: Path) -> Path:
        return self._once(("model", folder), lambda: self._model(Project.at(folder)))

    def assistant(
        self, folder: Path, model: Path, variables: Mapping[str, str | None]
    ) -> "Assistant":
        project = Project.at(folder)
        agent = self._once(("agent", model), lambda: _load_agent(project, model))
        from rasa.utils.endpoints import EndpointConfig

        from promptslot_rasa.testing.assistant import Assistant

        actions = self._action_server(project, variables) if project.actions_module else None
        if actions:
            agent.processor.action_endpoint = EndpointConfig(actions.url, {}, bearer(actions.token))
        return Assistant(agent, actions)

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].stop()

    def _model(self, project: Project) -> Path:
        if project.is_our_assistant and os.getenv("SNIPS_DIR"):
            add_snips(project)  # as `chat` does, short of downloading
        if (own := archive_for(project)).exists():
            return own
        if candidate := archive_of_rasa(project):
            with _running_rasa(project):
                if is_fresh(candidate, project):
                    return candidate
        with self._uncaptured():
            print(file=sys.stderr)  # pytest is in the middle of a line
            return trained_model(project, show_steps=True)

    def _once(self, key: object, make: Callable[[], Any]) -> Any:
        """Remember failures too, or each test would wait for the same training to fail."""
        if key not in self._made:
            try:
                self._made[key] = make()
            except PromptslotError as error:
                self._made[key] = error
        if isinstance(self._made[key], PromptslotError):
            raise self._made[key]
        return self._made[key]

    def _action_server(self, project: Project, variables: Mapping[str, str | None]) -> ActionServer:
        key = (project, frozenset(variables.items()))
        server = self._servers.pop(key, None)
        if server and server.process.poll() is not None:
            server.stop()
            server = None
        if server is None:
            if len(self._servers) == MAX_ACTION_SERVERS:
                self._servers.pop(next(iter(self._servers))).stop()
            self._n_started += 1
            log = self._logs / f"actions-{self._n_started}.log"
            one_clock = {SHOW_TEXT: "1", **variables, "ACTION_SERVER_SANIC_WORKERS": "1"}
            server = ActionServer(project, log, variables=one_clock)
        self._servers[key] = server
        server.wait_until_ready()
        return server


@contextmanager
def _running_rasa(project: Project) -> Iterator[None]:
    os.environ.update(rasa_environment())
    # Rasa's imports raise dozens of warnings, none of them the user's, and reset the filters.
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(record=True):
        warnings.simplefilter("ignore")
        patch.chdir(project.folder)
        patch.syspath_prepend(project.folder)  # for custom components, as Rasa does
        from rasa.utils.log_utils import configure_structlog

        configure_structlog()  # or it prints each debugging line
        yield


def _load_agent(project: Project, model: Path) -> Any:
    sys.path.append(str(project.folder))  # a custom component may import more as it runs
    with _running_rasa(project):
        from rasa.core.agent import Agent
        from rasa.core.utils import AvailableEndpoints

        # Read the file only if it matters: Rasa demands each ${SECRET} of the stores in it.
        remote_actions = project.action_url.hostname and not project.actions_module
        is_needed = remote_actions or project.endpoint("nlg", "url")
        endpoints = AvailableEndpoints.read_endpoints("endpoints.yml" if is_needed else None)
        with loading(model):
            return Agent.load(model, generator=endpoints.nlg, action_endpoint=endpoints.action)
