"""The two pipelines that a comparison trains."""

from pathlib import Path
from typing import Any, NamedTuple

from promptslot.errors import DataError
from promptslot.files import read_yaml
from promptslot_rasa.launch.logs import explain

EXTRACTOR = "promptslot_rasa.PromptedExtractor"
# They learn no intents or entities from the data, and work the same beside either pipeline.
UNSCORED = ("DucklingEntityExtractor", "SpacyEntityExtractor", "ResponseSelector")
# A ready model may have seen the held-out examples; logs would be written into the project.
_DROPPED_OPTIONS = {"PromptedExtractor": "model", "DIETClassifier": "tensorboard_log_directory"}

Config = dict[str, Any]


class Pipeline(NamedTuple):
    name: str
    config: Config
    left_out: list[str]

    def components(self, kind: str) -> list[Config]:
        return [component for component in self.config["pipeline"] if _kind(component) == kind]

    def describe(self) -> str:
        return f"{self.name}: {', '.join(map(_kind, self.config['pipeline']))}."


def choose_pipelines(present: Path, candidate: Path | None) -> tuple[Pipeline, Pipeline]:
    """The pipeline to beat, and the one that tries to."""
    own = pipeline_of("present", _read_config(present))
    if candidate:
        return own, pipeline_of("candidate", _read_config(candidate))
    if own.components("PromptedExtractor"):
        default = pipeline_of("Rasa default", {**own.config, "pipeline": None})
        return default, own._replace(name="promptslot")
    components = [{"name": EXTRACTOR}, *own.components("FallbackClassifier")]
    return own, pipeline_of("promptslot", {**own.config, "pipeline": components})


def pipeline_of(name: str, config: Config) -> Pipeline:
    import rasa

    default = Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml"
    components = config.get("pipeline") or _read_config(default)["pipeline"]
    kept = [
        {key: value for key, value in own.items() if key != _DROPPED_OPTIONS.get(_kind(own))}
        for own in components
        if _kind(own) not in UNSCORED
    ]
    settings = {"recipe": "default.v1", "assistant_id": "compare", "pipeline": kept}
    left_out = [kind for kind in map(_kind, components) if kind in UNSCORED]
    return Pipeline(name, {**settings, "language": config.get("language") or "en"}, left_out)


def _read_config(path: Path) -> Config:
    from rasa.shared.exceptions import RasaException
    from rasa.shared.utils.io import read_yaml_file

    read_yaml(path)  # for its limits and one-line errors; Rasa's reader then fills in ${VARIABLES}
    try:
        config = read_yaml_file(path)
    except RasaException as error:
        raise DataError(f"{path}: {explain(error)}") from error
    if not isinstance(config, dict) or config.get("recipe", "default.v1") != "default.v1":
        raise DataError(f"{path}: expected a Rasa config with the recipe default.v1")
    components = config.get("pipeline") or []
    if not isinstance(components, list) or not all(
        isinstance(component, dict) and "name" in component for component in components
    ):
        raise DataError(f"{path}: expected a list of '- name:' under 'pipeline:'")
    return config


def _kind(component: Config) -> str:
    return str(component["name"]).rpartition(".")[2]
