"""The files of the Snips benchmark, from a folder or from the publisher."""

import hashlib
import http.client
import urllib.request
from importlib import resources
from pathlib import Path

import yaml

from promptslot.errors import DataError

FOLDER = "2017-06-custom-intent-engines"
COMMIT = "b86ac7f1577868c42158d0dec77db50956046696"
PUBLISHER = f"https://raw.githubusercontent.com/sonos/nlu-benchmark/{COMMIT}/{FOLDER}"
_SECONDS = 10
_MAX_BYTES = 10_000_000


def fetch(source: str, intent: str, name: str) -> bytes:
    """One file. A download must match its checksum; a folder's files are taken as they are."""
    if source.startswith(("http://", "https://")):
        return _download(f"{source.rstrip('/')}/{intent}/{name}", name)
    root = Path(source).expanduser()
    path = (root / FOLDER if (root / FOLDER).is_dir() else root) / intent / name
    try:
        return path.read_bytes()
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}; {_ADVICE}") from error


_ADVICE = "set SNIPS_DIR to a clone of github.com/sonos/nlu-benchmark"


def _download(url: str, name: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=_SECONDS) as reply:
            content: bytes = reply.read(_MAX_BYTES)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise DataError(f"cannot download Snips ({cause}); {_ADVICE}") from error
    checksums = resources.files(__package__).joinpath("snips_checksums.yml").read_bytes()
    if hashlib.sha256(content).hexdigest() != yaml.safe_load(checksums)[name]:
        raise DataError(f"the download of {name} does not match its checksum; {_ADVICE}")
    return content
