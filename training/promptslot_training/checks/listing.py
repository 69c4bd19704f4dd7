"""Findings as `check` prints them: by cause, with the most harmful first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from promptslot_training.checks.findings import Finding, counted, printable

MOST_OF_A_CAUSE = 20


def listing(findings: Iterable[Finding], in_full: bool) -> Iterator[str]:
    """Unless it is in full, it leaves out notes, shows repeats once, and cuts long lists short."""
    ordered = sorted(findings, key=Finding.order)
    n_notes = count(ordered, "note")
    shown = (finding for finding in ordered if in_full or finding.is_likely)
    for cause, own in groupby(shown, key=lambda finding: finding.cause):
        yield cause.value
        yield from (_unabridged if in_full else _abridged)(own)
        yield ""
    if n_notes and not in_full:
        yield f"--all also lists {counted(n_notes, 'less likely finding')}."


def count(findings: Sequence[Finding], level: str) -> int:
    return len({finding.key for finding in findings if finding.level == level})


def _unabridged(findings: Iterable[Finding]) -> Iterator[str]:
    return map(_line, findings)


def _abridged(findings: Iterable[Finding]) -> Iterator[str]:
    repeats: dict[str, list[Finding]] = {}
    for finding in findings:
        repeats.setdefault(finding.key, []).append(finding)
    for n, (first, *others) in enumerate(repeats.values()):
        if n == MOST_OF_A_CAUSE and not first.is_error:
            yield f"...and {len(repeats) - n:,} more, which --all lists."
            return
        n_others = len({other.place for other in others} - {first.place})
        yield _line(first) + f" (and in {counted(n_others, 'more place')})" * bool(n_others)


def _line(finding: Finding) -> str:
    return printable(f"{finding.place}: {finding.level}: {finding.message}")
