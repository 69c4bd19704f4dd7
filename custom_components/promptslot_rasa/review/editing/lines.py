"""Where in the text of a YAML file new lines go, and how they are indented."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import yaml

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029])?")  # as YAML counts


class Insertion(NamedTuple):
    offset: int
    text: str

    def made_in(self, text: str) -> str:
        return text[: self.offset] + self.text + text[self.offset :]


def child(node: yaml.Node | None, key: str) -> yaml.Node | None:
    entries = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for own, value in entries if own.value == key), None)


def under(text: str, root: yaml.Node | None, keys: Sequence[str], new: Sequence[str]) -> Insertion:
    """At the end of the list or mapping that these keys lead to, with those that are missing."""
    node, indent, missing = root, 0, list(keys)
    while node and missing and (inner := child(node, missing[0])):
        node, indent = inner, node.start_mark.column + 2
        del missing[0]
    if isinstance(node, yaml.CollectionNode):
        indent = node.start_mark.column
    for key in reversed(missing):
        new = [yaml.safe_dump({key: 0}, allow_unicode=True)[:-3], *(f"  {line}" for line in new)]
    return _after(text, node, indent, new)


def within(text: str, block: yaml.Node, new: Sequence[str]) -> Insertion:
    """At the end of a literal block such as `examples: |`, which has a line already."""
    first = next(line for line in _LINE.findall(text)[block.start_mark.line + 1 :] if line.strip())
    return _after(text, block, len(first) - len(first.lstrip(" ")), new)


def _after(text: str, node: yaml.Node | None, indent: int, new: Sequence[str]) -> Insertion:
    lines = _LINE.findall(text)
    offset = len("".join(lines[: _last_line(node, lines) + 1])) if node else len(text)
    newline = "\r\n" if "\r\n" in text else "\n"
    added = "".join(f"{' ' * indent}{line}{newline}" for line in new)
    is_unfinished = text[:offset].lstrip("\ufeff")[-1:] not in ("", "\n", "\r")
    return Insertion(offset, newline * is_unfinished + added)


def _last_line(node: yaml.Node, lines: Sequence[str]) -> int:
    """A collection's own end lies past the comments that belong to whatever follows it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    assert node.end_mark
    last = node.end_mark.line - (node.end_mark.column == 0)
    while last > 0 and not lines[last].strip():
        last -= 1
    return last
