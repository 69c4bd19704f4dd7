"""What is served: a model, and an id by which Rasa knows that it is the right one."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from promptslot.archive import open_model
from promptslot.filler import SlotFiller
from promptslot.folder import ModelFolder
from promptslot.options import thresholds_by_entity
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
    with open_model(path, threshold) as model:
        return Model(model_id(model.folder, model.threshold, model.thresholds), model.load(device))
