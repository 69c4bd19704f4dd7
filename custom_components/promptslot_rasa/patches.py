"""Every function of Rasa's that promptslot replaces, each with its reason as its docstring.

Importing this changes nothing. `install` puts a replacement in place, and `restore` takes them all
out again. A replacement's first argument is Rasa's own function. docs/rasa-patches.md lists them.
"""

import functools
import inspect
import pkgutil
from collections.abc import Callable
from typing import Any, TypeVar

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

TARGETS: dict[Function, tuple[str, ...]] = {}
_originals: dict[tuple[Any, str], Any] = {}


def install(replacement: Function, **settings: Any) -> None:
    for target in TARGETS[replacement]:
        path, _, name = target.rpartition(".")
        _replace(pkgutil.resolve_name(path), name, functools.partial(replacement, **settings))


def _replace(owner: Any, name: str, replacement: Function) -> None:
    original = _originals.setdefault((owner, name), inspect.getattr_static(owner, name))

    def replaced(*positional: Any, **named: Any) -> Any:
        return replacement(original, *positional, **named)

    setattr(owner, name, staticmethod(replaced) if isinstance(original, staticmethod) else replaced)


def restore() -> None:
    while _originals:
        (owner, name), original = _originals.popitem()
        setattr(owner, name, original)


def install_for_turns() -> None:
    """Install what a store, a channel or the model server needs in any Rasa server."""
    for replacement in (handle_message, handle_event, parse_message, wrap_store):
        install(replacement)
    install(validate_result)
    install(find_event_class)


def _replaces(*targets: str) -> Callable[[F], F]:
    def note(replacement: F) -> F:
        TARGETS[replacement] = targets
        return replacement

    return note


@_replaces("rasa.core.agent.Agent.handle_message")
async def handle_message(_rasas: Function, agent: Any, message: Any) -> Any:
    """Rasa goes on after a failed action, and sends replies before their turn is saved."""
    from promptslot_rasa.serving import turns

    return await turns.answer_and_send(agent, message)


@_replaces("rasa.core.agent.Agent.trigger_intent", "rasa.core.agent.Agent.execute_action")
async def handle_event(rasas: Function, agent: Any, *positional: Any, **named: Any) -> Any:
    """Rasa goes on after a failed action in a turn that the HTTP API began, too."""
    from promptslot_rasa.serving import turns

    return await turns.run_event(agent, lambda strict: rasas(strict, *positional, **named))


@_replaces("rasa.core.processor.MessageProcessor.parse_message")
async def parse_message(
    rasas: Function, processor: Any, message: Any, *rest: Any, **named: Any
) -> Any:
    """Rasa's pipeline holds the event loop while it waits for the model server or a long parse."""
    import greenback

    from promptslot_rasa.serving.parsing import processor_for

    processor = processor_for(message.text, processor)
    return await greenback.with_portal_run(rasas, processor, message, *rest, **named)


@_replaces("rasa.core.agent.Agent._create_tracker_store")
def wrap_store(rasas: Function, store: Any, domain: Any) -> Any:
    """Rasa's wrapper would hide a fault of ConversationStore, and start the conversation anew."""
    from promptslot_rasa.serving import ConversationStore

    wrapped = rasas(store, domain)
    return store if isinstance(store, ConversationStore) else wrapped


@_replaces("rasa.core.actions.action.RemoteAction._validate_action_result")
def validate_result(rasas: Function, action: Any, result: Any) -> bool:
    """For speed: at each call of an action, Rasa first checks that its own schema is valid."""
    from jsonschema.validators import validator_for

    schema = action.action_response_format_spec()
    return validator_for(schema)(schema).is_valid(result) or rasas(action, result)


@_replaces("rasa.shared.core.events.Event.resolve_by_type")
@functools.lru_cache(maxsize=256)
def find_event_class(rasas: Function, type_name: str, default: Any = None) -> Any:
    """For speed: Rasa walks all of Event's subclasses for each event that it reads."""
    return rasas(type_name, default)


@_replaces("rasa.core.run.load_agent_on_start")
async def load_agent(_rasas: Function, *positional: Any, actions: Any) -> Any:
    """Rasa serves on with no model or no store, and cannot be told of our action server."""
    from promptslot_rasa.launch import startup

    return await startup.load_agent(actions, *positional)


@_replaces("rasa.core.run.configure_app")
def configure_app(
    rasas: Function, channels: list[Any], *positional: Any, with_page: bool, **named: Any
) -> Any:
    """Rasa has no hook for adding the route /health, or the chat page as a default channel."""
    from promptslot_rasa.channels import WebChat
    from promptslot_rasa.serving.health import health

    if with_page and WebChat.name() not in (channel.name() for channel in channels):
        channels.append(WebChat.from_credentials(None))
    app = rasas(channels, *positional, **named)
    app.add_route(health, "/health", name="promptslot_health")
    return app


@_replaces("rasa.core.channels.console.record_messages")
async def converse(_rasas: Function, server_url: str, sender_id: str, **_: Any) -> None:
    """Rasa's shell shows buttons as a menu that takes no text, and drops a slow or long reply."""
    from promptslot_rasa.launch import console

    await console.converse(server_url, sender_id)


@_replaces("rasa.telemetry.initialize_telemetry")
def skip_telemetry(_rasas: Function) -> bool:
    """With telemetry off, Rasa would still record a consent, and never show its notice again."""
    return False
