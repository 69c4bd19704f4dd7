"""Matching a typed reply to the buttons that were offered."""

import re

from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.state import Question
from promptslot_actions.dialogue.turn import NO, YES
from promptslot_actions.dialogue.values import NUMBERS
from promptslot_actions.language.numbers import position
from promptslot_actions.language.text import closest, fold

_PADDING = re.compile(
    r"\b(?:the|in|at|on|by|please|thanks|thank you|ok|okay|yes|no|i meant?|ill take|ill have"
    r"|lets|go with|go for|try|option|that|pick|choose|sounds good|then|is fine|works)\b"
)


def picked(question: Question, message: Message, on_topic: bool) -> str | None:
    """Return the choice that the message names: in full, by position, or by telling words."""
    choices, text = question.choices, fold(message.text)
    if message.text in choices:
        return message.text
    if exact := [choice for choice in choices if fold(choice) == text]:
        return exact[0]
    if choices == [YES, NO]:
        return _yes_or_no(message)
    if message.intent == "affirm" and len(choices) == 1:
        return choices[0]
    numeric = question.slot in (*NUMBERS, "timeRange")
    said = [text] + [fold(value) for _, value in message.entities if on_topic and not numeric]
    for words in said[: 2 if len(message.entities) == 1 else 1]:
        words = " ".join(
            re.sub(r"(?<=\w) +one\b|\bone(?= +\w)", "", _PADDING.sub("", words)).split()
        )
        if numeric and re.search(r"\bat\b", text):
            return None  # "at 2" is an hour
        if choice := _named(words, choices, numeric):
            return choice
    return None


def _named(words: str, choices: list[str], numeric: bool) -> str | None:
    if not words:
        return None
    index = position(words) if re.fullmatch(r"(?:number )?\S+", words) else None
    if index is not None and index < len(choices):
        return choices[index]
    if numeric:
        return None
    holding = [choice for choice in choices if set(words.split()) <= set(fold(choice).split())]
    matches = holding or closest(words, choices, lambda choice: choice.split(",")[0])
    return matches[0] if len(matches) == 1 else None


def _yes_or_no(message: Message) -> str | None:
    text = fold(message.text)
    wordless = text and not re.search(r"\w|👍", text)  # the model's guess at an emoji is no consent
    if wordless or (message.entities and message.intent not in ("affirm", "deny")):
        return None
    if message.intent == "deny" or re.match(r"(?:no|nope|nah)\b", text):
        return NO
    if message.intent == "affirm" or re.match(r"(?:yes|yeah|yep)\b", text):
        return YES
    return None
