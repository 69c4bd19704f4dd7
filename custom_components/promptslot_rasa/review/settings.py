"""Reading a project's config.yml, endpoints.yml and domain without Rasa."""

import os
from pathlib import Path
from typing import Any

import yaml

from promptslot.files import read_yaml
from promptslot_training.checks.project import Config


def read_settings(path: Path) -> dict[str, Any]:
    """A YAML file's sections, if it has any. An intent `no` or a password `007` stays text."""
    root = read_yaml(path) if path.exists() else None
    return _plain(root) if isinstance(root, yaml.MappingNode) else {}


def _plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return list(map(_plain, node.value))
    if node.tag.endswith(":null"):
        return None
    return os.path.expandvars(node.value) if "${" in node.value else node.value


def component_options(config: Path, kind: str) -> dict[str, Any] | None:
    """The options of the pipeline's component of this class, or None if it has none."""
    component = Config.read(config).component(kind)
    return component.options if component else None
