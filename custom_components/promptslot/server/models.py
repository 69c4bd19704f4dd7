"""Loading what is served: a model folder, or the model inside a Rasa archive."""

import hashlib
import json
import tarfile
import tempfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from promptslot.errors import ModelError
from promptslot.filler import SlotFiller
from promptslot.folder import CONFIG, ModelFolder
from promptslot.options import DEFAULT_THRESHOLD, thresholds_by_entity
from promptslot.schema import Schema


@dataclass(frozen=True)
class Model:
    id: str
    filler: SlotFiller


def model_id(folder: ModelFolder, threshold: float, thresholds: Mapping[str, float]) -> str:
    """The same wherever a message would get the same parse. The config holds the checksums."""
    by_entity = thresholds_by_entity(
        Schema.from_dict(folder.config["schema"]).entities, threshold, thresholds
    )
    deciding = [folder.config, {entity: float(value) for entity, value in by_entity.items()}]
    return hashlib.sha256(json.dumps(deciding, sort_keys=True).encode()).hexdigest()[:16]


def load_model(path: Path, device: str, threshold: float | None = None) -> Model:
    """Of a folder of archives the newest is taken, as Rasa does."""
    if not (path / CONFIG).exists():
        path = max(path.glob("*.tar.gz"), key=lambda file: file.stat().st_ctime, default=path)
    with tempfile.TemporaryDirectory() as scratch:
        options: dict[str, Any] = {}
        if path.is_file():
            path, options = _unpack(path, Path(scratch))
        if threshold is None:
            threshold = options.get("threshold", DEFAULT_THRESHOLD)
        thresholds = options.get("thresholds") or {}
        filler = SlotFiller.load(path, device, threshold, thresholds)
        return Model(model_id(ModelFolder(path), threshold, thresholds), filler)


def _unpack(archive: Path, scratch: Path) -> tuple[Path, dict[str, Any]]:
    """The extractor's model folder, and its options from config.yml."""
    try:
        with tarfile.open(archive, "r|gz") as members:
            for member in members:
                name = PurePosixPath(member.name)
                if member.isfile() and not name.is_absolute() and ".." not in name.parts:
                    members.extract(member, scratch, set_attrs=False)
        nodes = json.loads((scratch / "metadata.json").read_bytes())["predict_schema"]["nodes"]
        ours = [node for node in nodes.values() if node["uses"].endswith(".PromptedExtractor")]
    except (tarfile.TarError, zlib.error, FileNotFoundError, ValueError, KeyError) as error:
        raise ModelError(f"{archive} is damaged, or is not an archive from `rasa train`") from error
    if len(ours) != 1:
        raise ModelError(f"{archive} has {len(ours)} PromptedExtractors; one is needed")
    return scratch / "components" / ours[0]["resource"]["name"], ours[0]["config"]
