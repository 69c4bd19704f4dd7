"""The file of findings that a project has accepted, one on each line."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from promptslot.errors import DataError
from promptslot_training.checks.findings import Finding, split_place
from promptslot_training.data.unlabelled import read_lines

FILE_NAME = ".promptslot-accepted"
EVERY_WARNING = "all"
_HEADER = "# `promptslot check` passes over these findings. Delete a line to see it again."


class Accepted:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines = read_lines(path) if path.exists() else [_HEADER]
        self._keys = {" ".join(line.split()) for line in self._lines}

    def __contains__(self, finding: Finding) -> bool:
        return not finding.is_error and finding.key in self._keys

    def add(self, findings: Iterable[Finding]) -> int:
        """Add them after the file's present lines, and say how many were new."""
        new = sorted({finding.key for finding in findings} - self._keys)
        if new:
            self._lines += new
            self._keys.update(new)
            target = self.path.resolve()
            draft = target.with_name(f".{target.name}.{os.getpid()}")
            try:
                draft.write_text("\n".join(self._lines) + "\n", encoding="utf-8")
                draft.replace(target)
            except OSError as error:
                draft.unlink(missing_ok=True)
                raise DataError(f"cannot write {self.path}: {error.strerror}") from error
        return len(new)


def chosen(findings: Sequence[Finding], places: Iterable[str]) -> list[Finding]:
    """The warnings at these places, each of which is FILE:LINE or `all`."""
    warnings = [finding for finding in findings if finding.level == "warning"]
    located = [(_located(finding.place), finding) for finding in warnings]
    found = []
    for place in places:
        wanted = _located(place.rstrip(":"))
        if place == EVERY_WARNING:
            found += warnings
        elif own := [finding for where, finding in located if where == wanted]:
            found += own
        else:
            raise DataError(
                f"--accept: there is no warning at {place}; give its FILE:LINE as `check`"
                f" prints it, or '{EVERY_WARNING}'"
            )
    return found


def _located(place: str) -> tuple[str, int]:
    file, line = split_place(place)
    return os.path.realpath(file), line
