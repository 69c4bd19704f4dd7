"""Listings as a spreadsheet saves them."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from promptslot.errors import DataError
from promptslot_actions.language.text import fold
from promptslot_actions.listings.screening import Defaults, Screening, read_start, screening

_HEADER_WITHIN = 20  # rows
_COLUMNS = {
    "title": ("title", "film", "movie"),
    "start": ("start", "starts", "start date", "startdate", "datetime", "date"),
    "time": ("time", "start time"),
    "cinema": ("cinema", "venue", "location", "theater", "theatre"),
    "town": ("town", "city"),
    "timezone": ("timezone", "time zone"),
    "latitude": ("latitude", "lat"),
    "longitude": ("longitude", "lon", "lng"),
    "url": ("url", "link"),
    "genres": ("genres", "genre"),
}
_MEANINGS = {alias: column for column, aliases in _COLUMNS.items() for alias in aliases}


def read_csv(name: str, text: str, defaults: Defaults) -> Iterator[Screening]:
    for delimiter in ",;\t|":
        rows = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            header = next(filter(_is_header, islice(rows, _HEADER_WITHIN)), None)
        except csv.Error:
            continue
        if header:
            break
    else:
        raise DataError(f"{name}: found no header row with the columns 'title' and 'start'")
    columns = _columns(header)
    if twice := [column for column in _COLUMNS if columns.count(column) > 1]:
        raise DataError(f"{name}:{rows.line_num}: two columns give the {twice[0]}")
    try:
        for row in rows:
            place = f"{name}:{rows.line_num}"
            if not any(cell.strip() for cell in row) or row == header:
                continue
            if any(cell.strip() for cell in row[len(columns) :]):
                raise DataError(
                    f"{place}: more cells than the header has;"
                    f" put a value with '{delimiter}' in quotes"
                )
            fields = dict(zip(columns, row, strict=False))
            start = f"{fields.get('start', '')} {fields.get('time', '')}"
            yield screening(place, read_start(start, place, defaults.day_first), fields, defaults)
    except csv.Error as error:
        raise DataError(f"{name}:{rows.line_num}: not valid CSV: {error}") from error


def _columns(row: list[str]) -> list[str]:
    return [_MEANINGS.get(fold(cell), "") for cell in row]


def _is_header(row: list[str]) -> bool:
    columns = _columns(row)
    return "title" in columns and ("start" in columns or "time" in columns)
