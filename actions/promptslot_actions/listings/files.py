"""Reading a listings file of any of the three kinds."""

from itertools import islice
from pathlib import Path

from promptslot.errors import DataError
from promptslot_actions.listings.from_csv import read_csv
from promptslot_actions.listings.from_ical import read_ical
from promptslot_actions.listings.from_json_ld import read_json_ld
from promptslot_actions.listings.screening import Defaults, Screening

MAX_FILE_BYTES = 50_000_000
MAX_SCREENINGS = 200_000
_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), read_csv),
    **dict.fromkeys((".ics", ".ical"), read_ical),
    **dict.fromkeys((".json", ".jsonld", ".html", ".htm"), read_json_ld),
}


def read_listings(path: Path, defaults: Defaults) -> list[Screening]:
    """Return all of the file's screenings, or raise at its first mistake."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DataError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB; split the file")
    if path.suffix.lower() not in _READERS:
        raise DataError(f"{path}: expected a name that ends in {', '.join(_READERS)}")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from error
    found = list(
        islice(_READERS[path.suffix.lower()](str(path), text, defaults), MAX_SCREENINGS + 1)
    )
    if len(found) > MAX_SCREENINGS:
        raise DataError(f"{path}: more than {MAX_SCREENINGS:,} screenings; split the file")
    if not found:
        raise DataError(f"{path}: found no screenings in it")
    return list(dict.fromkeys(found))
