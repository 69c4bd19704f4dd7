"""Rasa's many shapes of reply as four kinds of post: text with buttons, image, file and custom."""

import json
import mimetypes
import re
from collections.abc import Iterator
from typing import Any
from urllib.request import urlopen

from promptslot_rasa.serving.turns import Reply

Button = dict[str, Any]
Post = dict[str, Any]

# A link ends before the punctuation of its sentence, but may hold brackets in pairs.
LINK = re.compile(r"""(https?://(?:[^\s<>"“”()]|\([^\s<>()]*\))+(?<![.,;:!?'’*]))""")


def as_posts(replies: list[Reply]) -> list[Post]:
    return [post for reply in replies for post in _posts(reply)]


def _posts(reply: Reply) -> Iterator[Post]:
    buttons = reply.get("quick_replies") or reply.get("buttons") or []
    links = [f"{title(b)}: {b['url']}" for b in buttons if b.get("url")]
    text = "\n".join([str(reply.get("text") or ""), *links]).strip()
    choices = [{"title": title(b), "payload": payload(b)} for b in buttons if not b.get("url")]
    if text or choices:
        yield {"text": text or "Please choose:", "buttons": choices}
    if custom := reply.get("custom"):
        yield {"custom": custom}
    if image := reply.get("image"):
        yield {"image": image}
    if attachment := reply.get("attachment"):
        if str(attachment).startswith("data:"):
            yield {"file": attachment, "name": _file_name(attachment)}
        else:
            shown = attachment if isinstance(attachment, str) else json.dumps(attachment)
            yield {"text": shown, "buttons": []}
    for card in reply.get("elements") or []:
        lines = "\n".join(filter(None, (card.get("title"), card.get("subtitle"))))
        yield from _posts({**card, "text": lines, "image": card.get("image_url")})


def _file_name(data_uri: str) -> str:
    media_type = re.split("[;,]", data_uri.removeprefix("data:"), maxsplit=1)[0]
    if media_type == "text/calendar":  # not every system's table has it
        return "calendar.ics"
    return f"file{mimetypes.guess_extension(media_type) or ''}"


def file_content(post: Post) -> tuple[bytes, str]:
    """The bytes and media type of a file, which is always a `data:` URI."""
    with urlopen(post["file"]) as file:
        return file.read(), file.headers["content-type"]


def split(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` UTF-16 units, cut between lines or else between words."""
    parts, start = [], 0
    while start < len(text):
        units = text[start : start + limit].encode("utf-16-le", "replace")[: 2 * limit]
        end = start + len(units.decode("utf-16-le", "ignore"))
        if end < len(text):
            line = text.rfind("\n", (start + end) // 2, end + 1)
            gap = line if line > start else text.rfind(" ", start, end + 1)
            end = gap if gap > start else end
        parts.append(text[start:end].strip())
        start = end
    return [part for part in parts if part]


def labels(buttons: list[Button]) -> list[str]:
    """Buttons for people who can only type: "1. Oslo", or "- 4" where numbers would mislead."""
    numbered = _is_numbered(buttons)
    return [f"{f'{n}.' if numbered else '-'} {title(b)}" for n, b in enumerate(buttons, 1)]


def chosen(buttons: list[Button], typed: str) -> str:
    """The payload of the button that was typed, by title or number; else the text itself."""
    said = typed.strip().casefold()
    names = [title(button).casefold() for button in buttons]
    numbers = [str(n + 1) for n in range(len(names))] if _is_numbered(buttons) else []
    for keys, key in (names, said), (numbers, said.rstrip(".)")):
        if keys.count(key) == 1:
            return payload(buttons[keys.index(key)])
    return typed


def title(button: Button) -> str:
    return str(button.get("title", "")).strip()


def payload(button: Button) -> str:
    return str(button.get("payload") or title(button))


def _is_numbered(buttons: list[Button]) -> bool:
    """Among the choices 2, 4 and 6, a typed 3 must mean three."""
    return not any(title(button).isdigit() for button in buttons)
