"""Files that are replaced whole, so that a crash leaves the old one or the new one."""

import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from promptslot.decoding import Array


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` if the block ends well."""
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".{path.name}.draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def save_arrays(path: Path, **arrays: Array) -> None:
    with drafted(path) as draft, draft.open("wb") as file:
        np.savez(file, **arrays)


def load_arrays(path: Path) -> dict[str, Array]:
    """They are only a cache, so a missing or damaged file gives none."""
    try:
        with np.load(path) as arrays:
            return dict(arrays)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return {}
