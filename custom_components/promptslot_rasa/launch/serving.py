"""Making Rasa's server stop when it has no model, and say when it is ready."""

import argparse
import logging
import sys
from collections.abc import Callable
from typing import Any

import rasa.core.run
from rasa.core.agent import Agent
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.utils.endpoints import EndpointConfig

from promptslot.errors import ModelError
from promptslot_rasa.launch.console import Prompt
from promptslot_rasa.launch.logs import loading


class _LoadFailed(BaseException):
    """Not an Exception, which Rasa would log before serving on with no model."""


def serve(
    command: Callable[[argparse.Namespace], None],
    arguments: argparse.Namespace,
    action_url: str | None,
) -> None:
    """Run Rasa's `run`, `shell` or `shell nlu`."""
    Prompt().install()
    _stop_on_load_failure()
    if action_url:
        _call_actions_at(action_url)
    if command.__name__ == "run":
        arguments.server_listeners = [(_announcer(arguments), "after_server_start")]
    try:
        command(arguments)
    except _LoadFailed as failure:
        raise failure.args[0] from None


def _stop_on_load_failure() -> None:
    def strict(load: Callable[..., Any], model: object, *others: Any, **named: Any) -> Any:
        try:
            with loading(model):
                return load(*others, **named)
        except ModelError as error:
            logging.disable()  # Sanic would print the traceback
            raise _LoadFailed(error) from None

    load_model = Agent.load_model
    read_metadata = LocalModelStorage.metadata_from_archive

    def load_model_strictly(agent: Agent, model_path: Any, fingerprint: str | None = None) -> None:
        if agent.is_ready():  # a running server that is offered a new model keeps its old one
            load_model(agent, model_path, fingerprint)
        else:
            strict(load_model, model_path, agent, model_path, fingerprint)

    Agent.load_model = load_model_strictly
    LocalModelStorage.metadata_from_archive = lambda path: strict(read_metadata, path, path)


def _call_actions_at(url: str) -> None:
    load_agent = rasa.core.run.load_agent_on_start

    async def load_with_actions(model: str, endpoints: Any, *others: Any) -> Agent:
        endpoints.action = endpoints.action or EndpointConfig()
        endpoints.action.url = url
        return await load_agent(model, endpoints, *others)

    rasa.core.run.load_agent_on_start = load_with_actions


def _announcer(arguments: argparse.Namespace) -> Callable[..., Any]:
    async def announce(app: Any, _loop: object) -> None:
        scheme = "https" if arguments.ssl_certificate else "http"
        root = f"{scheme}://{arguments.interface}:{arguments.port}"
        hooks = [f"{root}/{r.path}" for r in app.router.routes if r.path.endswith("/webhook")]
        print(f"Ready: {', '.join(hooks) or root} (Ctrl-C stops it)", file=sys.stderr, flush=True)

    return announce
