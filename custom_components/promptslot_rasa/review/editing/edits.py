"""Changing a YAML file only if the result means just what was intended, and taking that back."""

import json
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from promptslot.errors import DataError
from promptslot.files import read_yaml
from promptslot_rasa.review.editing.lines import Insertion
from promptslot_rasa.review.storage import drafted, write_durably

Meaning = Callable[[Path], set[Hashable]]  # all that a file says
Placing = Callable[[str, yaml.Node | None], Insertion]  # given a file's text and its tree

_TRIES = 3


class _ChangedMeanwhile(DataError):
    pass


class _OtherMeaning(DataError):
    pass


class _Snapshot:
    """A file as it was at one moment, which may be that there was none."""

    def __init__(self, path: Path, meaning: Meaning) -> None:
        self._path, self._meaning, self._content = path, meaning, _content_of(path)
        self.exists, content = self._content is not None, self._content or b""
        self.root = read_yaml(path) if self.exists else None
        self.says = meaning(path) if self.exists else set()
        # With these names, a byte order mark is kept as a character.
        utf16 = "utf-16-be" if content.startswith(b"\xfe") else "utf-16-le"
        self._encoding = utf16 if json.detect_encoding(content) == "utf-16" else "utf-8"
        self.text = content.decode(self._encoding)

    def replace(self, text: str, says: set[Hashable]) -> None:
        with drafted(self._path) as draft:
            write_durably(draft, text.encode(self._encoding))
            try:
                is_right = self._meaning(draft) == says
            except DataError:
                is_right = False
            if _content_of(self._path) != self._content:
                raise _ChangedMeanwhile(f"{self._path} is being changed by another program")
            if not is_right:
                raise _OtherMeaning(
                    f"{self._path}: the change would alter what other lines mean, so it was not"
                    " made; lists there must have an item on each line"
                )


@dataclass(frozen=True)
class Edit:
    path: Path
    insertion: Insertion
    meaning: Meaning
    gained: set[Hashable]
    made_file: bool

    def undo(self) -> None:
        """Take out the added lines, wherever they are by now. All else stays as it is."""
        with _reported(self.path):
            now = _Snapshot(self.path, self.meaning)
            if not now.says & self.gained:
                return None
            if self.made_file and now.text == self.insertion.text:
                self.path.unlink()
                return None
            for text in self._ways_out(now.text):
                try:
                    return now.replace(text, now.says - self.gained)
                except _OtherMeaning:
                    continue
        raise DataError(f"{self.path}: the added lines were edited since, so remove them there")

    def _ways_out(self, text: str) -> Iterator[str]:
        offset, added = self.insertion
        for start in dict.fromkeys([offset, text.rfind(added), text.find(added)]):
            if start >= 0 and text.startswith(added, start):
                yield text[:start] + text[start + len(added) :]
        # Other items have joined ours, and need the headings that we wrote.
        items = {line.strip() for line in added.splitlines()}
        headings = ("- intent:", "examples:", "nlu:", "version:")
        ours = {item for item in items if item and not item.startswith(headings)}
        yield "".join(line for line in text.splitlines(True) if line.strip() not in ours)


def add(path: Path, placing: Placing, meaning: Meaning, added: set[Hashable]) -> Edit:
    """If the file is changed meanwhile, the addition is made again on top of that change."""
    for n_left in reversed(range(_TRIES)):
        with _reported(path):
            now = _Snapshot(path, meaning)
            insertion = placing(now.text, now.root)
            try:
                if not added <= now.says:
                    now.replace(insertion.made_in(now.text), now.says | added)
                break
            except _ChangedMeanwhile:
                if not n_left:
                    raise
    return Edit(path, insertion, meaning, added - now.says, made_file=not now.exists)


def _content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DataError(f"cannot write {path}: {error.strerror}") from error
