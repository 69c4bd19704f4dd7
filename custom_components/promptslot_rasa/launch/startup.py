"""Making Rasa's server stop when it has no model or no store, and say when it is ready."""

import argparse
import logging
import os
import sys
import tarfile
import warnings
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import rasa.core.agent
from rasa.core.agent import Agent
from rasa.exceptions import UnsupportedModelVersionError
from rasa.model import get_latest_model
from rasa.shared.exceptions import ConnectionException
from rasa.utils.endpoints import EndpointConfig

from promptslot.errors import ModelError, PromptslotError
from promptslot.server.access import ACTIONS_TOKEN, bearer, is_loopback
from promptslot_rasa import patches
from promptslot_rasa.launch.action_server import ActionServer
from promptslot_rasa.launch.logs import explain, loading
from promptslot_rasa.serving.conversations import ConversationStore
from promptslot_rasa.serving.health import faults
from promptslot_rasa.serving.location import default_url
from promptslot_rasa.serving.turns import max_characters


class _StartFailed(BaseException):
    """Not an Exception, which Sanic would log with its traceback."""


def serve(
    command: Callable[[argparse.Namespace], None],
    arguments: argparse.Namespace,
    actions: ActionServer | None,
    with_page: bool,
) -> None:
    """Run Rasa's `run`, `shell` or `shell nlu`."""
    patches.install_for_turns()
    patches.install(patches.converse)
    patches.install(patches.load_agent, actions=actions)
    patches.install(patches.configure_app, with_page=with_page and is_loopback(arguments.interface))

    async def on_start(app: Any, _loop: object) -> None:
        if command.__name__ == "run":
            _announce(app, arguments)

    arguments.server_listeners = [(on_start, "after_server_start")]
    try:
        command(arguments)
    except _StartFailed as failure:
        raise failure.args[0] from None
    except (tarfile.TarError, EOFError, zlib.error, UnsupportedModelVersionError):
        with loading(_archive(arguments.model)):  # the shell unpacks it before any server starts
            raise


def _archive(model: str | None) -> str | None:
    return model and (model if Path(model).is_file() else get_latest_model(model))


async def load_agent(
    actions: ActionServer | None, model: str, endpoints: Any, remote: Any, app: Any, loop: Any
) -> Agent:
    if actions:
        endpoints.action = endpoints.action or EndpointConfig()
        endpoints.action.url = actions.url
        store = endpoints.tracker_store
        if actions.is_demo and store and str(store.type).endswith(ConversationStore.__name__):
            store.url = default_url("demo")
    if endpoints.action:
        endpoints.action.headers |= bearer(actions.token if actions else os.getenv(ACTIONS_TOKEN))
    try:
        app.ctx.agent = await _working_agent(model, endpoints, remote, loop)
    except (PromptslotError, ConnectionException, OSError) as error:
        logging.disable()  # Sanic would print the traceback
        raise _StartFailed(PromptslotError(explain(error))) from None
    logging.getLogger("rasa").info("Rasa server is up and running.")
    return app.ctx.agent


async def _working_agent(model: str, endpoints: Any, remote: Any, loop: Any) -> Agent:
    # Rasa would only log the failure of a local archive, so it is given none to load.
    archive = None if remote or endpoints.model else _archive(model)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "No valid configuration given")
        agent = await rasa.core.agent.load_agent(
            None if archive else model, None, remote, endpoints, loop
        )
    max_characters(agent)
    if archive:
        with loading(archive):
            agent.load_model(archive)
    elif remote and not agent.is_ready():
        raise ModelError(f"cannot load {model} from {remote}")
    # The action server may start later, and the HTTP API may be given its first model later.
    needed = ["tracker store", "lock store", *(["model"] if agent.is_ready() else [])]
    for fault in (await faults(agent, needed)).values():
        raise fault
    return agent


def _announce(app: Any, arguments: argparse.Namespace) -> None:
    scheme = "https" if arguments.ssl_certificate else "http"
    root = f"{scheme}://{arguments.interface}:{arguments.port}"
    hooks = [f"{root}/{r.path}" for r in app.router.routes if r.path.endswith("/webhook")]
    lines = [f"Ready: {', '.join(hooks) or root} (Ctrl-C stops it)"]
    lines += (
        f"Chat in a browser: {root}{channel.entrance}"
        for channel in getattr(app.ctx, "input_channels", ())
        if channel.name() == "web" and hasattr(channel, "entrance")
    )
    print(*lines, sep="\n", file=sys.stderr, flush=True)
