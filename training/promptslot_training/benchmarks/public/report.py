"""The tables of the public sets, from whatever has been measured."""

from pathlib import Path

from promptslot_training.benchmarks.figures import Columns, Figure, Figures, table_of_rows

FIGURES = "figures/public"
SPLITS = ("dev", "test")
_NAMES: Columns = {"set": ("Set", "`{}`"), "system": ("System", "`{}`")}
_COSTS: Columns = {"training_s": ("Training", "{:,.0f} s"), "median_ms": ("Median", "{:.1f} ms")}
# For each table: the measure that a row must have, and the columns.
_TABLES: dict[str, tuple[str, Columns]] = {
    "intents": (
        "kept",
        {
            "accuracy": ("Accuracy", "{:.1%}"),
            "auroc": ("AUROC", "{:.1%}"),
            "refused": ("Off-topic refused", "{:.1%}"),
            "kept": ("Others kept and right", "{:.1%}"),
            "calibration_error": ("Calibration error", "{:.3f}"),
            "typo_loss": ("Lost to a typo", "{:.1%}"),
            **_COSTS,
        },
    ),
    "pairs": (
        "both_right",
        {"both_right": ("Both right", "{:.1%}"), "split_wrongly": ("Split wrongly", "{:.1%}")},
    ),
    "slots": ("f1", {"f1": ("F1", "{:.1%}"), "accuracy": ("Intent accuracy", "{:.1%}"), **_COSTS}),
}


def public_tables(docs: Path) -> dict[str, str]:
    """The docs show the test split alone."""
    rows = [
        {"set": key.partition("/")[0], "system": path.stem, **figure}
        for path in docs.glob(f"{FIGURES}/*.json")
        for key, figure in Figures(path).read().items()
        if key.endswith("/test")
    ]
    rows.sort(key=lambda row: (row["set"], row["system"]))
    return {f"public-{name}": table for name, table in tables_of(rows).items()}


def tables_of(rows: list[Figure]) -> dict[str, str]:
    tables = {}
    for name, (measure, columns) in _TABLES.items():
        own = [row for row in rows if measure in row]
        tables[name] = table_of_rows(own, _NAMES | columns, n_names=2)
        if own and "median_ms" in columns:
            tables[name] += f"\n\n{_machines(own)}"
    return tables


def _machines(rows: list[Figure]) -> str:
    systems: dict[str, set[str]] = {}
    for row in rows:
        systems.setdefault(row["machine"], set()).add(f"`{row['system']}`")
    if len(systems) == 1:
        return f"On {min(systems)}."
    return " ".join(f"{', '.join(sorted(own))} ran on {name}." for name, own in systems.items())
