"""The figures of a report, as tables that the terminal and the page both show."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import rich
from rich import box
from rich.table import Table as RichTable
from rich.text import Text

from promptslot_training.report.trial import Trial, f1_gain_interval
from promptslot_training.scoring import Tally


class Cell(NamedTuple):
    text: str
    is_best: bool = False


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Cell]]


def make_tables(trials: Sequence[Trial]) -> list[Table]:
    """The summary, the thresholds, each slot and each intent. The trials share their examples."""
    tables = [_summary(trials), _by_threshold(trials), _by_slot(trials), _by_intent(trials)]
    return [table for table in tables if table.rows]


def verdict(base: Trial, other: Trial) -> str:
    """One sentence on whose entities are better, allowing for the size of the data."""
    if not base.scores.spans.expected:
        return "The data has no entities, so only the intents are compared."
    gain = 100 * (other.scores.spans.f1 - base.scores.spans.f1)
    low, high = (100 * end for end in f1_gain_interval(base, other))
    finding = "better" if low > 0 else "worse" if high < 0 else "neither clearly better nor worse"
    return (
        f"On entities, {other.name} is {finding}: {gain:+.1f} points of F1"
        f" (95% interval {low:+.1f} to {high:+.1f})."
    )


def print_table(table: Table) -> None:
    shown = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for n, title in enumerate(table.header):
        shown.add_column(Text(title), justify="right" if n else "left", overflow="fold")
    for row in table.rows:
        shown.add_row(*(Text(_printable(c.text), style="bold" * c.is_best) for c in row))
    rich.get_console().print(shown)


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)


def _summary(trials: Sequence[Trial]) -> Table:
    measures: list[tuple[str, Callable[[Trial], float | None], float, Callable | None]] = [
        ("Exact-span F1", lambda t: _f1(t.scores.spans), 100, max),
        (
            "Precision",
            lambda t: t.scores.spans.precision if t.scores.spans.found else None,
            100,
            max,
        ),
        ("Recall", lambda t: t.scores.spans.recall if t.scores.spans.expected else None, 100, max),
        ("Intent accuracy", lambda t: t.scores.intent_accuracy, 100, max),
        ("Whole-sentence accuracy", lambda t: t.scores.sentence_accuracy, 100, max),
        ("Fallback rate", lambda t: t.fallback_rate, 100, None),
        ("Training time, s", lambda t: t.training_seconds, 1, min),
        ("Median latency, ms", lambda t: t.latency(50), 1000, min),
        ("95th percentile latency, ms", lambda t: t.latency(95), 1000, min),
    ]
    rows = []
    for name, measure, scale, best in measures:
        values = [measure(trial) for trial in trials]
        if any(value is not None for value in values):
            rows.append([Cell(name), *_cells(values, scale, best)])
    header = [f"{len(trials[0].outcomes):,} examples", *(trial.name for trial in trials)]
    return Table("Summary", header, rows)


def _by_threshold(trials: Sequence[Trial]) -> Table:
    measures = ("Off-topic let in", "Good refused", "Wrong intent let in")
    rows = []
    for side_by_side in zip(*(trial.at_thresholds() for trial in trials), strict=True):
        (threshold, *_), *shares = zip(*side_by_side, strict=True)
        cells = (cell for own in shares for cell in _cells(list(own), best=min))
        rows.append([Cell(f"{threshold:.1f}"), *cells])
    header = ["Threshold", *(column for name in measures for column in _columns(name, trials))]
    return Table("By fallback threshold", header, rows)


def _by_slot(trials: Sequence[Trial]) -> Table:
    rows = []
    for slot in sorted({slot for trial in trials for slot in trial.scores.by_slot}):
        tallies = [trial.scores.by_slot.get(slot, Tally()) for trial in trials]
        row = [Cell(slot), Cell(f"{tallies[0].expected:,}")]
        if len(trials) == 1:
            row += _cells([tallies[0].precision, tallies[0].recall], best=None)
        rows.append(row + _cells([_f1(tally) for tally in tallies]))
    parts = ["Precision", "Recall"] if len(trials) == 1 else []
    return Table("By entity", ["Entity", "Values", *parts, *_columns("F1", trials)], rows)


def _by_intent(trials: Sequence[Trial]) -> Table:
    counts = Counter(outcome.example.intent for outcome in trials[0].outcomes)
    n_right = [
        Counter(o.example.intent for o in trial.outcomes if o.parse.intent.name == o.example.intent)
        for trial in trials
    ]
    rows = [
        [
            Cell(intent),
            Cell(f"{count:,}"),
            *_cells([right[intent] / count for right in n_right]),
            *_cells([_f1(trial.scores.by_intent.get(intent, Tally())) for trial in trials]),
        ]
        for intent, count in sorted(counts.items())
    ]
    header = ["Intent", "Examples", *_columns("Accuracy", trials), *_columns("Span F1", trials)]
    return Table("By intent", header, rows)


def _f1(tally: Tally) -> float | None:
    return tally.f1 if tally.expected or tally.found else None


def _columns(measure: str, trials: Sequence[Trial]) -> list[str]:
    return [f"{measure}, {trial.name}" for trial in trials] if trials[1:] else [measure]


def _cells(
    values: list[float | None], scale: float = 100, best: Callable | None = max
) -> list[Cell]:
    """Figures for the same thing side by side, with the best one marked unless they tie."""
    shown = [None if value is None else round(scale * value, 1) for value in values]
    distinct = {value for value in shown if value is not None}
    winner = best(distinct) if best and len(distinct) > 1 else None
    return [Cell("-") if v is None else Cell(f"{v:.1f}", v == winner) for v in shown]
