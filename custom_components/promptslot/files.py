"""Reading the YAML that users write, within limits and with its line numbers."""

import json
import re
from pathlib import Path

import yaml

from promptslot.errors import DataError

MAX_FILE_BYTES = 50_000_000
MAX_DEPTH = 50
MAX_NODES = 2_000_000  # with aliases written out
_ESCAPED_PAIR = re.compile(rb"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


def read_yaml(path: Path) -> yaml.Node | None:
    """The file's node tree, or None if it is empty. Scalars stay the text that was typed."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise DataError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB; split the file")
        content = _ESCAPED_PAIR.sub(_join_pair, path.read_bytes())
        _check_shape(path, content)
        return yaml.compose(content, Loader=yaml.CSafeLoader)
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        shown = b"".join(content.splitlines()[line : line + 1]).decode(errors="replace")[:60]
        cause = "indent with spaces, not tabs" if shown.lstrip(" ")[:1] == "\t" else error.problem
        raise DataError(f"{path}:{line + 1}: not valid YAML: {cause}, in {shown!r}") from error
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise DataError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from error


def place_of(path: Path, node: yaml.Node) -> str:
    return f"{path}:{node.start_mark.line + 1}"


def read_mapping(path: Path, node: yaml.Node, expected: str) -> dict[str, yaml.Node]:
    """The entries of a mapping node. `expected` says, for the error, what belongs there."""
    if isinstance(node, yaml.ScalarNode) and not node.value:
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise DataError(f"{place_of(path, node)}: expected {expected}")
    entries = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise DataError(f"{place_of(path, key)}: expected {expected}")
        if key.value in entries:
            raise DataError(f"{place_of(path, key)}: '{key.value}' is given twice")
        entries[key.value] = value
    return entries


def _join_pair(escape: re.Match[bytes]) -> bytes:
    """Rasa's own files write an emoji as two escaped surrogates, which libyaml refuses."""
    return json.loads(b'"%s"' % escape[0]).encode()


def _check_shape(path: Path, content: bytes) -> None:
    """Refuse deep nesting and runaway aliases before a tree is built."""
    n_nodes = 0
    open_collections: list[tuple[str | None, int]] = []
    anchor_sizes: dict[str | None, int] = {}
    for event in yaml.parse(content, Loader=yaml.CSafeLoader):
        n_nodes += 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, n_nodes))
            anchor_sizes[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, n_before = open_collections.pop()
            anchor_sizes[anchor] = n_nodes - n_before
        elif isinstance(event, yaml.AliasEvent):
            n_nodes += anchor_sizes.get(event.anchor, 0)
        if len(open_collections) > MAX_DEPTH or n_nodes > MAX_NODES:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise DataError(
                f"{path}:{line}: more than {MAX_DEPTH} levels"
                f" or {MAX_NODES:,} items, counting aliases"
            )
