"""Telling a correction to the request just finished from a new request or a passing remark."""

import re
import time
from copy import deepcopy

from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.skill import SKILLS
from promptslot_actions.dialogue.state import Request
from promptslot_actions.dialogue.values import NAMES, PLACES, Values
from promptslot_actions.language.text import fold

ANSWERS = ("inform", "affirm", "deny")
CORRECTION_MINUTES = 15

# These match a message with its values replaced by underscores.
_ELLIPSIS = re.compile(r"(?:\w+ )?(?:(?:what|how) about|and)(?: (?:_|in|on|at|for|the|then))+")
_AMENDING = re.compile(
    r"\b(?:actually|sorry|oops|wait|no|not|meant?|make|change|move|push|instead|rather|better"
    r"|say|try|can|could|should|prefer\w*|needs?|us|we|were|well|people|its)\b"
)


def reopened(last: Request | None, message: Message, new_id: str) -> Request | None:
    """Return a copy of the last request, if the message goes on with it."""
    if not last or time.time() - last.ran_at > CORRECTION_MINUTES * 60:
        return None
    skill, frame = SKILLS[last.intent], _frame(message)
    named = any(slot in NAMES for slot, _ in message.entities)
    elliptic = _ELLIPSIS.fullmatch(frame)  # too few words for the model to tell the intent
    repeats = message.intent == last.intent and (
        re.search(r"\b(?:instead|i meant?)\b", frame)
        or (re.search(r"\b(?:earlier|later)$", fold(message.text)) and len(message.entities) == 1)
        or (re.match(r"(?:no|actually|sorry|oops)\b(?!.*another)", frame) and not named)
        or (skill.follow_ups and re.match(r"(?:\w+ )?(?:what|how) about\b|and\b", frame))
    )
    if not skill.correctable or not (message.intent in ANSWERS or elliptic or repeats):
        return None
    if last.done and not skill.follow_ups and message.text:  # something stored is at stake
        if named and re.search(r"^and\b|\b(?:also|too|as well)\b", frame):
            return Request(last.intent, new_id, "", deepcopy(last.values), list(last.times))
        remark = len(frame.replace("_", "").split()) > 2 and not _AMENDING.search(frame)
        if not message.entities or (named and frame == "_") or (remark and not elliptic):
            return None  # such as a lone unknown word, or "I'll ring them tomorrow"
    return deepcopy(last)


def stands_alone(request: Request, message: Message, values: Values) -> bool:
    """Tell whether a message of the open request's own intent is a new request after all."""
    slots = {slot for slot, _ in values}
    if "another" in message.text.lower() or (request.done and slots & set(NAMES)):
        return True
    answering = {*PLACES, "timeRange", "object_select", request.question and request.question.slot}
    return SKILLS[request.intent].follow_ups and not slots <= answering


def _frame(message: Message) -> str:
    frame = fold(message.text)
    for _, value in message.entities:
        frame = re.sub(rf"\b{re.escape(fold(value))}\b", "_", frame, count=1)
    return frame
