"""Rasa's older JSON format, with everything under `rasa_nlu_data`."""

import json
import re
from bisect import bisect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from promptslot.errors import DataError
from promptslot.files import MAX_FILE_BYTES
from promptslot_training.data.corpus import Annotation
from promptslot_training.data.markup import check_size, read_attributes
from promptslot_training.data.reading import Reading


class _Object(dict[str, Any]):
    """A JSON object that knows its file and line."""

    place = ""

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key, ""), str):
            raise DataError(f'"{key}" must be text')
        return value

    def list_of(self, kind: type, key: str) -> list[Any]:
        items = self.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, kind) for item in items):
            raise DataError(f'"{key}" must be a list of {"texts" if kind is str else "objects"}')
        return items


def read_json_data(path: Path, reading: Reading) -> bool:
    """Add the file's NLU data to `reading`, and say whether it has any."""
    root = _load(path)
    if not isinstance(root, _Object) or "rasa_nlu_data" not in root:
        return False
    data = root["rasa_nlu_data"]
    if not isinstance(data, _Object):
        raise DataError(f'{root.place}: "rasa_nlu_data" must be an object')
    readers: dict[str, Callable[[_Object], None]] = {
        "entity_synonyms": lambda item: _read_synonyms(item, reading),
        "common_examples": lambda item: _read_example(item, reading),
        "regex_features": lambda item: reading.add_regex(item.text("name"), item.text("pattern")),
        "lookup_tables": lambda item: _read_lookup(item, reading, path),
    }
    for section in data:
        if section not in readers and data[section]:
            reading.warn(data.place, f"{section!r} is skipped: Rasa reads {', '.join(readers)}")
    for section, read in readers.items():
        with reading.noting_errors(data.place):
            for item in data.list_of(_Object, section):
                with reading.noting_errors(item.place):
                    read(item)
    return True


def _read_example(example: _Object, reading: Reading) -> None:
    text, labels = example.text("text"), []
    for entity in example.list_of(_Object, "entities"):
        slot, value = read_attributes(entity)
        start, end = entity.get("start"), entity.get("end")
        if type(start) is not int or type(end) is not int:
            raise DataError('a label needs whole numbers as its "start" and "end"')
        if 0 <= start < end <= len(text):
            labels.append((Annotation(slot, start, end), value))
        else:
            reading.warn(entity.place, f"a label is skipped: {start}-{end} is not in its text")
    check_size(text, len(labels))
    reading.add_example(example.place, example.text("intent"), text, labels)


def _read_synonyms(entry: _Object, reading: Reading) -> None:
    if "value" in entry:
        for typed in entry.list_of(str, "synonyms"):
            reading.add_synonym(entry.place, typed, str(entry["value"]))


def _read_lookup(table: _Object, reading: Reading, path: Path) -> None:
    if isinstance(name := table.get("elements"), str):
        entries = _read_lookup_file(name, path)
    else:
        entries = table.list_of(str, "elements")
    reading.lookups.setdefault(table.text("name"), []).extend(entries)


def _read_lookup_file(name: str, beside: Path) -> list[str]:
    """Rasa takes the name from the project's folder, which is the current one or a parent."""
    try:
        candidates = (folder / name for folder in (Path(), *beside.resolve().parents))
        path = next((path for path in candidates if path.is_file()), None)
        if path is None:
            raise DataError(f"the lookup file {name!r} is missing")
        return [entry for line in _read_text(path).splitlines() if (entry := line.strip())]
    except OSError as error:
        raise DataError(f"the lookup file {name!r}: {error.strerror}") from error


def _read_text(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DataError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB; split the file")
    content = path.read_bytes()
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from error


def _load(path: Path) -> Any:
    """Parse with the standard library's Python scanner, which lets each object note its line."""
    source = _read_text(path)
    line_ends = [match.start() for match in re.finditer("\n", source)]
    decoder: Any = json.JSONDecoder(object_pairs_hook=_Object)
    parse_object = decoder.parse_object

    def parse_with_place(source_and_start: tuple[str, int], *rest: Any) -> tuple[_Object, int]:
        parsed, end = parse_object(source_and_start, *rest)
        parsed.place = f"{path}:{bisect(line_ends, source_and_start[1] - 1) + 1}"
        return parsed, end

    decoder.parse_object = parse_with_place
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.decode(source)
    except json.JSONDecodeError as error:
        raise DataError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise DataError(f"{path}: nested too deeply, or holds too long a number") from error
