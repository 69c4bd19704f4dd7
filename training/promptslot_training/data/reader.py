"""Finding and reading Rasa NLU data, without Rasa."""

import logging
import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from promptslot.errors import DataError
from promptslot.files import MAX_FILE_BYTES
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.json_format import read_json_data
from promptslot_training.data.reading import Reading
from promptslot_training.data.yaml_format import read_yaml_data

logger = logging.getLogger(__name__)

MAX_WARNINGS = 5

_READERS = {".yml": read_yaml_data, ".yaml": read_yaml_data, ".json": read_json_data}
# Besides Rasa's own formats: LUIS, Wit and Dialogflow, which are reported and not read.
_NLU_KEY = re.compile(
    rb'\bnlu["\']? *:|"(rasa_nlu_data|luis_schema_version|utterances|isTemplate)"'
)
_MARKDOWN_HEADING = re.compile(
    rb"^(?:\xef\xbb\xbf|\xff\xfe)?## *(intent|synonym|regex|lookup):", re.M
)
_MARKDOWN = (
    "it is Rasa 1's Markdown, which Rasa 3 does not read;"
    " convert it with Rasa 2's `rasa data convert nlu -f yaml`"
)


def read_corpus(paths: Iterable[Path]) -> Corpus:
    """Read files, folders and whole Rasa projects. What Rasa would skip is logged and skipped."""
    paths = list(paths)
    reading = read_data(paths)
    for problem in reading.problems:
        if problem.fatal:
            raise DataError(problem.text)
    if not reading.examples:
        cause = f" ({reading.problems[0].text})" if reading.problems else ""
        raise DataError(f"{', '.join(map(str, paths))}: found no NLU examples{cause}")
    for problem in reading.problems[:MAX_WARNINGS]:
        logger.warning(problem.text)
    if (n_more := len(reading.problems) - MAX_WARNINGS) > 0:
        logger.warning(f"...and {n_more} more, which `promptslot check` lists")
    return reading.corpus()


def read_data(paths: Iterable[Path]) -> Reading:
    """Read all that can be read, and note each problem instead of raising it."""
    reading, seen = Reading(), set()
    for given in paths:
        with reading.noting_errors():
            for path in data_files(given, [*_READERS, ".md"]):
                if path.resolve() not in seen:
                    seen.add(path.resolve())
                    with reading.noting_errors():
                        _read_file(path, reading, was_named=path == given)
    return reading


def data_files(path: Path, suffixes: Collection[str] = tuple(_READERS)) -> list[Path]:
    """The files that a path stands for, in Rasa's order. A project stands for its `data/`."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise DataError(f"{path}: no such file or folder")
    if (path / "data").is_dir() and any(path.glob("config*.y*ml")):
        path = path / "data"
    return sorted((file for file in _walk(path) if file.suffix in suffixes), key=str)


def prompts_beside(data: Path) -> Path | None:
    return file_beside(data, "prompts.yml")


def file_beside(data: Path, name: str) -> Path | None:
    """The file in this folder or beside it, or else in the project whose data this is."""
    whole = data.resolve()
    projects = (folder.parent for folder in (whole, *whole.parents) if folder.name == "data")
    folders = [data, data.parent, *projects]
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def _walk(root: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise DataError(f"{error.filename}: {error.strerror}") from error

    seen = set()
    for name, folders, files in os.walk(root, onerror=refuse, followlinks=True):
        folder = Path(name)
        if folder.resolve() in seen or "pyvenv.cfg" in files:
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(n for n in folders if n[0] != "." and folder / n != root / "tests")
        yield from (folder / n for n in files if n[0] != "." and (folder / n).is_file())


def _read_file(path: Path, reading: Reading, was_named: bool) -> None:
    try:
        if path.suffix.lower() == ".md" and _holds(path, _MARKDOWN_HEADING):
            if was_named:
                raise DataError(f"{path}: {_MARKDOWN}")
            reading.warn(str(path), f"skipped: {_MARKDOWN}")
            return
        if path.suffix.lower() not in _READERS:
            if was_named:
                raise DataError(f"{path}: expected Rasa NLU data in a .yml, .yaml or .json file")
            return
        if not was_named and not _holds(path, _NLU_KEY):
            return
        if not _READERS[path.suffix.lower()](path, reading):
            if path.suffix == ".json":
                reading.warn(str(path), "skipped: not Rasa's JSON; try `rasa data convert nlu`")
            elif was_named:
                reading.warn(str(path), "skipped: it has no 'nlu:' section")
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from error


def _holds(path: Path, pattern: re.Pattern[bytes]) -> bool:
    """Like Rasa, leave a folder's other files unparsed. Dropping NULs lets UTF-16 match."""
    with path.open("rb") as file:
        return bool(pattern.search(file.read(MAX_FILE_BYTES).replace(b"\0", b"")))
