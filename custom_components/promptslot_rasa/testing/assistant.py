"""A trained project and its action server, to be talked to from a test."""

import logging
import uuid
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, UserUttered

from promptslot_rasa.launch.action_server import ActionServer
from promptslot_rasa.launch.clock import CLOCK, RUNNING, stopped_at
from promptslot_rasa.launch.logs import describe
from promptslot_rasa.testing.turn import Turn

ACTION_LOGGERS = ("rasa.core.processor", "rasa.core.actions")


@dataclass
class Assistant:
    agent: Agent
    actions: ActionServer | None

    def person(self) -> "Person":
        """Somebody to whom the assistant has never spoken."""
        return Person(self, uuid.uuid4().hex)

    def set_clock(self, moment: datetime | None) -> None:
        """Stop the clock here and in the action server, or let it run again."""
        setting = stopped_at(moment) if moment else RUNNING
        CLOCK.set(setting)
        if self.actions:
            self.actions.set_clock(setting)


@dataclass
class Person:
    assistant: Assistant
    sender_id: str

    async def say(self, text: str) -> Turn:
        agent = self.assistant.agent
        output = CollectingOutputChannel()
        message = UserMessage(text, output, self.sender_id, input_channel="rest")
        with _LoggedErrors() as errors:
            await agent.handle_message(message)
        tracker = await agent.tracker_store.retrieve_full_tracker(self.sender_id)

        events = list(tracker.events)
        start = next(
            index
            for index, event in enumerate(events)
            if isinstance(event, UserUttered) and event.message_id == message.message_id
        )
        entities: dict[str, list[Any]] = {}
        for entity in events[start].entities:
            entities.setdefault(entity["entity"], []).append(entity["value"])
        return Turn(
            replies=[reply["text"] for reply in output.messages if reply.get("text")],
            buttons=[button for reply in output.messages for button in reply.get("buttons", [])],
            intent=events[start].intent.get("name"),
            confidence=events[start].intent.get("confidence") or 0.0,
            entities=entities,
            slots=tracker.current_slot_values(),
            actions=[e.action_name for e in events[start:] if isinstance(e, ActionExecuted)],
            form=tracker.active_loop_name,
            errors=errors,
        )


class _LoggedErrors(logging.Handler):
    """Rasa logs a failed action and goes on, so its log is the only sign of one."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._errors: list[str] = []

    def __enter__(self) -> list[str]:
        for name in ACTION_LOGGERS:
            logging.getLogger(name).addHandler(self)
        return self._errors

    def __exit__(self, *_: object) -> None:
        for name in ACTION_LOGGERS:
            logging.getLogger(name).removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(describe(record))
