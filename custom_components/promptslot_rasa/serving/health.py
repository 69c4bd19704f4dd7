"""Whether this replica could take a turn now."""

import asyncio
import copy
import logging
import uuid
from collections.abc import Awaitable, Callable, Collection
from typing import Any
from urllib.parse import urljoin

from rasa.core.agent import Agent
from rasa.utils.endpoints import ClientResponseError
from sanic.response import HTTPResponse, json

from promptslot.server.logs import causes
from promptslot_rasa.serving import turns
from promptslot_rasa.serving.conversations import ConversationStore
from promptslot_rasa.serving.errors import Unreachable

logger = logging.getLogger("health")

ACTIONS_SECONDS = 5


def _nobody() -> str:
    return f"promptslot:health:{uuid.uuid4().hex}"


async def _model(agent: Agent) -> None:
    if not agent.is_ready():
        raise Unreachable("the model", "none is loaded")
    await agent.parse_message("ready")


async def _tracker_store(agent: Agent) -> None:
    store = turns.bare_store(agent)
    if isinstance(store, ConversationStore):
        await store.try_writing(_nobody())
    else:  # Rasa's stores could not delete a trial conversation again
        await store.retrieve(_nobody())


async def _lock_store(agent: Agent) -> None:
    async with turns.locked(agent, _nobody()):
        pass


async def _action_server(agent: Agent) -> None:
    if all(name.startswith("utter_") for name in getattr(agent.domain, "user_actions", ())):
        return
    if not (agent.action_endpoint and agent.action_endpoint.url):
        raise Unreachable("the action server", "endpoints.yml has no action_endpoint")
    probe = copy.copy(agent.action_endpoint)
    probe.url = urljoin(probe.url.rstrip("/"), "health")
    try:
        await probe.request("get", timeout=ACTIONS_SECONDS)
    except ClientResponseError as error:
        if error.status >= 500:  # a server that is not rasa_sdk's need not have this route
            raise Unreachable("the action server", f"status {error.status}") from None


CHECKS: dict[str, Callable[[Agent], Awaitable[None]]] = {
    "model": _model,
    "tracker store": _tracker_store,
    "lock store": _lock_store,
    "action server": _action_server,
}


async def faults(agent: Agent, names: Collection[str] = CHECKS) -> dict[str, Unreachable]:
    results = await asyncio.gather(*(CHECKS[name](agent) for name in names), return_exceptions=True)
    found = {}
    for name, error in zip(names, results, strict=True):
        if error:
            ours = (cause for cause in causes(error) if isinstance(cause, Unreachable))
            found[name] = next(ours, Unreachable(f"the {name}", causes(error)[-1]))
    return found


async def health(request: Any) -> HTTPResponse:
    """Names what fails, but leaves the causes, which hold addresses, to the log."""
    failing = await faults(request.app.ctx.agent)
    for fault in failing.values():
        logger.warning("%s", fault)
    report = {name: "failing" if name in failing else "ok" for name in CHECKS}
    return json(report, 503 if failing else 200)
