"""Measured figures, kept as JSON, and the tables and plots in the docs that are made from them."""

import json
import re
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

NOT_RUN = "Not run."
_TABLE = re.compile(r"(<!-- table:(\S+) -->\n).*?(<!-- /table -->)", re.DOTALL)

Figure = dict[str, Any]
Columns = dict[str, tuple[str, str]]  # the heading and the format for each key of a row


class Figures:
    """A JSON file with a line for each measurement, saved as soon as one is added."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, Figure]:
        return json.loads(self.path.read_bytes()) if self.path.exists() else {}

    def keep(self, name: str, figure: Figure) -> None:
        figures = sorted((self.read() | {name: figure}).items())
        lines = (f"{json.dumps(key)}: {json.dumps(_rounded(own))}" for key, own in figures)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".draft")
        draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        draft.replace(self.path)


def add_docs_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--docs", type=Path, default=Path("docs"), help="default: %(default)s")


def markdown_table(headings: Sequence[str], rows: Iterable[Sequence[str]], n_names: int = 1) -> str:
    """The first `n_names` columns hold words and the others numbers."""
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    rule = "|" + "---|" * n_names + "--:|" * (len(headings) - n_names)
    return "\n".join([lines[0], rule, *lines[1:]]) if lines[1:] else NOT_RUN


def table_of_rows(rows: Sequence[Figure], columns: Columns, n_names: int) -> str:
    """It has those of the columns that any row has."""
    shown = {key: own for key, own in columns.items() if any(key in row for row in rows)}
    cells = ([_cell(row.get(key), form) for key, (_, form) in shown.items()] for row in rows)
    return markdown_table([heading for heading, _ in shown.values()], cells, n_names)


def _cell(value: Any, form: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else form.format(value)


def write_docs(docs: Path, tables: Mapping[str, str]) -> None:
    write_tables([*docs.glob("*.md"), *docs.parent.glob("README.md")], tables)


def write_tables(pages: Iterable[Path], tables: Mapping[str, str]) -> None:
    """Put each table between its `<!-- table:NAME -->` and `<!-- /table -->`, where a page asks."""

    def filled(match: re.Match[str]) -> str:
        opening, name, closing = match.groups()
        return f"{opening}{tables[name]}\n{closing}" if name in tables else match[0]

    for page in pages:
        text = page.read_text(encoding="utf-8")
        if (new := _TABLE.sub(filled, text)) != text:
            page.write_text(new, encoding="utf-8")


@contextmanager
def plot(path: Path, n_panels: int = 1, height: float = 3.6) -> Iterator[Any]:
    """Axes side by side, saved as an SVG that is the same for the same figures."""
    import matplotlib
    from matplotlib.figure import Figure as Canvas

    style = {"svg.hashsalt": "", "svg.fonttype": "none", "font.size": 9}
    with matplotlib.rc_context(style | {"axes.spines.top": False, "axes.spines.right": False}):
        canvas = Canvas(figsize=(8, height), constrained_layout=True)
        yield canvas.subplots(1, n_panels, squeeze=False)[0]
        path.parent.mkdir(parents=True, exist_ok=True)
        canvas.savefig(path, facecolor="white", metadata={"Date": None, "Creator": None})


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(own) for key, own in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(own) for own in value]
    return float(f"{value:.5g}") if isinstance(value, float) else value
