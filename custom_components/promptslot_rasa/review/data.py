"""A project's examples and domain as they are now. A file is read again only once it changes."""

import re
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from promptslot.errors import DataError
from promptslot_rasa.launch.project import Project
from promptslot_rasa.review.editing.additions import domain_names
from promptslot_rasa.review.settings import read_settings
from promptslot_rasa.review.wording import cleaned, key_of
from promptslot_training.data.corpus import Example
from promptslot_training.data.reader import data_files, read_data

_RETRIEVAL_INTENT = re.compile(r"""(?m)^[ -]*intent: *["']?([^\s"'/]+/[^\s"'/]+)""")

T = TypeVar("T")


def _until_changed(read: Callable[[Path], T]) -> Callable[[Path], T]:
    latest: dict[Path, tuple[Hashable, T]] = {}

    def cached(path: Path) -> T:
        stat = path.stat()
        stamp = (stat.st_ino, stat.st_ctime_ns, stat.st_size)
        if path not in latest or latest[path][0] != stamp:
            latest[path] = stamp, read(path)
        return latest[path][1]

    return cached


class Labelled(NamedTuple):
    examples: list[Example]
    keys: set[int]  # of their wordings
    intents: set[str]  # a retrieval intent by its full names, such as `faq/hours`
    slots: set[str]


def _joined(parts: Iterable[Labelled]) -> Labelled:
    whole = Labelled([], set(), set(), set())
    for part in parts:
        whole.examples.extend(part.examples)
        whole.keys.update(part.keys)
        whole.intents.update(part.intents)
        whole.slots.update(part.slots)
    return whole


@_until_changed
def _labelled(path: Path) -> Labelled:
    reading = read_data([path])
    for problem in reading.problems:
        if problem.fatal:
            raise DataError(problem.text)
    examples = list(reading.examples)
    full = set(_RETRIEVAL_INTENT.findall(path.read_text("utf-8", "replace")) if examples else ())
    plain = {example.intent for example in examples} - {name.partition("/")[0] for name in full}
    keys = {key_of(cleaned(example.text)) for example in examples}
    slots = {label.slot.name for example in examples for label in example.annotations}
    return Labelled(examples, keys, plain | full, slots)


_names_in = _until_changed(domain_names)
_sections_of = _until_changed(read_settings)


class ProjectData:
    def __init__(self, project: Project, out: Path | None = None) -> None:
        """`out` is the file that takes accepted examples."""
        self.project = project
        self.out = out.absolute() if out else project.data / "reviewed.yml"
        self.test_file = project.folder / "tests" / "reviewed.yml"
        if self.out.suffix not in (".yml", ".yaml") or not (
            self.out.resolve().is_relative_to(project.data.resolve())
        ):
            raise DataError(f"{out}: name a .yml file in {project.data}, or Rasa would not read it")

    def training(self) -> Labelled:
        return _joined(map(_labelled, data_files(self.project.data)))

    def tests(self) -> Labelled:
        return _joined([_labelled(self.test_file)] if self.test_file.exists() else [])

    def labelled_keys(self) -> set[int]:
        return self.training().keys | self.tests().keys

    def missing_from_domain(self, section: str, names: Iterable[str]) -> list[str]:
        known = set().union(*map(_names_in, self._domain_files()))
        return sorted({name for name in names if (section, name) not in known})

    def domain_file(self, section: str) -> Path | None:
        """The one that lists its intents or its entities. A project may have no domain."""
        files = self._domain_files()
        return min(files, key=lambda path: section not in _sections_of(path), default=None)

    def entity_for(self, slot: str) -> str:
        """The name of what fills one of the domain's slots, such as `city:origin`."""
        for path in self._domain_files():
            own = (_sections_of(path).get("slots") or {}).get(slot) or {}
            for mapping in own.get("mappings") or ():
                if mapping.get("type") == "from_entity":
                    role = f":{mapping['role']}" if mapping.get("role") else ""
                    return f"{mapping.get('entity')}{role}"
        return slot

    def shortened(self, text: str | Path) -> str:
        """With the project's files named from its folder."""
        return str(text).replace(f"{self.project.folder}/", "")

    def _domain_files(self) -> list[Path]:
        try:
            return [path for path in data_files(self.project.domain) if path.suffix != ".json"]
        except DataError:
            return []
