"""Opening a model wherever it lies: in a model folder, in a Rasa archive, or in a project."""

import json
import tarfile
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from promptslot.errors import ModelError
from promptslot.filler import SlotFiller
from promptslot.folder import CONFIG, ModelFolder
from promptslot.options import DEFAULT_THRESHOLD

_METADATA = "metadata.json"
_DAMAGE = (tarfile.TarError, zlib.error, EOFError, FileNotFoundError, ValueError, KeyError)


@dataclass(frozen=True)
class OpenModel:
    """A model's files, and the options that config.yml gave it if it came from an archive."""

    source: Path  # the model folder or the archive
    folder: ModelFolder
    threshold: float = DEFAULT_THRESHOLD
    thresholds: Mapping[str, float] = field(default_factory=dict)
    names_intents: bool = True  # or else another component of the pipeline does
    fallback_threshold: float | None = None  # of the pipeline's FallbackClassifier

    def load(self, device: str = "auto", prompts: Path | None = None) -> SlotFiller:
        path = self.folder.path
        return SlotFiller.load(path, device, self.threshold, self.thresholds, prompts)


@contextmanager
def open_model(path: Path, threshold: float | None = None) -> Iterator[OpenModel]:
    """The model that `find_model` finds. Load it inside the block, after which its files may go.

    `threshold` takes the place of the component's own.
    """
    source = find_model(path)
    with tempfile.TemporaryDirectory() as scratch:
        if source.is_file():
            model = _unpack(source, Path(scratch))
        else:
            model = OpenModel(source, ModelFolder(source))
        yield model if threshold is None else replace(model, threshold=threshold)


def find_model(path: Path) -> Path:
    """The model folder or the archive itself, or the newest archive of a folder or a project."""
    if not path.is_dir() or (path / CONFIG).exists():
        return path
    is_project = (path / "models").is_dir() or (path / "config.yml").is_file()
    if archives := archives_in(path / "models") or archives_in(path):
        return archives[0]
    if is_project:
        raise ModelError(f"{path / 'models'} holds no model archive; run `rasa train` first")
    return path


def archives_in(folder: Path) -> list[Path]:
    """The newest first, by the same measure as Rasa's."""
    return sorted(folder.glob("*.tar.gz"), key=lambda file: -file.stat().st_ctime)


def _unpack(archive: Path, scratch: Path) -> OpenModel:
    try:
        with tarfile.open(archive, "r|gz") as members:
            for member in members:
                name = PurePosixPath(member.name)
                if member.isfile() and not name.is_absolute() and ".." not in name.parts:
                    members.extract(member, scratch, set_attrs=False)
        metadata = json.loads((scratch / _METADATA).read_bytes())
        ours = _components(metadata, "PromptedExtractor")
        fallbacks = _components(metadata, "FallbackClassifier")
    except _DAMAGE as error:
        raise ModelError(f"{archive} is damaged, or is not an archive from `rasa train`") from error
    if len(ours) != 1:
        raise ModelError(f"{archive} has {len(ours)} PromptedExtractors; one is needed")
    path, options = scratch / "components" / ours[0]["resource"]["name"], ours[0]["config"]
    if not (path / CONFIG).exists():
        raise ModelError(f"{archive} holds no model of promptslot's: it had no NLU examples")
    return OpenModel(
        archive,
        ModelFolder(path),
        options.get("threshold", DEFAULT_THRESHOLD),
        options.get("thresholds") or {},
        options.get("intent_classification", True),
        fallbacks[0]["config"].get("threshold", 0.3) if fallbacks else None,  # Rasa's default
    )


def _components(metadata: Mapping[str, Any], name: str) -> list[dict[str, Any]]:
    nodes = metadata["predict_schema"]["nodes"].values()
    return [node for node in nodes if node["uses"].endswith(f".{name}")]
