"""A turn happens once, or not at all.

Every channel's messages come to `answer`, which locks the conversation, recognises a repeat, and
abandons a turn in which anything fails. Reminders and external events go through `run_event`.
"""

import copy
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from rasa.core.actions.action import Action, ActionExecutionRejection
from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, OutputChannel, UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import FailSafeTrackerStore, TrackerStore
from rasa.shared.core.events import BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker as Tracker
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

from promptslot.errors import DataError
from promptslot.filler import MAX_MESSAGE_CHARACTERS
from promptslot.server.logs import causes, shows_text
from promptslot_rasa.serving.conversations import ERASABLE, StoredTracker
from promptslot_rasa.serving.errors import (
    INTERRUPTED,
    NOT_STARTED,
    Refusal,
    TurnFailed,
    Unreachable,
)
from promptslot_rasa.serving.shared import HOUR, RedisLocks, digest, state_beside

logger = logging.getLogger("turns")
Reply = dict[str, Any]  # in the shape of a response in the domain

ERASED = "I've deleted this chat's history too. Any copies of my last replies go within an hour."


async def answer(agent: Agent, message: UserMessage, can_resend: bool = False) -> list[Reply]:
    """Take the turn and return its replies, unsent. Raise a Refusal if there was no turn.

    A client that `can_resend` retries under the same id. Anybody else can only type the message
    again, so the same text after an unfinished turn is given that turn's id.
    """
    turn, state, text = Turn(agent), state_beside(agent.lock_store), message.text or ""
    check_length(agent, text)
    said = digest(message.sender_id, text)
    answered = f"replies:{digest(said, message.message_id)}"
    unfinished = f"unfinished:{digest(message.sender_id)}"
    with turn.logged(message.input_channel, text) as fields:
        async with locked(agent, message.sender_id):
            if (replies := await state.get(answered)) is not None:
                fields["outcome"] = "repeated"
                return replies
            if not can_resend:
                last_try = await state.get(unfinished) or {}
                message.message_id = last_try.get(said, message.message_id)
                await state.put({unfinished: {said: message.message_id}}, HOUR)
            replies = _stored_replies(await turn.get_tracker(message.sender_id), message)
            if replies is None:
                replies = await turn.take(message)
            else:
                fields["outcome"] = "repeated"
            with suppress(Unreachable):  # the turn is saved, so it must be answered
                await state.put({answered: replies, unfinished: None}, HOUR)
    return replies


async def answer_and_send(agent: Agent, message: UserMessage) -> list[Reply] | None:
    """Answer for one of Rasa's own channels, where a refusal can only be another reply."""
    output = message.output_channel
    async with state_beside(agent.lock_store).in_order(f"sending:{message.sender_id}"):
        try:
            replies = await answer(agent, message)
        except Refusal as refusal:
            replies = [{"text": str(refusal)}]
        for reply in replies:
            await output.send_response(message.sender_id, reply)
    return output.messages if isinstance(output, CollectingOutputChannel) else None


async def run_event(agent: Agent, work: Callable[[Agent], Awaitable[Any]]) -> Any:
    """Take a turn that no message began. `work` holds the lock, or takes it."""
    strict = copy.copy(agent)
    turn = strict.processor = Turn(agent)
    with turn.logged("event"):
        result = await work(strict)
    for output, sender, reply in turn.unsent:
        await output.send_response(sender, reply)
    return result


@asynccontextmanager
async def locked(agent: Agent, sender: str) -> AsyncIterator[None]:
    """Hold a conversation. Turns queue in the shared state, so that none polls Rasa's own lock."""
    async with state_beside(agent.lock_store).lock(sender):
        if isinstance(agent.lock_store, RedisLocks):  # which is that very queue
            yield
        else:
            async with agent.lock_store.lock(sender):  # which the HTTP API takes
                yield


def check_length(agent: Agent, text: str) -> None:
    if len(text) > (limit := max_characters(agent)):
        raise Refusal(413, f"That message is too long for me: I read up to {limit:,} characters.")


def max_characters(agent: Agent) -> int:
    settings = agent.action_endpoint.kwargs if agent.action_endpoint else {}
    limit = settings.get("max_message_characters", MAX_MESSAGE_CHARACTERS)
    if type(limit) is not int or not 0 < limit <= MAX_MESSAGE_CHARACTERS:
        raise DataError(
            "action_endpoint: max_message_characters must be a whole number from 1 to"
            f" {MAX_MESSAGE_CHARACTERS:,}, not {limit!r}"
        )
    return limit


def bare_store(agent: Agent) -> TrackerStore:
    """The tracker store without Rasa's wrapper, which hides its faults."""
    store = agent.tracker_store
    return store._tracker_store if isinstance(store, FailSafeTrackerStore) else store


def _stored_replies(tracker: Tracker, message: UserMessage) -> list[Reply] | None:
    replies: list[Reply] = []
    for event in reversed(tracker.events):
        if isinstance(event, BotUttered):
            replies.insert(0, event.message())
        elif isinstance(event, UserUttered):
            if (event.message_id, event.text) == (message.message_id, message.text):
                return replies
            replies = []
    return None


