"""What review needs from a project's config.yml and endpoints.yml, read without Rasa."""

import os
from pathlib import Path
from typing import Any

import yaml

from promptslot.errors import DataError
from promptslot.files import read_yaml


class _Constructor(yaml.constructor.SafeConstructor):
    """Like Rasa, it fills in environment variables."""

    def construct_scalar(self, node: Any) -> Any:
        value = super().construct_scalar(node)
        return os.path.expandvars(value) if "${" in str(value) else value


def read_settings(path: Path) -> dict[str, Any]:
    """A YAML file's sections. One that is missing or empty has none."""
    root = read_yaml(path) if path.exists() else None
    try:
        sections = root and _Constructor().construct_document(root)
    except (yaml.YAMLError, ValueError) as error:
        raise DataError(f"{path}: {getattr(error, 'problem', error)}") from error
    return sections if isinstance(sections, dict) else {}


def component_options(config: Path, kind: str) -> dict[str, Any] | None:
    """The options of the pipeline's component of this class, or None if it has none."""
    pipeline = read_settings(config).get("pipeline")
    for component in pipeline if isinstance(pipeline, list) else ():
        if isinstance(component, dict) and str(component.get("name")).split(".")[-1] == kind:
            return {key: value for key, value in component.items() if key != "name"}
    return None
