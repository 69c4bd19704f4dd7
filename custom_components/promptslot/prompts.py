"""Prompts: for each intent and slot, a question and a sentence with a blank."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import yaml

from promptslot.errors import DataError
from promptslot.files import place_of, read_mapping, read_yaml
from promptslot.results import Slot
from promptslot.values.resolver import TYPES

BLANK = "___"
MAX_PROMPT_CHARACTERS = 200
STYLES = ("continuation", "question")


@dataclass(frozen=True)
class Prompt:
    """One slot's prompt in both styles."""

    question: str
    continuation: str
    only: str | None = None  # the one style that was written, which then serves for both
    place: str = field(default="", compare=False)

    def sentence(self, style: str) -> str:
        """The prompt as one sentence with a blank in it."""
        return f"{self.question} {BLANK}" if self.asks(style) else self.continuation

    def asks(self, style: str) -> bool:
        return (self.only or style) == "question"


Prompts = Mapping[tuple[str, str], Prompt]  # by intent and slot name


class SlotType(NamedTuple):
    name: str
    intent: str  # under which it is written; it holds under all
    place: str


class PromptFile(dict[tuple[str, str], Prompt]):
    """A file's prompts. Its types are kept apart, since they play no part in training."""

    def __init__(self) -> None:
        super().__init__()
        self.types: dict[str, SlotType] = {}  # by slot name


def types_in(prompts: Prompts | None) -> Mapping[str, SlotType]:
    return prompts.types if isinstance(prompts, PromptFile) else {}


def made_prompt(intent: str, slot: Slot | str) -> Prompt:
    """A prompt made from the names alone, for a slot that has no written one."""
    slot = Slot.from_name(slot) if isinstance(slot, str) else slot
    topic = as_words(intent).capitalize()
    name = as_words(" ".join(filter(None, (slot.role, slot.entity, slot.group))))
    return Prompt(f"{topic}: which {name}?", f"{topic}: the {name} is {BLANK}")


def read_prompts(path: Path) -> PromptFile:
    """Read a prompts file. A style that is left out is made from the slot's name."""
    root = read_yaml(path)
    sections = read_mapping(path, root, "a 'prompts:' section") if root else {}
    if "prompts" not in sections:
        raise DataError(f"{path}: expected a 'prompts:' section")
    prompts = PromptFile()
    for intent, slots in read_mapping(path, sections["prompts"], "intent names").items():
        entries = read_mapping(path, slots, f"the slot names of {intent}")
        for (slot, node), (key, _) in zip(entries.items(), slots.value, strict=True):
            default = replace(made_prompt(intent, slot), place=place_of(path, key))
            written = read_mapping(path, node, "'question:', 'continuation:' or 'type:'")
            if type_node := written.pop("type", None):
                given = SlotType(_read_type(path, type_node), intent, default.place)
                first = prompts.types.setdefault(slot, given)
                if first.name != given.name:
                    raise DataError(
                        f"{given.place}: '{slot}' has the type '{first.name}' at {first.place},"
                        " and a slot has one type under all intents"
                    )
            if written or not type_node:
                prompts[intent, slot] = _read_prompt(path, written, default)
    return prompts


def write_prompts(
    path: Path, prompts: Prompts, types: Mapping[str, SlotType] | None = None
) -> None:
    by_intent: dict[str, dict[str, dict[str, str]]] = {}
    for (intent, slot), prompt in prompts.items():
        styles = {"question": prompt.question, "continuation": prompt.continuation}
        written = {prompt.only: styles[prompt.only]} if prompt.only else styles
        by_intent.setdefault(intent, {})[slot] = written
    for slot, given in (types or types_in(prompts)).items():
        by_intent.setdefault(given.intent, {}).setdefault(slot, {})["type"] = given.name
    text = yaml.safe_dump({"prompts": by_intent}, sort_keys=False, allow_unicode=True, width=300)
    path.write_text(text, encoding="utf-8")


def _read_type(path: Path, node: yaml.Node) -> str:
    typed = node.value if isinstance(node, yaml.ScalarNode) else "..."
    if (name := as_words(typed).replace(" ", "-")) not in TYPES:
        raise DataError(
            f"{place_of(path, node)}: a type is one of {', '.join(TYPES)}, not {typed!r}"
        )
    return name


def _read_prompt(path: Path, written: Mapping[str, yaml.Node], default: Prompt) -> Prompt:
    styles = {"question": default.question, "continuation": default.continuation}
    for style, value in written.items():
        place = place_of(path, value)
        if style not in STYLES:
            raise DataError(
                f"{place}: expected 'question', 'continuation' or 'type', not '{style}'"
            )
        if not isinstance(value, yaml.ScalarNode) or not value.value.strip():
            raise DataError(f"{place}: expected a sentence after '{style}:'")
        sentence = re.sub(r"_{3,}", BLANK, " ".join(value.value.split()))
        if len(sentence) > MAX_PROMPT_CHARACTERS:
            raise DataError(f"{place}: a prompt has at most {MAX_PROMPT_CHARACTERS} characters")
        if sentence.count(BLANK) != (style == "continuation"):
            raise DataError(f"{place}: a continuation has one blank ({BLANK}), a question none")
        styles[style] = sentence
    only = next(iter(written)) if len(written) == 1 else None
    return Prompt(**styles, only=only, place=default.place)


def as_words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name)
    return " ".join(spaced.lower().split())
