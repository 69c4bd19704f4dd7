"""Reading conversation files. Anything unknown or empty is an error, never a check that passes."""

import difflib
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import yaml
from dateutil.parser import isoparse

from promptslot.errors import DataError
from promptslot.files import place_of, read_mapping, read_yaml

SETTINGS = ("now", "timezone", "env", "fixtures")
RASA_KEYS = {"stories", "rules", "nlu", "responses"}
FIRST_PERSON = "you"


@dataclass(frozen=True)
class Step:
    line: int
    speaker: str
    text: str
    is_press: bool
    now: datetime | None
    checks: dict[str, Any]


@dataclass(frozen=True)
class Conversation:
    name: str = ""
    line: int = 0
    now: datetime | None = None
    timezone: ZoneInfo = field(default_factory=lambda: ZoneInfo("UTC"))
    env: dict[str, str | None] = field(default_factory=dict)
    fixtures: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()


def read_conversations(path: Path) -> list[Conversation]:
    """The file's conversations; none if it is one of Rasa's own files."""
    return _Reader(path).conversations()


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.checks: dict[str, Callable[[yaml.Node], Any]] = {
            "reply": self.texts,
            "not_reply": self.texts,
            "reply_matches": self.patterns,
            "buttons": lambda node: [] if node.value == [] else self.texts(node),
            "not_buttons": self.texts,
            "intent": self.text,
            "entities": self.values,
            "slots": self.values,
            "actions": self.texts,
            "not_actions": self.texts,
            "form": self.text_or_null,
        }

    def conversations(self) -> list[Conversation]:
        root = read_yaml(self.path)
        if root is None:
            raise DataError(f"{self.path}:1: the file is empty; expected 'conversations'")
        found = read_mapping(self.path, root, "a mapping with 'conversations'")
        if RASA_KEYS & found.keys() and "conversations" not in found:
            return []
        top = self.mapping(root, ("conversations", *SETTINGS), required=["conversations"])
        by_name: dict[str, Conversation] = {}
        for node in self.items(top["conversations"]):
            conversation = self.conversation(node, top)
            if by_name.setdefault(conversation.name, conversation) is not conversation:
                raise self.error(node, f"two conversations are named '{conversation.name}'")
        return list(by_name.values())

    def conversation(self, node: yaml.Node, top: dict[str, yaml.Node]) -> Conversation:
        own = self.mapping(node, ("name", "turns", *SETTINGS), required=["name", "turns"])
        result = Conversation(" ".join(self.text(own["name"]).split()), node.start_mark.line + 1)
        zone, now = ({**top, **own}.get(key) for key in ("timezone", "now"))
        if zone:
            result = replace(result, timezone=self.zone(zone))
        if now:
            result = replace(result, now=self.moment(now, result.timezone))
        for level in (top, own):
            if "env" in level:
                variables = self.named(level["env"], self.text_or_null)
                result = replace(result, env={**result.env, **variables})
            if "fixtures" in level:
                names = self.texts(level["fixtures"])
                result = replace(result, fixtures=(*result.fixtures, *names))
        steps = tuple(self.step(turn, result.timezone) for turn in self.items(own["turns"]))
        return replace(result, steps=steps)

    def step(self, node: yaml.Node, zone: ZoneInfo) -> Step:
        keys = self.mapping(node, ("user", "press", "as", "now", *self.checks))
        if ("user" in keys) == ("press" in keys):
            raise self.error(node, "a turn needs either 'user' or 'press'")
        is_press = "press" in keys
        return Step(
            line=node.start_mark.line + 1,
            speaker=self.text(keys["as"]) if "as" in keys else FIRST_PERSON,
            text=self.text(keys["press"]) if is_press else self.scalar(keys["user"]),
            is_press=is_press,
            now=self.moment(keys["now"], zone) if "now" in keys else None,
            checks={key: self.checks[key](keys[key]) for key in keys if key in self.checks},
        )

    def mapping(
        self, node: yaml.Node, allowed: Collection[str], required: Collection[str] = ()
    ) -> dict[str, yaml.Node]:
        entries = read_mapping(self.path, node, f"keys such as '{next(iter(allowed))}:'")
        for key, _ in node.value:
            if key.value not in allowed:
                close = difflib.get_close_matches(key.value.lower(), list(allowed), n=1)
                hint = f"did you mean '{close[0]}'?" if close else f"expected {', '.join(allowed)}"
                raise self.error(key, f"unknown key {key.value!r}; {hint}")
        if missing := [key for key in required if key not in entries]:
            raise self.error(node, f"'{missing[0]}' is missing")
        return entries

    def items(self, node: yaml.Node) -> list[yaml.Node]:
        if not isinstance(node, yaml.SequenceNode) or not node.value:
            raise self.error(node, "expected a list with at least one item")
        return node.value

    def scalar(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(node, "expected text; quote it if it has ': ' or starts with [ or {")
        if not node.value and not node.style:
            raise self.error(node, "the value is missing; quote it if it starts with #")
        if "\0" in node.value:
            raise self.error(node, "text cannot hold a NUL character")
        return node.value

    def text(self, node: yaml.Node) -> str:
        if not self.scalar(node).strip():
            raise self.error(node, "the text is empty")
        return node.value

    def text_or_null(self, node: yaml.Node) -> str | None:
        text = self.scalar(node)
        return None if node.tag.endswith(":null") else text

    def texts(self, node: yaml.Node) -> list[str]:
        nodes = self.items(node) if isinstance(node, yaml.SequenceNode) else [node]
        return [self.text(item) for item in nodes]

    def patterns(self, node: yaml.Node) -> list[re.Pattern[str]]:
        try:
            return [re.compile(text, re.IGNORECASE) for text in self.texts(node)]
        except (re.error, OverflowError, RecursionError) as error:
            raise self.error(node, f"not a regular expression: {error}") from None

    def named(self, node: yaml.Node, read: Callable[[yaml.Node], Any]) -> dict[str, Any]:
        entries = read_mapping(self.path, node, "names and values, as in {city: Cork}")
        if not entries:
            raise self.error(node, "expected at least one name and value")
        return {name: read(value) for name, value in entries.items()}

    def values(self, node: yaml.Node) -> dict[str, Any]:
        return self.named(node, self.value)

    def value(self, node: yaml.Node) -> Any:
        """Lists and mappings of text and None: YAML would read 19:30 as a number."""
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self.values(node) if node.value else {}
        return self.text_or_null(node)

    def zone(self, node: yaml.Node) -> ZoneInfo:
        try:
            return ZoneInfo(self.text(node))
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise self.error(node, f"{node.value!r} is not a zone such as Europe/Dublin") from None

    def moment(self, node: yaml.Node, zone: ZoneInfo) -> datetime:
        try:
            date.fromisoformat(self.text(node)[:10])  # isoparse would take 1930 for a year
            moment = isoparse(node.value)
            return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        except (ValueError, OverflowError):
            raise self.error(node, f"{node.value!r} is not a time as in 2026-03-13 19:30") from None

    def error(self, node: yaml.Node, problem: str) -> DataError:
        return DataError(f"{place_of(self.path, node)}: {problem}")
