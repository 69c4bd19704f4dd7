"""Rasa's inline entity markup: `[Cork](city)` and `[Cork]{"entity": "city", "role": "to"}`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from promptslot.errors import DataError
from promptslot.results import Slot
from promptslot_training.data.corpus import Annotation, Example

MAX_LABELS = 200  # in one example; each opening bracket costs a scan of the rest of it
MAX_CHARACTERS = 100_000

# The same language as Rasa's, quirks included: no escapes, and `[text][]` labels nothing.
_MARKUP = re.compile(
    r"""\[ (?P<typed> [^\]]+ ) \]
        (?: \( (?P<entity> [^:)]+ ) (?: : (?P<value> [^)]+ ) )? \)
          | (?P<attributes> \{ [^}]+ \} )
          | \[ (?P<several> [^\]\n]* ) \] )""",
    re.VERBOSE,
)
_ATTRIBUTES = re.compile(r"\{[^}]+\}")
_LITERAL_BRACKET = "[[][]"

Label = tuple[Annotation, str | None]  # with the value that it stands for, if one is given


def check_size(text: str, n_labels: int) -> None:
    if len(text) > MAX_CHARACTERS or n_labels > MAX_LABELS:
        raise DataError(
            f"an example has at most {MAX_CHARACTERS:,} characters and {MAX_LABELS} labels"
        )


def read_markup(marked: str) -> tuple[str, list[Label]]:
    """The plain text of an example, and its labels."""
    check_size(marked, max(marked.count("["), marked.count("{")))
    text, labels, position = "", [], 0
    for match in _MARKUP.finditer(marked):
        text += marked[position : match.start()]
        start, position = len(text), match.end()
        text += match["typed"]
        labels += [(Annotation(slot, start, len(text)), value) for slot, value in _slots(match)]
    return text + marked[position:], labels


def dropped_markup(marked: str) -> list[str]:
    """Markup such as `[Cork][city]`, whose second half Rasa drops without making a label."""
    matches = _MARKUP.finditer(marked) if "][" in marked else ()
    return [m[0] for m in matches if m["several"] and not _ATTRIBUTES.search(m["several"])]


def read_attributes(attributes: dict[str, Any]) -> tuple[Slot, str | None]:
    """The slot and the value in one of Rasa's entity objects."""
    if not isinstance(attributes.get("entity"), str):
        raise DataError('a label needs an "entity", with its name in quotes')
    for key in ("role", "group"):
        if not isinstance(attributes.get(key, ""), str):
            raise DataError(f'the "{key}" of a label must be in quotes')
    if type(attributes.get("value", "")) not in (str, int, float):
        raise DataError('the "value" of a label must be text or a number')
    role, group = attributes.get("role") or None, attributes.get("group") or None
    value = str(attributes["value"]) if "value" in attributes else None
    return Slot(attributes["entity"], role, group), value


def write_markup(example: Example) -> str:
    """The example as Rasa would have it written. Raises DataError if markup cannot say it."""
    slots_by_span = defaultdict(list)
    for annotation in example.annotations:
        slots_by_span[annotation.start, annotation.end].append(annotation.slot)
    marked, position = "", 0
    for (start, end), slots in sorted(slots_by_span.items()):
        typed = example.text[start:end]
        if start < position or not typed or "]" in typed:
            raise DataError(
                f"Rasa's YAML cannot label {typed!r} in {example.text!r}:"
                " a value must not be empty, overlap another or hold ']'"
            )
        marked += example.text[position:start].replace("[", _LITERAL_BRACKET)
        marked += f"[{typed}]{_tag(slots)}"
        position = end
    return marked + example.text[position:].replace("[", _LITERAL_BRACKET)


def _slots(match: re.Match[str]) -> Iterator[tuple[Slot, str | None]]:
    if match["entity"]:
        yield Slot(match["entity"]), match["value"]
        return
    for source in _ATTRIBUTES.findall(match["attributes"] or match["several"]):
        try:
            attributes = json.loads(source)
        except (ValueError, RecursionError) as error:
            raise DataError(
                f"the label of {match['typed'][:40]!r} is not valid JSON;"
                ' write it as {"entity": "name", "role": "name"}, with straight quotes'
            ) from error
        yield read_attributes(attributes)


def _tag(slots: list[Slot]) -> str:
    if len(slots) == 1 and re.fullmatch(r"[\w.-]+", slots[0].name):
        return f"({slots[0].name})"
    objects = [
        json.dumps({key: name for key, name in vars(slot).items() if name}, ensure_ascii=False)
        for slot in slots
    ]
    return objects[0] if len(objects) == 1 else f"[{', '.join(objects)}]"
