"""Reading messages from a file: plain text, CSV or JSON lines."""

import csv
import io
import json
import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from promptslot.errors import DataError
from promptslot.files import MAX_FILE_BYTES
from promptslot_rasa.review.logs.turns import Turn, turn_of, turns_of, with_corrections

logger = logging.getLogger(__name__)

_TEXT = ("text", "message", "utterance", "query", "user_message")
_SENDER = ("sender_id", "sender", "conversation_id", "conversation")
_TABLES = (".csv", ".tsv")
_HEADER_WITHIN = 10  # rows, as a spreadsheet may have a title above it

Record = dict[str, Any]


class MessageFile:
    """A source that follows the file as it changes.

    A message with no sender is a conversation of its own, together with its repeats.
    """

    def __init__(self, path: Path) -> None:
        self.name, self._path, self._stamp = str(path), path, ""
        self._turns: dict[str, list[Turn]] = {}

    def stamps(self) -> dict[str, str]:
        return dict.fromkeys(self._current(), self._stamp)

    def read(self, senders: Collection[str]) -> Iterator[tuple[str, list[Turn]]]:
        turns = self._current()
        return ((sender, turns.get(sender, [])) for sender in senders)

    def around(self, sender: str, position: int) -> list[Turn]:
        reach = 0 if sender.startswith("text ") else 1
        return self._current().get(sender, [])[max(position - reach, 0) : position + reach + 1]

    def _current(self) -> dict[str, list[Turn]]:
        try:
            stat = self._path.stat()
            if stat.st_size > MAX_FILE_BYTES:
                raise DataError(f"{self.name}: larger than {MAX_FILE_BYTES // 10**6} MB; split it")
            if (stamp := f"{stat.st_mtime_ns} {stat.st_size}") != self._stamp:
                self._turns, self._stamp = _conversations(_records(self._path)), stamp
        except OSError as error:
            raise DataError(f"{self.name}: {error.strerror}") from error
        return self._turns


def _conversations(records: Iterator[Record]) -> dict[str, list[Turn]]:
    turns: dict[str, list[Turn]] = defaultdict(list)
    events = defaultdict(list)
    for record in records:
        sender = _first(record, _SENDER)
        if "event" in record:  # as Rasa's file event broker writes them
            events[f"events {sender}"].append((0, record))
            continue
        text, intent = _first(record, _TEXT), record.get("intent")
        if not isinstance(intent, dict):
            intent = {"name": intent, "confidence": record.get("confidence")}
        own = turns[f"sender {sender}" if sender not in (None, "") else f"text {text}"]
        own.append(turn_of(len(own), text, {"intent": intent}))
    for sender, own in turns.items():
        if sender.startswith("sender "):
            with_corrections(own)
    for sender, logged in events.items():
        turns[sender] = turns_of(logged)
        for position, turn in enumerate(turns[sender]):
            turn.position = position
    return dict(turns)


def _first(record: Record, names: tuple[str, ...]) -> Any:
    for name in names:
        if name in record:
            return record[name]
    return None


def _records(path: Path) -> Iterator[Record]:
    content, suffix = _decoded(path), path.suffix.lower()
    if "\0" in content:
        raise DataError(f"{path} is not text; save it as CSV, plain text or JSON lines")
    if suffix in _TABLES:
        return _rows(path, content)
    lines = (line.strip() for line in re.split(r"\r\n|\r|\n", content))
    if suffix in (".jsonl", ".ndjson", ".json") or content.lstrip().startswith('{"'):
        return (_object(line, f"{path}:{n}") for n, line in enumerate(lines, start=1) if line)
    return ({"text": line} for line in lines if line)


def _decoded(path: Path) -> str:
    content = path.read_bytes()
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        place = "{}:{}".format(path, content.count(b"\n", 0, error.start) + 1)
        if path.suffix.lower() not in _TABLES:
            raise DataError(f"{place}: {error.reason}; save the file as UTF-8 text") from error
    logger.warning("%s is not UTF-8, so the file is read as Excel's Windows-1252.", place)
    return content.decode("cp1252", errors="replace")


def _object(line: str, place: str) -> Record:
    with suppress(ValueError, RecursionError):
        record = json.loads(line)
        has_text = isinstance(record, dict) and record.keys() & {"event", *_TEXT}
        if has_text and isinstance(_first(record, _TEXT), str | None):
            return record
    raise DataError(f'{place}: expected JSON on one line, such as {{"text": "table for two"}}')


def _rows(path: Path, content: str) -> Iterator[Record]:
    for delimiter in ",;\t|":
        lines = io.StringIO(content, newline="")
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            candidates = (list(map(_column, row)) for row in islice(rows, _HEADER_WITHIN))
            if header := next((row for row in candidates if set(row) & set(_TEXT)), None):
                break
    else:
        raise DataError(f"{path}: found no header row with a column named 'text' or 'message'")
    n_above = 0
    if len(header) == 1:  # Excel may then leave a text's commas unquoted, whatever its delimiter
        n_above, rows = rows.line_num, csv.reader(lines, delimiter="\x1f", strict=True)
    try:
        for cells in rows:
            if any(cells[len(header) :]):
                raise csv.Error(
                    f"more cells than the header; quote a text that holds {delimiter!r}"
                )
            record: Record = dict(zip(header, cells, strict=False))
            record.pop("event", None)
            yield record
    except csv.Error as error:
        raise DataError(f"{path}:{n_above + rows.line_num}: {error}") from error


def _column(heading: str) -> str:
    return "_".join(heading.lower().split())
