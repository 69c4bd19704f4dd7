"""The one action that Rasa calls: `rasa run actions --actions promptslot_actions.actions`."""

import asyncio
import hashlib
import uuid
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecutionRejected, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from promptslot.errors import PromptslotError
from promptslot_actions.dialogue.conversation import Conversation
from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.runner import Reply, explain
from promptslot_actions.dialogue.skill import load_skills
from promptslot_actions.dialogue.state import State
from promptslot_actions.errors import Interrupted
from promptslot_actions.settings import Settings
from promptslot_actions.storage.idempotency import UnitOfWork
from promptslot_actions.storage.people import person_key

FORM = "request_form"
STATE_SLOT = "conversation"

load_skills(Path.cwd())


class ValidateRequestForm(Action):
    """Takes each turn of the form: it fills slots, asks for the next one, or ends the form."""

    def name(self) -> str:
        return f"validate_{FORM}"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[dict[str, Any]]:
        saved = tracker.get_slot(STATE_SLOT)
        try:
            # If Rasa hangs up, the call still ends, so that the retry finds its outcome.
            outcome = await asyncio.shield(_respond_once(tracker))
        except Exception as error:  # Rasa would leave the person without a word
            is_intact = isinstance(error, PromptslotError) and not isinstance(error, Interrupted)
            outcome = _outcome([Reply(explain(error))], State.restore(saved if is_intact else None))
        if outcome is None:
            return [ActionExecutionRejected(FORM)]
        replies = [Reply(**reply) for reply in outcome["replies"]]
        for reply in replies:
            # A button sends its own title, so pressing it and typing it are the same.
            buttons = [{"title": choice, "payload": choice.lstrip("/")} for choice in reply.choices]
            dispatcher.utter_message(reply.text, buttons=buttons, attachment=reply.attachment)
        events = _slot_events(State.restore(outcome["state"]), tracker, domain)
        if any(reply.erases_history for reply in replies):
            events[0]["metadata"] = {"erase_history": True}
        return events


async def _respond_once(tracker: Tracker) -> dict[str, Any] | None:
    """Return the replies and the new state, or None to leave the message to the project's rules."""
    said, since = _latest_message(tracker.events)
    message = Message.from_event(said) if said else Message("greet", id=uuid.uuid4().hex)
    person, settings = person_key(tracker.sender_id), Settings.load()
    nth_call = sum(event.get("name") == FORM for event in since if event["event"] != "active_loop")
    key = hashlib.sha256(ascii((person, message.id, said.get("text"), nth_call)).encode())
    work = UnitOfWork(settings, person, key.hexdigest())
    state = State.restore(deepcopy(tracker.get_slot(STATE_SLOT)))

    async def respond() -> dict[str, Any] | None:
        conversation = Conversation(person, settings, work, state, message)
        if any(event["event"] == "action_execution_rejected" for event in since):
            conversation.ask_again()  # the form has passed the message on to a rule
        elif not await conversation.respond():
            if state.current:
                return None
            conversation.ask_again(f"Sorry, I have no skill for “{message.intent}”.")
        return _outcome(conversation.replies, state)

    return await work.once(respond)


def _outcome(replies: list[Reply], state: State) -> dict[str, Any]:
    return {"replies": [asdict(reply) for reply in replies], "state": state.save()}


def _latest_message(events: list[dict[str, Any]]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Return the last message's event, and the events after it."""
    for index in reversed(range(len(events))):
        if events[index]["event"] == "user":
            return events[index], events[index + 1 :]
    return {}, []


def _slot_events(state: State, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
    """Make the entity slots show the open request's values and nothing else."""
    request = state.current
    values = request.values if request else {}
    events = [SlotSet(STATE_SLOT, state.save())]
    for name, slot in (domain.get("slots") or {}).items():
        value = " ".join(values.get(name, [])) or None
        ours = any(m.get("entity") == name for m in slot.get("mappings") or [])
        if ours and tracker.get_slot(name) != value:
            events.append(SlotSet(name, value))
    asked = request.question.slot if request and request.question else None
    return [*events, SlotSet("requested_slot", asked)]
