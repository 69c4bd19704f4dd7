"""Telling a correction to the request just finished from a new request."""

import re
import time
from copy import deepcopy

from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.skill import SKILLS
from promptslot_actions.dialogue.state import Request
from promptslot_actions.dialogue.values import NAMES
from promptslot_actions.language.text import fold

ANSWERS = ("inform", "affirm", "deny")
CORRECTION_MINUTES = 15
_ELLIPSIS = re.compile(r"^(?:\w+ )?(?:what|how) about\b|^and (?:in|on|at|for|tomorrow|tonight)\b")


def reopened(last: Request | None, message: Message, new_id: str) -> Request | None:
    """Return a copy of the last request, if the message goes on with it."""
    if not last or time.time() - last.ran_at > CORRECTION_MINUTES * 60:
        return None
    skill, text = SKILLS[last.intent], fold(message.text)
    names = [fold(value) for slot, value in message.entities if slot in NAMES]
    fits = all(slot in skill.slots for slot, _ in message.entities)
    # With so few words the model cannot tell the intent of "what about Friday?".
    elliptic = fits and len(text.split()) <= 6 and _ELLIPSIS.search(text)
    if not skill.correctable or not (elliptic or message.intent in (*ANSWERS, last.intent)):
        return None
    if last.done and not skill.follow_ups and names:
        if text in names:
            return None  # a lone unknown word must not rewrite what was stored
        if message.intent in ANSWERS and re.search(r"^and\b|\b(?:also|too|as well)\b", text):
            return Request(last.intent, new_id, "", deepcopy(last.values), list(last.times))
    goes_on = (
        message.intent in ANSWERS
        or re.search(r"\b(?:instead|i meant?)\b", text)
        or (elliptic and (skill.follow_ups or not names))
        or (re.match(r"(?:no|actually|sorry|oops)\b", text) and not names and "another" not in text)
    )
    return deepcopy(last) if goes_on else None
