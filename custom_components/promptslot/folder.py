"""The model folder: plain files, a format version, and a checksum for each file."""

import copy
import json
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from promptslot.errors import ModelError

FORMAT_VERSION = 4
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
EMBEDDINGS = "embeddings.safetensors"
WEIGHTS = "model.safetensors"
GRAPHS = {"read": "read.onnx", "fill": "fill.onnx", "summarise": "summarise.onnx"}
GAZETTEERS = "hints.json"
HEAD = "head.safetensors"
VOCABULARY = "vocabulary.json"
EDGES = "edges.json"
CARD = "README.md"
FOLLOWS_PROMPTS = "follows_prompts"  # in the configuration of a one-pass network
_VERSION_KEY = "promptslot_format"


class Part(NamedTuple):
    """A model inside another one's folder."""

    key: str  # of its configuration, within the other's
    prefix: str  # of its files' names


FIRST_STAGE = Part("partner", "quick-")  # of a cascade
CLASSIFIER = Part("classifier", "intents-")
PARTS = (FIRST_STAGE, CLASSIFIER)


class Contents(NamedTuple):
    config: dict[str, Any]
    files: Mapping[str, bytes]

    def holding(self, part: Part, inner: "Contents") -> "Contents":
        files = {part.prefix + name: content for name, content in inner.files.items()}
        return Contents(self.config | {part.key: inner.listed()}, {**self.files, **files})

    def listed(self) -> dict[str, Any]:
        """The configuration, with the checksum of each file."""
        return self.config | {"files": {name: zlib.crc32(own) for name, own in self.files.items()}}


class ModelFolder:
    """A model folder whose configuration has been read and checked."""

    def __init__(self, path: str | Path) -> None:
        self.path, self._prefix = Path(path), ""
        try:
            self.config: dict[str, Any] = json.loads(self._bytes_of(CONFIG))
            self.version: int = self.config.pop(_VERSION_KEY)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(f"{self.path / CONFIG} is damaged, or not promptslot's") from error
        if self.version not in range(1, FORMAT_VERSION + 1):
            raise ModelError(
                f"{self.path} has model format {self.version}, and this promptslot reads formats"
                f" 1 to {FORMAT_VERSION}; upgrade promptslot"
            )
        if self.config.pop("checksum", None) != _checksum_of(self.config):
            raise self._damaged(CONFIG)

    @property
    def preset(self) -> str:
        return self.config["settings"]["preset"]

    @property
    def has_network(self) -> bool:
        """A model with no slots to fill may be its intent classifier alone."""
        return "shape" in self.config

    def part(self, part: Part) -> "ModelFolder | None":
        if part.key not in self.config:
            return None
        inner = copy.copy(self)
        inner.config, inner._prefix = self.config[part.key], self._prefix + part.prefix
        return inner

    def contents(self) -> "Contents":
        return Contents(self.config, {name: self.read(name) for name in self.config["files"]})

    def read(self, name: str) -> bytes:
        content = self._bytes_of(self._prefix + name)
        if zlib.crc32(content) != self.config["files"][name]:
            raise self._damaged(self._prefix + name)
        return content

    def copy_to(self, target: Path) -> None:
        """Copy the model's own files, checking each."""
        for name in self.config["files"]:
            (target / name).write_bytes(self.read(name))
        if (self.path / CARD).exists():
            shutil.copyfile(self.path / CARD, target / CARD)
        _write_config(target, self.config, self.version)

    def _bytes_of(self, name: str) -> bytes:
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise ModelError(
                f"cannot read the model in {self.path}: {name}: {error.strerror}"
            ) from error

    def _damaged(self, name: str) -> ModelError:
        return ModelError(f"{self.path / name} is damaged; copy the model again, or train it anew")


def is_model(path: str | Path) -> bool:
    """Whether this is one of our folders, as opposed to a pretrained model from Hugging Face."""
    return Path(path, GAZETTEERS).is_file()


def write_folder(path: Path, config: dict[str, Any], files: Mapping[str, bytes], card: str) -> None:
    with replacing(path) as staging:
        for name, content in files.items():
            (staging / name).write_bytes(content)
        (staging / CARD).write_text(card, encoding="utf-8")
        _write_config(staging, Contents(config, files).listed(), FORMAT_VERSION)


def check_replaceable(path: Path) -> None:
    """Refuse a path whose replacement would lose anything but an earlier model."""
    ours = {CONFIG, TOKENIZER, EMBEDDINGS, WEIGHTS, *GRAPHS.values(), GAZETTEERS}
    ours |= {HEAD, VOCABULARY, EDGES}
    ours |= {CARD, *(part.prefix + name for part in PARTS for name in ours)}
    if path.is_file():
        raise ModelError(f"{path} is a file; a model needs a folder")
    names = {entry.name for entry in path.glob("*")} - {".DS_Store"}
    if names and not (names <= ours and any(name.endswith(".onnx") for name in names)):
        other = min(names - ours or names)
        raise ModelError(f"{path} holds files that are no model's, such as {other}; choose another")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new folder that takes the place of `path` only once the block has filled it."""
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            yield new
            try:
                if path.exists():
                    path.rename(old)
                new.rename(path)
            finally:
                if old.exists() and not path.exists():
                    old.rename(path)
    except OSError as error:
        raise ModelError(f"cannot write {path}: {error.strerror or error}") from error


def _write_config(path: Path, config: dict[str, Any], version: int) -> None:
    stored = {_VERSION_KEY: version, **config, "checksum": _checksum_of(config)}
    (path / CONFIG).write_text(json.dumps(stored, indent=1), encoding="utf-8")


def _checksum_of(config: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(config, sort_keys=True).encode())
