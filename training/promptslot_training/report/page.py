"""The HTML report: one file, with no scripts and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import jinja2

from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.report.tables import make_tables
from promptslot_training.report.trial import Outcome, Trial
from promptslot_training.scoring import annotations_of

MAX_SENTENCES = 500  # in one section


class _Piece(NamedTuple):
    text: str
    slot: str = ""
    state: str = ""  # "wrong" or "missed"


class _Line(NamedTuple):
    """One reading of a sentence: its labels, or a system's parse."""

    reader: str
    intent: str | None
    pieces: list[_Piece]
    is_intent_wrong: bool = False
    fell_back: bool = False


class _Section(NamedTuple):
    title: str
    n_sentences: int
    sentences: list[tuple[str, list[_Line]]]  # each with its place


def write_report(
    path: Path, title: str, trials: Sequence[Trial], notes: Sequence[str], verdict: str = ""
) -> None:
    """Report on one trial, or on two that parsed the same examples in the same order."""
    source = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    template = jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    sections = list(_sections(trials))
    page = template.render(
        title=title, verdict=verdict, tables=make_tables(trials), sections=sections, notes=notes
    )
    path.write_text(page, encoding="utf-8", errors="replace")


def _sections(trials: Sequence[Trial]) -> Iterator[_Section]:
    titles: dict[tuple[bool, ...], str] = {(False,): "Errors"}
    if len(trials) == 2:
        titles = {
            (False, True): f"Only {trials[1].name} is right",
            (True, False): f"Only {trials[0].name} is right",
            (False, False): "Both are wrong",
        }
    rows = list(zip(*(trial.outcomes for trial in trials), strict=True))
    for pattern, title in titles.items():
        own = [row for row in rows if tuple(outcome.is_right for outcome in row) == pattern]
        sentences = [(row[0].example.place, _lines(trials, row)) for row in own[:MAX_SENTENCES]]
        yield _Section(title, len(own), sentences)


def _lines(trials: Sequence[Trial], row: Sequence[Outcome]) -> list[_Line]:
    example = row[0].example
    lines = [_Line("labels", example.intent, _pieces(example, example.annotations))]
    for trial, outcome in zip(trials, row, strict=True):
        intent, pieces = outcome.parse.intent.name, _pieces(example, annotations_of(outcome.parse))
        lines.append(_Line(trial.name, intent, pieces, intent != example.intent, outcome.fell_back))
    return lines


def _pieces(example: Example, found: Iterable[Annotation]) -> list[_Piece]:
    """The text cut at its spans. Words under two spans are shown once for each."""
    states = {span: "" if span in example.annotations else "wrong" for span in found}
    for label in example.annotations:
        if not any(span.start < label.end and label.start < span.end for span in states):
            states[label] = "missed"
    pieces, done = [], 0
    for span in sorted(states, key=lambda span: (span.start, span.end)):
        typed = example.text[span.start : span.end]
        pieces.append(_Piece(example.text[done : span.start]))
        pieces.append(_Piece(typed, span.slot.name, states[span]))
        done = max(done, span.end)
    return [*pieces, _Piece(example.text[done:])]