class Turn(MessageProcessor):
    """Rasa's processor for one turn, which stops at a failure and has no effects until it saves."""

    def __init__(self, agent: Agent) -> None:
        self.__dict__.update(vars(agent.processor) if agent.processor else {})
        self.tracker_store = bare_store(agent)
        self.action_endpoint = _StrictEndpoint(getattr(self, "action_endpoint", None))
        self.unsent: list[tuple[OutputChannel, str, Reply]] = []
        self._agent, self._apology = agent, NOT_STARTED
        self._tracker: Tracker | None = None
        self._side_effects: list[tuple[list[Event], OutputChannel]] = []

    @contextmanager
    def logged(self, channel: str | None, text: str = "") -> Iterator[dict[str, Any]]:
        """Log how the turn ends, and make any failure a TurnFailed."""
        fields: dict[str, Any] = {"outcome": "answered", "channel": channel}
        started = time.perf_counter()
        try:
            if not self._agent.is_ready():
                raise Unreachable("the model", "none is loaded")
            yield fields
        except BaseException as error:
            fields["outcome"] = "failed"
            if not isinstance(error, Exception | _ActionFailed):  # such as a cancellation
                raise
            fault = next((e for e in causes(error) if isinstance(e, Unreachable)), None)
            place = f" in {error}" if isinstance(error, _ActionFailed) else ""
            if fault:
                logger.error("A turn failed%s: %s", place, fault)
            else:
                logger.error(
                    "A turn failed%s.", place, exc_info=error.__cause__ if place else error
                )
            raise TurnFailed(self._wording("utter_try_again", self._apology)) from None
        finally:
            fields["ms"] = round((time.perf_counter() - started) * 1000)
            shown = {"text": text} if shows_text() else {}
            logger.info("A turn ended", extra={"fields": fields | shown})

    async def take(self, message: UserMessage) -> list[Reply]:
        await self.handle_message(message)
        replies = [reply for _, _, reply in self.unsent]
        if isinstance(self._tracker, StoredTracker) and self._tracker.was_erased:
            replies.append({"text": self._wording("utter_history_erased", ERASED)})
        return replies

    def _wording(self, response: str, default: str) -> str:
        own = self._agent.domain.responses.get(response) if self._agent.domain else None
        return own[0].get("text", default) if own else default

    # The rest overrides MessageProcessor.

    async def get_tracker(self, conversation_id: str) -> Tracker:
        if self._tracker is None:
            self._tracker = await super().get_tracker(conversation_id)
        return self._tracker

    async def _handle_message_with_tracker(self, message: UserMessage, tracker: Tracker) -> None:
        if isinstance(tracker, StoredTracker):
            message.metadata = {**(message.metadata or {}), ERASABLE: True}
        await super()._handle_message_with_tracker(message, tracker)
        self._apology = INTERRUPTED

    def _predict_next_with_tracker(self, tracker: Tracker) -> Any:
        if (name := tracker.followup_action) and name not in self.domain.action_names_or_texts:
            raise _ActionFailed(name) from Unreachable("that action", "it is not in the domain")
        return super()._predict_next_with_tracker(tracker)

    async def _run_action(self, action: Action, *positional: Any, **named: Any) -> bool:
        return await super()._run_action(_StrictAction(action), *positional, **named)

    async def _send_bot_messages(
        self, events: list[Event], tracker: Tracker, output: OutputChannel
    ) -> None:
        said = (event for event in events if isinstance(event, BotUttered))
        self.unsent += [(output, tracker.sender_id, event.message()) for event in said]

    async def execute_side_effects(
        self, events: list[Event], tracker: Tracker, output: OutputChannel
    ) -> None:
        await self._send_bot_messages(events, tracker, output)
        self._side_effects.append((events, output))

    async def save_tracker(self, tracker: Tracker) -> None:
        await super().save_tracker(tracker)
        for events, output in self._side_effects:
            await self._schedule_reminders(events, tracker, output)
            await self._cancel_reminders(events, tracker)

    async def handle_reminder(self, reminder: Event, sender: str, output: OutputChannel) -> None:
        async def remind(strict: Agent) -> None:
            async with locked(strict, sender):
                strict.processor.lock_store = InMemoryLockStore()  # the real lock is now held
                await MessageProcessor.handle_reminder(strict.processor, reminder, sender, output)

        with suppress(TurnFailed):  # it is logged, and nobody is waiting for an apology
            await run_event(self._agent, remind)


class _ActionFailed(BaseException):
    """Not an Exception, which Rasa would log before going on as if the action had run."""


class _StrictAction:
    def __init__(self, action: Action) -> None:
        self._action = action

    def __getattr__(self, name: str) -> Any:
        return getattr(self._action, name)

    async def run(self, *positional: Any) -> list[Event]:
        try:
            return await self._action.run(*positional)
        except ActionExecutionRejection:  # how a form passes a message on
            raise
        except Exception as error:
            raise _ActionFailed(self._action.name()) from error


class _StrictEndpoint:
    """Slot mappings call their actions from inside another one, which hides the failure."""

    def __init__(self, endpoint: EndpointConfig | None) -> None:
        self._endpoint = endpoint or EndpointConfig()
        self.url, self.kwargs = self._endpoint.url, self._endpoint.kwargs

    async def request(self, json: dict[str, Any], **options: Any) -> Any:
        cause: object = "endpoints.yml has no action_endpoint"
        try:
            if self.url:
                return await self._endpoint.request(json=json, **options)
        except ClientResponseError as error:
            if error.status == 400:  # a rejection
                raise
            cause = f"status {error.status}"
        except Exception as error:
            cause = error
        raise _ActionFailed(json["next_action"]) from Unreachable("the action server", cause)
