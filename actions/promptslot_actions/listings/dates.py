"""Reading a listing's date and time without guessing."""

import re
import warnings
from datetime import datetime
from functools import lru_cache

from dateutil import parser

from promptslot.errors import DataError


def read_start(text: str, place: str, day_first: bool | None) -> datetime:
    readings = _readings(" ".join(text.split())[:80], day_first)
    if not readings:
        raise DataError(
            f"{place}: '{text.strip()[:40]}' is not a date with a time, such as 2027-03-12 19:30"
        )
    if len(readings) > 1:
        raise DataError(
            f"{place}: '{text.strip()}' could be day or month first;"
            " pass --day-first or --month-first"
        )
    return next(iter(readings))


@lru_cache(maxsize=4096)
def _readings(text: str, day_first: bool | None) -> frozenset[datetime]:
    text = re.sub(r"(?<= )(\d\d?)[.h](\d\d)(?= ?[ap]m$|$)", r"\1:\2", text, flags=re.I)
    text = re.sub(r"\b(?:GMT|UTC)(?=[+-])", "", text)  # dateutil would reverse the sign
    numeric = re.search(r"(?<![\d/.:-])(\d\d?)[/.-](\d\d?)[/.-]\d", text)
    orders = [False] if not numeric else [True, False] if day_first is None else [day_first]
    found = set()
    for order in orders:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")  # an unknown zone name
                # A part that the text lacks comes from the default, and so shows as a difference.
                one, other = (
                    parser.parse(text, default=default, dayfirst=order)
                    for default in (datetime(2000, 1, 1, 1), datetime(2004, 3, 3, 3))
                )
            one.utcoffset()
        except (ValueError, ArithmeticError, Warning):
            continue
        if one == other and (not numeric or one.day == int(numeric[1 if order else 2])):
            found.add(one)
    return frozenset(found)
