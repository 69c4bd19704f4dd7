"""A conversation as the chat page shows it."""

from collections.abc import Iterable
from typing import Any

from rasa.shared.core.constants import EXTERNAL_MESSAGE_PREFIX
from rasa.shared.core.events import BotUttered, Event, UserUttered

from promptslot_rasa.channels.channel import as_reply
from promptslot_rasa.channels.posts import LINK, Post, as_posts
from promptslot_rasa.serving.turns import Reply

MAX_TURNS = 100


def transcript(events: Iterable[Event]) -> list[dict[str, Any]]:
    """The latest turns. Of a message that failed and was sent again, only the last try."""
    turns: dict[object, tuple[UserUttered, list[Reply]]] = {}
    replies: list[Reply] = []
    for event in events:
        if isinstance(event, UserUttered):
            key, replies = event.message_id or event.timestamp, []
            turns.pop(key, None)
            turns[key] = event, replies
        elif isinstance(event, BotUttered):
            replies.append(as_reply(event.message()))
    return [
        {"said": said(message), "posts": shown(replies)}
        for message, replies in list(turns.values())[-MAX_TURNS:]
    ]


def said(message: UserUttered) -> dict[str, Any] | None:
    """A person's message in pieces, each with its slot, and how it was understood."""
    text = message.text or ""
    if text.startswith(EXTERNAL_MESSAGE_PREFIX):  # a reminder, not the person
        return None
    if title := (message.metadata or {}).get("title"):  # a pressed button needs no reading
        return {"pieces": [{"text": title}]}
    spans = [e for e in message.entities if "start" in e and "end" in e]
    pieces, done = [], 0
    for span in sorted(spans, key=lambda span: span["start"]):
        if span["start"] >= done and not text.startswith("/"):
            pieces.append({"text": text[done : span["start"]]})
            pieces.append({"text": text[span["start"] : span["end"]], "slot": span["entity"]})
            done = span["end"]
    return {
        "pieces": [*pieces, {"text": text[done:]}],
        "intent": message.intent.get("name"),
        "confidence": message.intent.get("confidence"),
        "prompts": message.parse_data.get("prompts") or [],
    }


def shown(replies: list[Reply]) -> list[Post]:
    """Posts whose text is cut into pieces, of which every second one is a link."""
    return [
        post | {"pieces": LINK.split(post.pop("text"))} if "text" in post else post
        for post in as_posts(replies)
        if "custom" not in post
    ]
