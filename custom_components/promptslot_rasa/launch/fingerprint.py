"""A digest of all that a project's model depends on, found in milliseconds.

Rasa's own check takes as long as starting Rasa, and then packs a new archive all the same.
"""

import os
from collections.abc import Iterator
from importlib import metadata
from itertools import pairwise
from pathlib import Path

import yaml

import promptslot_rasa
from promptslot.files import read_mapping, read_yaml
from promptslot_rasa.launch.environment import PRESET
from promptslot_rasa.launch.project import Project
from promptslot_training.cache import cache_key
from promptslot_training.settings import PATH_SETTINGS


def fingerprint(project: Project) -> str:
    settings = _settings(project)
    values = (metadata.version("rasa"), settings, os.environ.get(PRESET, ""))
    return cache_key(*values, paths=_inputs(project, settings))[:16]


def _settings(project: Project) -> list[str]:
    """The words of config.yml, less what Rasa writes there itself: comments, empty keys, an id."""
    root = read_yaml(project.config)
    sections = read_mapping(project.config, root, "Rasa's settings") if root else {}
    sections.pop("assistant_id", None)
    return [word for key, node in sections.items() if node.value for word in (key, *_words(node))]


def _words(node: yaml.Node) -> Iterator[str]:
    if isinstance(node, yaml.ScalarNode):
        yield os.path.expandvars(node.value)
    else:
        for item in node.value:
            for child in item if isinstance(item, tuple) else [item]:
                yield from _words(child)


def _inputs(project: Project, settings: list[str]) -> Iterator[Path]:
    yield from (project.domain, project.data, project.folder / "prompts.yml")
    yield from sorted(Path(promptslot_rasa.__path__[0]).glob("extractor*.py"))
    if ready_model := os.getenv("PROMPTSLOT_MODEL"):
        yield Path(ready_model).resolve()
    for key, value in pairwise(settings):
        if key == "name":  # a custom component or policy that lives in the project
            module = value.partition(".")[0]
            yield from (project.folder / module, project.folder / f"{module}.py")
        elif key in ("model", "prompts", *PATH_SETTINGS) and value:
            yield project.folder / Path(value).expanduser()
