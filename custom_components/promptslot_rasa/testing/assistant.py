"""A trained project and its action server, to be talked to from a test."""

import uuid
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, UserUttered

from promptslot.server.logs import causes
from promptslot_rasa.launch.action_server import ActionServer
from promptslot_rasa.launch.clock import CLOCK, RUNNING, stopped_at
from promptslot_rasa.serving import turns
from promptslot_rasa.serving.errors import Refusal, TurnFailed
from promptslot_rasa.testing.turn import Turn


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
        errors = []
        try:
            replies = await turns.answer(agent, message, can_resend=True)
        except Refusal as refusal:
            replies = [{"text": str(refusal)}]
            if isinstance(refusal, TurnFailed):
                errors = [": ".join(map(str, causes(refusal.__context__ or refusal)))]
        for reply in replies:
            await output.send_response(self.sender_id, reply)

        tracker = await agent.tracker_store.retrieve_full_tracker(self.sender_id)
        tracker = tracker or agent.tracker_store.init_tracker(self.sender_id)
        since = dropwhile(  # a refused or failed turn leaves no events
            lambda event: getattr(event, "message_id", None) != message.message_id,
            tracker.events,
        )
        said = next(since, UserUttered.empty())
        entities: dict[str, list[Any]] = {}
        for entity in said.entities:
            entities.setdefault(entity["entity"], []).append(entity["value"])
        return Turn(
            replies=[reply["text"] for reply in output.messages if reply.get("text")],
            buttons=[button for reply in output.messages for button in reply.get("buttons", [])],
            intent=said.intent.get("name"),
            confidence=said.intent.get("confidence") or 0.0,
            entities=entities,
            slots=tracker.current_slot_values(),
            actions=[e.action_name for e in since if isinstance(e, ActionExecuted)],
            form=tracker.active_loop_name,
            errors=errors,
        )
