"""python -m promptslot_training.benchmarks.values FILE: how many phrases are read as labelled.

A line of the file has `text`, `slot` and a `value` in the shape that NLU++ gives it.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timezone
from pathlib import Path
from typing import Any, NamedTuple

from promptslot.errors import DataError
from promptslot.values.context import Context
from promptslot.values.resolver import resolver_of
from promptslot.values.times import read_time

NOW = datetime(2022, 3, 15, 9, tzinfo=timezone.utc)  # as of which NLU++ was labelled
TIMES = "dates and hours"
OUTCOMES = ("as labelled", "differently", "not read")
_HALVES = {"odd": (1,), "even": (0,), "all": (0, 1)}
_UNITS = {"USD": "$", "GBP": "£", "ambiguous": "unknown"}  # its labels take any $ for the US's


class Case(NamedTuple):
    kind: str
    text: str
    label: Any


def read_cases(path: Path, lines: str = "all") -> Iterator[Case]:
    """The lines that are labelled with a date, an hour, a plain number or an amount of money."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from error
    for number, line in enumerate(content.splitlines(), start=1):
        try:
            if number % 2 in _HALVES[lines] and line.strip() and (case := _case(json.loads(line))):
                yield case
        except (KeyError, TypeError, ValueError) as error:
            raise DataError(
                f"{path}:{number}: expected JSON with text, slot and value ({error!r})"
            ) from None


def _case(line: dict[str, Any]) -> Case | None:
    text, value = str(line["text"]), line["value"]
    if not isinstance(value, dict):
        return Case("number", text, value) if line["slot"] == "number" else None
    if "amount" in value:
        unit = _UNITS.get(value["currency"], value["currency"])
        return Case("amount-of-money", text, (value["amount"], unit))
    return Case(TIMES, text, time(**value) if "hour" in value else date(**value))


def readings(case: Case) -> list[Any]:
    """The first day of a date, and for an hour with no am or pm both halves of the day."""
    if case.kind == TIMES:
        when = read_time(case.text, NOW, day_first=True)
        if isinstance(case.label, time):
            return list(when.clocks) if when else []
        return [when.days[0]] if when and when.days else []
    if not (found := resolver_of(case.kind)(case.text, Context())):
        return []
    unit = _UNITS.get(found.get("unit", ""), found.get("unit"))
    return [found["value"] if case.kind == "number" else (found.get("value"), unit)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description="Count the phrases that are read as labelled.")
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON lines from NLU++")
    parser.add_argument("--lines", choices=_HALVES, default="all", help="counted from 1")
    parser.add_argument("--differences", action="store_true", help="list the other phrases")
    arguments = parser.parse_args(argv)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    try:
        for case in read_cases(arguments.file, arguments.lines):
            found = readings(case)
            outcome = OUTCOMES[0 if case.label in found else 1 if found else 2]
            counts[case.kind][outcome] += 1
            if arguments.differences and case.label not in found:
                read = " or ".join(map(str, found)) or "nothing"
                print(f"{case.text!r}: labelled {case.label}, read as {read}")
    except DataError as error:
        sys.exit(str(error))
    if not counts:
        sys.exit(f"{arguments.file}: found no dates, hours, numbers or amounts of money")
    for kind, own in counts.items():
        shares = ", ".join(f"{own[outcome]} {outcome}" for outcome in OUTCOMES)
        print(f"{kind}: {own[OUTCOMES[0]] / own.total():.1%} of {own.total()} ({shares})")


if __name__ == "__main__":
    main()
