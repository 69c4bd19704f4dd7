"""The tables of the review benchmark, from whatever has been measured."""

from collections import defaultdict
from pathlib import Path

from promptslot_training.benchmarks.figures import Columns, Figure, Figures, table_of_rows

FIGURES = "figures/review.json"
_SET: Columns = {"name": ("Set", "`{}`")}
_GROUPS: Columns = {"found": ("Hidden intents found, of 10", "{}"), "purity": ("Purity", "{:.0%}")}
_STARTS: Columns = {
    "name": ("Store", "{}"),
    "first_s": ("First start", "{:.0f} s"),
    "first_cpu_s": ("Its processor time", "{:.0f} s"),
    "later_s": ("Later start", "{:.1f} s"),
    "step_ms": ("Median step", "{:.0f} ms"),
    "groups_s": ("Opening the groups", "{:.1f} s"),
}


def review_tables(docs: Path) -> dict[str, str]:
    rows: dict[str, list[Figure]] = defaultdict(list)
    accuracies: dict[tuple[str, str], Figure] = defaultdict(dict)
    for key, figure in Figures(docs / FIGURES).read().items():
        part, name, *rest = key.split("/")
        rows[part].append({"name": name, **figure})
        if part == "order":
            count, order = rest
            for own in ("random", "review") if order == "none" else [order]:
                accuracies[name, own][count] = figure["accuracy"]
    counts = sorted({int(count) for own in accuracies.values() for count in own})
    by_count: Columns = {str(count): (f"{count} labels", "{:.1%}") for count in counts}
    orders = [{"name": n, "order": order, **own} for (n, order), own in sorted(accuracies.items())]
    machines = " and ".join(sorted({row["machine"] for row in rows["starts"]}))
    return {
        "review-order": table_of_rows(orders, _SET | {"order": ("Order", "{}")} | by_count, 2),
        "review-groups": table_of_rows(rows["groups"], _SET | _GROUPS, 1),
        "review-starts": table_of_rows(rows["starts"], _STARTS, 1)
        + f"\n\nOn {machines}." * bool(machines),
    }
