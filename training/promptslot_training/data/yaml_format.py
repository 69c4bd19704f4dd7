"""Rasa's NLU YAML format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from promptslot.errors import DataError
from promptslot.files import place_of, read_mapping, read_yaml
from promptslot_training.data.markup import dropped_markup, read_markup
from promptslot_training.data.reading import Reading

FORMAT_VERSION = (3, 1)
KINDS = ("intent", "synonym", "regex", "lookup")

_EDGES = " \r\n"  # all that Rasa strips from an example; a tab stays
_ESCAPES = re.compile(r"\\\\|(?:\\u[0-9a-fA-F]{4}|\\U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})+")


def read_yaml_data(path: Path, reading: Reading) -> bool:
    """Add the file's NLU data to `reading`, and say whether it has any."""
    root = read_yaml(path)
    if not isinstance(root, yaml.MappingNode):
        return False
    sections = read_mapping(path, root, "a section such as 'nlu:'")
    if "nlu" not in sections:
        return False
    version, blocks = sections.get("version"), sections["nlu"]
    if version and _is_newer(version):
        reading.warn(place_of(path, version), "the file is skipped: Rasa 3.6 reads up to '3.1'")
    elif isinstance(blocks, yaml.SequenceNode):
        file = _File(path, reading, is_ascii=path.read_bytes().isascii())
        for block in blocks.value:
            with reading.noting_errors():
                file.read_block(block)
    elif not _is_empty(blocks):
        raise DataError(f"{place_of(path, blocks)}: expected a list of '- intent:' under 'nlu:'")
    return True


@dataclass
class _File:
    path: Path
    reading: Reading
    is_ascii: bool

    def read_block(self, node: yaml.Node) -> None:
        place = place_of(self.path, node)
        block = self._entries(node, "'- intent:', '- synonym:', '- regex:' or '- lookup:'")
        kind = next((kind for kind in KINDS if kind in block), "intent")
        self._refuse_other_keys(block, kind, "examples", *["metadata"] * (kind == "intent"))
        name, examples = self._text(block.get(kind)), block.get("examples")
        if not name or examples is None or _is_empty(examples):
            self.reading.warn(place, f"a block with no {'examples' if name else 'name'} is skipped")
            return
        is_list = kind == "intent" and isinstance(examples, yaml.SequenceNode)
        for place, item in self._listed(examples) if is_list else self._lines(examples):
            if kind == "lookup":
                self.reading.lookups.setdefault(name, []).append(item)
            elif kind == "synonym":
                self.reading.add_synonym(place, item, name)
            else:
                with self.reading.noting_errors(place):
                    if kind == "regex":
                        self.reading.add_regex(name, item)
                    else:
                        self._read_example(place, name, item)

    def _read_example(self, place: str, intent: str, marked: str) -> None:
        self.reading.add_example(place, intent, *read_markup(marked))
        for dropped in dropped_markup(marked):
            self.reading.warn(place, f"broken markup: {dropped[:60]!r} labels nothing")

    def _lines(self, node: yaml.Node) -> Iterator[tuple[str, str]]:
        """The items of `examples: |`, each with its place."""
        place = place_of(self.path, node)
        if not isinstance(node, yaml.ScalarNode):
            raise DataError(f"{place}: expected 'examples: |', then a line for each")
        if node.style == ">":
            self.reading.warn(place, "'>' joins the lines below into one example; write '|'")
        for number, row in enumerate(self._text(node).split("\n"), node.start_mark.line + 2):
            if node.style == "|":
                place = f"{self.path}:{number}"
            for line in row.splitlines():
                if line.startswith("-"):
                    yield place, line[1:].strip(_EDGES)
                elif line.strip() and not line.lstrip().startswith("#"):
                    self.reading.warn(place, "the line is skipped: line its '- ' up with the rest")

    def _listed(self, node: yaml.Node) -> Iterator[tuple[str, str]]:
        """The items of a list of `- text:`, each with its place."""
        for item in node.value:
            if _is_empty(item):
                continue
            example = self._entries(item, "'- text:', or a '|' after 'examples:'")
            self._refuse_other_keys(example, "text", "metadata")
            text = example.get("text", item)
            is_block = getattr(text, "style", None) in ("|", ">")
            place = f"{self.path}:{text.start_mark.line + 1 + is_block}"
            yield place, self._text(example.get("text")).strip(_EDGES)

    def _entries(self, node: yaml.Node, expected: str) -> dict[str, yaml.Node]:
        entries = read_mapping(self.path, node, expected)
        if merged := entries.pop("<<", None):
            for source in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
                entries = self._entries(source, expected) | entries
        return entries

    def _refuse_other_keys(self, entries: dict[str, yaml.Node], *known: str) -> None:
        for key, value in entries.items():
            if key not in known:
                place, names = place_of(self.path, value), ", ".join(known)
                raise DataError(f"{place}: unknown key {key!r}; expected one of: {names}")

    def _text(self, node: yaml.Node | None) -> str:
        if node is None or _is_empty(node):
            return ""
        if not isinstance(node, yaml.ScalarNode):
            raise DataError(
                f"{place_of(self.path, node)}: expected text; put quotes around it"
                " if it starts with a bracket or holds ': '"
            )
        # In a file that is all ASCII, Rasa reads \u escapes outside double quotes too.
        if self.is_ascii and node.style != '"':
            return _ESCAPES.sub(_unescape, node.value)
        return node.value


def _unescape(match: re.Match[str]) -> str:
    halves = match[0].encode().decode("raw_unicode_escape").encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "surrogatepass")


def _is_empty(node: yaml.Node) -> bool:
    return not node.value or node.tag == "tag:yaml.org,2002:null"


def _is_newer(version: yaml.Node) -> bool:
    match = isinstance(version.value, str) and re.match(r"(\d{1,9})\.?(\d{0,9})", version.value)
    return (int(match[1]), int(match[2] or 0)) > FORMAT_VERSION if match else False
