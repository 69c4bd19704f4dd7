"""Where trained models and checkpoints are kept between runs, and under which key.

This imports neither torch nor Rasa, so a key takes milliseconds.
"""

import functools
import hashlib
import logging
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

import promptslot

logger = logging.getLogger(__name__)

_READ_UP_TO_BYTES = 20_000_000  # larger files are weights: their size and date stand for them
_KEPT = {"models": 8, "checkpoints": 3}
_ENTRY = re.compile(r"\.?([0-9a-f]{20})(\..+)?")  # with the dots, one that is not yet whole
_NOT_THE_MODELS_CODE = {
    "benchmarks",
    "checks",
    "cli",
    "data",
    "pretraining",
    "report",
    "server",
    "values",
    "archive.py",
    "nearest.py",
}


def cache_key(*values: object, paths: Iterable[Path] = ()) -> str:
    """A name for what the present model code makes of these values, files and folders.

    A path counts by its name and content, wherever it lies, and one that does not exist is ignored.
    """
    inputs = ascii((_code_digest(), values, _digest_of(paths)))
    return hashlib.sha256(inputs.encode()).hexdigest()[:20]


@contextmanager
def cache_entry(kind: str, key: str) -> Iterator[Path]:
    """This entry's folder, which may not exist yet. No other run uses or evicts it meanwhile."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    entry = Path(os.environ.get("PROMPTSLOT_CACHE") or home / "promptslot") / kind / key
    if not is_first_process():  # the processes of one run share the first one's lock
        yield entry
        return
    lock = _lock_of(entry)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        logger.info("Waiting for another run that is training the same model.")
        lock.acquire()
    try:
        if entry.exists():
            entry.touch()
        _make_room(entry, _KEPT[kind])
        yield entry
    finally:
        lock.release()


def is_first_process() -> bool:
    """Under `accelerate launch`, it alone writes."""
    return os.environ.get("RANK", "0") == "0"


def _lock_of(entry: Path) -> FileLock:
    return FileLock(entry.parents[1] / "locks" / f"{entry.parent.name}-{entry.name}")


def _make_room(entry: Path, n_kept: int) -> None:
    """Delete the longest unused entries, and what dead runs left half written."""
    used_at, unfinished = {}, []
    for path in entry.parent.glob("*"):
        if (match := _ENTRY.fullmatch(path.name)) and match[1] != entry.name:
            if match[2]:
                unfinished.append(path)
            else:
                with suppress(FileNotFoundError):  # another run is making room too
                    used_at[path] = path.stat().st_mtime
    stale = sorted(used_at, key=used_at.__getitem__, reverse=True)[n_kept - 1 :]
    for path in (*stale, *unfinished):
        owner = path.with_name(path.name.lstrip(".").partition(".")[0])
        with suppress(Timeout), _lock_of(owner).acquire(timeout=0):
            shutil.rmtree(path, ignore_errors=True)


@functools.cache
def _code_digest() -> str:
    """Covers the code that decides what a model holds, so that an upgrade trains afresh."""
    packages = (Path(promptslot.__file__).parent, Path(__file__).parent)
    parts = (part for package in packages for part in sorted(package.iterdir()))
    return _digest_of(p for p in parts if p.name not in _NOT_THE_MODELS_CODE and _counts(p.name))


def _digest_of(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for root in paths:
        for path in _files_in(root):
            stat = path.stat()
            digest.update(ascii((str(path.relative_to(root.parent)), stat.st_size)).encode())
            is_small = stat.st_size <= _READ_UP_TO_BYTES
            digest.update(path.read_bytes() if is_small else str(stat.st_mtime_ns).encode())
    return digest.hexdigest()


def _files_in(root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(filter(_counts, folders))
        paths = (Path(folder, name) for name in sorted(filter(_counts, names)))
        yield from filter(Path.is_file, paths)


def _counts(name: str) -> bool:
    return not name.startswith((".", "__pycache__"))
