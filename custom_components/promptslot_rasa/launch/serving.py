"""Making Rasa's server stop when it has no model, and say when it is ready."""

import argparse
import logging
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import rasa.core.run
from rasa.core.agent import Agent
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.model import get_latest_model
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
    if action_url:
        _call_actions_at(action_url)

    async def on_start(app: Any, _loop: object) -> None:
        starting.close()  # a running server that is offered a bad model keeps its old one
        if command.__name__ == "run":
            _announce(app, arguments)

    arguments.server_listeners = [(on_start, "after_server_start")]
    with ExitStack() as starting:
        has_model = Path(arguments.model).is_file() or get_latest_model(arguments.model)
        if has_model or not arguments.enable_api:  # the API may be given its first model later
            for owner, name in (Agent, "load_model"), (LocalModelStorage, "metadata_from_archive"):
                strict = _strictly(getattr(owner, name), arguments.model)
                starting.enter_context(patch.object(owner, name, strict))
        try:
            command(arguments)
        except _LoadFailed as failure:
            raise failure.args[0] from None


def _strictly(load: Callable[..., Any], model: str) -> Callable[..., Any]:
    def load_or_stop(*positional: Any, **named: Any) -> Any:
        try:
            with loading(get_latest_model(model) if Path(model).is_dir() else model):
                return load(*positional, **named)
        except ModelError as error:
            logging.disable()  # Sanic would print the traceback
            raise _LoadFailed(error) from None

    return load_or_stop


def _call_actions_at(url: str) -> None:
    load_agent = rasa.core.run.load_agent_on_start

    async def load_with_actions(model: str, endpoints: Any, *others: Any) -> Agent:
        endpoints.action = endpoints.action or EndpointConfig()
        endpoints.action.url = url
        return await load_agent(model, endpoints, *others)

    rasa.core.run.load_agent_on_start = load_with_actions


def _announce(app: Any, arguments: argparse.Namespace) -> None:
    scheme = "https" if arguments.ssl_certificate else "http"
    root = f"{scheme}://{arguments.interface}:{arguments.port}"
    hooks = [f"{root}/{r.path}" for r in app.router.routes if r.path.endswith("/webhook")]
    print(f"Ready: {', '.join(hooks) or root} (Ctrl-C stops it)", file=sys.stderr, flush=True)
