"""What the config and the domain of a Rasa project say about its NLU data."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from promptslot.errors import DataError
from promptslot.files import place_of, read_mapping, read_yaml
from promptslot_training.data.reader import data_files, file_beside


class Component(NamedTuple):
    kind: str  # the name of its class
    options: dict[str, Any]
    place: str


@dataclass
class Config:
    folder: Path = Path()
    language: str | None = None
    pipeline: list[Component] = field(default_factory=list)

    @classmethod
    def read(cls, path: Path) -> "Config":
        sections = _sections(path, "Rasa's settings")
        entries = sections.get("pipeline")
        pipeline = []
        for node in entries.value if isinstance(entries, yaml.SequenceNode) else ():
            options = _plain(node)
            if not isinstance(options, dict) or "name" not in options:
                raise DataError(f"{place_of(path, node)}: expected '- name:' under 'pipeline:'")
            kind = str(options.pop("name")).rpartition(".")[2]
            pipeline.append(Component(kind, options, place_of(path, node)))
        language = _plain(sections["language"]) if "language" in sections else None
        return cls(path.parent, language and str(language), pipeline)

    def component(self, kind: str) -> Component | None:
        return next((one for one in self.pipeline if one.kind == kind), None)

    def is_covered_by(self, data: Iterable[Path]) -> bool:
        """Whether these paths hold all of the project's data."""
        given = {file.resolve() for path in data if path.exists() for file in data_files(path)}
        own = data_files(self.folder / "data") if (self.folder / "data").is_dir() else ()
        return given.issuperset(file.resolve() for file in own)

    def forget_labels(self) -> None:
        """Drop the options that name intents and entities, which a part of the data may lack."""
        for component in self.pipeline:
            for option in ("answer_intent", "thresholds"):
                component.options.pop(option, None)

    def path(self, option: str) -> Path | None:
        """The file that an option of PromptedExtractor names."""
        ours = self.component("PromptedExtractor")
        name = ours and ours.options.get(option)
        return self.folder / name if name and isinstance(name, str) else None


@dataclass
class Domain:
    mapped_entities: set[str] = field(default_factory=set)  # those that fill a slot
    takes_free_text: bool = False

    @classmethod
    def read(cls, path: Path) -> "Domain":
        mappings = list(_slot_mappings(path))
        return cls(
            {str(one.get("entity")) for one in mappings if one.get("type") == "from_entity"},
            any(one.get("type") == "from_text" for one in mappings),
        )


def config_beside(data: Path) -> Path | None:
    return file_beside(data, "config.yml") or file_beside(data, "config.yaml")


def domain_in(project: Path) -> Path | None:
    paths = (project / name for name in ("domain.yml", "domain.yaml", "domain"))
    return next(filter(Path.exists, paths), None)


def _slot_mappings(domain: Path) -> Iterator[dict[str, Any]]:
    for path in data_files(domain):
        node = path.suffix != ".json" and _sections(path, "a Rasa domain").get("slots")
        slots = _plain(node) if node else None
        for slot in slots.values() if isinstance(slots, dict) else ():
            if isinstance(slot, dict) and isinstance(slot.get("mappings"), list):
                yield from (one for one in slot["mappings"] if isinstance(one, dict))


def _sections(path: Path, expected: str) -> dict[str, yaml.Node]:
    root = read_yaml(path)
    return read_mapping(path, root, expected) if isinstance(root, yaml.MappingNode) else {}


def _plain(node: yaml.Node) -> Any:
    """A node's value in YAML 1.2, as Rasa reads it: `no` is a language, and `1e-4` a number."""
    if isinstance(node, yaml.MappingNode):
        entries = {str(key.value): _plain(value) for key, value in node.value}
        # A value from the environment is not known until Rasa runs.
        return {k: v for k, v in entries.items() if k == "name" or not _is_variable(v)}
    if isinstance(node, yaml.SequenceNode):
        return list(map(_plain, node.value))
    if getattr(node, "style", None):  # quoted
        return node.value
    for number in (int, float):
        with suppress(ValueError):
            return number(node.value)
    constants = {"true": True, "false": False, "null": None, "~": None, "": None}
    return constants.get(node.value.lower(), node.value)


def _is_variable(value: object) -> bool:
    return isinstance(value, str) and "${" in value
