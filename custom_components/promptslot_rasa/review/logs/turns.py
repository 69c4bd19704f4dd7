"""The turns of a conversation, and the signs in them that the bot misunderstood."""

import enum
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Protocol

from promptslot_rasa.review.wording import cleaned

FALLBACK_INTENT = "nlu_fallback"
FALLBACK_ACTIONS = ("action_default_fallback", "action_two_stage_fallback")

_CORRECTION = re.compile(
    r"/back\b|.*\b(i meant|i said|not what i|that['’]?s (wrong|not (it|right))|misunderstood)\b",
    re.IGNORECASE,
)
_OBJECTION = re.compile(r"((no|nope|nein|non)[,.!]|actually,?|wrong[,.!]?) \w", re.IGNORECASE)


class Sign(enum.IntFlag):
    FALLBACK = 1
    ASKED_AGAIN = 2
    CORRECTED = 4
    ANSWERED = 8  # it filled the slot that a form had asked for, so all went well


TROUBLES = (Sign.FALLBACK, Sign.ASKED_AGAIN, Sign.CORRECTED)


@dataclass
class Turn:
    """What a person typed, and what the bot made of it then."""

    position: int  # by which its source finds it again
    text: str
    confidence: float | None = None
    signs: int = 0
    asked: str | None = None  # the slot that a form had just asked for
    replies: list[str] = field(default_factory=list)


class Source(Protocol):
    """Where conversations are kept. A conversation is known by its sender."""

    name: str

    def stamps(self) -> dict[str, str]:
        """For each conversation, a text that changes whenever the conversation does."""

    def read(self, senders: Collection[str]) -> Iterator[tuple[str, list[Turn]]]:
        """Whole conversations."""

    def around(self, sender: str, position: int) -> list[Turn]:
        """A turn and its neighbours as they are now, and so nothing that has been erased."""


def turns_of(events: Iterable[tuple[int, dict[str, Any]]]) -> list[Turn]:
    """From Rasa's events in their stored form, each with its position."""
    turns: list[Turn] = []
    current: Turn | None = None
    requested, in_form = None, True  # the events may begin in the middle of a form
    for position, event in events:
        kind, name = event.get("event"), event.get("name")
        asked = requested if in_form else None
        if kind == "user":
            _note_answer(current, asked)
            current = turn_of(position, event.get("text"), event.get("parse_data"), asked)
            turns.append(current)
        elif kind in ("restart", "session_started"):  # which ends a form, but keeps its slots
            _note_answer(current, asked)
            current, in_form = None, False
        elif kind == "active_loop":
            in_form = bool(name)
        elif kind == "slot" and name == "requested_slot":
            requested = event.get("value") if isinstance(event.get("value"), str) else None
        elif current and kind == "bot" and event.get("text"):
            current.replies.append(str(event["text"]))
        elif current and kind == "action" and name in FALLBACK_ACTIONS:
            current.signs |= Sign.FALLBACK
    _note_answer(current, requested if in_form else None)
    return with_corrections(turns)


def turn_of(position: int, text: object, parse: object, asked: str | None = None) -> Turn:
    """`parse` is Rasa's parse data, as far as it was logged."""
    turn = Turn(position, cleaned(text) if isinstance(text, str) else "", asked=asked)
    intent = parse.get("intent") if isinstance(parse, dict) else None
    name, confidence = (
        (intent.get("name"), intent.get("confidence"))
        if isinstance(intent, dict)
        else (intent, None)
    )
    if name == FALLBACK_INTENT:
        turn.signs = Sign.FALLBACK
    elif confidence is not None:
        with suppress(ValueError):  # it only helps to choose among very many messages
            number = float(str(confidence).replace(",", "."))
            turn.confidence = number if 0 <= number <= 1 else None
    return turn


def with_corrections(turns: list[Turn]) -> list[Turn]:
    """Mark each turn that the next one corrects. A "no, ..." after a question is its answer."""
    for turn, following in pairwise(turns):
        is_question = bool(turn.replies) and turn.replies[-1].rstrip().endswith("?")
        if _CORRECTION.match(following.text) or (
            not is_question and _OBJECTION.match(following.text)
        ):
            turn.signs |= Sign.CORRECTED
    return turns


def _note_answer(turn: Turn | None, requested: str | None) -> None:
    """Judge a turn, now that it is over, by what the form asks for after it."""
    if not (turn and turn.asked):
        return
    if turn.asked == requested:
        turn.signs |= Sign.ASKED_AGAIN
    else:  # a form takes a name or an address even where the classifier fell back
        turn.signs = Sign.ANSWERED
